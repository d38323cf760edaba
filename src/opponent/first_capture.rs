//! Reading for the game that the first capture wins.

use crate::analysis::groups_in_atari;
use crate::rules::{Board, Colour, Point, PointSet, Suicide};

fn after(board: &Board, colour: Colour, point: Point) -> Option<Board> {
    board.after(colour, point, Suicide::Forbidden).ok()
}

/// A move that captures, or that does so by force after at most this many ataris.
pub(super) fn winning_move(board: &Board, colour: Colour, ataris: u8) -> Option<Point> {
    let enemy = colour.opponent();
    if let Some((_, liberty)) = groups_in_atari(board, enemy).next() {
        return Some(liberty);
    }
    let liberties = board.groups(enemy).map(|group| board.liberties_of(group));
    let tries: PointSet =
        liberties.filter(|liberties| liberties.len() == 2 && ataris > 0).collect();
    tries.iter().find(|&atari| {
        let Some(pressed) = after(board, colour, atari)
            .filter(|pressed| groups_in_atari(pressed, colour).count() == 0)
        else {
            return false;
        };
        let run = groups_in_atari(&pressed, enemy)
            .next()
            .and_then(|(_, liberty)| after(&pressed, enemy, liberty));
        run.is_none_or(|ran| winning_move(&ran, colour, ataris - 1).is_some())
    })
}

/// Those of the points after which the other side has no such move.
pub(super) fn safe_moves(board: &Board, colour: Colour, points: PointSet, ataris: u8) -> PointSet {
    let is_safe = |&point: &Point| {
        after(board, colour, point)
            .is_some_and(|next| winning_move(&next, colour.opponent(), ataris).is_none())
    };
    points.iter().filter(is_safe).collect()
}

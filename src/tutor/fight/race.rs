//! How the side that has lost a capturing race fights on: it fills the other's liberties.

use crate::rules::grid::Grid;
use crate::rules::{Board, Game, Move, Point, PointSet};
use crate::tutor::reason::Group;

/// A group with no more empty points than this just beyond its liberties cannot run.
const SHUT_IN: usize = 2;

fn is_shut_in(board: &Board, stones: PointSet) -> bool {
    let liberties = board.liberties_of(stones);
    (board.liberties_of(liberties) - liberties).len() <= SHUT_IN
}

/// The liberties for the side to move to fill, outside ones first. None unless the target is in a race.
pub(super) fn moves(game: &Game, target: &Group) -> Vec<Point> {
    let (board, size) = (game.board(), game.board().size());
    let around = size.beside(target.stones | target.liberties);
    let rivals = size.parts_meeting(board.stones(target.colour.opponent()), around);
    let rival = rivals
        .filter(|&stones| stones.len() > 1 && is_shut_in(board, stones))
        .min_by_key(|&stones| board.liberties_of(stones).len())
        .filter(|_| is_shut_in(board, target.stones));
    let Some(rival) = rival else { return Vec::new() };
    let (own, other) = if game.to_play() == target.colour {
        (target.stones, rival)
    } else {
        (rival, target.stones)
    };
    let is_sound = |&point: &Point| {
        game.preview(Move::Place(point)).is_ok_and(|after| after.liberties(point).len() > 1)
    };
    let liberties: PointSet = board.liberties_of(other).iter().filter(is_sound).collect();
    let outside = liberties - board.liberties_of(own);
    if outside.is_empty() { liberties } else { outside }.iter().collect()
}

//! Relevance zones. A proof's zone holds every point that the proof depends on, so a move outside
//! it is no better than a pass. That is how a search on an open board can cover every move.

use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Point, PointSet};
use crate::solver::Position;

/// The stones, and the points that hem them in.
pub(super) fn with_border(board: &Board, stones: PointSet) -> PointSet {
    stones | board.size().beside(stones)
}

/// What a move depends on: its point, what it captures, and the shape of any ko that it starts.
pub(super) fn of_move(before: &Position, point: Point, after: &Position) -> PointSet {
    let captured = before.board.occupied() - after.board.occupied();
    let own =
        if after.ko.is_some() { with_border(&before.board, point.into()) } else { point.into() };
    own | with_border(&before.board, captured)
}

/// What keeps a move illegal: the group that it would join, and everything around that.
pub(super) fn of_refusal(position: &Position, point: Point) -> PointSet {
    let board = &position.board;
    with_border(board, board.size().flood(point.into(), board.stones(position.to_play).with(point)))
}

/// Adds the prover's groups that touch the zone, with enough liberties that no move outside takes them.
pub(super) fn secured(board: &Board, prover: Colour, zone: PointSet) -> PointSet {
    let groups = board.size().parts_meeting(board.stones(prover), zone);
    groups.fold(zone, |zone, group| zone | group | some_liberties(board, group, zone, 2))
}

/// `count` liberties of a group, or all if it has fewer, those in `zone` first.
pub(super) fn some_liberties(
    board: &Board,
    group: PointSet,
    zone: PointSet,
    count: usize,
) -> PointSet {
    let liberties = board.liberties_of(group);
    (liberties & zone).iter().chain((liberties - zone).iter()).take(count).collect()
}

/// The moves that could change something in the zone.
pub(super) fn disturbers(board: &Board, prover: Colour, zone: PointSet) -> PointSet {
    let groups = board.size().parts_meeting(board.stones(prover), zone);
    let captures: PointSet = groups.filter_map(|group| board.liberties_of(group).only()).collect();
    captures | (zone & board.empty_points())
}

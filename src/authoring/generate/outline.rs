//! Tells whether two puzzles are within one stone of each other, wherever they stand.

use super::candidate::Candidate;
use crate::content::Window;
use crate::rules::{Point, PointSet, Size, Symmetry};
use crate::solver::{Position, Solver};
use crate::text::stable_hash;

/// An edge that is more lines away than this has no part in a shape.
const FAR: u8 = 3;

/// A shape's hash, and that of the shape less each of its stones. Two shapes share one if a stone
/// added, taken off or moved makes them the same.
#[derive(Clone, Debug)]
pub(super) struct Outline(pub Vec<u64>);

impl Outline {
    /// For life and death, the shape is the group and the stones in its eye space, whatever the wall
    /// and the goal. Otherwise it is the stones around the target and its liberties.
    pub(super) fn of(candidate: &Candidate, solver: &Solver) -> Self {
        let (board, size) = (&candidate.board, candidate.board.size());
        let (defender, target) = (solver.problem().defender, board.groups_at(candidate.target));
        let fight = match solver.enclosure() {
            Some(enclosure) => {
                enclosure.group
                    | solver.eye_space(&Position::new(*board, defender)).unwrap_or_default()
            }
            None => target | size.around(target | board.liberties_of(target)),
        };
        let (own, stones) = (board.stones(defender), board.occupied() & fight);
        let less_one = stones.iter().map(|stone| stones - stone.into());
        Self(less_one.chain([stones]).filter_map(|shape| hash(size, shape, own)).collect())
    }
}

fn hash(size: Size, stones: PointSet, own: PointSet) -> Option<u64> {
    let seen_as = |symmetry: Symmetry| {
        let (turned, turned_size) = (symmetry.points(size, stones), symmetry.size(size));
        let (Window { left, right, bottom, top }, own) =
            (Window::around(turned)?, symmetry.points(size, own & stones));
        let margins =
            [left, bottom, turned_size.width() - 1 - right, turned_size.height() - 1 - top];
        let cell = |point: Point| {
            [point.column() - left, point.row() - bottom, own.contains(point).into()]
        };
        let bytes =
            || margins.into_iter().map(|lines| lines.min(FAR)).chain(turned.iter().flat_map(cell));
        // There are too many shapes for one short hash to keep apart.
        Some(
            u64::from(stable_hash(bytes())) << 32
                | u64::from(stable_hash(bytes().map(|byte| !byte))),
        )
    };
    Symmetry::all().filter_map(seen_as).min()
}

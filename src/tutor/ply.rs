//! A move, with the positions on either side of it.

use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Move, Point, PointSet};
use crate::solver::Position;

#[derive(Clone, Copy)]
pub(crate) struct Ply {
    pub before: Position,
    pub point: Point,
    pub after: Position,
}

impl Ply {
    /// `None` if the move is illegal.
    pub(crate) fn of(before: Position, point: Point) -> Option<Self> {
        Some(Self { before, point, after: before.after(Move::Place(point))? })
    }

    /// The moves of a line, as far as its first pass.
    pub(crate) fn all(mut start: Position, moves: impl IntoIterator<Item = Move>) -> Vec<Self> {
        let next = |action: Move| Self::of(start, action.point()?).inspect(|ply| start = ply.after);
        moves.into_iter().map_while(next).collect()
    }

    pub(crate) const fn mover(&self) -> Colour {
        self.before.to_play
    }

    pub(crate) const fn board(&self) -> &Board {
        &self.after.board
    }

    pub(crate) fn captured(&self) -> PointSet {
        self.before.board.occupied() - self.board().occupied()
    }

    /// The other side's move on the same point instead.
    pub(crate) fn instead(&self) -> Option<Self> {
        Self::of(self.before.passed(), self.point)
    }

    /// The stones that it leaves in atari on purpose.
    pub(crate) fn sacrifice(&self) -> Option<PointSet> {
        (self.captured().is_empty() && self.board().liberties(self.point).len() == 1)
            .then(|| self.board().group(self.point))
    }

    /// The groups of a colour that its point touches.
    pub(crate) fn touches(&self, colour: Colour) -> impl Iterator<Item = PointSet> + use<> {
        let (board, size) = (self.before.board, self.before.board.size());
        size.parts_meeting(board.stones(colour), size.neighbours(self.point))
    }
}

//! Reads a fight in one standard orientation, so that a search that is cut short ends in the same
//! place however the board is turned.

use super::{Engine, Ground, Terms, Verdict, on};
use crate::rules::{Board, Colour, Move, Point, PointSet, Symmetry};
use crate::solver::limits::Budget;
use crate::solver::{Position, Role, Unknown};

/// The symmetry that brings every orientation of this fight to the same one.
pub(in crate::solver) fn standard(board: &Board, defender: Colour, target: PointSet) -> Symmetry {
    let size = board.size();
    let seen_as = |&symmetry: &Symmetry| {
        let listed = |set: PointSet| -> Vec<Point> { symmetry.points(size, set).iter().collect() };
        let sets = [target, board.stones(defender), board.stones(defender.opponent())];
        (symmetry.size(size).width(), sets.map(listed))
    };
    Symmetry::all().min_by_key(seen_as).unwrap_or(Symmetry::nth(0))
}

pub(in crate::solver) struct Turned {
    ground: Ground,
    symmetry: Symmetry,
    inner: Box<dyn Engine>,
}

impl Turned {
    pub(in crate::solver) fn new(ground: Ground, symmetry: Symmetry) -> Self {
        let turn = |points: PointSet| symmetry.points(ground.size, points);
        let inner = on(Ground {
            size: symmetry.size(ground.size),
            target: turn(ground.target),
            region: turn(ground.region),
            wall: turn(ground.wall),
            friends: turn(ground.friends),
            exits: turn(ground.exits),
            outskirts: turn(ground.outskirts),
            ..ground
        });
        Self { ground, symmetry, inner }
    }

    fn position(&self, position: &Position) -> Position {
        Position {
            board: self.symmetry.board(&position.board, Colour::Black),
            to_play: position.to_play,
            ko: position.ko.map(|point| self.symmetry.point(self.ground.size, point)),
        }
    }

    /// The points of the region that are turned into these.
    fn back(&self, turned: PointSet) -> PointSet {
        let is_among =
            |&point: &Point| turned.contains(self.symmetry.point(self.ground.size, point));
        self.ground.region.iter().filter(is_among).collect()
    }
}

impl Engine for Turned {
    fn ground(&self) -> &Ground {
        &self.ground
    }

    fn settle(
        &mut self,
        position: &Position,
        terms: Terms,
        budget: &mut Budget,
    ) -> Result<Verdict, Unknown> {
        let verdict = self.inner.settle(&self.position(position), terms, budget)?;
        let first = verdict.first.map(|action| {
            let point = action.point().and_then(|point| self.back(point.into()).first());
            point.map_or(Move::Pass, Move::Place)
        });
        Ok(Verdict { first, zone: self.back(verdict.zone), ..verdict })
    }

    fn ending(&self, position: &Position, terms: Terms) -> Option<Role> {
        self.inner.ending(&self.position(position), terms)
    }

    fn favourite(&mut self, position: &Position, terms: Terms) -> Role {
        self.inner.favourite(&self.position(position), terms)
    }

    fn bytes(&self) -> usize {
        self.inner.bytes()
    }
}

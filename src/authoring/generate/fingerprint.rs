//! Tells whether two puzzles are the same fight, wherever it stands and whatever stands around it.

use super::candidate::Candidate;
use crate::rules::grid::Grid;
use crate::rules::{Point, PointSet, Symmetry};
use crate::solver::{Position, Solver};
use crate::text::stable_hash;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Fingerprint(pub u32);

impl Fingerprint {
    /// For life and death, the fight is the spaces that could hold an eye. In a chase, it is the
    /// target with its liberties, and the stones next to those. The right moves are part of both.
    pub(super) fn of(candidate: &Candidate, solver: &Solver, solutions: PointSet) -> Option<Self> {
        let (board, size) = (&candidate.board, candidate.board.size());
        let defender = solver.problem().defender;
        let fight = solutions
            | match solver.enclosure() {
                Some(enclosure) => {
                    let room = solver
                        .eye_space(&Position::new(*board, defender))
                        .unwrap_or(enclosure.region);
                    size.flood(room | solutions, enclosure.region - board.stones(defender))
                }
                None => {
                    let target = board.groups_at(candidate.target);
                    let exits = board.liberties_of(target);
                    target | exits | (size.beside(exits | solutions) & board.occupied())
                }
            };
        let kind = |point: Point| {
            let stone = board.at(point).map_or(u8::from(solutions.contains(point)), |colour| {
                2 + u8::from(colour == defender)
            });
            stone * 8 + size.neighbours(point).len() as u8
        };
        let seen_as = |symmetry: Symmetry| {
            let turned = symmetry.points(size, fight);
            let (left, bottom) =
                (turned.iter().map(Point::column).min()?, turned.iter().map(Point::row).min()?);
            let cell = |point: Point| {
                let moved = symmetry.point(size, point);
                [moved.column() - left, moved.row() - bottom, kind(point)]
            };
            let mut cells: Vec<[u8; 3]> = fight.iter().map(cell).collect();
            cells.sort_unstable();
            Some(cells)
        };
        let cells = Symmetry::all().filter_map(seen_as).min()?;
        Some(Self(stable_hash(candidate.goal.name().bytes().chain(cells.concat()))))
    }
}

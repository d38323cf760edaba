use fastrand::Rng;

use crate::rules::{Board, Point, PointSet};
use crate::solver::Goal;

/// A position and a goal that may turn out to be a puzzle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub board: Board,
    pub goal: Goal,
    pub target: PointSet,
}

pub(super) fn pick(points: PointSet, random: &mut Rng) -> Option<Point> {
    points.iter().nth(random.usize(..points.len().max(1)))
}

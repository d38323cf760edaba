use fastrand::Rng;

use crate::chance::Chance;
use crate::content::Puzzle;
use crate::rules::{Board, Colour, Point, PointSet};
use crate::solver::{Care, Goal, Limits, Position, Problem, Solver};

/// No question about a position that is being sifted may take more.
const POSITIONS: u64 = 2_500;

/// A position and a goal that may turn out to be a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Candidate {
    pub board: Board,
    pub goal: Goal,
    pub target: PointSet,
}

impl Candidate {
    pub(super) fn of(puzzle: &Puzzle) -> Option<Self> {
        let Problem { goal, target, .. } = puzzle.problem.filter(|_| puzzle.is_proved)?;
        Some(Self { board: puzzle.position.board, goal, target })
    }

    pub(super) fn defender(&self) -> Option<Colour> {
        self.board.at(self.target.first()?)
    }

    /// With the learner to move.
    pub(super) fn position(&self) -> Option<Position> {
        Some(Position::new(self.board, self.goal.counterpart(self.defender()?)))
    }

    /// Whether the defender keeps clear of the first two lines.
    pub(super) fn is_in_the_centre(&self) -> bool {
        let size = self.board.size();
        self.defender().is_some_and(|own| !size.around(self.board.stones(own)).meets(size.edge()))
    }

    /// The points at which the two boards differ.
    pub(super) fn changes_from(&self, other: &Board) -> PointSet {
        let changed = |colour: Colour| {
            let (now, then) = (self.board.stones(colour), other.stones(colour));
            (now - then) | (then - now)
        };
        Colour::BOTH.map(changed).into_iter().collect()
    }

    /// A quick one, whose verdicts the tutor has yet to confirm.
    pub(super) fn solver(&self) -> Option<Solver> {
        self.solver_within(Limits::default())
    }

    pub(super) fn solver_within(&self, limits: Limits) -> Option<Solver> {
        let Self { goal, target, .. } = *self;
        let problem = Problem { goal, defender: self.defender()?, target, region: None };
        let limits = Limits { positions: POSITIONS, care: Care::Hasty, ..limits };
        Some(Solver::new(&self.board, problem, limits))
    }
}

pub(super) fn pick(points: PointSet, random: &mut Rng) -> Option<Point> {
    points.iter().nth(random.below(points.len().max(1)))
}

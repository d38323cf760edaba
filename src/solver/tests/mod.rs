mod cases;

use super::{Goal, Limits, Position, Problem, Role, Solver};
use crate::rules::{Board, Colour, PointSet};

/// A solver for the target's fate, and the position with the goal's side to move.
fn solver(board: Board, goal: Goal, target: PointSet) -> (Solver, Position) {
    let defender: Colour = board.at(target.first().unwrap()).unwrap();
    let to_play = if goal.role() == Role::Defender { defender } else { defender.opponent() };
    let problem = Problem { goal, defender, target, region: None };
    (Solver::new(&board, problem, Limits::default()), Position::new(board, to_play))
}

mod cases;
mod classics;
mod reference;
mod symmetry;

use super::{Fate, Goal, Limits, Position, Problem, Solver};
use crate::rules::{Board, Colour, PointSet};

/// A solver for the target's fate, and the position with the goal's side to move.
fn solver(board: Board, goal: Goal, target: PointSet) -> (Solver, Position) {
    let defender: Colour = board.at(target.first().unwrap()).unwrap();
    let to_play = goal.counterpart(defender);
    let problem = Problem { goal, defender, target, region: None };
    (Solver::new(&board, problem, Limits::default()), Position::new(board, to_play))
}

fn fate_after(solver: &mut Solver, position: &Position, moves: &str) -> Option<Fate> {
    let end = moves
        .split_whitespace()
        .fold(*position, |at, action| at.after(action.parse().unwrap()).unwrap());
    solver.fate(&end).ok()
}

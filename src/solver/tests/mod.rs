mod agreement;
mod benchmark;
mod breakouts;
mod cases;
mod classics;
mod composer;
mod endgames;
mod escapes;
mod links;
mod practice;
mod races;
mod reference;
mod symmetry;
mod whole_board;

use super::{Fate, Goal, Limits, Position, Problem, Solver};
use crate::rules::testing::stones;
use crate::rules::{Board, Colour, PointSet, Size};

/// A diagram in the bottom left corner of a larger board.
fn corner(diagram: &str, side: u8) -> Board {
    let [black, white] = stones(diagram);
    Board::with_stones(Size::square(side).unwrap(), black, white).unwrap()
}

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

//! Stones that look well out into the open, and can be captured all the same.

use rayon::prelude::*;

use super::{corner, solver};
use crate::content::{Library, Puzzle};
use crate::rules::testing::points;
use crate::solver::{Basis, Breadth, Fate, Goal, Limits, Margin, Solver};
use crate::tutor::Exercise;

fn long_fights() -> Vec<Puzzle> {
    let library = Library::of_bytes("long.toml", include_bytes!("../../../tests/cases/long.toml"));
    assert_eq!((library.puzzles.len(), library.faults), (6, Vec::new()));
    library.puzzles
}

fn solver_of(puzzle: &Puzzle) -> Solver {
    Solver::new(&puzzle.position.board, puzzle.problem.unwrap(), Limits::default())
}

#[test]
fn a_fight_that_is_over_by_the_widest_margin_is_still_read() {
    for puzzle in long_fights().iter().filter(|puzzle| puzzle.has_theme("over")) {
        let (mut solver, best) = (solver_of(puzzle), puzzle.problem.unwrap().goal.role().best());
        assert!(solver.is_plain(&puzzle.position, Margin::Clear), "{}", puzzle.id);
        let finding = solver.finding(&puzzle.position).unwrap();
        assert_eq!((finding.fate, finding.basis), (best, Basis::Proof), "{}", puzzle.id);
    }
}

#[test]
fn a_win_that_shows_only_after_its_first_move_is_found_and_can_be_set_as_a_puzzle() {
    long_fights().par_iter().for_each(|puzzle| {
        let first = solver_of(puzzle).solution(&puzzle.position, Breadth::First);
        let best = puzzle.problem.unwrap().goal.role().best();
        let correct: Vec<String> = first.correct.iter().map(ToString::to_string).collect();
        assert_eq!((first.outcome, first.is_proved()), (Some(best), true), "{}", puzzle.id);
        assert_eq!(correct, puzzle.step.answer.as_slice(), "{}", puzzle.id);
        assert!(Exercise::new(&puzzle.step, None, Limits::default()).is_ok(), "{}", puzzle.id);
    });
}

/// GNU Go captures it too.
#[test]
fn a_capture_that_passes_through_a_narrow_escape_is_soon_proved() {
    let diagram = ".....O.X..... ..XXO.OOX.... ..OOXOOX..... ..XXX.X.XXX.. .......XO.... \
                   ............. ............. ..........O.. ..OO...O..... ..XO.....O... \
                   ..XO......... ............. .............";
    let (mut solver, start) = solver(corner(diagram, 13), Goal::Capture, points("E12"));
    assert_eq!(solver.within(40_000, |solver| solver.verdict(&start)), Ok(Some(Fate::Dead)));
}

//! Stones that look well out into the open, and can be captured all the same.

use std::collections::BTreeMap;

use fastrand::Rng;
use rayon::prelude::*;

use super::composer::{pick, skirmish};
use super::{corner, solver};
use crate::content::{Library, Puzzle};
use crate::rules::testing::points;
use crate::rules::{Colour, Size};
use crate::solver::{Basis, Breadth, Fate, Goal, Limits, Margin, Solver};
use crate::tutor::Exercise;

const SURVEYED: u64 = 3_000;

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

/// The basis of a verdict that some stones get away, and whether reading each move overturns it.
fn second_look(seed: u64) -> Option<(Basis, bool)> {
    let mut random = Rng::with_seed(seed);
    let size = Size::square([9, 9, 13][random.usize(..3)]).ok()?;
    let board = skirmish(size, random.usize(10..40), &mut random);
    let target = pick(board.stones(Colour::White), &mut random)?;
    let (mut solver, position) = solver(board, Goal::Capture, target.into());
    let told = solver.finding(&position).ok()?;
    (told.fate == Fate::Alive && (Basis::Tested..Basis::Doubtful).contains(&told.basis)).then(
        || (told.basis, solver.solution(&position, Breadth::First).outcome != Some(told.fate)),
    )
}

#[test]
fn stones_are_not_said_to_get_away_from_an_attack_that_was_only_given_up() {
    assert_eq!([1_722, 3_469, 3_865].map(second_look), [Some((Basis::Likely, true)); 3]);
}

#[test]
#[ignore = "takes minutes, and prints the figures of docs/solver.md"]
fn stones_that_get_away_are_not_caught_at_a_second_look() {
    let mut counts = BTreeMap::new();
    for look in (0..SURVEYED).into_par_iter().filter_map(second_look).collect::<Vec<_>>() {
        *counts.entry(look).or_insert(0) += 1;
    }
    println!("by basis, and by whether they are caught: {counts:?}");
    let has = |is_caught: bool| counts.contains_key(&(Basis::Tested, is_caught));
    assert!(has(false) && !has(true));
}

//! The tutor's verdict on a move in the open, against `solve` on the position that the move leaves.

use std::collections::BTreeMap;

use fastrand::Rng;
use rayon::prelude::*;

use super::composer::{pick, skirmish};
use super::solver;
use crate::content::Library;
use crate::rules::{Board, Colour, PointSet, Size};
use crate::solver::{Basis, Breadth, Fate, Finding, Goal, Limits, Solution};
use crate::tutor::Exercise;

/// The learner's goal, and the opponent's.
const SAVE: [Goal; 2] = [Goal::Save, Goal::Capture];
const CAPTURE: [Goal; 2] = [Goal::Capture, Goal::Save];
const CUT: [Goal; 2] = [Goal::Cut, Goal::Connect];
const CONNECT: [Goal; 2] = [Goal::Connect, Goal::Cut];

/// A random fight about a white stone, or about two that are close.
fn fight(seed: u64, goal: Goal) -> Option<(Board, PointSet)> {
    let mut random = Rng::with_seed(seed);
    let size = Size::square([9, 9, 13][random.usize(..3)]).ok()?;
    let board = skirmish(size, random.usize(10..40), &mut random);
    let stone = PointSet::from(pick(board.stones(Colour::White), &mut random)?);
    if !goal.is_link() {
        return Some((board, stone));
    }
    let group = board.groups_at(stone);
    let friends = (size.around(size.around(group)) & board.stones(Colour::White)) - group;
    Some((board, stone | pick(friends, &mut Rng::with_seed(seed))?.into()))
}

/// The tutor's verdict with the opponent to play, and how the opponent's own puzzle is solved.
fn told_and_solved(
    seed: u64,
    [own, other]: [Goal; 2],
    breadth: Breadth,
) -> Option<(Finding, Solution)> {
    let (board, target) = fight(seed, own)?;
    let ((mut tutor, _), (mut afresh, position)) =
        (solver(board, own, target), solver(board, other, target));
    let told = tutor.upheld(&position).ok()?;
    (told.basis != Basis::Doubtful).then(|| (told, afresh.solution(&position, breadth)))
}

/// In each, one search of the whole position gives the other verdict.
#[test]
fn a_move_that_one_search_misses_is_found_by_the_tutor_and_by_solve() {
    let cases = [
        (1_722, SAVE, Fate::Dead),
        (3_469, SAVE, Fate::Dead),
        (3_865, SAVE, Fate::Dead),
        (409, SAVE, Fate::Ko),
        (1_927, SAVE, Fate::Ko),
        (227, CAPTURE, Fate::Ko),
        (186, CUT, Fate::Ko),
        (1_214, CUT, Fate::Alive),
        (1_822, CUT, Fate::Alive),
    ];
    cases.into_par_iter().for_each(|(seed, goals, fate)| {
        for breadth in [Breadth::First, Breadth::EveryMove] {
            let (told, solved) = told_and_solved(seed, goals, breadth).unwrap();
            assert_eq!((told.fate, solved.outcome), (fate, Some(fate)), "{seed} {breadth:?}");
            assert!(!solved.correct.is_empty(), "{seed} {breadth:?}");
        }
    });
}

/// E8 looks like a way out, but G7 then captures.
#[test]
fn stones_whose_only_way_out_fails_at_a_second_look_are_dead_and_no_puzzle() {
    let file = "goal = 'save'\nto_play = 'white'\ntarget = 'E6'\nsize = 9\ncorner = 'top'\n\
                board = '''\n.....\nX....\n.XOX.\n.XOOX\n.OXX.\n..O..\n'''";
    let puzzle = Library::of_bytes("out.toml", file.as_bytes()).puzzles.remove(0);
    let (board, target) = (puzzle.position.board, puzzle.problem.unwrap().target);
    for breadth in [Breadth::First, Breadth::EveryMove] {
        let solved = solver(board, Goal::Save, target).0.solution(&puzzle.position, breadth);
        assert_eq!((solved.outcome, solved.is_proved()), (Some(Fate::Dead), true), "{breadth:?}");
    }
    assert!(Exercise::new(&puzzle.step, None, Limits::default()).is_err());
}

#[test]
#[ignore = "takes minutes, and prints the figures of docs/solver.md"]
fn the_tutor_and_solve_agree_on_seeded_fights() {
    let mut disputes = Vec::new();
    for (goals, seeds) in [(SAVE, 3_000), (CAPTURE, 3_000), (CUT, 1_000), (CONNECT, 1_000)] {
        let ask = |seed| Some((seed, told_and_solved(seed, goals, Breadth::First)?));
        let mut counts = BTreeMap::new();
        for (seed, (told, solved)) in (0..seeds).into_par_iter().filter_map(ask).collect::<Vec<_>>()
        {
            let agrees = solved.outcome.map(|outcome| outcome == told.fate);
            *counts.entry((told.basis, agrees)).or_insert(0) += 1;
            disputes.extend((agrees == Some(false)).then_some((goals[0], seed)));
        }
        println!("{:?}, by basis and agreement: {counts:?}; so far {disputes:?}", goals[0]);
        assert!(counts.contains_key(&(Basis::Likely, Some(true))));
    }
    assert_eq!(disputes, []);
}

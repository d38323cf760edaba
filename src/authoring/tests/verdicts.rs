//! Positions at the edges of the solver's box, each of which stands for a kind of false verdict.

use std::path::Path;

use rayon::prelude::*;
use serde::Deserialize;

use crate::rules::{Colour, Move, Symmetry};
use crate::solver::{Breadth, Limits, Position, Problem, Solver};
use crate::tutor::Reader;

#[derive(Deserialize)]
struct Expected {
    file: String,
    must_be_correct: Vec<String>,
    must_not_be_correct: Vec<String>,
}

/// Enough for all but the large corner, for which no verdict is a right one.
fn limits() -> Limits {
    Limits { positions: 60_000, ..Limits::default() }
}

fn cases() -> Vec<(Expected, Problem, Position)> {
    let folder = Path::new("tests/cases/verdicts");
    let lines = std::fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    let case = |line: &str| {
        let expected: Expected = serde_json::from_str(line).unwrap();
        let puzzle = crate::store::open_library(&folder.join(&expected.file), &Default::default())
            .puzzles
            .remove(0);
        (expected, puzzle.problem.unwrap(), puzzle.position)
    };
    lines.lines().map(case).collect()
}

#[test]
fn each_has_its_right_moves_under_every_symmetry_and_a_colour_swap() {
    let cases = cases();
    assert_eq!(cases.len(), 11);
    cases.par_iter().for_each(|(expected, problem, start)| {
        for variant in 0..16 {
            let (symmetry, size, black) =
                (Symmetry::nth(variant), start.board.size(), Colour::BOTH[variant / 8]);
            let recoloured = |colour: Colour| Colour::BOTH[usize::from(colour != black)];
            let start =
                Position::new(symmetry.board(&start.board, black), recoloured(start.to_play));
            let (defender, target) =
                (recoloured(problem.defender), symmetry.points(size, problem.target));
            let mut solver =
                Solver::new(&start.board, Problem { defender, target, ..*problem }, limits());
            let (best, role) = (solver.fate(&start).ok(), problem.goal.role());
            let mut is_correct = |action: &String| {
                let point = action.parse::<Move>().unwrap().point();
                let action = point.map_or(Move::Pass, |at| Move::Place(symmetry.point(size, at)));
                best.is_some_and(|best| {
                    best != role.other().best()
                        && solver.fate(&start.after(action).unwrap()) == Ok(best)
                })
            };
            let missed: Vec<_> =
                expected.must_be_correct.iter().filter(|at| !is_correct(at)).collect();
            let accepted: Vec<_> =
                expected.must_not_be_correct.iter().filter(|at| is_correct(at)).collect();
            assert_eq!(
                (missed, accepted),
                (vec![], vec![]),
                "{}, variant {variant}",
                expected.file
            );
        }
    });
}

#[test]
fn the_first_move_every_move_and_each_position_asked_afresh_agree() {
    cases().par_iter().for_each(|(Expected { file, .. }, problem, start)| {
        let first = Solver::new(&start.board, *problem, limits()).solution(start, Breadth::First);
        let mut solver = Solver::new(&start.board, *problem, limits());
        let every = solver.solution(start, Breadth::EveryMove);
        assert_eq!(first.outcome, every.outcome, "{file}");
        assert!(first.correct.iter().all(|action| every.correct.contains(action)), "{file}");
        let main_line =
            every.outcome.and_then(|_| Reader::new(solver, &start.board).line(&start.game()).ok());
        let Some(mut game) = main_line else { return };
        while game.undo().is_some() {
            let position = Position::of(&game);
            let target = problem.target & position.board.stones(problem.defender);
            let afresh = Solver::new(&position.board, Problem { target, ..*problem }, limits())
                .solution(&position, Breadth::First);
            assert!(target.is_empty() || afresh.outcome == every.outcome, "{file}: {position:?}");
        }
    });
}

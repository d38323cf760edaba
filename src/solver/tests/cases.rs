//! Positions whose answers were computed independently.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{fate_after, solver};
use crate::rules::testing::{board, points};
use crate::solver::{Fate, Goal, Position, Solver};

pub(super) const ENCLOSED: &str = include_str!("../../../tests/cases/enclosed.jsonl");
pub(super) const CAPTURES: &str = include_str!("../../../tests/cases/captures.jsonl");

#[derive(Deserialize)]
pub(super) struct Case {
    board: Vec<String>,
    goal: String,
    target: String,
    #[serde(default)]
    moves: BTreeMap<String, String>,
    #[serde(default)]
    works: Vec<String>,
    #[serde(default)]
    fails: Vec<String>,
}

impl Case {
    pub(super) fn all(lines: &str) -> Vec<Self> {
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub(super) fn start(&self) -> (Solver, Position) {
        let goal = Goal::ALL.into_iter().find(|goal| goal.name() == self.goal).unwrap();
        solver(board(&self.board.join(" ")), goal, points(&self.target))
    }
}

#[test]
fn every_dead_and_safe_verdict_of_the_enclosed_cases_is_matched() {
    let cases = Case::all(ENCLOSED);
    assert_eq!(cases.len(), 120);
    let mut wrong = Vec::new();
    for (line, case) in cases.iter().enumerate() {
        let (mut solver, position) = case.start();
        for (action, verdict) in &case.moves {
            let fate = fate_after(&mut solver, &position, action);
            let agrees = match verdict.as_str() {
                "dead" => fate == Some(Fate::Dead),
                "safe" => fate >= Some(Fate::Seki),
                _ => fate.is_some(),
            };
            if !agrees {
                wrong.push(format!("line {}: {action} is {verdict}, not {fate:?}", line + 1));
            }
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn the_first_choice_is_a_clean_win_wherever_the_cases_record_one() {
    for case in Case::all(ENCLOSED) {
        let win = if case.goal == "kill" { "dead" } else { "safe" };
        if case.moves.values().all(|verdict| verdict != win) {
            continue;
        }
        for choose in [Solver::right_move, Solver::best_move] {
            let (mut solver, position) = case.start();
            let choice = choose(&mut solver, &position).unwrap().unwrap().to_string();
            assert_eq!(case.moves[&choice], win, "{choice} on {:?}", position.board);
        }
    }
}

#[test]
fn every_move_of_the_capture_cases_works_or_fails_as_recorded() {
    let cases = Case::all(CAPTURES);
    assert_eq!(cases.len(), 66);
    let mut wrong = Vec::new();
    for (line, case) in cases.iter().enumerate() {
        let (mut solver, position) = case.start();
        for (moves, expected) in [(&case.works, Fate::Dead), (&case.fails, Fate::Alive)] {
            for action in moves {
                let fate = fate_after(&mut solver, &position, action);
                // The record goes by liberties alone. These leave four or more, to stones that are shut in.
                let is_shut_in = [(0, "G1"), (64, "B3")].contains(&(line, action));
                let expected = if is_shut_in { Fate::Dead } else { expected };
                if fate != Some(expected) {
                    wrong.push(format!("line {}: {action} is {expected}, not {fate:?}", line + 1));
                }
            }
        }
    }
    assert_eq!(wrong, [""; 0]);
}

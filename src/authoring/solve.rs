//! Every move's fate in a position, whether or not it makes a puzzle.

use crate::rules::{Game, Move, PointSet};
use crate::solver::{Fate, Limits, Position, Problem, Solver};
use crate::tutor::Reader;

/// Once one move has run into the limit, hundreds more might. Each then gets only this many positions.
const SHORT_SEARCH: u64 = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breadth {
    /// For an unproved puzzle: its goal is only a guess, and so would any verdict on it be.
    Nothing,
    /// Stop at one correct move.
    First,
    EveryMove,
}

/// A fate of `None` is unknown.
pub(crate) struct Solution {
    pub outcome: Option<Fate>,
    pub moves: Vec<(Move, Option<Fate>)>,
    /// The moves that reach the outcome, unless that is the mover's worst.
    pub correct: Vec<Move>,
    /// The points that were taken to be the attacker's, to close an open position.
    pub frame: PointSet,
    reader: Reader,
    start: Game,
}

impl Solution {
    /// The game after best play, as far as the result takes to show.
    pub(crate) fn main_line(&mut self) -> Option<Game> {
        self.outcome.and_then(|_| self.reader.line(&self.start).ok())
    }
}

pub(crate) fn solve(
    problem: Problem,
    position: &Position,
    breadth: Breadth,
    limits: Limits,
) -> Solution {
    let mut solver = Solver::new(&position.board, problem, limits);
    let mut outcome =
        if breadth == Breadth::Nothing { None } else { solver.verdict(position).ok().flatten() };
    let moves: Vec<(Move, Option<Fate>)> = match (outcome, breadth) {
        (None, _) | (_, Breadth::Nothing) => Vec::new(),
        (Some(_), Breadth::First) => {
            let best = solver.right_move(position);
            outcome = outcome.filter(|_| best.is_ok());
            best.ok().flatten().map(|action| (action, outcome)).into_iter().collect()
        }
        // The pass goes first: on an open board its proof settles most other moves.
        (Some(_), Breadth::EveryMove) => {
            let legal = solver.moves(position).into_iter().rev();
            let mut allowance = u64::MAX;
            let mut fate_after = |action: Move| {
                let next = position.after(action)?;
                solver
                    .within(allowance, |solver| solver.verdict(&next))
                    .inspect_err(|_| allowance = SHORT_SEARCH)
                    .ok()?
            };
            let fates: Vec<_> = legal.map(|action| (action, fate_after(action))).collect();
            fates.into_iter().rev().collect()
        }
    };
    // On an open board, reading from one move further on can find a capture that was out of reach.
    let role = problem.role(position.to_play);
    outcome = moves.iter().filter_map(|&(_, fate)| fate).fold(outcome, |best, fate| {
        best.map(|best| if role.prefers(fate, best) { fate } else { best })
    });
    let worst = role.other().best();
    let correct = moves
        .iter()
        .filter(|&&(_, fate)| fate == outcome && fate != Some(worst))
        .map(|&(action, _)| action)
        .collect();
    let frame = solver.enclosure().map(|enclosure| enclosure.frame).unwrap_or_default();
    let start = position.game();
    Solution { outcome, moves, correct, frame, reader: Reader::new(solver, &position.board), start }
}

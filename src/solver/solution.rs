//! Every move's fate in a position, whether or not it makes a puzzle.

use super::{Basis, Fate, Position, Solver};
use crate::rules::{Move, PointSet};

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

/// What the solver has found in one position. A fate of `None` is unknown: it never guesses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) outcome: Option<Fate>,
    pub(crate) moves: Vec<(Move, Option<Fate>)>,
    pub(crate) correct: Vec<Move>,
    /// The points that were taken to be the attacker's, to close an open position.
    pub(crate) frame: PointSet,
    is_proved: bool,
}

impl Solution {
    /// The target's fate under best play.
    pub const fn outcome(&self) -> Option<Fate> {
        self.outcome
    }

    /// The moves that reach the outcome. There are none if that is the mover's worst.
    pub fn correct(&self) -> &[Move] {
        &self.correct
    }

    /// The target's fate after a move. For [`Kill`](super::Goal::Kill) and
    /// [`Live`](super::Goal::Live), only the moves in and around the fight are read.
    pub fn fate_after(&self, action: Move) -> Option<Fate> {
        self.moves.iter().find(|(read, _)| *read == action)?.1
    }

    /// Whether the outcome assumes nothing. One that rests on a frame around an open position, or
    /// on stones being out in the open, has only held when it was read wider.
    pub const fn is_proved(&self) -> bool {
        self.is_proved
    }
}

impl Solver {
    pub(crate) fn solution(&mut self, position: &Position, breadth: Breadth) -> Solution {
        let mut outcome =
            if breadth == Breadth::Nothing { None } else { self.verdict(position).ok().flatten() };
        let moves: Vec<(Move, Option<Fate>)> = match (outcome, breadth) {
            (None, _) | (_, Breadth::Nothing) => Vec::new(),
            (Some(_), Breadth::First) => {
                let best = self.right_move(position);
                outcome = outcome.filter(|_| best.is_ok());
                best.ok().flatten().map(|action| (action, outcome)).into_iter().collect()
            }
            // The pass goes first: on an open board its proof settles most other moves.
            (Some(_), Breadth::EveryMove) => {
                let legal = self.moves(position).into_iter().rev();
                let mut allowance = u64::MAX;
                let mut fate_after = |action: Move| {
                    let next = position.after(action)?;
                    self.within(allowance, |solver| solver.verdict(&next))
                        .inspect_err(|_| allowance = SHORT_SEARCH)
                        .ok()?
                };
                let fates: Vec<_> = legal.map(|action| (action, fate_after(action))).collect();
                fates.into_iter().rev().collect()
            }
        };
        // On an open board, reading from one move further on can find a capture that was out of reach.
        let role = self.problem().role(position.to_play);
        outcome = moves.iter().filter_map(|&(_, fate)| fate).fold(outcome, |best, fate| {
            best.map(|best| if role.prefers(fate, best) { fate } else { best })
        });
        let worst = role.other().best();
        let correct = moves
            .iter()
            .filter(|&&(_, fate)| fate == outcome && fate != Some(worst))
            .map(|&(action, _)| action)
            .collect();
        let frame = self.enclosure().map(|enclosure| enclosure.frame).unwrap_or_default();
        let is_proof =
            |found: super::Finding| Some(found.fate) == outcome && found.basis == Basis::Proof;
        let is_proved = outcome.is_some() && self.finding(position).is_ok_and(is_proof);
        Solution { outcome, moves, correct, frame, is_proved }
    }
}

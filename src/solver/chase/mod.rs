//! Capture and escape on an open board: which proofs to look for, and in what order.

mod candidates;
mod prover;
mod zone;

use rustc_hash::FxHashMap;

use super::limits::Budget;
use super::position::{KO_THREATS, Threats};
use super::{Fate, Finding, Position, Role, Unknown};
use crate::rules::{Board, Colour, Move, PointSet};
use prover::{Proof, Prover, Question};

/// Stones with this many liberties have escaped, unless they began with as many.
const ESCAPE_LIBERTIES: usize = 4;
/// One liberty fewer is an escape too, once no capture has been found with this many quiet moves.
/// Otherwise a plain extension on a small board would turn into a fight over the whole of it.
const QUIET_MOVES_TO_CATCH: u8 = 3;
const MOST_QUIET_MOVES: u8 = 10;
const MOST_REMEMBERED: usize = 20_000;

/// A fate, and the move of its proof if the side to move has one.
type Found = (Finding, Option<Move>);

pub(super) struct Chase {
    prover: Prover,
    escape: usize,
    narrow_escape: usize,

    found: FxHashMap<Position, Found>,
}

impl Chase {
    pub(super) fn new(board: &Board, defender: Colour, target: PointSet) -> Self {
        let fewest = target.iter().map(|stone| board.liberties(stone).len()).min().unwrap_or(0);
        let [escape, narrow_escape] =
            [ESCAPE_LIBERTIES, ESCAPE_LIBERTIES - 1].map(|least| least.max(fewest + 1));
        Self {
            prover: Prover::new(defender, target),
            escape,
            narrow_escape,
            found: FxHashMap::default(),
        }
    }

    pub(super) const fn escape_liberties(&self) -> usize {
        self.escape
    }

    pub(super) fn nearby(&self, board: &Board) -> PointSet {
        self.prover.nearby(board)
    }

    /// `None` if neither side can be shown to win, as in a seki.
    pub(super) fn solve(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Found>, Unknown> {
        if let Some(&found) = self.found.get(position) {
            return Ok(Some(found));
        }
        for quiet in 0..=MOST_QUIET_MOVES {
            if let Some((fate, prover, proof)) = self.settle(position, quiet, budget)? {
                let found = (
                    Finding { fate, length: proof.length },
                    (prover == self.prover.role(position)).then_some(proof.first),
                );
                if self.found.len() >= MOST_REMEMBERED {
                    self.found.clear();
                }
                self.found.insert(*position, found);
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// The fate, if it can be proved with this many quiet moves, and whose proof shows it.
    fn settle(
        &mut self,
        position: &Position,
        quiet: u8,
        budget: &mut Budget,
    ) -> Result<Option<(Fate, Role, Proof)>, Unknown> {
        let is_late = quiet >= QUIET_MOVES_TO_CATCH;
        let capture = |threats: Threats| Question {
            position: *position,
            prover: Role::Attacker,
            threats,
            enough: self.escape,
        };
        let (outright, by_ko) = (capture(-KO_THREATS), capture(KO_THREATS));
        let enough = if is_late { self.narrow_escape } else { self.escape };
        let escape = |threats: Threats| Question {
            position: *position,
            prover: Role::Defender,
            threats,
            enough,
        };

        let kos_before = self.prover.kos_met;
        if let Some(proof) = self.prover.answer(outright, quiet, budget)? {
            return Ok(Some((Fate::Dead, Role::Attacker, proof)));
        }

        // A full escape is then only a short cut, and not worth a deep search.
        if quiet > 1 && enough > self.narrow_escape {
            return Ok(None);
        }
        let ko_capture = if self.prover.kos_met > kos_before {
            self.prover.answer(by_ko, quiet, budget)?
        } else {
            None
        };
        let threats = if ko_capture.is_some() { KO_THREATS } else { -KO_THREATS };
        let Some(proof) = self.prover.answer(escape(threats), quiet, budget)? else {
            return Ok(None);
        };
        Ok(Some(match ko_capture {
            Some(capture) if self.prover.role(position) == Role::Attacker => {
                (Fate::Ko, Role::Attacker, capture)
            }
            Some(_) => (Fate::Ko, Role::Defender, proof),
            None => (Fate::Alive, Role::Defender, proof),
        }))
    }
}

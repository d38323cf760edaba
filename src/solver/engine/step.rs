//! A step from a node: where it leads, and what a proof of that position shows about the node.

use super::arena::Arena;
use super::cells::Cells;
use super::node::{Node, Refutation, Step};
use super::proof::{ANY_THREATS, Proof};
use super::state::State;
use super::{ENDLESS_THREATS, Terms, zone};
use crate::rules::grid::Bits;
use crate::solver::Role;

impl<const N: usize> Node<N> {
    /// `None` if the step is illegal.
    #[inline]
    pub(super) fn after(&self, arena: &Arena<N>, step: Step) -> Option<(State<N>, Terms)> {
        let (state, terms) = (&self.state, self.terms);
        Some(match step {
            Step::Place(cell) if state.ko == Some(cell) => {
                (state.placed(arena, cell)?, terms.after_threat(state.to_play)?)
            }
            Step::Place(cell) => (state.placed(arena, cell)?, terms),
            Step::Pass if self.forfeits() => (state.passed(), Terms { threats: 0, ..terms }),
            Step::Pass => (state.passed(), terms),
            Step::Scout => (state.passed(), Terms { prover: terms.prover.other(), ..terms }),
        })
    }

    #[inline]
    pub(super) fn win(
        &self,
        arena: &Arena<N>,
        step: Step,
        after: &State<N>,
        proof: Proof<N>,
    ) -> Proof<N> {
        let (state, length) = (&self.state, proof.length.saturating_add(1));
        let Step::Place(cell) = step else {
            let spare = if self.forfeits() { proof.spare.min(0) } else { proof.spare };
            let keeps_threats = state.to_play == Role::Defender && state.ko.is_none() && spare < 0;
            let turns_on_patience = proof.turns_on_patience || keeps_threats;
            return Proof { spare, length, turns_on_patience, first: None, ..proof };
        };
        let is_retake = state.ko == Some(cell);
        Proof {
            zone: zone::before_win(arena, state, after, proof.zone),
            spare: if is_retake {
                (proof.spare - 1).clamp(-ENDLESS_THREATS, -1)
            } else {
                proof.spare
            },
            length,
            first: Some(cell),
            ..proof
        }
    }

    #[inline]
    pub(super) fn refutation(
        &self,
        arena: &Arena<N>,
        step: Step,
        after: &State<N>,
        proof: Proof<N>,
    ) -> Refutation<N> {
        let (state, mut proof) = (&self.state, proof);
        proof.length = proof.length.saturating_add(1);
        let Step::Place(cell) = step else {
            if self.forfeits() && proof.spare < self.terms.threats_of(Role::Defender) {
                (proof.spare, proof.turns_on_patience) = (ANY_THREATS, true);
            }
            return Refutation { moves: Cells::NONE, proof, is_idle: true };
        };
        let is_retake = state.ko == Some(cell);
        let is_idle = !is_retake && !zone::disturbed(state, after).meets(proof.zone);
        if is_retake {
            proof.spare = (proof.spare + 1).clamp(0, ANY_THREATS);
        }
        if !is_idle {
            proof.zone |= zone::change(arena, state, after);
        }
        Refutation { moves: self.twins_of(cell), proof, is_idle }
    }

    /// A defender who can only wait gives the attacker time to remove every ko threat.
    fn forfeits(&self) -> bool {
        self.terms.is_patient
            && self.state.to_play == Role::Defender
            && self.state.ko.is_none()
            && self.terms.threats_of(Role::Defender) > 0
    }
}

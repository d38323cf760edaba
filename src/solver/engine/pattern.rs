//! A proof with the stones of its zone, by which it is known again.

use super::cells::{Cell, Cells};
use super::proof::Proof;
use super::state::State;
use crate::solver::Role;

#[derive(Clone, Copy)]
pub(super) struct Pattern<const N: usize> {
    /// By role.
    pub stones: [Cells<N>; 2],
    pub proof: Proof<N>,
}

impl<const N: usize> Pattern<N> {
    #[inline]
    pub(super) fn of(state: &State<N>, proof: Proof<N>) -> Self {
        Self { stones: [state.attackers & proof.zone, state.defenders & proof.zone], proof }
    }

    #[inline]
    pub(super) fn fits(&self, state: &State<N>) -> bool {
        let zone = self.proof.zone;
        [state.attackers & zone, state.defenders & zone] == self.stones
            && !zone.meets(state.ko.into())
    }

    /// The stones that it wants of the side to move, and does not find.
    #[inline]
    pub(super) fn missing(&self, state: &State<N>) -> Cells<N> {
        self.stones[state.to_play as usize] - state.stones(state.to_play)
    }

    #[inline]
    pub(super) fn bars(&self) -> Bars<N> {
        Bars([self.proof.zone - self.stones[0], self.proof.zone - self.stones[1]])
    }
}

/// By role, the points on which a pattern wants no stone of that side. Where it bars only one side,
/// it wants a stone of the other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Bars<const N: usize>(pub [Cells<N>; 2]);

impl<const N: usize> Bars<N> {
    /// The points that must hold a stone.
    #[inline]
    pub(super) fn occupied(self) -> Cells<N> {
        self.0[0] ^ self.0[1]
    }

    /// What both want.
    #[inline]
    pub(super) fn shared(self, other: Self) -> Self {
        let differing = (self.0[0] ^ other.0[0]) | (self.0[1] ^ other.0[1]);
        Self([self.0[0] - differing, self.0[1] - differing])
    }

    /// One of four numbers, for the four things that can be wanted on a point.
    #[inline]
    pub(super) fn want(self, cell: Cell) -> usize {
        let bars = |role: Role| usize::from(self.0[role as usize].has(cell));
        2 * bars(Role::Attacker) + bars(Role::Defender)
    }
}

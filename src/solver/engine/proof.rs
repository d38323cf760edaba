//! A result, and the conditions under which it holds.

use super::cells::{Cell, Cells};
use super::{Margin, Terms};
use crate::solver::Role;
use crate::solver::position::Threats;

/// More threats than anyone has: what a result can spare if no ko affects it.
pub(super) const ANY_THREATS: Threats = 100;

/// The number of moves from the root of a search.
pub(super) type Depth = u16;

/// A set of margins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Margins(u8);

impl Margins {
    pub(super) const ALL: Self = Self(u8::MAX);

    pub(super) const fn up_to(margin: Margin) -> Self {
        Self((2 << margin as u8) - 1)
    }

    pub(super) const fn from(margin: Margin) -> Self {
        Self(u8::MAX << margin as u8)
    }

    pub(super) const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(super) const fn has(self, margin: Margin) -> bool {
        self.0 >> margin as u8 & 1 == 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Proof<const N: usize> {
    pub winner: Role,
    /// It holds on any board that is the same on these points. Each of the winner's stones on
    /// them is joined within them to a liberty or an anchor, so no move outside changes them.
    pub zone: Cells<N>,
    /// The most ko threats that the loser may have. If negative, the winner needs some.
    pub spare: Threats,
    /// The winner reaches an ending, rather than only keeping the loser from one.
    pub is_decisive: bool,
    pub margins: Margins,
    /// It holds only if the defender's pass costs it its threats, or for a defender's win, only if not.
    pub turns_on_patience: bool,
    pub length: u8,
    /// The winner's move, on the winner's turn. `None` is also a pass.
    pub first: Option<Cell>,
    /// It counts on a repetition of the position this deep in the line, and holds only below that.
    pub repeats: Depth,
}

impl<const N: usize> Proof<N> {
    /// The `repeats` of a proof that holds on any line.
    pub(super) const FIRM: Depth = Depth::MAX;

    pub(super) const fn ending(winner: Role, zone: Cells<N>) -> Self {
        Self {
            winner,
            zone,
            spare: ANY_THREATS,
            is_decisive: true,
            margins: Margins::ALL,
            turns_on_patience: false,
            length: 0,
            first: None,
            repeats: Self::FIRM,
        }
    }

    #[inline]
    pub(super) fn answers(&self, terms: Terms) -> bool {
        terms.threats_of(self.winner.other()) <= self.spare
            && (self.is_decisive || self.winner != terms.prover)
            && self.margins.has(terms.margin)
            && (!self.turns_on_patience || terms.is_patient == (self.winner == Role::Attacker))
    }

    /// Whether it holds by any margin.
    pub(super) fn is_certain(&self) -> bool {
        self.margins == Margins::ALL
    }

    /// A proof that needs both of these.
    pub(super) fn and(self, other: &Self) -> Self {
        Self {
            zone: self.zone | other.zone,
            spare: self.spare.min(other.spare),
            is_decisive: self.is_decisive && other.is_decisive,
            margins: self.margins.and(other.margins),
            turns_on_patience: self.turns_on_patience || other.turns_on_patience,
            length: self.length.max(other.length),
            repeats: self.repeats.min(other.repeats),
            ..self
        }
    }
}

//! Life and death inside an enclosure, read out exactly.

mod arena;
mod estimate;
mod search;
mod state;
mod table;
mod tally;
mod zone;

use super::limits::Budget;
use super::position::{KO_THREATS, Threats};
use super::{Enclosure, Fate, Position, Role, Unknown};
use crate::rules::{Colour, Move, PointSet, Size};
use arena::Arena;
use search::Search;
use state::State;
use table::{ENDLESS_THREATS, Table};

pub(super) struct Life {
    arena: Arena,
    defender: Colour,
    table: Table,
}

/// A claim that the search can prove: who must finish, with how many threats of its own.
#[derive(Clone, Copy)]
pub(super) enum Claim {
    /// The attacker kills, though the defender has the ko threats.
    Dies,
    /// The same, with no ko at all to wait out, even one that the defender could never win.
    DiesCleanly,
    /// The attacker kills, given the ko threats.
    DiesByKo,
    /// The defender makes two eyes, though the attacker has the ko threats.
    TwoEyes,
}

impl Claim {
    /// The claim that divides `fate` from the next worse for `role`. `None` if none is worse.
    pub(super) const fn securing(role: Role, fate: Fate) -> Option<Self> {
        match (role, fate) {
            (Role::Attacker, Fate::Alive) | (Role::Defender, Fate::Dead) => None,
            (Role::Attacker, Fate::Dead) | (Role::Defender, Fate::Ko) => Some(Self::Dies),
            (Role::Attacker, Fate::Ko) | (Role::Defender, Fate::Seki) => Some(Self::DiesByKo),
            (Role::Attacker, Fate::Seki) | (Role::Defender, Fate::Alive) => Some(Self::TwoEyes),
        }
    }

    pub(super) const fn terms(self) -> (Role, Threats) {
        match self {
            Self::Dies => (Role::Attacker, -KO_THREATS),
            Self::DiesCleanly => (Role::Attacker, -ENDLESS_THREATS),
            Self::DiesByKo => (Role::Attacker, KO_THREATS),
            Self::TwoEyes => (Role::Defender, -KO_THREATS),
        }
    }
}

impl Life {
    /// `None` if the region is too large to hold.
    pub(super) fn new(size: Size, defender: Colour, enclosure: &Enclosure) -> Option<Self> {
        Some(Self { arena: Arena::new(size, enclosure)?, defender, table: Table::default() })
    }

    /// The length of the claim's proof, or `None` if the claim is false.
    pub(super) fn prove(
        &mut self,
        position: &Position,
        claim: Claim,
        budget: &mut Budget,
    ) -> Result<Option<u8>, Unknown> {
        let (state, (prover, threats)) = (self.state(position), claim.terms());
        Search::new(&self.arena, &mut self.table, budget, prover).prove(state, threats)
    }

    /// The shortest move known, from the last `prove`, to settle the claim for the side to move.
    pub(super) fn known_win(
        &mut self,
        position: &Position,
        claim: Claim,
        budget: &mut Budget,
    ) -> Option<Move> {
        let (state, (prover, threats)) = (self.state(position), claim.terms());
        let wins =
            Search::new(&self.arena, &mut self.table, budget, prover).known_wins(state, threats);
        let (cell, _) = wins.into_iter().min_by_key(|&(_, length)| length)?;
        Some(self.arena.uncrop(cell).first().map_or(Move::Pass, Move::Place))
    }

    /// All that could become eyes. `None` while the group might instead join a living one.
    pub(super) fn eye_space(&self, position: &Position) -> Option<PointSet> {
        let state = self.state(position);
        (!(self.arena.by_friend - state.safe).any())
            .then(|| self.arena.uncrop(state.eye_space(&self.arena)))
    }

    fn state(&self, position: &Position) -> State {
        let stones = |colour: Colour| self.arena.crop(position.board.stones(colour));
        let to_play =
            if position.to_play == self.defender { Role::Defender } else { Role::Attacker };
        let ko = self.arena.crop(position.ko.into_iter().collect::<PointSet>());
        State::new(
            &self.arena,
            stones(self.defender.opponent()),
            stones(self.defender),
            to_play,
            ko,
        )
    }
}

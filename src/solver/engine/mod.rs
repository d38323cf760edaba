//! The search behind every goal. It is given its ground, and reads that out exactly.

mod archive;
mod arena;
mod cells;
mod ending;
mod foresight;
mod frontier;
pub(super) mod guide;
mod memory;
mod node;
mod pattern;
mod proof;
mod rack;
mod recall;
mod search;
mod state;
mod step;
mod table;
mod turned;
mod zone;

pub(super) use turned::{Turned, standard};

use super::limits::Budget;
use super::position::Threats;
use super::{Position, Role, Unknown};
use crate::rules::{Colour, Move, PointSet, Size};
use arena::{Arena, Crop};
use ending::Siege;
use guide::Guide;
use memory::Memory;
use proof::Margins;
use search::Search;

/// Threats that never run out.
pub(super) const ENDLESS_THREATS: Threats = 50;

/// What the defender must do with the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stake {
    /// Make any of it live.
    Group,
    /// Keep all of it. On open ground it is enough to get it out.
    Stones { is_open: bool },
    /// Join its two stones.
    Link,
}

impl Stake {
    /// Whether an ending can rest on a margin.
    pub(super) const fn is_open(self) -> bool {
        matches!(self, Self::Stones { is_open: true } | Self::Link)
    }
}

/// How much room stones need in the open before the reading stops and takes them to be out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Margin {
    /// Liberties and no room. It shows only that no quick capture is left.
    Bare,
    Narrow,
    Fair,
    Clear,
    Wide,
}

impl Margin {
    /// Those after the narrow one, as far as `widest`.
    pub(super) fn wider(widest: Self) -> impl Iterator<Item = Self> {
        [Self::Fair, Self::Clear, Self::Wide].into_iter().filter(move |&margin| margin <= widest)
    }
}

/// A fight, with all that is taken for granted around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ground {
    pub size: Size,
    pub defender: Colour,
    pub stake: Stake,
    pub target: PointSet,
    /// Where moves are read.
    pub region: PointSet,
    /// Points outside that are the attacker's for good.
    pub wall: PointSet,
    /// Points outside that are the defender's for good.
    pub friends: PointSet,
    /// Points outside from which the defender would be clear away.
    pub exits: PointSet,
    /// The part of the region that is read only in case the fight spreads there. It decides nothing.
    pub outskirts: PointSet,
    /// Only real stones bound the region. It chooses the guide, and decides nothing either.
    pub is_closed: bool,
}

/// The conditions of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Terms {
    /// The side that must finish. Endless play is a win for the other.
    pub prover: Role,
    /// The attacker's if positive, and else the defender's.
    pub threats: Threats,
    pub margin: Margin,
    /// The defender loses its threats when it passes.
    pub is_patient: bool,
    /// The first position is read even if the margin takes it to be lost for the side to move.
    pub is_afresh: bool,
}

impl Terms {
    #[inline]
    const fn threats_of(self, role: Role) -> Threats {
        match role {
            Role::Attacker => self.threats,
            Role::Defender => -self.threats,
        }
    }

    /// `None` if this side has no threat to spend.
    fn after_threat(self, role: Role) -> Option<Self> {
        let spent = if self.threats.abs() < ENDLESS_THREATS { self.threats.signum() } else { 0 };
        (self.threats_of(role) > 0).then_some(Self { threats: self.threats - spent, ..self })
    }

    /// Where it stays true that the prover cannot finish: a narrower margin might let it.
    const fn holding_margins<const N: usize>(self, arena: &Arena<N>) -> Margins {
        match (arena.ground.stake, self.prover) {
            (Stake::Stones { is_open: true }, Role::Defender) | (Stake::Link, Role::Attacker) => {
                Margins::from(self.margin)
            }
            _ => Margins::ALL,
        }
    }
}

/// What a search found.
#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    pub winner: Role,
    pub length: u8,
    /// The winner's move, if it is the winner's turn and the position is not an ending.
    pub first: Option<Move>,
    /// The points that it depends on.
    pub zone: PointSet,
    /// It holds by any margin, so it is a proof.
    pub is_certain: bool,
}

pub(super) trait Engine: Send {
    fn ground(&self) -> &Ground;

    fn settle(
        &mut self,
        position: &Position,
        terms: Terms,
        budget: &mut Budget,
    ) -> Result<Verdict, Unknown>;

    /// The winner, if the position is an ending.
    fn ending(&self, position: &Position, terms: Terms) -> Option<Role>;

    /// A guess at the winner.
    fn favourite(&mut self, position: &Position, terms: Terms) -> Role;

    /// Roughly the memory that it holds.
    fn bytes(&self) -> usize;
}

pub(super) fn on(ground: Ground) -> Box<dyn Engine> {
    let crop = Crop::of(ground.region);
    match crop.bits() {
        ..=64 => Box::new(Sized::<1>::new(ground, crop)),
        65..=128 => Box::new(Sized::<2>::new(ground, crop)),
        129..=192 => Box::new(Sized::<3>::new(ground, crop)),
        _ => Box::new(Sized::<6>::new(ground, crop)),
    }
}

/// All that could become eyes. `None` while the group might get out instead.
pub(super) fn eye_space(ground: Ground, position: &Position) -> Option<PointSet> {
    let arena = Arena::<6>::new(ground, Crop::of(ground.region));
    let siege = Siege::of(&arena, &arena.state(position));
    (!siege.space.meets(arena.exits)).then(|| arena.points(siege.eyes))
}

struct Sized<const N: usize> {
    arena: Arena<N>,
    guide: Guide<N>,
    memory: Memory<N>,
}

impl<const N: usize> Sized<N> {
    fn new(ground: Ground, crop: Crop) -> Self {
        let arena = Arena::new(ground, crop);
        Self { guide: Guide::new(&arena), memory: Memory::new(&arena), arena }
    }
}

impl<const N: usize> Engine for Sized<N> {
    fn ground(&self) -> &Ground {
        &self.arena.ground
    }

    fn settle(
        &mut self,
        position: &Position,
        terms: Terms,
        budget: &mut Budget,
    ) -> Result<Verdict, Unknown> {
        let (arena, memory) = (&self.arena, &mut self.memory);
        let state = arena.state(position);
        let proof = Search::new(arena, &mut self.guide, memory, budget).settle(state, terms)?;
        let first = proof.first.and_then(|cell| arena.crop.point(cell));
        Ok(Verdict {
            winner: proof.winner,
            length: proof.length,
            first: (proof.winner == state.to_play && proof.length > 0)
                .then(|| first.map_or(Move::Pass, Move::Place)),
            zone: arena.points(proof.zone),
            is_certain: proof.is_certain(),
        })
    }

    fn ending(&self, position: &Position, terms: Terms) -> Option<Role> {
        ending::of(&self.arena, &self.arena.state(position), terms).map(|proof| proof.winner)
    }

    fn favourite(&mut self, position: &Position, terms: Terms) -> Role {
        let state = self.arena.state(position);
        let is_hopeful = self.guide.is_hopeful(&self.arena, &state, terms);
        if is_hopeful { state.to_play } else { state.to_play.other() }
    }

    fn bytes(&self) -> usize {
        self.memory.bytes()
    }
}

//! A position inside the arena, and its moves.

use super::arena::Arena;
use super::cells::{Cell, Cells};
use crate::rules::grid::{Bits, Grid};
use crate::solver::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct State<const N: usize> {
    pub attackers: Cells<N>,
    pub defenders: Cells<N>,
    /// The stones of either side that are joined to its safe ones outside the region.
    pub anchored: Cells<N>,
    pub ko: Option<Cell>,
    pub to_play: Role,
}

impl<const N: usize> State<N> {
    pub(super) fn new(
        arena: &Arena<N>,
        attackers: Cells<N>,
        defenders: Cells<N>,
        to_play: Role,
        ko: Option<Cell>,
    ) -> Self {
        let anchored =
            arena.flood(arena.by_wall, attackers) | arena.flood(arena.by_friend, defenders);
        Self { attackers, defenders, anchored, ko, to_play }
    }

    #[inline(always)]
    pub(super) fn empty(&self, arena: &Arena<N>) -> Cells<N> {
        arena.region - self.attackers - self.defenders
    }

    #[inline(always)]
    pub(super) const fn stones(&self, role: Role) -> Cells<N> {
        match role {
            Role::Attacker => self.attackers,
            Role::Defender => self.defenders,
        }
    }

    /// The points on which a stone of this side would be anchored.
    #[inline(always)]
    pub(super) fn contact(&self, arena: &Arena<N>, role: Role) -> Cells<N> {
        arena.anchors(role) | arena.beside(self.anchored & self.stones(role))
    }

    pub(super) const fn passed(&self) -> Self {
        Self { ko: None, to_play: self.to_play.other(), ..*self }
    }

    /// `None` for suicide. Whether a ko may be retaken is the caller's concern.
    #[inline]
    pub(super) fn placed(&self, arena: &Arena<N>, cell: Cell) -> Option<Self> {
        let (mover, stone) = (self.to_play, Cells::from(cell));
        let (own, other) = (self.stones(mover) | stone, self.stones(mover.other()));
        let (neighbours, empty) = (arena.beside(stone), self.empty(arena) - stone);
        let captured = arena.smothered(other - self.anchored, neighbours, empty);
        let is_anchored = self.contact(arena, mover).has(cell);
        if !is_anchored
            && !(captured | (neighbours & empty)).any()
            && arena.smothered(own, stone, empty).any()
        {
            return None;
        }
        let joined = if is_anchored { arena.flood(stone, own) } else { Cells::NONE };
        let other = other - captured;
        let ko = captured.only().filter(|_| !is_anchored && neighbours - other == captured);
        let (attackers, defenders) =
            if mover == Role::Attacker { (own, other) } else { (other, own) };
        let anchored = self.anchored | joined;
        Some(Self { attackers, defenders, anchored, ko, to_play: mover.other() })
    }

    /// Sets of outside liberties, each of one group, in which any move is as good as any other.
    pub(super) fn twins(&self, arena: &Arena<N>) -> Vec<Cells<N>> {
        let (empty, mut twins) = (self.empty(arena), Vec::new());
        for owner in [Role::Defender, Role::Attacker] {
            let own = self.stones(owner);
            let outside = (empty & self.contact(arena, owner.other()))
                - arena.beside(self.stones(owner.other()) - self.anchored)
                - self.contact(arena, owner)
                - if owner == Role::Defender { arena.exits } else { Cells::NONE };
            let outside = outside - arena.beside(empty - outside);
            if !outside.has_several() {
                continue;
            }
            for group in arena.parts_meeting(own, arena.beside(outside)) {
                let plain = (arena.beside(group) & outside) - arena.beside(own - group);
                let plain = plain - arena.flood(arena.beside(empty - plain), plain);
                twins.extend(plain.has_several().then_some(plain));
            }
        }
        twins
    }

    #[inline]
    pub(super) fn key(&self) -> u64 {
        let flags = self.ko.map_or(0, |ko| u64::from(ko.0) + 1) << 1 | self.to_play as u64;
        let mix = |hash: u64, word: &u64| mixed(hash ^ word);
        self.defenders.0.iter().fold(self.attackers.0.iter().fold(mixed(flags), mix), mix)
    }
}

#[inline(always)]
pub(super) fn mixed(word: u64) -> u64 {
    let product = u128::from(word ^ 0x9E37_79B9_7F4A_7C15) * 0xD1B5_4A32_D192_ED03;
    product as u64 ^ (product >> 64) as u64
}

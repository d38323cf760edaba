//! A position inside the arena: its moves, and the endings that need no search.

use super::arena::{Arena, Cells};
use crate::analysis::benson;
use crate::rules::grid::{Bits, Grid};
use crate::solver::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub attackers: Cells,
    pub defenders: Cells,
    /// The attacking stones that are joined to the wall.
    pub safe: Cells,
    pub ko: Cells,
    pub to_play: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Alive,
    Dead,
    /// Dead too, though the defender may retake a false eye for as long as its threats last.
    FalseEyes,
}

impl State {
    pub(super) fn new(
        arena: &Arena,
        attackers: Cells,
        defenders: Cells,
        to_play: Role,
        ko: Cells,
    ) -> Self {
        Self { attackers, defenders, safe: arena.flood(arena.by_wall, attackers), ko, to_play }
    }

    pub(super) fn empty(&self, arena: &Arena) -> Cells {
        arena.region - self.attackers - self.defenders
    }

    pub(super) const fn stones(&self, role: Role) -> Cells {
        match role {
            Role::Attacker => self.attackers,
            Role::Defender => self.defenders,
        }
    }

    pub(super) fn passed(&self) -> Self {
        Self { ko: Cells::NONE, to_play: self.to_play.other(), ..*self }
    }

    /// `None` for suicide. Whether a ko may be retaken is the caller's concern.
    pub(super) fn placed(&self, arena: &Arena, cell: Cells) -> Option<Self> {
        let (own, other, own_anchor, other_anchor) = match self.to_play {
            Role::Attacker => (self.attackers, self.defenders, arena.by_wall, arena.by_friend),
            Role::Defender => (self.defenders, self.attackers, arena.by_friend, arena.by_wall),
        };
        let smothered = |stones: Cells, seeds: Cells, open: Cells, anchor: Cells| {
            let stones = arena.smothered(stones, seeds, open);
            stones - arena.flood(anchor, stones)
        };
        let (neighbours, empty) = (arena.beside(cell), self.empty(arena) - cell);
        let captured = smothered(other - self.safe, neighbours, empty, other_anchor);
        let (own, other) = (own | cell, other - captured);
        if !(captured | (neighbours & empty)).any() && smothered(own, cell, empty, own_anchor).any()
        {
            return None;
        }
        let is_ko =
            captured.is_single() && neighbours - other == captured && !(cell & own_anchor).any();
        let ko = if is_ko { captured } else { Cells::NONE };
        Some(match self.to_play {
            Role::Attacker => {
                let safe = arena.flood(self.safe | arena.by_wall, own);
                Self { attackers: own, defenders: other, safe, ko, to_play: Role::Defender }
            }
            Role::Defender => Self {
                attackers: other,
                defenders: own,
                safe: self.safe,
                ko,
                to_play: Role::Attacker,
            },
        })
    }

    /// The points that the attacker cannot fill from the wall.
    fn inner(&self, arena: &Arena) -> Cells {
        arena.region - self.defenders - self.safe - arena.by_wall - arena.beside(self.safe)
    }

    /// All that could become real eyes.
    pub(super) fn eye_space(&self, arena: &Arena) -> Cells {
        let inner = self.inner(arena);
        inner - (arena.false_eyes(self.safe) - arena.beside(inner))
    }

    /// How it has ended, whoever moves next, and the points that show it.
    pub(super) fn end(&self, arena: &Arena) -> Option<(End, Cells)> {
        // One point, or two side by side, can hold neither two eyes nor a seki.
        let is_one_eye = |space: Cells| {
            let rest = space - space.lowest();
            !rest.any() || (rest.is_single() && (arena.beside(rest) & space).any())
        };
        let group = self.defenders & arena.group;
        if !group.any() {
            return Some((End::Dead, arena.group));
        }
        if (arena.by_friend - self.safe).any() {
            let joined = arena.flood(arena.by_friend, self.defenders);
            if (joined & group).any() {
                return Some((End::Alive, joined));
            }
        } else if is_one_eye(self.eye_space(arena)) {
            // More defending stones would make no more room, but without those inside there might be more.
            let filling = self.defenders - arena.by_wall - arena.beside(self.safe);
            let end = if is_one_eye(self.inner(arena)) { End::Dead } else { End::FalseEyes };
            return Some((end, self.safe | filling));
        }
        let others = arena.region - self.defenders;
        let spaces = others - arena.flood(arena.by_wall, others);
        let alive = benson(arena, self.defenders, spaces, self.empty(arena));
        (alive.stones & group).any().then_some((End::Alive, alive.stones | alive.eyes))
    }

    pub(super) fn key(&self, prover: Role) -> u64 {
        let mix = |a: u64, b: u64| {
            let product =
                u128::from(a ^ 0x9E37_79B9_7F4A_7C15) * u128::from(b ^ 0xD1B5_4A32_D192_ED03);
            product as u64 ^ (product >> 64) as u64
        };
        let flags =
            u64::from(self.ko.0.trailing_zeros()) << 2 | (self.to_play as u64) << 1 | prover as u64;
        let words =
            [self.attackers.0, self.defenders.0].map(|set| [set as u64, (set >> 64) as u64]);
        words.as_flattened().iter().fold(mix(flags, 1), |hash, &word| mix(hash ^ word, 2))
    }
}

//! A group that has no room left for two eyes.

use crate::rules::grid::{Bits, Grid};
use crate::solver::Role;
use crate::solver::engine::arena::Arena;
use crate::solver::engine::cells::Cells;
use crate::solver::engine::proof::Proof;
use crate::solver::engine::state::State;
use crate::solver::engine::{ENDLESS_THREATS, Terms};

/// How far the attacker has closed in.
pub(in crate::solver::engine) struct Siege<const N: usize> {
    /// The attacking stones that are joined to the wall, or have two ways to join it.
    pub safe: Cells<N>,
    /// Those ways, in pairs.
    links: Cells<N>,
    /// All that the group can still reach.
    pub space: Cells<N>,
    /// The points of that space which the attacker cannot fill from the wall.
    inner: Cells<N>,
    /// Those that could become real eyes.
    pub eyes: Cells<N>,
}

impl<const N: usize> Siege<N> {
    #[inline]
    pub(in crate::solver::engine) fn of(arena: &Arena<N>, state: &State<N>) -> Self {
        let (empty, anchored) = (state.empty(arena), state.anchored & state.attackers);
        let (mut safe, mut links) = (anchored, Cells::NONE);
        loop {
            let (before, contact) = (safe, (arena.by_wall | arena.beside(safe)) & empty);
            for group in arena.parts_meeting(state.attackers - safe, arena.beside(contact - links))
            {
                let ways = (arena.beside(group) & contact) - links;
                if ways.has_several() {
                    (safe, links) = (safe | group, links | ways.take(2));
                }
            }
            if safe == before {
                break;
            }
        }
        let space = arena.flood(arena.target, arena.region - safe);
        let inner = space - state.defenders - arena.rim - arena.beside(safe);
        let eyes = inner - (arena.false_eyes(safe) - arena.beside(inner));
        Self { safe, links, space, inner, eyes }
    }

    /// The stones that keep the eye space as small as it is.
    fn zone(&self, arena: &Arena<N>, state: &State<N>) -> Cells<N> {
        let beyond = arena.region - self.space - self.safe;
        let spoilt = (self.space - state.defenders - arena.rim) | self.links | beyond;
        let spoilers = arena.beside(spoilt) | arena.diagonals(self.inner - self.eyes);
        let needed = arena.flood(spoilers | (self.safe - arena.rim), self.safe);
        // More defending stones would make no more room, but without those inside there might be more.
        let filling = (self.space & state.defenders) - arena.rim - arena.beside(needed);
        needed | self.links | filling
    }
}

/// The stone that keeps a space to one eye, if it needs one. `None` if it might make two, or a seki.
#[inline]
fn one_eye<const N: usize>(
    arena: &Arena<N>,
    state: &State<N>,
    space: Cells<N>,
) -> Option<Cells<N>> {
    let size = space.len();
    if size < 2 || (size == 2 && arena.beside(space).meets(space)) {
        return Some(Cells::NONE);
    }
    // However the attacker fills a space that all lies around its stone, the shape is a dead one.
    let mut centres = (space & state.attackers).iter().map(Cells::from);
    (size <= 5).then(|| centres.find(|&centre| !(space - arena.with_border(centre)).any()))?
}

#[inline]
pub(super) fn of<const N: usize>(
    arena: &Arena<N>,
    state: &State<N>,
    terms: Terms,
) -> Option<Proof<N>> {
    let siege = Siege::of(arena, state);
    let centre = one_eye(arena, state, siege.eyes).filter(|_| !siege.space.meets(arena.exits))?;
    let mut proof = Proof::ending(Role::Attacker, siege.zone(arena, state));
    if centre.any() {
        // A move that cuts a link must not also capture in the eye.
        (!arena.beside(siege.eyes).meets(siege.links)).then_some(())?;
        proof.zone |= centre;
    }
    // A false eye can be retaken for as long as the defender's threats last.
    if siege.inner != siege.eyes && one_eye(arena, state, siege.inner) != Some(centre) {
        proof.spare = ENDLESS_THREATS / 2;
    }
    proof.answers(terms).then_some(proof)
}

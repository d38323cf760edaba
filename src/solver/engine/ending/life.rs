//! A group of which some part has two eyes, or has got out.

use super::pass_alive;
use crate::analysis::PassAlive;
use crate::rules::grid::{Bits, Grid};
use crate::solver::Role;
use crate::solver::engine::arena::Arena;
use crate::solver::engine::cells::Cells;
use crate::solver::engine::proof::{Margins, Proof};
use crate::solver::engine::state::State;
use crate::solver::engine::{Margin, zone};

#[inline]
pub(super) fn of<const N: usize>(arena: &Arena<N>, state: &State<N>) -> Option<Proof<N>> {
    let joined = arena.flood(arena.exits, state.defenders);
    if joined.meets(arena.target) {
        let proof = Proof::ending(Role::Defender, arena.flood(arena.target, joined));
        return Some(Proof { margins: Margins::up_to(Margin::Wide), ..proof });
    }
    let alive = pass_alive(arena, state, Role::Defender);
    alive.stones.meets(arena.target).then(|| Proof::ending(Role::Defender, needed(arena, alive)))
}

/// The eyes, the stones around them, one of the target's, and enough others to join those up.
fn needed<const N: usize>(arena: &Arena<N>, alive: PassAlive<Cells<N>>) -> Cells<N> {
    let PassAlive { stones, mut eyes } = alive;
    let smallest = |eyes| arena.parts(eyes).min_by_key(|eye| eye.len()).unwrap_or(Cells::NONE);
    // Groups that share their eyes may need more than two between them.
    if arena.flood(stones.lowest(), stones) == stones {
        let first = smallest(eyes);
        eyes = first | smallest(eyes - first);
    }
    let mut zone = eyes | (arena.beside(eyes) & stones);
    if !zone.meets(arena.target & stones) {
        zone |= (arena.target & stones).lowest();
    }
    arena
        .parts(stones)
        .fold(zone, |zone, group| zone::linked(arena, zone, (zone & group).lowest(), group))
}

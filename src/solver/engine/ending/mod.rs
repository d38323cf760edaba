//! The results that need no search, whoever is to move.

mod death;
mod escape;
mod life;
mod link;

pub(super) use death::Siege;
pub(super) use escape::is_out;
pub(super) use link::paths;

use super::arena::Arena;
use super::cells::Cells;
use super::proof::{Margins, Proof};
use super::state::State;
use super::{Margin, Stake, Terms, zone};
use crate::analysis::{PassAlive, benson};
use crate::rules::grid::{Bits, Grid};
use crate::solver::Role;

#[inline]
pub(super) fn of<const N: usize>(
    arena: &Arena<N>,
    state: &State<N>,
    terms: Terms,
) -> Option<Proof<N>> {
    won_by(Role::Defender, arena, state, terms)
        .or_else(|| won_by(Role::Attacker, arena, state, terms))
}

#[inline]
pub(super) fn won_by<const N: usize>(
    winner: Role,
    arena: &Arena<N>,
    state: &State<N>,
    terms: Terms,
) -> Option<Proof<N>> {
    let (stake, taken) = (arena.ground.stake, arena.target - state.defenders);
    let is_lost = if stake == Stake::Group { taken == arena.target } else { taken.any() };
    let proof = match (winner, stake) {
        (Role::Defender, _) if is_lost => return None,
        (Role::Defender, Stake::Group) => life::of(arena, state)?,
        (Role::Defender, Stake::Stones { is_open }) => safety(arena, state, terms, is_open)?,
        (Role::Defender, Stake::Link) => link::joined(arena, state)?,
        (Role::Attacker, Stake::Group) if is_lost => Proof::ending(winner, taken),
        (Role::Attacker, _) if is_lost => Proof::ending(winner, taken.lowest()),
        (Role::Attacker, Stake::Group) => death::of(arena, state, terms)?,
        (Role::Attacker, Stake::Stones { .. }) => return None,
        (Role::Attacker, Stake::Link) => link::cut(arena, state, terms.margin)?,
    };
    Some(Proof { zone: zone::secured(arena, state, winner, proof.zone), ..proof })
}

/// Where a move is most likely to win at once. It saves trying them all, and may miss some.
#[inline]
pub(super) fn finishing_points<const N: usize>(arena: &Arena<N>, state: &State<N>) -> Cells<N> {
    match (arena.ground.stake, state.to_play) {
        (Stake::Group, Role::Attacker) => arena.region,
        (Stake::Group, Role::Defender) => arena.beside(state.defenders),
        _ => arena.beside(arena.flood(arena.target, state.defenders)),
    }
}

/// The stones of one side that cannot be captured even if it only passes.
#[inline]
fn pass_alive<const N: usize>(
    arena: &Arena<N>,
    state: &State<N>,
    role: Role,
) -> PassAlive<Cells<N>> {
    let (own, empty) = (state.stones(role), state.empty(arena));
    let (others, open) = (arena.region - own, arena.rim | (empty - arena.beside(own)));
    // Two eyes take two liberties that do not plainly lead outside, or to each other.
    let inside = (arena.beside(own) & empty) - arena.spread::<2>(open - own, others);
    if !inside.has_several() || !(inside - arena.spread::<3>(inside.lowest(), others)).any() {
        return PassAlive { stones: Cells::NONE, eyes: Cells::NONE };
    }
    benson(arena, own, others - arena.flood(open, others), empty)
}

/// Every named stone has two eyes, has joined a living group, or is out in the open.
fn safety<const N: usize>(
    arena: &Arena<N>,
    state: &State<N>,
    terms: Terms,
    is_open: bool,
) -> Option<Proof<N>> {
    let mut proof = Proof::ending(Role::Defender, Cells::NONE);
    for group in arena.parts_meeting(state.defenders, arena.target) {
        if group.meets(arena.exits) {
            (proof.zone, proof.margins) = (proof.zone | group, Margins::up_to(Margin::Wide));
        } else if let Some(room) =
            is_open.then(|| is_out(arena, state, group, terms.margin)).flatten()
        {
            (proof.zone, proof.margins) = (proof.zone | room, Margins::up_to(terms.margin));
        } else {
            let liberties = arena.beside(group) & state.empty(arena);
            let open = state.empty(arena) - arena.beside(state.defenders);
            (liberties - arena.beside(open)).has_several().then_some(())?;
            let alive = pass_alive(arena, state, Role::Defender);
            alive.stones.meets(group).then_some(())?;
            proof.zone |= arena.flood(group, alive.stones | alive.eyes);
        }
    }
    Some(proof)
}

/// While these points stay as they are, the prover cannot reach an ending.
pub(super) fn obstacle<const N: usize>(
    arena: &Arena<N>,
    state: &State<N>,
    prover: Role,
) -> Cells<N> {
    let groups = arena.parts_meeting(state.defenders, arena.target);
    let held = match (arena.ground.stake, prover) {
        (Stake::Group, Role::Attacker) => {
            groups.max_by_key(|group| group.len()).unwrap_or(arena.region)
        }
        (Stake::Stones { .. }, Role::Attacker) => groups.collect(),
        // A group can make eyes, or get out, only where it can walk.
        (Stake::Group, Role::Defender) => {
            arena.with_border(arena.flood(arena.target, arena.region - state.attackers))
        }
        _ => vicinity(arena, state),
    };
    zone::secured(arena, state, prover.other(), held)
}

/// The points on which the fight is taken to turn, where no proof says which do.
pub(super) fn vicinity<const N: usize>(arena: &Arena<N>, state: &State<N>) -> Cells<N> {
    if !arena.ground.stake.is_open() {
        return arena.region;
    }
    let groups = arena.flood(arena.target, state.defenders);
    let liberties = arena.beside(groups) & state.empty(arena);
    let near = arena.with_border(groups | liberties);
    let stones = arena.flood(near, state.attackers) | arena.flood(near, state.defenders);
    near | arena.with_border(stones)
}

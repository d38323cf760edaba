//! Relevance zones. Whatever the loser does outside a proof's zone, the proof still holds, so once
//! one such move is refuted the rest need no search.

use super::arena::Arena;
use super::cells::{Cell, Cells};
use super::state::State;
use crate::rules::grid::{Bits, Grid};
use crate::solver::Role;

/// Joins each of `stones` that is in the zone to a liberty or an anchor, within the zone. The rest
/// of its group stays out, so that the proof serves however that has grown.
#[inline]
fn with_lifelines<const N: usize>(
    arena: &Arena<N>,
    state: &State<N>,
    stones: Cells<N>,
    mut zone: Cells<N>,
) -> Cells<N> {
    let empty = state.empty(arena);
    let anchors = (arena.by_wall & state.attackers) | (arena.by_friend & state.defenders);
    let breathing = |zone: Cells<N>| (arena.beside(zone & empty) | anchors) & stones;
    let stranded = |zone: Cells<N>| (zone & stones) - arena.flood(breathing(zone), zone & stones);
    for group in arena.parts_meeting(stones, stranded(zone)) {
        if !breathing(zone).meets(group) {
            zone |= (arena.beside(group) & empty).lowest();
        }
        let air = breathing(zone) & group;
        zone = linked(arena, zone, if air.any() { air } else { group }, group);
    }
    zone
}

/// Adds short ways through `group`, until each of its stones in the zone is joined to one of `ends`.
#[inline]
pub(super) fn linked<const N: usize>(
    arena: &Arena<N>,
    mut zone: Cells<N>,
    ends: Cells<N>,
    group: Cells<N>,
) -> Cells<N> {
    loop {
        let joined = arena.flood(ends, zone & group);
        let apart = (zone & group) - joined;
        if !apart.any() {
            return zone;
        }
        zone |= way(arena, arena.flood(apart.lowest(), apart), joined | ends, group);
    }
}

/// The stones of a shortest way between two parts of a group.
fn way<const N: usize>(
    arena: &Arena<N>,
    from: Cells<N>,
    to: Cells<N>,
    group: Cells<N>,
) -> Cells<N> {
    if from.meets(to) {
        return (from & to).lowest();
    }
    let rest = way(arena, arena.with_border(from) & group, to, group);
    rest | (arena.beside(rest) & from).lowest()
}

/// Makes a zone safe from the loser's moves outside it.
#[inline]
pub(super) fn secured<const N: usize>(
    arena: &Arena<N>,
    state: &State<N>,
    winner: Role,
    zone: Cells<N>,
) -> Cells<N> {
    with_lifelines(arena, state, state.stones(winner), zone)
}

/// The points that a move fills or empties.
#[inline]
pub(super) fn disturbed<const N: usize>(before: &State<N>, after: &State<N>) -> Cells<N> {
    (before.attackers | before.defenders) ^ (after.attackers | after.defenders)
}

/// What a move depends on: its point, what it captures, and whether that starts a ko.
#[inline]
pub(super) fn change<const N: usize>(
    arena: &Arena<N>,
    before: &State<N>,
    after: &State<N>,
) -> Cells<N> {
    let disturbed = disturbed(before, after);
    let captured = disturbed & after.empty(arena);
    disturbed | arena.beside(if captured.only().is_some() { disturbed } else { captured })
}

/// The zone before the winner's move, from the zone after it.
pub(super) fn before_win<const N: usize>(
    arena: &Arena<N>,
    before: &State<N>,
    after: &State<N>,
    zone: Cells<N>,
) -> Cells<N> {
    let (winner, stone) = (before.to_play, before.empty(arena) - after.empty(arena));
    let captured = after.empty(arena) - before.empty(arena);
    // The move must not come to capture more of the zone than it does.
    let spared = arena.flood(arena.beside(stone), after.stones(after.to_play));
    let mut zone = with_lifelines(arena, after, spared, zone | stone);
    if captured.any() {
        zone |= arena.with_border(captured);
    }
    // Only the loser gains by a ko that is no longer one.
    if after.ko.is_some() {
        zone |= arena.beside(stone);
    }
    secured(arena, before, winner, secured(arena, after, winner, zone))
}

/// What keeps the side to move from playing on an empty point.
pub(super) fn refusal<const N: usize>(arena: &Arena<N>, state: &State<N>, cell: Cell) -> Cells<N> {
    let stone = Cells::from(cell);
    let zone = arena.with_border(arena.flood(stone, state.stones(state.to_play) | stone));
    let mut filled = *state;
    match state.to_play {
        Role::Attacker => filled.attackers |= stone,
        Role::Defender => filled.defenders |= stone,
    }
    secured(arena, &filled, state.to_play.other(), zone)
}

//! Relevance zones inside the arena. Whatever the loser does outside a proof's zone, the proof
//! still holds, so once one such move is refuted the rest need no search.

use super::arena::{Arena, Cells};
use super::state::State;
use crate::rules::grid::{Bits, Grid};
use crate::solver::Role;

fn with_border(arena: &Arena, stones: Cells) -> Cells {
    stones | arena.beside(stones)
}

/// Up to `count` liberties of a group, those in `zone` first.
fn some_liberties(arena: &Arena, state: &State, group: Cells, zone: Cells, count: usize) -> Cells {
    let liberties = arena.beside(group) & state.empty(arena);
    (liberties & zone)
        .each()
        .chain((liberties - zone).each())
        .take(count)
        .fold(Cells::NONE, |some, cell| some | cell)
}

/// What a move changes: its point, what it captures, and the shape of any ko that it starts.
pub(super) fn change(arena: &Arena, before: &State, cell: Cells, after: &State) -> Cells {
    let captured = after.empty(arena) - before.empty(arena);
    with_border(arena, if after.ko.any() { captured | cell } else { captured }) | cell
}

/// The zone before the winner's move, from the zone after it.
pub(super) fn before_win(
    arena: &Arena,
    before: &State,
    cell: Cells,
    after: &State,
    zone: Cells,
) -> Cells {
    // The move must not come to capture more than it does: that could open new room for eyes.
    let spared = arena.parts_meeting(after.stones(after.to_play), arena.beside(cell));
    let zone = spared.fold(zone | change(arena, before, cell, after), |zone, group| {
        zone | group | some_liberties(arena, after, group, zone, 1)
    });
    secured(arena, after, zone)
}

/// What keeps the loser from playing on an empty point.
pub(super) fn refusal(arena: &Arena, state: &State, cell: Cells) -> Cells {
    with_border(arena, arena.flood(cell, state.stones(state.to_play) | cell))
}

/// With the loser to move: adds the winner's groups that touch the zone, and two liberties of each.
pub(super) fn secured(arena: &Arena, state: &State, zone: Cells) -> Cells {
    let groups = arena.parts_meeting(state.stones(state.to_play.other()), zone);
    groups.fold(zone, |zone, group| {
        let is_safe = state.to_play == Role::Defender && (group & state.safe).any();
        zone | group | some_liberties(arena, state, group, zone, if is_safe { 0 } else { 2 })
    })
}

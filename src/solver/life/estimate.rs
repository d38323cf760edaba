//! First guesses at how hard a position is to win. They order the search and never decide it.

use super::arena::{Arena, Cells};
use super::state::State;
use super::table::Status;
use crate::rules::grid::Grid;
use crate::solver::Role;

/// `last` is the move that led here; none for a pass.
pub(super) fn estimate(arena: &Arena, state: &State, last: Cells) -> Status {
    let space = state.eye_space(arena);
    let eyes = arena.parts(space).count() as u32;
    let room = space.len() + 2 * eyes;
    let (to_kill, to_live) = (room, 16u32.saturating_sub(room).max(1));
    let (to_win, to_lose) = match state.to_play {
        Role::Attacker => (to_kill, to_live),
        Role::Defender => (to_live, to_kill),
    };
    let central = (arena.beside(last) & space).len();
    Status::Open { to_win, to_lose: to_lose + 4 - central }
}

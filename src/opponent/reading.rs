//! What the solver can add at the end of a game, where playouts blur the fights that decide it.

use crate::rules::{Board, Colour, Game, Move, Point, PointSet};
use crate::solver::{Care, Limits, Position};
use crate::status::{Effort, Stake, Status, status, with_first};

const POSITIONS: u64 = 3_000;
/// A group with more empty points inside its wall is left to the playouts.
const LARGEST_SPACE: usize = 9;

/// Stones whose fate turns on who plays first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chance {
    pub owner: Colour,
    pub stones: PointSet,
    /// The move that takes or kills them, and the one that saves them.
    pub attack: Point,
    pub defence: Point,
}

fn effort() -> Effort {
    let limits = Limits { positions: POSITIONS, care: Care::Brief, ..Limits::default() };
    Effort { limits, largest_space: LARGEST_SPACE }
}

/// The largest first. Stones in `ignored` are passed over.
pub(crate) fn chances(game: &Game, ignored: PointSet) -> Vec<Chance> {
    let (board, position) = (game.board(), Position::of(game));
    let chance = |stake: Stake, owner: Colour, stones: PointSet| {
        let mut solver = status(&position, stones, stake, &effort())
            .filter(|reading| reading.status == Status::Unsettled)?
            .solver;
        let [attack, defence] = [owner.opponent(), owner].map(|first| {
            solver.best_move(&with_first(&position, first)).ok()?.and_then(Move::point)
        });
        Some(Chance { owner, stones, attack: attack?, defence: defence? })
    };
    let groups = Colour::BOTH
        .into_iter()
        .flat_map(|owner| board.groups(owner).map(move |stones| (owner, stones)));
    let groups = groups.filter(|(_, stones)| !stones.meets(ignored));
    let mut found: Vec<Chance> = groups
        .filter_map(|(owner, stones)| {
            chance(Stake::Stones, owner, stones).or_else(|| chance(Stake::Life, owner, stones))
        })
        .collect();
    found.sort_by_key(|chance| std::cmp::Reverse(chance.stones.len()));
    found
}

/// Whether a group is sealed in, and lives even if its enemy plays first.
pub(super) fn is_proved_alive(board: &Board, owner: Colour, stones: PointSet) -> bool {
    status(&Position::new(*board, owner.opponent()), stones, Stake::Life, &effort())
        .is_some_and(|reading| reading.status.lives())
}

//! Which stones of a finished game are dead: the teacher's list, or else the solver's.

use super::stage::{Unplayable, group_at};
use crate::analysis::pass_alive;
use crate::rules::{Board, Colour, PointSet};
use crate::solver::{Fate, Goal, Limits, Position, Problem, Role, Solver};

/// Enough for the groups of small boards, and quick to run out on any other.
const POSITIONS: u64 = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    /// Even if the opponent plays first.
    Alive,
    /// Even if its owner plays first.
    Dead,
    /// Whoever plays first decides.
    Unsettled,
}

pub(super) fn solver(board: &Board, defender: Colour, target: PointSet, limits: Limits) -> Solver {
    Solver::new(board, Problem { goal: Goal::Kill, defender, target, region: None }, limits)
}

/// `None` if it is a ko, is not sealed in, or is too large to read.
pub(super) fn status(board: &Board, solver: &mut Solver) -> Option<Status> {
    let Problem { defender, target, .. } = *solver.problem();
    if pass_alive(board, defender).stones.meets(target) {
        return Some(Status::Alive);
    }
    if pass_alive(board, defender.opponent()).eyes.meets(target) {
        return Some(Status::Dead);
    }
    solver.enclosure().filter(|enclosure| enclosure.frame.is_empty())?;
    let mut holds = |first: Colour, role: Role, fate: Fate| {
        solver.secures(&Position::new(*board, first), role, fate).ok()
    };
    if holds(defender.opponent(), Role::Defender, Fate::Seki)? {
        Some(Status::Alive)
    } else if holds(defender, Role::Attacker, Fate::Dead)? {
        Some(Status::Dead)
    } else {
        (holds(defender, Role::Defender, Fate::Seki)?
            && holds(defender.opponent(), Role::Attacker, Fate::Dead)?)
        .then_some(Status::Unsettled)
    }
}

/// The teacher's stones with the rest of their groups.
pub(super) fn listed(board: &Board, stones: Option<PointSet>) -> Result<PointSet, Unplayable> {
    let groups = stones.unwrap_or_default().iter().map(|stone| Ok(group_at(board, stone)?.stones));
    groups.collect::<Result<_, Unplayable>>().map_err(|fault| fault.in_key(&["dead"]))
}

/// The dead stones as the solver proves them, for a step that lists none.
pub(super) fn proved(board: &Board) -> Result<PointSet, Unplayable> {
    let mut dead = PointSet::EMPTY;
    for (stones, status) in statuses(board) {
        match status {
            Some(Status::Dead) => dead |= stones,
            Some(Status::Alive) => {}
            _ => {
                let message =
                    format!("the engine cannot tell whether the group at {} is dead", name(stones));
                return Err(Unplayable::task(
                    message,
                    "list the dead stones yourself, such as dead = \"A6 E1\"",
                ));
            }
        }
    }
    Ok(dead)
}

/// Holds the teacher's list against whatever the solver can prove.
pub(super) fn verify(board: &Board, dead: PointSet) -> Result<(), Unplayable> {
    let refuted =
        statuses(board).find_map(|(stones, status)| match (status?, stones.meets(dead)) {
            (Status::Alive, true) => Some((stones, "is listed as dead, but it is alive")),
            (Status::Dead, false) => Some((stones, "is dead, but it is not listed")),
            (Status::Unsettled, _) => {
                Some((stones, "lives or dies by who plays first, so the game is not over"))
            }
            _ => None,
        });
    refuted.map_or(Ok(()), |(stones, why)| {
        Err(Unplayable::at(
            &["dead"],
            format!("the group at {} {why}", name(stones)),
            "correct the list or the board",
        ))
    })
}

fn statuses(board: &Board) -> impl Iterator<Item = (PointSet, Option<Status>)> {
    let groups = Colour::BOTH
        .into_iter()
        .flat_map(|colour| board.groups(colour).map(move |stones| (colour, stones)));
    let limits = || Limits { positions: POSITIONS, interrupt: None };
    groups.map(move |(colour, stones)| {
        (stones, status(board, &mut solver(board, colour, stones, limits())))
    })
}

fn name(stones: PointSet) -> String {
    stones.first().map(|stone| stone.to_string()).unwrap_or_default()
}

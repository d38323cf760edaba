//! Which stones of a finished game are dead: the teacher's list, or else the solver's.

use super::stage::{Unplayable, group_at};
use crate::rules::{Board, Colour, PointSet};
use crate::solver::{Goal, Limits, Position, Problem, Solver};
use crate::status::{self, Effort, Reading, Stake, Status};

/// Enough for the groups of small boards, and quick to run out on any other.
const POSITIONS: u64 = 30_000;

pub(super) fn solver(board: &Board, defender: Colour, target: PointSet, limits: Limits) -> Solver {
    Solver::new(board, Problem { goal: Goal::Kill, defender, target, region: None }, limits)
}

/// `None` if it is a ko, is not sealed in, or is too large to read.
pub(super) fn status(board: &Board, stones: PointSet, limits: Limits) -> Option<Reading> {
    status::status(
        &Position::new(*board, Colour::Black),
        stones,
        Stake::Life,
        &Effort::within(limits),
    )
    .filter(|reading| reading.status != Status::Ko)
}

/// The teacher's stones with the rest of their groups.
pub(super) fn listed(board: &Board, stones: Option<PointSet>) -> Result<PointSet, Unplayable> {
    let groups = stones.unwrap_or_default().iter().map(|stone| Ok(group_at(board, stone)?.stones));
    groups.collect::<Result<_, Unplayable>>().map_err(|fault| fault.in_key(&["dead"]))
}

/// The dead stones as the solver proves them, for a step that lists none.
pub(super) fn proved(board: &Board, limits: &Limits) -> Result<PointSet, Unplayable> {
    let mut dead = PointSet::EMPTY;
    for (stones, status) in statuses(board, limits) {
        match status {
            Some(Status::Dead) => dead |= stones,
            Some(Status::Alive | Status::Seki) => {}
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
pub(super) fn verify(board: &Board, dead: PointSet, limits: &Limits) -> Result<(), Unplayable> {
    let refuted =
        statuses(board, limits).find_map(|(stones, status)| match (status?, stones.meets(dead)) {
            (Status::Alive | Status::Seki, true) => {
                Some((stones, "is listed as dead, but it is alive"))
            }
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

fn statuses(board: &Board, limits: &Limits) -> impl Iterator<Item = (PointSet, Option<Status>)> {
    let groups = Colour::BOTH.into_iter().flat_map(|colour| board.groups(colour));
    let limits = || Limits { positions: POSITIONS, ..limits.clone() };
    groups.map(move |stones| (stones, status(board, stones, limits()).map(|found| found.status)))
}

fn name(stones: PointSet) -> String {
    stones.first().map(|stone| stone.to_string()).unwrap_or_default()
}

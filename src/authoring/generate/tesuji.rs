//! Finds the themes of Part 4 in a proof.

use super::candidate::Candidate;
use super::proof::Proof;
use super::{Theme, named};
use crate::rules::PointSet;
use crate::rules::grid::Grid;
use crate::solver::{Fate, Goal, Position};
use crate::tutor::Ply;
use crate::tutor::room_to_run;

/// The moves of the shortest race that is more than a count of ataris.
const LONG_RACE: usize = 5;
/// A group in a race has no more empty points than this just beyond its liberties.
const SHUT_IN: usize = 3;

/// What the tutor says of the line has the last word.
pub(super) fn may_show(theme: Theme, proof: &Proof, plies: &[Ply]) -> bool {
    let (first, size) = (&plies[0], proof.start.board.size());
    let is_outright = proof.fate == proof.start.goal.role().best();
    let own = || plies.iter().step_by(2);
    match theme {
        Theme::LongRace => plies.len() >= LONG_RACE && is_race(proof, plies, 3),
        Theme::Underneath => {
            first.captured().is_empty()
                && size.depth(first.point) <= 1
                && own().all(|ply| size.depth(ply.point) <= 2)
                && !is_diagonal(&proof.start)
        }
        Theme::Cutting => first.captured().is_empty() && !is_diagonal(&proof.start),
        Theme::CornerShapes | Theme::SideShapes => named::theme(&proof.start) == Some(theme),
        Theme::Squeeze
        | Theme::Shortage
        | Theme::Miai
        | Theme::UnderTheStones
        | Theme::BentFour => is_outright,
        _ => false,
    }
}

/// Whether the two groups touch at a corner, so that the point to join or cut them is plain.
fn is_diagonal(Candidate { board, target, .. }: &Candidate) -> bool {
    let groups = board.groups_at(*target);
    board.size().parts(groups).any(|group| board.size().around(group).meets(groups - group))
}

/// The groups that could be in a race with the target, if that has so many liberties or more.
pub(super) fn rivals(candidate: &Candidate, least: usize) -> impl Iterator<Item = PointSet> {
    let Candidate { board, target, .. } = *candidate;
    let (size, liberties) = (board.size(), board.liberties_of(target));
    let is_shut_in = move |stones: PointSet| room_to_run(&board, stones).len() <= SHUT_IN;
    let is_racing = target.len() > 1
        && is_shut_in(target)
        && liberties.len() >= least
        && size.parts(target).count() == 1;
    let attackers = candidate.defender().map(|colour| board.stones(colour.opponent()));
    size.parts_meeting(attackers.unwrap_or_default(), size.beside(target | liberties)).filter(
        move |&rival| {
            is_racing
                && is_shut_in(rival)
                && rival.len() > 1
                && (2..=liberties.len() + 1).contains(&board.liberties_of(rival).len())
        },
    )
}

/// Given the move, the target would capture a rival; and in the solution it tries to.
pub(super) fn is_race(proof: &Proof, plies: &[Ply], least: usize) -> bool {
    let (board, passed) = (proof.start.board, Position::new(proof.start.board, proof.defender));
    rivals(&proof.start, least).any(|rival| {
        let is_attacked = |ply: &Ply| {
            ply.before.board.liberties_of(ply.before.board.groups_at(rival)).contains(ply.point)
        };
        let is_caught = || {
            let solver = Candidate { board, goal: Goal::Capture, target: rival }.solver();
            solver.is_some_and(|mut solver| solver.fate(&passed) == Ok(Fate::Dead))
        };
        plies.iter().skip(1).step_by(2).any(is_attacked) && is_caught()
    })
}

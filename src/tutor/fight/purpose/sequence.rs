//! Ideas that begin by giving stones up, and pay off some moves later.

use crate::analysis::new_ataris;
use crate::rules::PointSet;
use crate::tutor::Ply;
use crate::tutor::purpose::{Effect, Purpose};

/// Fewer stones than this, given up and played under, are only a throw-in.
const LEAST_GIVEN: usize = 3;
const MOST_LIBERTIES_SQUEEZED: usize = 3;

/// A move where stones have just been given up catches some of their captors.
pub(super) fn under_the_stones(line: &[Ply]) -> Option<Purpose> {
    line.get(1..)?.as_chunks().0.iter().find_map(|[capture, under]| {
        is_under_the_stones(capture, under)
            .then(|| Purpose::of(under, Effect::UnderTheStones(capture.captured().len())))
    })
}

pub(crate) fn is_under_the_stones(capture: &Ply, under: &Ply) -> bool {
    let given = capture.captured();
    let is_atari = || !new_ataris(&under.before.board, under.board(), capture.mover()).is_empty();
    given.len() >= LEAST_GIVEN
        && given.contains(under.point)
        && (under.captured().len() > 1 || (is_atari() && under.sacrifice().is_none()))
}

/// An atari makes the other side fill in where it has captured, and the chase goes on.
pub(super) fn squeeze(line: &[Ply]) -> Option<Purpose> {
    let mut given = PointSet::EMPTY;
    line.as_chunks().0.iter().find_map(|[atari, reply]| {
        let ataris = new_ataris(&atari.before.board, atari.board(), reply.mover());
        let is_filled = given.contains(reply.point)
            && ataris.iter().any(|&(_, liberty)| liberty == reply.point);
        given |= reply.captured();
        let liberties = reply.board().liberties(reply.point).len();
        (is_filled && (2..=MOST_LIBERTIES_SQUEEZED).contains(&liberties))
            .then(|| Purpose::of(atari, Effect::Squeezes { filled: reply.point, liberties }))
    })
}

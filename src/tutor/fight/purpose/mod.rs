//! Finds what a winning move does. A move that fits no idea gets none.

mod chase;
mod eyes;
mod link;
mod sequence;
mod shortage;

pub(super) use eyes::has_false_corners;
pub(crate) use sequence::is_under_the_stones;

use super::Reader;
use crate::solver::Fate;
use crate::tutor::Ply;
use crate::tutor::purpose::{Effect, Purpose};

/// What the first move of a line does, given that the side that plays it gets its way.
pub(super) fn of(reader: &mut Reader, line: &[Ply]) -> Option<Purpose> {
    let (ply, goal) = (line.first()?, reader.solver.problem().goal);
    let effect: Effect = if goal.is_life_and_death() {
        eyes::effect(reader, ply)?
    } else if goal.is_chase() {
        chase::effect(reader, line)?
    } else {
        return None;
    };
    Some(Purpose::of(ply, effect))
}

/// What can be said of a key move that has no idea by `of`. It takes too long for a refutation.
pub(super) fn of_key(reader: &mut Reader, key: &Ply, fate: Fate) -> Vec<Purpose> {
    let goal = reader.solver.problem().goal;
    let effects = if goal.is_link() {
        [link::shape(reader, key), link::answers(reader, key)]
    } else {
        [goal.is_life_and_death().then(|| eyes::of_key(reader, key, fate)).flatten(), None]
    };
    effects.into_iter().flatten().map(|effect| Purpose::of(key, effect)).collect()
}

/// Why the key of a race is the liberty to fill.
pub(super) fn of_liberty(reader: &Reader, key: &Ply) -> Option<Purpose> {
    chase::of_liberty(reader, key).map(|effect| Purpose::of(key, effect))
}

/// What comes of running from the move's atari.
pub(super) fn of_atari(reader: &Reader, ply: &Ply) -> Option<Purpose> {
    chase::atari(reader, ply).map(|effect| Purpose::of(ply, effect))
}

/// The stones that the move saves from atari.
pub(super) fn of_rescue(ply: &Ply) -> Option<Purpose> {
    shortage::rescue(ply).map(|effect| Purpose::of(ply, effect))
}

/// An idea that only several moves together show, for the side that starts the line.
pub(super) fn of_sequence(reader: &mut Reader, line: &[Ply]) -> Option<Purpose> {
    sequence::under_the_stones(line)
        .or_else(|| sequence::squeeze(line).filter(|_| reader.solver.problem().goal.is_chase()))
}

/// The two points that the key leaves, if the line goes on with one for each side.
pub(super) fn miai_played(reader: &mut Reader, line: &[Ply]) -> Option<Purpose> {
    let ([key, taken, left], problem) = (line.first_chunk()?, *reader.solver.problem());
    problem.goal.is_life_and_death().then_some(())?;
    let (first, second) = reader.miai(&key.after, problem.role(key.mover()).best())?;
    ([[first, second], [second, first]].contains(&[taken.point, left.point]))
        .then(|| Purpose::of(key, Effect::Miai(first, second)))
}

//! Puts a line, its idea and its result in the order in which a teacher would say them.

use super::{Reader, ideas, mistake};
use crate::content::Topic;
use crate::rules::{Game, Played};
use crate::solver::{Position, Unknown};
use crate::tutor::feedback::Evidence;
use crate::tutor::narration::{self, moves_between};
use crate::tutor::purpose::{Effect, Purpose, Subject};
use crate::tutor::reason::{Ending, Event, Fact, Mistake, Reason};

/// Why the move that led to `after` fails: its own fault, then the line that ends at `end`.
pub(super) fn refutation(
    reader: &mut Reader,
    before: &Game,
    after: &Game,
    end: &Game,
) -> Result<Evidence, Unknown> {
    let named = mistake::name(reader, before, after, end)?;
    let result = result(reader, before, end);
    let mut line = explained(reader, after, end, result)?;
    line.reasons.retain(|reason| !named.as_ref().is_some_and(|named| repeats(named, reason)));
    // In a race, a move that gains no liberty is not slow for that.
    let is_race = |reason: &Reason| {
        matches!(reason, Reason::Purpose(Purpose { effect: Effect::Race(_), .. }))
    };
    let named = named
        .filter(|named| !matches!(named, Mistake::TooSlow(_)) || !line.reasons.iter().any(is_race));
    Ok(named.map(Evidence::of).unwrap_or_default().then(narration::own_move(after)).then(line))
}

/// Adds the ideas of a fight that was won between `start` and `end`, unless its result has said them.
pub(super) fn with_ideas(
    reader: &mut Reader,
    start: &Game,
    end: &Game,
    mut told: Evidence,
) -> Evidence {
    for purpose in ideas::of_solution(reader, start, end).unwrap_or_default() {
        if !told.reasons.iter().any(|reason| says(reason, &purpose)) {
            told.reasons.retain(|reason| !is_said_by(reason, &purpose));
            told = told.and(purpose);
        }
    }
    told
}

impl Reader {
    /// The result and the ideas that the tutor would close this solution with.
    pub(crate) fn closing_words(&mut self, start: &Game, end: &Game) -> Vec<Reason> {
        let result = self.standing(&Position::of(end));
        with_ideas(self, start, end, result).reasons
    }

    /// The line from here, and the words for it. `None` if the result can be seen without one.
    pub(in crate::tutor) fn variation(&mut self, start: &Game) -> Option<(Game, Evidence)> {
        let end = self.line(start).ok().filter(|end| end.moves().len() > start.moves().len())?;
        let result = result(self, start, &end);
        let told = explained(self, start, &end, result).ok()?;
        Some((end, told))
    }
}

/// What stands on `end`, with the stones that were captured since `start` marked.
pub(super) fn result(reader: &mut Reader, start: &Game, end: &Game) -> Evidence {
    let marks = narration::aftermath(start, end, &[Topic::Atari, Topic::Ko]).marks;
    Evidence { marks, ..Evidence::default() }.then(reader.standing(&Position::of(end)))
}

/// The moves from `start` to `end`, with a word on the first of the winner's that has an idea, and then `result`.
fn explained(
    reader: &mut Reader,
    start: &Game,
    end: &Game,
    mut result: Evidence,
) -> Result<Evidence, Unknown> {
    let moves = moves_between(start, end);
    let told = |moves: &[Played]| match moves {
        [] => Evidence::default(),
        _ => Evidence::of(Event::Line(moves.to_vec())),
    };
    let is_explained_draw = result.reasons.iter().any(|reason| {
        matches!(reason, Reason::Ending(Ending::Ko(_) | Ending::LongKo(_) | Ending::Seki { .. }))
    });
    let Some((nth, purpose)) = ideas::first(reader, start, end)?
        .filter(|_| !is_explained_draw)
        .filter(|(_, purpose)| !matches!(purpose.effect, Effect::Takes { .. }))
        .filter(|(_, purpose)| !result.reasons.iter().any(|reason| says(reason, purpose)))
    else {
        return Ok(told(&moves).then(result));
    };
    result.reasons.retain(|reason| !is_said_by(reason, &purpose));
    let (lead, rest) = moves.split_at(nth + 1);
    // A broken ladder is seen only at its end.
    let (lead, rest) = if matches!(purpose.effect, Effect::LadderBroken(_)) {
        (&moves[..], &[][..])
    } else {
        (lead, rest)
    };
    let purpose = Purpose { subject: Subject::JustTold, ..purpose };
    Ok(told(lead).and(purpose).then(told(rest)).then(result))
}

/// Whether the result already says all that the idea does.
pub(super) fn says(result: &Reason, purpose: &Purpose) -> bool {
    match (result, &purpose.effect) {
        (Reason::Ending(Ending::DeadShape { vital, .. }), Effect::VitalPoint(..)) => {
            *vital == Some(purpose.point)
        }
        (Reason::Ending(Ending::Miai { .. }), Effect::Miai(..)) => true,
        _ => false,
    }
}

pub(super) fn is_said_by(result: &Reason, purpose: &Purpose) -> bool {
    let Reason::Fact(Fact::FalseEye { point, .. }) = *result else { return false };
    match purpose.effect {
        Effect::SpoilsEye(eye) => eye == point,
        Effect::ThrowIn(_) => purpose.point == point,
        _ => false,
    }
}

/// Whether a reason only repeats the name of the mistake.
const fn repeats(mistake: &Mistake, reason: &Reason) -> bool {
    matches!(
        (mistake, reason),
        (
            Mistake::OffVitalPoint(..),
            Reason::Purpose(Purpose { effect: Effect::VitalPoint(..), .. })
        ) | (
            Mistake::ShortOfLiberties(_),
            Reason::Purpose(Purpose { effect: Effect::CannotConnect(_), .. })
        )
    )
}

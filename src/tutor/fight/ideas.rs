//! Chooses which of a line's moves are worth a word.

use std::mem::discriminant;

use super::race::is_shut_in;
use super::{Reader, purpose};
use crate::rules::{Board, Game};
use crate::solver::{Fate, Position, Unknown};
use crate::tutor::Ply;
use crate::tutor::narration::moves_between;
use crate::tutor::purpose::{Effect, Purpose, Subject};

fn plies(start: &Game, end: &Game) -> Vec<Ply> {
    Ply::all(Position::of(start), moves_between(start, end).into_iter().map(|own| own.action))
}

/// The first of the winner's moves that has an idea, and its place in the line.
pub(super) fn first(
    reader: &mut Reader,
    start: &Game,
    end: &Game,
) -> Result<Option<(usize, Purpose)>, Unknown> {
    let (fate, line) = (reader.fate(start)?, plies(start, end));
    // In a ko or a seki neither side has its way, so only the move that starts it has an idea.
    let (first, last) = match fate {
        Fate::Ko | Fate::Seki => (0, line.len().min(1)),
        Fate::Alive | Fate::Dead => (usize::from(reader.role(start).best() != fate), line.len()),
    };
    Ok((first..last).step_by(2).find_map(|nth| {
        let purpose = lasting(reader, &line[nth..], end.board())?;
        (nth == first || !is_routine(&purpose.effect)).then_some((nth, purpose))
    }))
}

/// What the key move does, and then the tesuji that it leads to, if there is one.
pub(super) fn of_solution(
    reader: &mut Reader,
    start: &Game,
    end: &Game,
) -> Result<Vec<Purpose>, Unknown> {
    let (line, fate) = (plies(start, end), reader.fate(start)?);
    let Some(key) = line.first() else { return Ok(Vec::new()) };
    let is_won = fate == reader.role(start).best();
    // Against a dying group, two points that both kill are seldom the idea.
    let is_life = is_won && fate == Fate::Alive;
    let is_telling = |idea: &Purpose| match idea.effect {
        Effect::Miai(..) => is_life,
        // Where the eye turns on a ko, to call it false would promise a kill.
        Effect::ThrowIn(_) => is_won,
        _ => true,
    };
    let mut ideas: Vec<Purpose> =
        lasting(reader, &line, end.board()).filter(is_telling).into_iter().collect();
    let miai = is_life.then(|| purpose::miai_played(reader, &line)).flatten();
    let miai = miai.filter(|miai| !ideas.contains(miai));
    if ideas.is_empty() && miai.is_none() {
        ideas = purpose::of_key(reader, key, fate);
    }
    if is_won {
        let sequel = purpose::of_sequence(reader, &line)
            .or_else(|| later(reader, &line, end.board(), ideas.first().or(miai.as_ref())));
        // Two sentences are as many as a learner will read.
        ideas.extend(miai.filter(|_| sequel.is_none() || ideas.is_empty()));
        ideas.extend(sequel);
    }
    if matches!(ideas[..], [Purpose { effect: Effect::Race(_), .. }]) {
        ideas.splice(..0, purpose::of_liberty(reader, key));
    }
    for (nth, idea) in ideas.iter_mut().enumerate() {
        idea.subject = match nth {
            _ if idea.board != *key.board() => Subject::Later,
            0 => Subject::Idea,
            _ => Subject::Named,
        };
    }
    Ok(ideas)
}

/// A tesuji of another kind than the key's. Where the key has no idea, a lesser one will do.
fn later(reader: &mut Reader, line: &[Ply], end: &Board, key: Option<&Purpose>) -> Option<Purpose> {
    let is_news = |effect: &Effect| match key.map(|key| &key.effect) {
        // These tell the whole line.
        Some(Effect::Ladder | Effect::Net(_) | Effect::Race(_) | Effect::Snapback { .. }) => false,
        Some(said) if !said.is_prelude() => {
            effect.is_tesuji() && discriminant(said) != discriminant(effect)
        }
        _ => !is_routine(effect),
    };
    let is_chased = reader.target(line.first()?.board()).is_some_and(|it| it.liberties.len() == 1);
    let mut turns = (2..line.len()).step_by(2);
    turns.find_map(|nth| {
        lasting(reader, &line[nth..], end).filter(|own| match &own.effect {
            // A count helps where a race begins, and not in a chase or near its end.
            Effect::Race(_) if nth > 2 || is_chased => false,
            // With two liberties each and room to run, it is a chase.
            Effect::Race(race)
                if race.loser.liberties.len() <= 2
                    && !is_shut_in(&line[nth].before.board, race.winner.stones) =>
            {
                false
            }
            effect => is_news(effect),
        })
    })
}

/// What the first move of a line does, unless that has come to nothing by its end.
pub(super) fn lasting(reader: &mut Reader, line: &[Ply], end: &Board) -> Option<Purpose> {
    let is_given_up = line
        .get(1)
        .zip(line.first())
        .is_some_and(|(reply, own)| reply.captured().contains(own.point));
    purpose::of(reader, line).filter(|purpose| match purpose.effect {
        Effect::Traps(_)
        | Effect::Joins
        | Effect::Divides(_)
        | Effect::HoldsBorder(_)
        | Effect::Miai(..) => !is_given_up,
        Effect::CannotConnect(group) => {
            end.at(group.stone) != Some(group.colour) || end.liberties(group.stone).len() <= 1
        }
        Effect::GuardsEye(eye) => end.at(eye) != Some(purpose.colour),
        _ => true,
    })
}

/// After the first move, every answer to a threat denies something, and that is no idea.
const fn is_routine(effect: &Effect) -> bool {
    matches!(
        effect,
        Effect::DeniesEyes
            | Effect::DeniesDivision
            | Effect::Blocks(_)
            | Effect::Rescues(_)
            | Effect::Takes { .. }
    )
}

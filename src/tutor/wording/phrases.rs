//! The small parts of sentences.

use crate::rules::{Colour, Played, PointSet, Score};
use crate::tutor::reason::Group;

/// A longer list of points is left to the marks on the board.
pub(super) const LONGEST_LIST: usize = 6;

pub(super) const fn adjective(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "black",
        Colour::White => "white",
    }
}

pub(super) fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// "1 stone", "3 liberties", "no eyes".
pub(crate) fn counted(number: usize, noun: &str) -> String {
    let plural =
        noun.strip_suffix("ty").map_or_else(|| format!("{noun}s"), |stem| format!("{stem}ties"));
    match number {
        0 => format!("no {plural}"),
        1 => format!("1 {noun}"),
        _ => format!("{number} {plural}"),
    }
}

pub(super) fn scored(score: Score) -> String {
    format!("{score} point{}", if score == Score::whole(1) { "" } else { "s" })
}

/// "a", "a and b", "a, b and c".
pub(super) fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

pub(crate) fn points(points: PointSet) -> String {
    listed(points.iter().map(|point| point.to_string()))
}

/// "A1 and C1", or with a larger eye, "A1 and the space of C1 with D1".
pub(super) fn eye_list(eyes: &[PointSet]) -> String {
    let mut eyes = eyes.to_vec();
    eyes.sort_by_key(|eye| eye.len() > 1);
    let name = |eye: &PointSet| match (eye.len(), eye.first(), eye.iter().last()) {
        (2, Some(first), Some(last)) => format!("the space of {first} with {last}"),
        (3.., Some(first), _) => format!("the space of {} points that includes {first}", eye.len()),
        _ => points(*eye),
    };
    listed(eyes.iter().map(name))
}

pub(super) fn noun(group: &Group) -> &'static str {
    if group.stones.len() == 1 { "stone" } else { "group" }
}

/// "the white stone at C3".
pub(super) fn name(group: &Group) -> String {
    format!("the {} {} at {}", adjective(group.colour), noun(group), group.stone)
}

/// "2 liberties (C4 and D3)".
pub(super) fn liberties(group: &Group) -> String {
    let amount = counted(group.liberties.len(), "liberty");
    if group.liberties.len() > LONGEST_LIST {
        amount
    } else {
        format!("{amount} ({})", points(group.liberties))
    }
}

/// "Black B1, White C1".
pub(crate) fn move_list(moves: &[Played]) -> String {
    moves
        .iter()
        .map(|played| format!("{} {}", played.colour, played.action))
        .collect::<Vec<_>>()
        .join(", ")
}

/// An option that is a sentence in itself is quoted.
pub(super) fn the_answer(answer: &str) -> String {
    let answer = answer.trim_end_matches('.');
    let is_phrase = answer.contains(' ') && answer.contains(char::is_lowercase);
    if is_phrase {
        format!("The answer is \"{answer}\".")
    } else {
        format!("The answer is {answer}.")
    }
}

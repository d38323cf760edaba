//! Readers for the kinds of value that keys hold.

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeValue, ValueDeserializer};

use super::decode::paragraphs;
use super::fields::nearest;
use super::limits::MOVES;
use super::{Flaw, Window, printable};
use crate::rules::{Colour, Move, ParsePointError, Point, PointSet, Score};

pub(super) type Value<'a> = Spanned<DeValue<'a>>;

pub(super) fn string<'v>(value: &'v Value) -> Result<&'v str, Flaw> {
    let wrong = || {
        Flaw::new(
            format!("expected text here, not this {}", value.get_ref().type_str()),
            "put it in double quotes",
        )
    };
    value.get_ref().as_str().ok_or_else(wrong)
}

/// Prose for the learner.
pub(super) fn prose(value: &Value) -> Result<String, Flaw> {
    filled(paragraphs(string(value)?))
}

/// A title or a name.
pub(super) fn line(value: &Value) -> Result<String, Flaw> {
    filled(printable(string(value)?.trim()))
}

fn filled(text: String) -> Result<String, Flaw> {
    if text.is_empty() {
        Err(Flaw::new("this text is empty", "write something between the quotes"))
    } else {
        Ok(text)
    }
}

/// A list of values, or a single one.
pub(super) fn list<T>(
    value: &Value,
    read: impl Fn(&Value) -> Result<T, Flaw>,
) -> Result<Vec<T>, Flaw> {
    match value.get_ref().as_array() {
        Some(items) => items.iter().map(read).collect(),
        None => Ok(vec![read(value)?]),
    }
}

/// Text or a number, as it would be typed.
pub(super) fn scalar(value: &Value) -> Result<String, Flaw> {
    f64::deserialize(ValueDeserializer::from(value.clone()))
        .map_or_else(|_| line(value), |number| Ok(number.to_string()))
}

pub(super) fn flag(value: &Value) -> Result<bool, Flaw> {
    value.get_ref().as_bool().map_or_else(|| word(value, &[("true", true), ("false", false)]), Ok)
}

/// For keys such as `pass = true`, which have no other value.
pub(super) fn yes(value: &Value) -> Result<(), Flaw> {
    match flag(value) {
        Ok(true) => Ok(()),
        _ => Err(Flaw::new("this key can only be true", "write true, or delete the key")),
    }
}

pub(super) fn number(value: &Value) -> Result<Score, Flaw> {
    let text = scalar(value)?;
    text.parse().map_err(|_| {
        Flaw::new(
            format!("`{text}` is not a whole or half number"),
            "write a number such as 3 or 5.5",
        )
    })
}

pub(super) fn whole_number(value: &Value) -> Result<u32, Flaw> {
    let text = scalar(value)?;
    text.parse().map_err(|_| {
        Flaw::new(format!("`{text}` is not a whole number"), "write it in digits, such as 1")
    })
}

/// One of a few words, in any letter case.
pub(super) fn word<T: Copy>(value: &Value, words: &[(&str, T)]) -> Result<T, Flaw> {
    let given = scalar(value).unwrap_or_else(|_| value.get_ref().type_str().to_owned());
    let plain = given.to_lowercase().replace([' ', '_'], "-");
    words.iter().find(|(word, _)| *word == plain).map(|&(_, meaning)| meaning).ok_or_else(|| {
        let words: Vec<&str> = words.iter().map(|&(word, _)| word).collect();
        let guess = nearest(&plain, &words)
            .map(|word| format!("did you mean \"{word}\"? "))
            .unwrap_or_default();
        Flaw::new(
            format!("`{given}` is not allowed here"),
            format!("{guess}write {}", choices(&words)),
        )
    })
}

pub(super) fn choices(words: &[&str]) -> String {
    match words {
        [most @ .., last] if !most.is_empty() => format!("{} or {last}", most.join(", ")),
        _ => words.concat(),
    }
}

pub(super) fn colour(value: &Value) -> Result<Colour, Flaw> {
    word(value, &[("black", Colour::Black), ("white", Colour::White)])
}

/// A colour, or `None` for both.
pub(super) fn side(value: &Value) -> Result<Option<Colour>, Flaw> {
    word(value, &[("black", Some(Colour::Black)), ("white", Some(Colour::White)), ("both", None)])
}

fn point_flaw(text: &str, error: ParsePointError) -> Flaw {
    Flaw::new(format!("`{text}` is not a point"), error.to_string())
}

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_whitespace() || letter == ',')
        .filter(|item| !item.is_empty())
}

/// Points parted by spaces or commas. `A1-C2` is the rectangle with those corners.
pub(crate) fn parse_points(text: &str) -> Result<PointSet, Flaw> {
    let rectangle = |item: &str| {
        let corners: Result<PointSet, _> = item.splitn(2, '-').map(str::parse::<Point>).collect();
        corners
            .map(|corners| Window::around(corners).map_or(corners, Window::points))
            .map_err(|error| point_flaw(item, error))
    };
    items(text).map(rectangle).collect()
}

pub(super) fn points(value: &Value) -> Result<PointSet, Flaw> {
    let points: PointSet = list(value, |item| parse_points(string(item)?))?.into_iter().collect();
    if points.is_empty() {
        Err(Flaw::new("no point is given", "name one, such as \"C3\""))
    } else {
        Ok(points)
    }
}

pub(super) fn point(value: &Value) -> Result<Point, Flaw> {
    points(value)?
        .only()
        .ok_or_else(|| Flaw::new("this takes one point", "name just one, such as \"C3\""))
}

pub(super) fn parse_move(text: &str) -> Result<Move, Flaw> {
    text.parse().map_err(|error| point_flaw(text, error))
}

pub(super) fn moves(value: &Value) -> Result<Vec<Move>, Flaw> {
    let moves =
        list(value, |item| items(string(item)?).map(parse_move).collect::<Result<Vec<_>, _>>())?
            .concat();
    if moves.is_empty() {
        Err(Flaw::new("no move is given", "list them, such as \"D4 C3 pass\""))
    } else {
        MOVES.allows(moves.len()).map(|()| moves)
    }
}

/// Moves with optional comments: `["D4 C3", "D3: Black extends."]`. A comment goes with the move before it.
pub(super) fn commented_moves(value: &Value) -> Result<Vec<(Move, Option<String>)>, Flaw> {
    let entry = |item: &Value| {
        let text = string(item)?;
        let (moves, comment) = text.split_once(':').unwrap_or((text, ""));
        let mut moves = items(moves)
            .map(|action| Ok((parse_move(action)?, None)))
            .collect::<Result<Vec<_>, Flaw>>()?;
        let last = moves.last_mut().ok_or_else(|| {
            Flaw::new("an entry has no move", "write it as \"D4\" or \"D4: your comment\"")
        })?;
        last.1 = filled(paragraphs(comment)).ok();
        Ok(moves)
    };
    let moves = list(value, entry)?.concat();
    if moves.is_empty() {
        Err(Flaw::new("no move is given", "list them, such as [\"D4\", \"C3\"]"))
    } else {
        MOVES.allows(moves.len()).map(|()| moves)
    }
}

//! Readers for the kinds of value that keys hold.

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeInteger, DeValue, ValueDeserializer};

use super::limits::MOVES;
use crate::content::{Id, Sign, list_items, parse_points};
use crate::fault::Flaw;
use crate::rules::{Move, ParsePointError, Point, PointSet, Score, Size};
use crate::text::{narrow, paragraphs, printable};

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
    match value.get_ref() {
        DeValue::String(_) => return line(value),
        DeValue::Integer(digits) if is_as_typed(digits) => return Ok(digits.as_str().into()),
        _ => {}
    }
    f64::deserialize(ValueDeserializer::from(value.clone()))
        .map_or_else(|_| line(value), |number| Ok(number.to_string()))
}

/// Whether it would come back the same from being read as a number.
fn is_as_typed(integer: &DeInteger) -> bool {
    integer.radix() == 10
        && integer.as_str().len() < 10
        && !integer.as_str().starts_with(['+', '-'])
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
    let typed = scalar(value)?;
    let text = narrow(&typed);
    text.parse().map_err(|_| {
        Flaw::new(
            format!("`{text}` is not a whole or half number"),
            "write a number such as 3 or 5.5",
        )
    })
}

pub(super) fn whole_number(value: &Value) -> Result<u32, Flaw> {
    let typed = scalar(value)?;
    let text = narrow(&typed);
    text.parse().map_err(|_| {
        Flaw::new(format!("`{text}` is not a whole number"), "write it in digits, such as 1")
    })
}

/// One of a few words, in any letter case.
pub(super) fn word<T: Copy>(value: &Value, words: &[(&str, T)]) -> Result<T, Flaw> {
    let typed = value.get_ref().as_str();
    if let Some(&(_, meaning)) = words.iter().find(|&&(word, _)| Some(word) == typed) {
        return Ok(meaning);
    }
    let given = scalar(value).unwrap_or_else(|_| value.get_ref().type_str().to_owned());
    let plain = narrow(&given).to_lowercase().replace([' ', '_'], "-");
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

fn point_flaw(text: &str, error: ParsePointError) -> Flaw {
    let is_label = matches!(Sign::label(text), Some(Sign::Letter(_)));
    let aside = if is_label { "; here, write that in place of its letter" } else { "" };
    Flaw::new(format!("`{text}` is not a point"), format!("{error}{aside}"))
}

pub(super) fn points(value: &Value) -> Result<PointSet, Flaw> {
    let read = |item: &Value| {
        parse_points(&narrow(string(item)?)).map_err(|(part, why)| point_flaw(part, why))
    };
    let points: PointSet = list(value, read)?.into_iter().collect();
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
    narrow(text).parse().map_err(|error| point_flaw(text, error))
}

pub(super) fn moves(value: &Value) -> Result<Vec<Move>, Flaw> {
    let moves = list(value, |item| {
        list_items(string(item)?).map(parse_move).collect::<Result<Vec<_>, _>>()
    })?
    .concat();
    if moves.is_empty() {
        Err(Flaw::new("no move is given", "list them, such as \"D4 C3 pass\""))
    } else {
        MOVES.allows(moves.len()).map(|()| moves)
    }
}

/// One line of play to a string. A list of single moves is one line, as it is for `moves`.
pub(super) fn lines_of_play(value: &Value) -> Result<Vec<Vec<Move>>, Flaw> {
    let lines = list(value, moves)?;
    if lines.iter().all(|line| line.len() == 1) { Ok(vec![moves(value)?]) } else { Ok(lines) }
}

/// The values of a small table that may have these keys and no others.
pub(super) fn table<'v, 'a, const N: usize>(
    value: &'v Value<'a>,
    keys: [&str; N],
) -> Result<[Option<&'v Value<'a>>; N], Flaw> {
    let known = || format!("the keys here are {}", choices(&keys));
    let table = value.get_ref().as_table().ok_or_else(|| {
        let message = format!("expected a table here, not this {}", value.get_ref().type_str());
        Flaw::new(message, format!("write it as {{ {} = \"…\" }}; {}", keys[0], known()))
    })?;
    match table.keys().find(|key| !keys.contains(&key.get_ref().as_ref())) {
        Some(key) => Err(Flaw::new(
            format!("unknown key `{}`", key.get_ref()),
            nearest(key.get_ref(), &keys)
                .map_or_else(known, |key| format!("did you mean `{key}`?")),
        )),
        None => Ok(keys.map(|key| table.get(key))),
    }
}

/// The words of a `when`, and whether they take the place of the tutor's.
pub(super) fn remark(value: &Value) -> Result<(String, bool), Flaw> {
    if !value.get_ref().is_table() {
        return Ok((prose(value)?, false));
    }
    let [words] = table(value, ["instead"])?;
    let missing = || Flaw::new("there are no words here", "write { instead = \"Your words.\" }");
    Ok((prose(words.ok_or_else(missing)?)?, true))
}

pub(super) fn reply(value: &Value) -> Result<Move, Flaw> {
    if value.get_ref().is_table() {
        return Err(Flaw::new(
            "`reply` is one move, whatever the answer",
            "for a reply to each answer, write right = [\"D3 C4\", \"C4 D3\"] in place of `play` and `reply`",
        ));
    }
    parse_move(string(value)?.trim())
}

/// The word that `given` is probably a slip for.
pub(super) fn nearest<'w>(given: &str, words: &[&'w str]) -> Option<&'w str> {
    let given: String = given.to_lowercase().chars().take(40).collect();
    let distances = words.iter().map(|&word| (strsim::damerau_levenshtein(&given, word), word));
    distances
        .filter(|&(distance, word)| distance <= word.len().div_ceil(4))
        .min()
        .map(|(_, word)| word)
}

pub(super) fn size(value: &Value) -> Result<Size, Flaw> {
    let text = narrow(&scalar(value)?).to_lowercase();
    let (width, height) = text.split_once(['x', '×']).unwrap_or((&text, &text));
    let sides = width.trim().parse().ok().zip(height.trim().parse().ok());
    sides.and_then(|(width, height)| Size::new(width, height).ok()).ok_or_else(|| {
        Flaw::new(
            format!("`{text}` is not a board size"),
            "write a number from 1 to 19, or two of them as \"9x7\"",
        )
    })
}

pub(super) fn word_or_points<T: Copy>(
    value: &Value,
    words: &[(&str, T)],
    listed: fn(PointSet) -> T,
) -> Result<T, Flaw> {
    let is_word = value.get_ref().as_str().is_some_and(|text| !text.contains(char::is_numeric));
    if is_word { word(value, words) } else { points(value).map(listed) }
}

pub(super) fn two_or_more(value: &Value) -> Result<PointSet, Flaw> {
    let stones = points(value)?;
    if stones.len() < 2 {
        Err(Flaw::new("this takes two stones or more", "name them, such as \"C3 E3\""))
    } else {
        Ok(stones)
    }
}

pub(super) fn options(value: &Value) -> Result<Vec<String>, Flaw> {
    let options = list(value, scalar)?;
    if !(2..=9).contains(&options.len()) {
        return Err(Flaw::new(
            "a choice has from two to nine options",
            "list them, such as [\"Yes\", \"No\"]",
        ));
    }
    let repeated = options.iter().enumerate().find(|&(index, option)| {
        options[..index].iter().any(|earlier| earlier.to_lowercase() == option.to_lowercase())
    });
    match repeated {
        Some((_, option)) => Err(Flaw::new(
            format!("the option `{option}` is given twice"),
            "make every option different",
        )),
        None => Ok(options),
    }
}

pub(super) fn id(value: &Value) -> Result<Id, Flaw> {
    let id = Id::new(&scalar(value)?);
    if id.is_plain() {
        Ok(id)
    } else {
        Err(Flaw::new(
            format!("`{id}` cannot be an id"),
            "use only letters, digits and hyphens, such as \"first-capture\"",
        ))
    }
}

//! The points and the numbers in a text, which its translation must share.

use std::collections::BTreeSet;

use crate::fault::{Fault, Flaw, Place};
use crate::format::writing::point_list;
use crate::rules::{Point, PointSet};
use crate::text::narrow;

/// The `number-words` of the source's language, and of the translation's.
pub(super) type NumberWords<'w> = [&'w str; 2];

/// These are too often articles or idioms to be compared.
const IGNORED: [&str; 2] = ["0", "1"];

/// The runs of ASCII letters and digits. A decimal comma counts as a point.
fn tokens(text: &str) -> Vec<String> {
    let letters: Vec<char> = narrow(&text.replace('、', " ")).chars().collect();
    let is_digit = |at: usize| letters.get(at).is_some_and(char::is_ascii_digit);
    let kept = letters.iter().enumerate().map(|(at, &letter)| match letter {
        '.' | ',' if is_digit(at.wrapping_sub(1)) && is_digit(at + 1) => '.',
        _ if letter.is_ascii_alphanumeric() => letter,
        _ => ' ',
    });
    kept.collect::<String>().split_whitespace().map(str::to_owned).collect()
}

fn points(text: &str) -> PointSet {
    tokens(text).iter().filter_map(|token| token.parse::<Point>().ok()).collect()
}

fn in_digits(text: &str) -> BTreeSet<String> {
    let tokens = tokens(text);
    let others = tokens.iter().filter(|token| token.parse::<Point>().is_err());
    let numbers = others.flat_map(|token| token.split(char::is_alphabetic));
    numbers.filter(|own| !own.is_empty() && !IGNORED.contains(own)).map(str::to_owned).collect()
}

fn in_words(text: &str, number_words: &str) -> BTreeSet<String> {
    let text = text.to_lowercase();
    let is_there = |word: &str| match word.contains(char::is_lowercase) {
        true => text.split(|letter: char| !letter.is_alphabetic()).any(|own| own == word),
        // A script with no capitals may have no spaces either.
        false => text.contains(word),
    };
    let spelt = number_words.split(',').zip(2..);
    let found = spelt.filter(|(words, _)| words.split_whitespace().any(is_there));
    found.map(|(_, number): (_, usize)| number.to_string()).collect()
}

pub(super) fn other_points(source: &str, translation: &str, place: &Place) -> Option<Fault> {
    let [theirs, ours] = [source, translation].map(points);
    let named =
        |points: PointSet| if points.is_empty() { "no point".into() } else { point_list(points) };
    (theirs != ours).then(|| {
        let message = format!("this names {}, and its source names {}", named(ours), named(theirs));
        Flaw::new(message, format!("name the same points as: {source}")).at(place)
    })
}

/// A language may count where another does not, as for "both". So a number in words, or an added 2,
/// differs only if it takes the place of another.
pub(super) fn other_numbers(
    source: &str,
    translation: &str,
    number_words: NumberWords,
    place: &Place,
) -> Option<Fault> {
    let digits = [source, translation].map(in_digits);
    let all = [(source, 0), (translation, 1)]
        .map(|(text, side)| &digits[side] | &in_words(text, number_words[side]));
    let (lost, added) = (&all[0] - &all[1], &all[1] - &all[0]);
    let differs = !lost.is_disjoint(&digits[0])
        || (!added.is_empty() && !lost.is_empty())
        || added.intersection(&digits[1]).any(|number| number != "2");
    let listed = |numbers: &BTreeSet<String>| match numbers.is_empty() {
        true => "no such number".to_owned(),
        false => numbers.iter().cloned().collect::<Vec<_>>().join(", "),
    };
    differs.then(|| {
        let message =
            format!("this has {}, where its source has {}", listed(&added), listed(&lost));
        Flaw::new(
            message,
            format!("put any number of your own in words, and otherwise give those of: {source}"),
        )
        .warning_at(place)
    })
}

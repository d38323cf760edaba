//! How the command line spells the values of the layers above it.

use std::ops::RangeInclusive;
use std::time::Duration;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use strum::VariantArray;

use crate::authoring::Theme;
use crate::authoring::examples::Example;
use crate::authoring::print::Paper;
use crate::content::Language;
use crate::content::{Level, Rating};
use crate::fault::Flaw;
use crate::opponent::Strength;

impl ValueEnum for Level {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let value = PossibleValue::new(<&str>::from(self));
        Some(match self {
            Self::FirstDay => value.alias("1").help("One move, and the result is plain to see"),
            Self::Easy => value.alias("2").help("A move or two to read ahead"),
            Self::Harder => value
                .aliases(["3", "hard"])
                .help("Longer lines, and moves that are easy to overlook"),
        })
    }
}

impl ValueEnum for Strength {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (number, help) = match self {
            Self::Casual => (None, "Takes a glance ahead, and still makes slips"),
            Self::Gentle => (Some("1"), "Plays by shape, reads nothing, and eases off when ahead"),
            Self::Steady => (Some("2"), "Looks a little way ahead"),
            Self::Strong => (Some("3"), "Thinks for a second"),
        };
        Some(PossibleValue::new(<&str>::from(self)).aliases(number).help(help))
    }
}

impl ValueEnum for Theme {
    fn value_variants<'a>() -> &'a [Self] {
        Self::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(<&str>::from(self)))
    }
}

impl ValueEnum for Paper {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::A4, Self::Letter]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }))
    }
}

impl ValueEnum for Example {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Lesson, Self::Puzzle, Self::Course]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Lesson => PossibleValue::new("lesson"),
            Self::Puzzle => PossibleValue::new("puzzle"),
            Self::Course => PossibleValue::new("course")
                .help("A folder of lessons and puzzles, taken in the order of their names"),
        })
    }
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds, such as 3 or 0.5")
}

pub(super) fn ratings(text: &str) -> Result<RangeInclusive<Rating>, &'static str> {
    let rating = |text: &str| text.trim().parse().ok().map(Rating);
    let range =
        text.split_once(['-', '–']).and_then(|(low, high)| Some(rating(low)?..=rating(high)?));
    range
        .filter(|range| !range.is_empty())
        .ok_or("expected two ratings, the lower first, such as 1400-1700")
}

pub(super) fn web_address(text: &str) -> Result<String, String> {
    let text = text.trim();
    let host = text
        .split_once("://")
        .filter(|(scheme, _)| ["http", "https"].contains(&&*scheme.to_lowercase()));
    match host {
        _ if text.contains(char::is_whitespace) => Err("write a space in an address as %20".into()),
        Some((_, rest)) if !rest.is_empty() => Ok(text.into()),
        _ => Err("give the site's whole address, starting with https:// or http://".into()),
    }
}

pub(super) fn language_code(text: &str) -> Result<Language, String> {
    text.parse().map_err(|flaw: Flaw| flaw.remedy)
}

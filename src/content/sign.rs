//! What a teacher draws on a diagram.

use std::collections::BTreeMap;
use std::fmt;

use unicode_width::UnicodeWidthChar;

use crate::rules::{Point, PointSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sign {
    Letter(char),
    /// On a stone it reads as a move number.
    Number(u16),
    Triangle,
    Square,
    Circle,
    Cross,
}

pub(crate) type Signs = BTreeMap<Point, Sign>;

/// Each sign once, with all the points that have it.
pub(crate) fn points_by_sign(signs: &Signs) -> BTreeMap<Sign, PointSet> {
    let mut grouped = BTreeMap::<Sign, PointSet>::new();
    for (&point, &sign) in signs {
        *grouped.entry(sign).or_default() |= PointSet::from(point);
    }
    grouped
}

impl Sign {
    /// Each with its key under `mark`.
    pub(crate) const SHAPES: [(&str, Self); 4] = [
        ("triangle", Self::Triangle),
        ("square", Self::Square),
        ("circle", Self::Circle),
        ("cross", Self::Cross),
    ];

    /// A text that fits on a point: one narrow letter, or a number of up to three digits.
    pub(crate) fn label(text: &str) -> Option<Self> {
        let number = text.parse().ok().filter(|number| (1..1000).contains(number));
        let letter = text.parse::<char>().ok();
        let letter = letter.filter(|letter| letter.is_alphabetic() && letter.width() == Some(1));
        number.map(Self::Number).or(letter.map(Self::Letter))
    }

    pub(crate) const fn is_label(self) -> bool {
        matches!(self, Self::Letter(_) | Self::Number(_))
    }
}

/// As a file names it.
impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Letter(letter) => letter.fmt(f),
            Self::Number(number) => number.fmt(f),
            shape => Self::SHAPES
                .iter()
                .filter(|(_, own)| *own == shape)
                .try_for_each(|(name, _)| name.fmt(f)),
        }
    }
}

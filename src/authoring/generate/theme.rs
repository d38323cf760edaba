//! The themes that the generator can compose.

use std::ops::RangeInclusive;

use crate::content::{Level, Rating};

/// Where two of Parts 1 and 2 fit a puzzle, the earlier is its main one.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Theme {
    TakeTheKo,
    CaptureFirst,
    CaptureNow,
    Seki,
    Ko,
    Snapback,
    ConnectAndDie,
    DoubleAtari,
    Race,
    Net,
    Ladder,
    ThrowIn,
    Cut,
    Edge,
    Atari,
    Connect,
    Escape,
    TwoEyesNow,
    ThreePoints,
    FourPoints,
    FivePoints,
    SixPoints,
    FalseEye,
    Reduction,
    Placement,
    Corner,
    Centre,
    LongRace,
    Underneath,
    Cutting,
    Squeeze,
    Shortage,
    Miai,
    UnderTheStones,
    CornerShapes,
    SideShapes,
    BentFour,
}

/// Where positions come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Games,
    Shapes,
    Seeds,
}

impl Theme {
    pub(super) fn is_of_part_four(self) -> bool {
        self >= Self::LongRace
    }

    /// The size of the eye space that it is about.
    pub(super) const fn space(self) -> Option<usize> {
        match self {
            Self::ThreePoints => Some(3),
            Self::FourPoints => Some(4),
            Self::FivePoints => Some(5),
            Self::SixPoints => Some(6),
            _ => None,
        }
    }

    /// Whether no plain chase can show it.
    pub(super) fn is_on_eyes(self) -> bool {
        self >= Self::TwoEyesNow || matches!(self, Self::Ko | Self::Seki)
    }

    pub(super) fn sources(self) -> &'static [Source] {
        use Source::{Games, Seeds, Shapes};
        match self {
            Self::ThrowIn | Self::Snapback | Self::TakeTheKo => &[Games, Shapes, Seeds],
            Self::ConnectAndDie | Self::Net | Self::Race => &[Games, Seeds],
            Self::Shortage | Self::Ko => &[Shapes, Shapes, Seeds],
            Self::Seki => &[Shapes, Seeds, Seeds],
            Self::Miai => &[Shapes],
            _ if self.is_of_part_four() => &[Seeds],
            _ if self.is_on_eyes() => &[Shapes],
            _ => &[Games],
        }
    }

    /// The ratings that its puzzles usually have. With no theme, those of life and death.
    pub(crate) fn usual_ratings(theme: Option<Self>) -> RangeInclusive<Rating> {
        let (lowest, highest) = match theme.unwrap_or(Self::Corner) {
            Self::CaptureFirst | Self::CaptureNow | Self::TwoEyesNow => (250, 590),
            Self::Atari | Self::DoubleAtari | Self::TakeTheKo => (450, 990),
            Self::ThreePoints | Self::Connect | Self::Escape | Self::Edge => (400, 1300),
            Self::Ladder | Self::Cut | Self::Race | Self::ConnectAndDie | Self::Net => (600, 1500),
            other if other.is_of_part_four() => (800, 2200),
            _ => (600, 2200),
        };
        Rating(lowest)..=Rating(highest)
    }

    /// The levels at which the theme can arise.
    pub(crate) fn levels(self) -> &'static [Level] {
        match self {
            Self::CaptureFirst | Self::CaptureNow | Self::TwoEyesNow => &[Level::FirstDay],
            Self::Atari | Self::DoubleAtari | Self::TakeTheKo => &[Level::FirstDay, Level::Easy],
            Self::Connect | Self::Escape | Self::ThreePoints | Self::FalseEye => &Level::ALL,
            _ => &[Level::Easy, Level::Harder],
        }
    }
}

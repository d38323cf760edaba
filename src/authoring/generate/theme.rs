//! The themes that the generator can compose.

use crate::content::Level;

/// Where two fit a puzzle, the earlier is its main one.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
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
}

/// Where positions come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Games,
    Shapes,
}

impl Theme {
    pub(super) fn sources(self) -> &'static [Source] {
        match self {
            Self::ThrowIn | Self::Snapback => &[Source::Games, Source::Shapes],
            Self::Seki | Self::Ko => &[Source::Shapes],
            _ if self < Self::TwoEyesNow => &[Source::Games],
            _ => &[Source::Shapes],
        }
    }

    /// The levels at which the theme can arise.
    pub(crate) fn levels(self) -> &'static [Level] {
        match self {
            Self::TakeTheKo | Self::CaptureFirst | Self::CaptureNow | Self::TwoEyesNow => {
                &[Level::FirstDay]
            }
            Self::Atari | Self::DoubleAtari => &[Level::Easy],
            Self::Ladder => &[Level::Harder],
            Self::Connect | Self::Escape | Self::ThreePoints | Self::FalseEye => &Level::ALL,
            _ => &[Level::Easy, Level::Harder],
        }
    }
}

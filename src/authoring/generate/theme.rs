//! The themes that the generator can compose, and what it says of each.

use crate::content::Level;

use crate::solver::Goal;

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

    /// True of every puzzle in which the theme is detected, in either colour and any corner.
    pub(super) const fn idea(self, goal: Goal) -> &'static str {
        match (self, goal) {
            (Self::TakeTheKo, _) => {
                "This capture starts a ko: the other side must play elsewhere before taking back."
            }
            (Self::CaptureFirst, _) => {
                "A stone may go where it has no liberty if it captures, because the capture comes first."
            }
            (Self::CaptureNow, _) => {
                "What has one liberty can be taken now. One move later it would get away."
            }
            (Self::Seki, _) => "A seki is life without two eyes. Leave the shared liberties alone.",
            (Self::Ko, Goal::Live) => "Where two eyes are out of reach, a ko is better than dying.",
            (Self::Ko, _) => {
                "Where no clean kill exists, a ko is better than letting the group live."
            }
            (Self::Snapback, _) => {
                "A snapback offers one stone. If it is taken, you take more back on the same point."
            }
            (Self::ConnectAndDie, _) => {
                "Connecting is no escape when the joined stones are still short of liberties."
            }
            (Self::DoubleAtari, _) => {
                "One move puts two groups in atari, and they cannot both be saved."
            }
            (Self::Race, _) => {
                "In a capturing race, count the liberties of both sides before you move."
            }
            (Self::Net, _) => {
                "A net takes no liberty at first. It stands in the way of the escape."
            }
            (Self::Ladder, _) => {
                "In a ladder every move is atari. Read it to the end before you start."
            }
            (Self::ThrowIn, _) => {
                "A stone that is offered as a sacrifice can cost the other side a liberty or an eye."
            }
            (Self::Cut, _) => "Play where the stones would join, and keep them apart.",
            (Self::Edge, _) => {
                "Give atari so that the stones must run toward the edge, where there is less room."
            }
            (Self::Atari, _) => "Before you give atari, imagine where the stones will run.",
            (Self::Connect, _) => "Stones that are joined share their liberties.",
            (Self::Escape, _) => {
                "When stones are short of liberties, look at extending, and at the stones around them."
            }
            (Self::TwoEyesNow, Goal::Live) => {
                "One stone in the proper place makes two separate eyes."
            }
            (Self::TwoEyesNow, _) => {
                "Find the point that the group needs for a second eye, and take it first."
            }
            (Self::ThreePoints, _) => "In an eye space of three points, the middle one decides.",
            (Self::FourPoints | Self::FivePoints | Self::SixPoints, Goal::Live) => {
                "A big eye space is not yet two eyes. Find the point that lets you divide it."
            }
            (Self::FourPoints | Self::FivePoints | Self::SixPoints, _) => {
                "A big eye space is only one eye if it can never be divided."
            }
            (Self::FalseEye, Goal::Live) => "Guard the diagonal, so that the eye stays real.",
            (Self::FalseEye, _) => "A stone on the diagonal can make an eye false.",
            (Self::Reduction, Goal::Live) => "Hold the border first, to keep your eye space large.",
            (Self::Reduction, _) => "Work from the outside first, to make the eye space smaller.",
            (Self::Placement, _) => {
                "Sometimes the first move goes straight inside, unconnected to your other stones."
            }
            (Self::Corner, _) => "In the corner, the points next to the very corner often decide.",
        }
    }
}

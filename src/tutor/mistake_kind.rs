use super::reason::{Fact, Mistake, Reason, Slip};
use crate::rules::Illegal;

/// What a wrong answer is recorded as. This is a stored format: a name never changes.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum MistakeKind {
    SelfAtari,
    StillInAtari,
    WrongSide,
    KeyPoint,
    FalseEye,
    ShortOfLiberties,
    OnlyKo,
    OnlySeki,
    TooSlow,
    Suicide,
    KoRetake,
    Diagonal,
    Counting,
    Status,
    /// A wrong answer with no name, or with one from a later version.
    #[serde(other)]
    Other,
}

impl MistakeKind {
    pub(super) fn of(reason: &Reason) -> Option<Self> {
        Some(match reason {
            Reason::Mistake(Mistake::SelfAtari(_)) => Self::SelfAtari,
            Reason::Mistake(
                Mistake::StillInAtari(_) | Mistake::LeftInAtari(_) | Mistake::ShortRun(_),
            ) => Self::StillInAtari,
            Reason::Mistake(Mistake::WrongSide { .. }) => Self::WrongSide,
            Reason::Mistake(
                Mistake::MissedVitalPoint(_)
                | Mistake::OffVitalPoint(..)
                | Mistake::MissedDoubleAtari(_)
                | Mistake::FillsOwnEye
                | Mistake::FillsEyeToBe
                | Mistake::InsideOwnEye
                | Mistake::ShrinksOwnSpace
                | Mistake::InsideTooSoon,
            ) => Self::KeyPoint,
            Reason::Mistake(Mistake::FalseEye(_)) => Self::FalseEye,
            Reason::Mistake(Mistake::ShortOfLiberties(_)) => Self::ShortOfLiberties,
            Reason::Mistake(Mistake::OnlyKo) => Self::OnlyKo,
            Reason::Mistake(Mistake::OnlySeki) => Self::OnlySeki,
            Reason::Mistake(Mistake::TooSlow(_) | Mistake::NoProgress) => Self::TooSlow,
            Reason::Fact(Fact::Refused(.., Illegal::Suicide { .. })) => Self::Suicide,
            Reason::Fact(Fact::Refused(.., Illegal::Ko { .. } | Illegal::Superko { .. })) => {
                Self::KoRetake
            }
            Reason::Fact(Fact::Diagonal(..))
            | Reason::Slip(Slip::CountedDiagonals | Slip::JoinedDiagonals) => Self::Diagonal,
            Reason::Slip(
                Slip::ForgotStones
                | Slip::ForgotTerritory
                | Slip::ForgotKomi(_)
                | Slip::KomiIsWhites,
            ) => Self::Counting,
            _ => return None,
        })
    }

    /// The theme that treats it. With none, it is the theme of the puzzle in which it was made.
    pub(crate) const fn theme(self) -> Option<&'static str> {
        match self {
            Self::SelfAtari => Some("atari"),
            Self::StillInAtari => Some("escape"),
            Self::WrongSide => Some("edge"),
            Self::FalseEye => Some("false-eye"),
            Self::ShortOfLiberties => Some("connect-and-die"),
            Self::OnlyKo => Some("ko"),
            Self::OnlySeki => Some("seki"),
            Self::Suicide => Some("capture-first"),
            Self::KoRetake => Some("take-the-ko"),
            Self::Counting => Some(super::Quiz::Counting.theme()),
            Self::Status => Some(super::Quiz::Status.theme()),
            Self::KeyPoint | Self::TooSlow | Self::Diagonal | Self::Other => None,
        }
    }
}

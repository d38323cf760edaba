//! How well a step or a puzzle has gone.

use super::Outcome;

/// The third hint is the answer.
const TELLING_HINTS: u32 = 3;

/// From the worst to the best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mastery {
    #[default]
    Open,
    Skipped,
    Shown,
    /// There was nothing to get right.
    Read,
    /// After a mistake or a hint.
    Solved,
    FirstTry,
}

impl Mastery {
    pub(crate) const fn of(outcome: Outcome, mistakes: u32, hints: u32) -> Self {
        match outcome {
            Outcome::Skipped => Self::Skipped,
            Outcome::Read => Self::Read,
            Outcome::Shown => Self::Shown,
            Outcome::Solved if hints >= TELLING_HINTS => Self::Shown,
            Outcome::Solved if mistakes > 0 || hints > 0 => Self::Solved,
            Outcome::Solved => Self::FirstTry,
        }
    }
}

/// How many questions went each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scorecard {
    pub first_try: usize,
    pub solved: usize,
    pub shown: usize,
    pub skipped: usize,
}

impl Scorecard {
    pub(crate) fn of(trail: &[Mastery]) -> Self {
        let count = |wanted: Mastery| trail.iter().filter(|&&own| own == wanted).count();
        Self {
            first_try: count(Mastery::FirstTry),
            solved: count(Mastery::Solved),
            shown: count(Mastery::Shown),
            skipped: count(Mastery::Skipped),
        }
    }

    pub(crate) const fn total(self) -> usize {
        self.first_try + self.solved + self.shown + self.skipped
    }
}

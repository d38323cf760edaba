//! One line of the log. This is a stored format: see docs/progress.md before changing it.

use serde::{Deserialize, Serialize};

use super::Time;
use crate::content::{Id, StepKey};
use crate::tutor::{MistakeKind, Outcome};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Record {
    format: u32,
    pub at: Time,
    /// The folder of a teacher's file. Built-in content has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub folder: Option<String>,
    #[serde(flatten)]
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub(super) enum Event {
    Step {
        lesson: Id,
        step: StepKey,
        outcome: Outcome,
        mistakes: u32,
        hints: u32,
    },
    /// The learner went back to this step.
    Back {
        lesson: Id,
        step: StepKey,
    },
    End {
        lesson: Id,
    },
    Puzzle {
        puzzle: Id,
        outcome: Outcome,
        mistakes: u32,
        hints: u32,
    },
    /// Written at once, so that it counts even if the learner then leaves.
    Mistake {
        kind: MistakeKind,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        puzzle: Option<Id>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        lesson: Option<Id>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        step: Option<StepKey>,
    },
    /// A puzzle from the learner's own game, as a puzzle file would hold it.
    Moment {
        toml: String,
    },
    /// A new best.
    Streak {
        length: usize,
    },
    /// Heads an export.
    Learner {
        name: Option<String>,
    },
    /// The record's folder is put on the home screen, or taken off it.
    Course {
        added: bool,
    },
}

impl Record {
    pub(super) const fn new(at: Time, folder: Option<String>, event: Event) -> Self {
        Self { format: FORMAT, at, folder, event }
    }

    /// `None` if the line is damaged, or comes from a newer version.
    pub(super) fn parse(line: &[u8]) -> Option<Self> {
        serde_json::from_slice(line).ok().filter(|record: &Self| record.format == FORMAT)
    }
}

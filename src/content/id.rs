//! The names by which commands and the learner's log know content.

use std::fmt;

use compact_str::{CompactString, format_compact};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::text::{printable, stable_hash};

/// Names a lesson or a puzzle. Each line of a log has one, so it is held without allocating.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Id(CompactString);

impl Id {
    pub(crate) fn new(name: &str) -> Self {
        if name.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Self(name.into());
        }
        // macOS spells the accents in a file's name in another way than Windows does.
        Self(printable(name).nfc().collect())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the key `id` can hold it. One that comes from a file's name may have any letters.
    pub(crate) fn is_plain(&self) -> bool {
        self.0.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_' | '.'))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Names a step, wherever in its lesson the step is later moved.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct StepKey(CompactString);

impl StepKey {
    /// For a step with no id. `repeats` counts the earlier steps that have the same words.
    pub(crate) fn of_text(text: &str, repeats: usize) -> Self {
        let hash = stable_hash(text.bytes());
        Self(match repeats {
            0 => format_compact!("#{hash:08x}"),
            _ => format_compact!("#{hash:08x}.{repeats}"),
        })
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn is_chosen(&self) -> bool {
        !self.0.starts_with('#')
    }
}

impl From<&Id> for StepKey {
    fn from(id: &Id) -> Self {
        Self(id.0.clone())
    }
}

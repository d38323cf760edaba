//! What a reader has to tell of a file: what it inferred, repaired or left out.

use crate::text::printable;

/// More would bury the first.
const MOST: usize = 40;
const MORE: &str = "There is more of this kind than can be listed.";

/// Each thing once, however often it happens, and each on one line.
#[derive(Clone, Debug, Default)]
pub(super) struct Notes(Vec<String>);

impl Notes {
    pub(super) fn add(&mut self, note: impl AsRef<str>) {
        let note = printable(if self.0.len() < MOST { note.as_ref() } else { MORE });
        if !self.0.contains(&note) {
            self.0.push(note);
        }
    }

    /// The others, and then these.
    pub(super) fn following(self, others: &[String]) -> Vec<String> {
        [others, &self.0].concat()
    }
}

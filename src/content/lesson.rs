use std::collections::HashMap;

use super::{Id, Step, StepKey};
use crate::fault::Places;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub id: Id,
    pub title: String,
    pub summary: Option<String>,
    /// The heading in the menu over this lesson and those after it.
    pub part: Option<String>,
    /// The themes that it teaches, on which a drill is offered at its end.
    pub drill: Vec<String>,
    /// Never empty.
    pub steps: Vec<Step>,
    pub places: Places,
}

impl Lesson {
    /// The place of each step by every name that a log may have for it. A step that is given an id
    /// goes on answering to the hash of its words.
    pub(crate) fn step_indexes(&self) -> HashMap<StepKey, usize> {
        let mut seen = HashMap::new();
        let hashes = self.steps.iter().map(|step| {
            let repeats = seen.entry(&step.say).and_modify(|count| *count += 1).or_insert(0);
            StepKey::of_text(&step.say, *repeats)
        });
        hashes.zip(0..).chain(self.steps.iter().map(|step| step.key.clone()).zip(0..)).collect()
    }
}

use std::collections::HashMap;

use super::{Id, Setup, Step, StepKey, Window};
use crate::fault::Places;
use crate::rules::Size;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub id: Id,
    pub title: String,
    pub summary: Option<String>,
    /// The heading in the menu over this lesson and those after it.
    pub part: Option<String>,
    /// What the learner can do after it, and after the part that it starts.
    pub learned: Option<String>,
    pub part_learned: Option<String>,
    /// It has no number.
    pub is_interlude: bool,
    /// The themes that it teaches, on which a drill is offered at its end.
    pub drill: Vec<String>,
    /// Never empty.
    pub steps: Vec<Step>,
    pub places: Places,
}

impl Lesson {
    /// Its boards of up to nine lines.
    fn small_setups(&self) -> impl Iterator<Item = Setup> {
        self.steps
            .iter()
            .filter_map(|step| step.setup)
            .filter(|setup| setup.window.rows() <= 9 && setup.window.columns() <= 9)
    }

    /// The earlier steps that leave a step's position, from the one that sets up its board.
    pub(crate) fn lead_up(&self, index: usize) -> &[Step] {
        let first = self.steps[..=index].iter().rposition(|step| step.setup.is_some());
        &self.steps[first.unwrap_or(index)..index]
    }

    /// A board that stands for the lesson.
    pub(crate) fn emblem(&self) -> Option<Setup> {
        self.small_setups().max_by_key(|setup| {
            (setup.window.rows().max(setup.window.columns()) <= 7, setup.board.occupied().len())
        })
    }

    /// A window as large as any of its small boards, so that they can all be drawn at one size.
    pub(crate) fn usual_window(&self) -> Option<Window> {
        let sides = self.small_setups().map(|setup| (setup.window.columns(), setup.window.rows()));
        let (columns, rows) =
            sides.reduce(|one, other| (one.0.max(other.0), one.1.max(other.1)))?;
        Size::new(columns, rows).ok().map(Window::whole)
    }

    /// The place of each step by every name that a log may have for it. A step that is given an id
    /// goes on answering to the hash of its words.
    pub(crate) fn step_indexes(&self) -> HashMap<StepKey, usize> {
        let mut seen = HashMap::new();
        let hashes = self.steps.iter().map(|step| {
            let say = step.original_say.as_ref().unwrap_or(&step.say);
            let repeats = seen.entry(say).and_modify(|count| *count += 1).or_insert(0);
            StepKey::of_text(say, *repeats)
        });
        hashes.zip(0..).chain(self.steps.iter().map(|step| step.key.clone()).zip(0..)).collect()
    }
}

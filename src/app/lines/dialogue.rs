//! What has to be remembered from one line to the next.

use crate::app::activity::Material;
use crate::app::screen::Said;
use crate::tutor::{Command, Passage, Suggestion};

/// How far a run goes by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Scope {
    /// It ends with what was named on the command line.
    #[default]
    One,
    /// It goes on through the lessons, and ends with them.
    Lessons,
    /// The learner has asked for the menus, and comes back to them.
    Menus,
}

/// What is done at the next tick, with no word from the learner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Onward {
    Tutor(Command),
    /// Leaves a solved step.
    NextStep,
    NextActivity,
}

#[derive(Default)]
pub(in crate::app) struct Dialogue {
    pub said: Said,
    pub(super) scope: Scope,
    pub(super) onward: Option<Onward>,
    /// What can still be done with the step that has just been solved and left, by going back to it.
    pub(super) reopening: Vec<Command>,
    /// A command that waits while its step is gone back to.
    pub(super) deferred: Option<Command>,
    /// What stood beside the board when the learner last spoke.
    pub(super) caption: Vec<Passage>,
    /// The drill of the lesson last finished, which stays on offer during the next.
    pub(super) offered: Option<Suggestion>,
}

impl Dialogue {
    pub(in crate::app) fn has_menus(&self) -> bool {
        self.scope == Scope::Menus
    }

    pub(in crate::app) fn goes_on_to(&self, next: &Material) -> bool {
        self.scope != Scope::One && matches!(next, Material::Lesson(_))
    }
}

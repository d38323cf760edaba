use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, LazyLock};

use super::{Id, Line, Rating, Step, Task};
use crate::rules::Move;
use crate::solver::{Position, Problem};

/// What it takes to choose a puzzle. The rest is its `Matter`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub id: Id,
    pub title: String,
    pub themes: Vec<String>,
    pub rating: Option<Rating>,
    /// It still opens, and keeps its progress, but practice and the menus do not offer it.
    pub is_withdrawn: bool,
    pub matter: Held,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Matter {
    pub credit: Option<String>,
    /// `None` for a question of judgement, which is played from `key`.
    pub problem: Option<Problem>,
    pub position: Position,
    /// The file's own lines.
    pub key: Vec<Line>,
    /// If not, it is played from `key`.
    pub is_proved: bool,
    /// For one that comes from the learner's own game.
    pub missed: Option<Missed>,
    /// Its `texts` with their placeholders. `None` if a turn could make one of them false.
    pub templates: Option<Vec<String>>,
    /// The same puzzle, as the tutor plays it.
    pub step: Step,
}

/// A pack that is read when one of its puzzles is first needed.
pub(crate) type Unread = LazyLock<Vec<Puzzle>, Box<dyn FnOnce() -> Vec<Puzzle> + Send>>;

#[derive(Clone)]
pub(crate) enum Held {
    Here(Box<Matter>),
    InPack(Arc<Unread>, usize),
}

impl Held {
    fn get(&self) -> &Matter {
        match self {
            Self::Here(matter) => matter,
            Self::InPack(pack, nth) => &pack[*nth],
        }
    }

    fn get_mut(&mut self) -> &mut Matter {
        match self {
            Self::Here(matter) => matter,
            Self::InPack(..) => {
                *self = Self::Here(Box::new(self.get().clone()));
                self.get_mut()
            }
        }
    }
}

impl PartialEq for Held {
    fn eq(&self, other: &Self) -> bool {
        self.get() == other.get()
    }
}

impl Eq for Held {}

impl fmt::Debug for Held {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl Deref for Puzzle {
    type Target = Matter;

    fn deref(&self) -> &Matter {
        self.matter.get()
    }
}

impl DerefMut for Puzzle {
    fn deref_mut(&mut self) -> &mut Matter {
        self.matter.get_mut()
    }
}

/// What was played in a game, in place of the puzzle's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Missed {
    pub number: usize,
    pub played: Move,
}

impl Puzzle {
    /// As JSON gives it.
    pub(crate) fn goal_name(&self) -> &'static str {
        self.problem.map_or("judge", |problem| problem.goal.name())
    }

    pub(crate) fn is_life_and_death(&self) -> bool {
        self.problem.is_some_and(|problem| problem.goal.is_life_and_death())
    }

    /// All that its file says to the learner, each with its key.
    pub(crate) fn texts(&mut self) -> impl Iterator<Item = (&'static str, &mut String)> {
        let Matter { step: Step { say, hint, after, when, .. }, key, .. } = self.matter.get_mut();
        let comments = key.iter_mut().flat_map(|Line { moves, grade }| {
            moves.iter_mut().flat_map(|own| &mut own.comment).map(|text| (grade.key(), text))
        });
        [("title", &mut self.title), ("say", say)]
            .into_iter()
            .chain(hint.iter_mut().map(|text| ("hint", text)))
            .chain(after.iter_mut().map(|text| ("idea", text)))
            .chain(when.iter_mut().map(|remark| ("when", &mut remark.words)))
            .chain(comments)
    }

    /// Hands `key` on to the step, which plays from it or quotes it.
    pub(crate) fn share_key(&mut self) {
        let Matter { step, key, .. } = &mut **self;
        match &mut step.task {
            Task::Keyed(lines) | Task::Judgement(lines) => lines.clone_from(key),
            _ => step.quoted.clone_from(key),
        }
    }

    pub(crate) fn has_theme(&self, theme: &str) -> bool {
        self.themes.iter().any(|own| own.eq_ignore_ascii_case(theme))
    }
}

//! A library's texts in another language.

use std::sync::Arc;

use super::{Course, Id, Language, Lesson, Puzzle, StepKey};
use crate::fault::Place;
use crate::text::stable_hash;

/// What a table of a translation is about.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Owner {
    Course,
    Lesson(Id),
    Step(Id, StepKey),
    Puzzle(Id),
}

impl Owner {
    /// The parts of its table's name.
    pub(crate) fn path(&self) -> Vec<&str> {
        match self {
            Self::Course => vec!["course"],
            Self::Lesson(id) => vec!["lesson", id.as_str()],
            Self::Step(lesson, step) => vec!["step", lesson.as_str(), step.as_str()],
            Self::Puzzle(id) => vec!["puzzle", id.as_str()],
        }
    }
}

/// One table of a translation's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Translation {
    pub language: Language,
    pub owner: Owner,
    /// As its heading has it. It differs for a step that has since been given an id.
    pub heading: Owner,
    pub place: Place,
    pub texts: Vec<Translated>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Translated {
    pub key: String,
    /// Empty until it is translated.
    pub text: String,
    /// Of the source as it was. With none, the text is taken on trust.
    pub stamp: Option<String>,
    pub place: Place,
}

/// What is kept of a source text, in order to notice when it changes.
pub(crate) fn stamp(source: &str) -> String {
    format!("{:08x}", stable_hash(source.bytes()))
}

impl Translation {
    pub(crate) fn get(&self, key: &str) -> Option<&Translated> {
        self.texts.iter().find(|own| own.key == key && !own.text.is_empty())
    }
}

impl Translated {
    pub(crate) fn is_current(&self, source: &str) -> bool {
        self.stamp.as_ref().is_none_or(|own| *own == stamp(source))
    }
}

/// What a library is read in, and what it was before.
#[derive(Clone, Debug)]
pub(crate) struct Reworded {
    pub language: Language,
    pub original: Arc<(Option<Course>, Vec<Lesson>, Vec<Puzzle>)>,
}

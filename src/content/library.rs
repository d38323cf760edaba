use std::path::PathBuf;

use super::{Id, Lesson, Puzzle, Step};
use crate::fault::Fault;

/// Where content came from. Ids need only be unique within one origin.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    #[default]
    BuiltIn,
    Folder(PathBuf),
}

/// Whatever could be loaded, and the faults of whatever could not.
#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    pub origin: Origin,
    pub lessons: Vec<Lesson>,
    pub puzzles: Vec<Puzzle>,
    pub faults: Vec<Fault>,
    /// The sound runs of steps in faulty lessons. They are never taught, but can still be checked.
    pub fragments: Vec<Vec<Step>>,
    /// What was inferred in reading SGF files.
    pub notes: Vec<String>,
}

impl Library {
    pub(crate) const fn is_empty(&self) -> bool {
        self.lessons.is_empty() && self.puzzles.is_empty()
    }

    pub(crate) fn puzzle(&self, id: &Id) -> Option<&Puzzle> {
        self.puzzles.iter().find(|puzzle| puzzle.id == *id)
    }

    /// The first lesson that teaches a theme.
    pub(crate) fn lesson_on(&self, theme: &str) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.drill.iter().any(|taught| taught == theme))
    }
}

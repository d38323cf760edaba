use std::path::PathBuf;

use super::translation::Reworded;
use super::{Course, Id, Language, Lesson, Origin, Puzzle, Step, Topic, Translation};
use crate::fault::Fault;

/// Whatever could be loaded, and the faults of whatever could not.
#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    pub origin: Origin,
    /// If a whole course is loaded, and not only a part of one.
    pub course: Option<Course>,
    pub lessons: Vec<Lesson>,
    pub puzzles: Vec<Puzzle>,
    /// The one that its course says it is written in.
    pub language: Option<Language>,
    pub translations: Vec<Translation>,
    pub reworded: Option<Reworded>,
    pub faults: Vec<Fault>,
    /// The sound runs of steps in faulty lessons. They are never taught, but can still be checked.
    pub fragments: Vec<Vec<Step>>,
    /// What was inferred in reading SGF files.
    pub notes: Vec<String>,
    /// The files that seem meant to be read and are not. Each has a warning among the faults.
    pub missed: Vec<PathBuf>,
    /// The other files that are not read.
    pub others: Vec<PathBuf>,
}

impl Library {
    pub(crate) const fn is_empty(&self) -> bool {
        self.lessons.is_empty() && self.puzzles.is_empty()
    }

    pub(crate) fn puzzle(&self, id: &Id) -> Option<&Puzzle> {
        self.puzzles.iter().find(|puzzle| puzzle.id == *id)
    }

    /// The puzzles that have not been withdrawn.
    pub(crate) fn offered(&self) -> impl Iterator<Item = &Puzzle> {
        self.puzzles.iter().filter(|puzzle| !puzzle.is_withdrawn)
    }

    /// The number of each lesson. An interlude has none.
    pub(crate) fn lesson_numbers(&self) -> impl Iterator<Item = Option<usize>> {
        let mut numbers = 1..;
        self.lessons.iter().map(move |lesson| (!lesson.is_interlude).then(|| numbers.next())?)
    }

    /// The lessons of each part.
    pub(crate) fn parts(&self) -> impl Iterator<Item = &[Lesson]> {
        self.lessons.chunk_by(|_, next| next.part.is_none())
    }

    /// A lesson whose steps are also quiet on whatever only a later lesson teaches.
    pub(crate) fn lesson_in_course(&self, index: usize) -> Option<Lesson> {
        let mut lesson = self.lessons.get(index)?.clone();
        let first_on = |theme: &str| {
            self.lessons.iter().position(|lesson| lesson.drill.iter().any(|own| own == theme))
        };
        for (topic, _) in
            Topic::THEMES.into_iter().filter(|&(_, theme)| first_on(theme) > Some(index))
        {
            lesson.steps.iter_mut().for_each(|step| step.quiet.push(topic));
        }
        Some(lesson)
    }

    /// The first lesson that teaches a theme.
    pub(crate) fn lesson_on(&self, theme: &str) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.drill.iter().any(|taught| taught == theme))
    }
}

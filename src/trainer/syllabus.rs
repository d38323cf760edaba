//! What a learner has been taught, and so what mixed practice may ask.

use super::History;
use crate::content::{Lesson, Library, Puzzle, Topic};

pub(super) struct Syllabus<'a> {
    /// `None` if every theme is open.
    taught: Option<Vec<&'a str>>,
    /// The themes of the lessons that are still to come.
    untaught: Vec<&'a str>,

    /// The first lesson that has puzzles, if they are being lent before it has been taken.
    pub ahead: Option<&'a Lesson>,
}

impl<'a> Syllabus<'a> {
    pub(super) fn of(history: &History, library: &'a Library) -> Self {
        let has_puzzles = |lesson: &&Lesson| {
            let is_drilled = |theme: &String| lesson.drill.contains(theme);
            library.puzzles.iter().any(|puzzle| puzzle.themes.first().is_some_and(is_drilled))
        };
        let ended = || history.ended(library);
        let first =
            library.lessons.iter().find(has_puzzles).filter(|_| !history.knows_rules(library));
        let Some(first) = first else {
            return Self { taught: None, untaught: Vec::new(), ahead: None };
        };
        let ahead = ended().find(has_puzzles).is_none().then_some(first);

        let themes = |lesson: &'a Lesson| lesson.drill.iter().map(String::as_str);
        let taught: Vec<&str> = ended().chain(ahead).flat_map(themes).collect();
        let untaught =
            library.lessons.iter().flat_map(themes).filter(|theme| !taught.contains(theme));
        Self { untaught: untaught.collect(), taught: Some(taught), ahead }
    }

    /// What the tutor must not bring up yet.
    pub(super) fn quiet(&self) -> Vec<Topic> {
        let topics = Topic::THEMES.into_iter();
        topics
            .filter_map(|(topic, theme)| self.untaught.contains(&theme).then_some(topic))
            .collect()
    }

    pub(super) fn has_theme(&self, theme: &str) -> bool {
        self.taught.as_ref().is_none_or(|taught| taught.contains(&theme))
    }

    pub(super) fn has_main_theme(&self, puzzle: &Puzzle) -> bool {
        puzzle.themes.first().map_or(self.taught.is_none(), |theme| self.has_theme(theme))
    }

    /// Whether it needs nothing that is still to come.
    pub(super) fn covers(&self, puzzle: &Puzzle) -> bool {
        self.has_main_theme(puzzle)
            && !puzzle.themes.iter().any(|theme| self.untaught.contains(&theme.as_str()))
    }
}

//! The learner's log, and what follows from it.

mod log;
mod record;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::content::{Id, Lesson, Library, Origin, Puzzle};
use crate::tutor::{Command, Item, Outcome, Session, StepDone};
use log::Log;
use record::{Event, Record};

/// Where progress lives: `TWOEYES_HOME`, or else the platform's data folder.
pub(crate) fn home() -> Option<PathBuf> {
    let chosen =
        std::env::var_os("TWOEYES_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    chosen.or_else(|| {
        Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("twoeyes"))
    })
}

/// How far the learner has come in one lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Standing {
    /// Steps that were finished rather than skipped.
    pub done: usize,
    /// The step at which to go on.
    pub resume: usize,
    pub has_ended: bool,
}

/// What the learner has done with one puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tries {
    pub count: usize,
    pub is_solved: bool,
}

type Key = (Option<String>, Id);

pub(crate) struct Progress {
    log: Log,
    lessons: HashMap<Key, Vec<Event>>,
    puzzles: HashMap<Key, Tries>,
    /// The lesson last worked on, in each folder.
    latest: HashMap<Option<String>, Id>,
    courses: Vec<PathBuf>,
    /// Nothing is read or saved.
    is_unrecorded: bool,
    unreadable: usize,
    /// Why progress is not being saved.
    failure: Option<String>,
}

impl Progress {
    /// Never fails: whatever goes wrong becomes a `warning`, and progress is then kept in memory.
    pub(crate) fn load(home: Option<PathBuf>) -> Self {
        let log = Log::new(home);
        let (contents, failure) = log.read().map_or_else(
            |error| (Default::default(), Some(log.describe(&error))),
            |contents| (contents, None),
        );
        let (lessons, puzzles, latest, courses) = Default::default();
        let mut progress = Self {
            log,
            lessons,
            puzzles,
            latest,
            courses,
            is_unrecorded: false,
            unreadable: contents.unreadable,
            failure,
        };
        contents.records.into_iter().for_each(|record| progress.absorb(record));
        progress
    }

    /// For a preview.
    pub(crate) fn unrecorded() -> Self {
        Self { is_unrecorded: true, failure: None, ..Self::load(None) }
    }

    /// The folders that have been put on the home screen.
    pub(crate) fn courses(&self) -> &[PathBuf] {
        &self.courses
    }

    pub(crate) fn set_course(&mut self, folder: &Path, added: bool) -> Result<(), String> {
        self.log
            .append(&Record::now(
                Some(folder.to_string_lossy().into_owned()),
                Event::Course { added },
            ))
            .map_err(|error| self.log.describe(&error))
    }

    /// Finds out now whether progress can be saved, so that the learner hears it before starting.
    #[must_use]
    pub(crate) fn for_writing(mut self) -> Self {
        self.failure =
            self.log.open().err().map(|error| self.log.describe(&error)).or(self.failure);
        self
    }

    /// Takes in what another running copy has saved.
    pub(crate) fn refresh(&mut self) {
        if self.failure.is_none() && !self.is_unrecorded {
            *self = Self::load(self.log.home());
        }
    }

    pub(crate) const fn is_unsaved(&self) -> bool {
        self.failure.is_some()
    }

    pub(crate) fn warning(&self) -> Option<String> {
        let unsaved = self.failure.as_ref().map(|why| format!("Progress is not being saved: {why}. Set TWOEYES_HOME to a folder that you can write to."));
        let lines = || crate::tutor::wording::counted(self.unreadable, "line");
        unsaved.or_else(|| {
            (self.unreadable > 0).then(|| {
                format!("{} of your saved progress could not be read. The rest is intact.", lines())
            })
        })
    }

    /// Saves what a command has just done to a session.
    pub(crate) fn note(
        &mut self,
        origin: &Origin,
        session: &Session,
        command: Command,
        done: Option<StepDone>,
    ) {
        let mut events = Vec::new();
        match (session.item(), done) {
            _ if self.is_unrecorded => {}
            (Item::Lesson(lesson), Some(StepDone { index, outcome, mistakes, hints })) => {
                events.push(Event::Step {
                    lesson: lesson.id.clone(),
                    step: lesson.steps[index].key.clone(),
                    outcome,
                    mistakes,
                    hints,
                });
                events.extend(
                    (index + 1 == lesson.steps.len())
                        .then(|| Event::End { lesson: lesson.id.clone() }),
                );
            }
            (Item::Lesson(lesson), None) if command == Command::Back => {
                events.push(Event::Back {
                    lesson: lesson.id.clone(),
                    step: lesson.steps[session.index()].key.clone(),
                });
            }
            (Item::Puzzles(puzzles), Some(StepDone { index, outcome, mistakes, hints })) => {
                events.push(Event::Puzzle {
                    puzzle: puzzles[index].0.id.clone(),
                    outcome,
                    mistakes,
                    hints,
                });
            }
            _ => {}
        }
        for record in events.into_iter().map(|event| Record::now(folder(origin), event)) {
            if let Err(error) = self.log.append(&record) {
                self.failure = Some(self.log.describe(&error));
            }
            self.absorb(record);
        }
    }

    fn absorb(&mut self, Record { folder, event, .. }: Record) {
        match &event {
            Event::Course { added } => {
                let course = folder.map(PathBuf::from);
                self.courses.retain(|listed| Some(listed) != course.as_ref());
                self.courses.extend(course.filter(|_| *added));
            }
            Event::Puzzle { puzzle, outcome, .. } => {
                let tries = self.puzzles.entry((folder, puzzle.clone())).or_default();
                *tries = Tries {
                    count: tries.count + 1,
                    is_solved: tries.is_solved || *outcome == Outcome::Solved,
                };
            }
            Event::Step { lesson, .. } | Event::Back { lesson, .. } | Event::End { lesson } => {
                self.latest.insert(folder.clone(), lesson.clone());
                self.lessons.entry((folder, lesson.clone())).or_default().push(event);
            }
        }
    }

    pub(crate) fn standing(&self, origin: &Origin, lesson: &Lesson) -> Standing {
        let Some(events) = self.lessons.get(&(folder(origin), lesson.id.clone())) else {
            return Standing::default();
        };
        let indexes: HashMap<_, _> = lesson.steps.iter().map(|step| &step.key).zip(0..).collect();
        let done = events.iter().filter_map(|event| match event {
            Event::Step { step, outcome, .. } if *outcome != Outcome::Skipped => indexes.get(step),
            _ => None,
        });
        // A step that has since been rewritten is passed over, so the lesson resumes at it.
        let resume = events.iter().rev().find_map(|event| match event {
            Event::Step { step, .. } => {
                indexes.get(step).map(|index| (index + 1).min(lesson.steps.len() - 1))
            }
            Event::Back { step, .. } => indexes.get(step).copied(),
            Event::End { .. } | Event::Puzzle { .. } | Event::Course { .. } => Some(0),
        });
        let has_ended = events.iter().any(|event| matches!(event, Event::End { .. }));
        Standing {
            done: done.collect::<HashSet<_>>().len(),
            resume: resume.unwrap_or(0),
            has_ended,
        }
    }

    pub(crate) fn tries(&self, origin: &Origin, puzzle: &Puzzle) -> Tries {
        self.puzzles.get(&(folder(origin), puzzle.id.clone())).copied().unwrap_or_default()
    }

    /// The lesson in hand, or else the next one that has not been gone through.
    pub(crate) fn next_lesson(&self, library: &Library) -> Option<usize> {
        let standing = |index: usize| self.standing(&library.origin, &library.lessons[index]);
        let latest = self
            .latest
            .get(&folder(&library.origin))
            .and_then(|id| library.lessons.iter().position(|lesson| lesson.id == *id));
        let from = latest.unwrap_or(0);
        latest.filter(|&index| standing(index).resume > 0).or_else(|| {
            (from..library.lessons.len()).chain(0..from).find(|&index| !standing(index).has_ended)
        })
    }

    /// A lesson, and the step at which to open it.
    pub(crate) fn lesson_item(&self, library: &Library, index: usize) -> (Item, usize) {
        let lesson = &library.lessons[index];
        (Item::Lesson(lesson.clone()), self.standing(&library.origin, lesson).resume)
    }

    /// The puzzles, opened at the chosen one or else at the first that is unsolved.
    pub(crate) fn puzzles_item(&self, library: &Library, chosen: Option<usize>) -> (Item, usize) {
        let tries = |puzzle: &Puzzle| self.tries(&library.origin, puzzle);
        let start = chosen
            .or_else(|| library.puzzles.iter().position(|puzzle| !tries(puzzle).is_solved))
            .unwrap_or(0);
        (
            Item::Puzzles(
                library
                    .puzzles
                    .iter()
                    .map(|puzzle| (puzzle.clone(), tries(puzzle).count))
                    .collect(),
            ),
            start,
        )
    }
}

fn folder(origin: &Origin) -> Option<String> {
    match origin {
        Origin::BuiltIn => None,
        Origin::Folder(path) => Some(path.to_string_lossy().into_owned()),
    }
}

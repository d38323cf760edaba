//! The home screen and the list of puzzles: what they hold, and moving through it.

use super::action::{Action, Direction, Offer, offers};
use crate::content::{Library, Origin, printable};
use crate::progress::Progress;
use crate::tutor::{Scene, wording};

const PAGE_LINES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Lesson(usize),
    Puzzles(Option<usize>),
    PuzzleList,
    /// One of the courses that the learner has added.
    Course(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Home,
    Puzzles,
}

pub(super) struct Entry {
    /// A heading to put above it.
    pub heading: Option<&'static str>,
    pub label: String,
    /// How much of it is done, and how much there is.
    pub progress: Option<(usize, usize)>,
    pub summary: String,
    pub picture: Option<Scene>,
    target: Target,
}

pub(super) struct Menu {
    pub page: Page,
    pub entries: Vec<Entry>,
    pub selected: usize,
    /// The first line that shows.
    pub top: usize,
}

impl Menu {
    pub(super) fn home(library: &Library, progress: &Progress) -> Self {
        let lesson_entry = |index: usize| {
            let lesson = &library.lessons[index];
            let fullest = lesson
                .steps
                .iter()
                .filter_map(|step| step.setup)
                .filter(|setup| setup.window.rows() <= 7 && setup.window.columns() <= 7)
                .max_by_key(|setup| setup.board.occupied().len());
            Entry {
                heading: (index == 0).then_some("Lessons"),
                label: format!("{:>2}  {}", index + 1, lesson.title),
                progress: Some((
                    progress.standing(&library.origin, lesson).done,
                    lesson.steps.len(),
                )),
                summary: lesson.summary.clone().unwrap_or_default(),
                picture: fullest.map(|setup| Scene::new(setup.board, setup.window)),
                target: Target::Lesson(index),
            }
        };
        let next = progress.next_lesson(library).map(|index| {
            let (lesson, entry) = (&library.lessons[index], lesson_entry(index));
            let standing = progress.standing(&library.origin, lesson);
            let is_first_run = index == 0 && standing == Default::default();
            let (verb, summary) = if is_first_run {
                ("Start", format!("Press Enter to begin. {}", entry.summary))
            } else {
                (
                    "Continue",
                    format!(
                        "{}. {}",
                        wording::step_place(standing.resume, lesson.steps.len()),
                        entry.summary
                    ),
                )
            };
            Entry {
                heading: None,
                label: format!("{verb}: {}", lesson.title),
                progress: None,
                summary,
                ..entry
            }
        });
        let solved = library
            .puzzles
            .iter()
            .filter(|puzzle| progress.tries(&library.origin, puzzle).is_solved)
            .count();
        let puzzles = library.puzzles.first().map(|first| Entry {
            heading: Some("Practice"),
            label: "    Puzzles".into(),
            progress: Some((solved, library.puzzles.len())),
            summary: "Capture, escape, kill and live. Every move that you try gets an answer."
                .into(),
            picture: first.step.setup.map(|setup| Scene::new(setup.board, setup.window)),
            target: Target::PuzzleList,
        });
        let added =
            progress.courses().iter().enumerate().filter(|_| library.origin == Origin::BuiltIn);
        let courses = added.map(|(index, path)| Entry {
            heading: (index == 0).then_some("Courses"),
            label: format!(
                "    {}",
                printable(&path.file_name().unwrap_or_default().to_string_lossy())
            ),
            progress: None,
            summary: printable(&format!("From {}. It keeps progress of its own.", path.display())),
            picture: None,
            target: Target::Course(index),
        });
        let entries: Vec<Entry> = next
            .into_iter()
            .chain((0..library.lessons.len()).map(lesson_entry))
            .chain(puzzles)
            .chain(courses)
            .collect();
        let selected = if progress.next_lesson(library).is_some() {
            0
        } else {
            entries.iter().position(|entry| entry.target == Target::PuzzleList).unwrap_or(0)
        };
        Self { page: Page::Home, entries, selected, top: 0 }
    }

    pub(super) fn puzzles(library: &Library, progress: &Progress) -> Self {
        let entries: Vec<Entry> = (library.puzzles.iter().enumerate())
            .map(|(index, puzzle)| Entry {
                heading: (index == 0).then_some("Puzzles"),
                label: format!("{:>3}  {}", index + 1, puzzle.title),
                progress: Some((usize::from(progress.tries(&library.origin, puzzle).is_solved), 1)),
                summary: format!(
                    "{} to play. {}",
                    puzzle.position.to_play,
                    wording::puzzle_task(puzzle)
                ),
                picture: puzzle.step.setup.map(|setup| Scene::new(setup.board, setup.window)),
                target: Target::Puzzles(Some(index)),
            })
            .collect();
        let selected = entries.iter().position(|entry| entry.progress == Some((0, 1))).unwrap_or(0);
        Self { page: Page::Puzzles, entries, selected, top: 0 }
    }

    pub(super) fn refresh(&mut self, library: &Library, progress: &Progress) {
        *self = match self.page {
            Page::Home => Self::home(library, progress),
            Page::Puzzles => Self::puzzles(library, progress),
        };
    }

    pub(super) fn offers(&self, is_in_course: bool) -> Vec<Offer> {
        offers([
            (true, Action::Confirm, "open"),
            (self.page != Page::Home || is_in_course, Action::Leave, "back"),
        ])
    }

    pub(super) fn select(&mut self, index: usize) {
        self.selected = index.min(self.entries.len().saturating_sub(1));
    }

    /// Returns what to open, if the action opens something.
    pub(super) fn act(&mut self, action: Action) -> Option<Target> {
        match action {
            Action::Confirm | Action::Touch => {
                return self.entries.get(self.selected).map(|entry| entry.target);
            }
            Action::Pick(index) => return self.entries.get(index).map(|entry| entry.target),
            Action::Move(Direction::Up) => {
                self.select(self.selected.checked_sub(1).unwrap_or(usize::MAX))
            }
            Action::Move(Direction::Down) => {
                self.select((self.selected + 1) % self.entries.len().max(1))
            }
            Action::ScrollUp => self.select(self.selected.saturating_sub(PAGE_LINES)),
            Action::ScrollDown => self.select(self.selected + PAGE_LINES),
            _ => {}
        }
        None
    }
}

//! What the events of a log add up to, for the content of one folder.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Time;
use super::memory::{Grade, Memory, Tries};
use super::record::Event;
use crate::content::{Id, Lesson, Library, Missed, Puzzle, StepKey};
use crate::tutor::{MistakeKind, Moment, Outcome};

/// A mistake this many days after the last one on its puzzle belongs to a new attempt.
const ONE_ATTEMPT: f32 = 1.0 / 24.0;
/// A step that took this many mistakes was a struggle, even if it was solved.
const STRUGGLE: u32 = 3;

/// How far the learner has come in one lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LessonProgress {
    /// Steps that were finished rather than skipped.
    pub done: usize,
    /// The step at which to go on.
    pub resume: usize,
    pub has_ended: bool,
}

/// One go at a puzzle, or a wrong answer to a question drawn from it.
#[derive(Clone, Debug)]
pub(super) struct Attempt {
    pub puzzle: Option<Id>,
    /// Only a first meeting says how strong the learner is.
    pub first_grade: Option<Grade>,
    pub mistakes: Vec<MistakeKind>,
}

#[derive(Default)]
pub(crate) struct History {
    lessons: FxHashMap<Id, Vec<Event>>,
    puzzles: FxHashMap<Id, Tries>,
    /// The lesson last worked on.
    latest: Option<Id>,
    /// The puzzles that have come from the learner's own games.
    moments: Vec<Puzzle>,
    pub(super) attempts: Vec<Attempt>,
    pub(super) mistakes: FxHashMap<MistakeKind, usize>,
    pub best_streak: usize,
    /// The steps that have gone badly and not since gone well, each with when.
    pub(super) struggles: FxHashMap<(Id, StepKey), Time>,
}

impl History {
    pub(super) fn absorb(&mut self, at: Time, event: Event) {
        match &event {
            Event::Course { .. } | Event::Learner { .. } => {}
            Event::Moment { toml, number, played } => {
                let played = played.as_ref().and_then(|played| played.parse().ok());
                let missed = number.zip(played).map(|(number, played)| Missed { number, played });
                if let Some(Moment { puzzle, .. }) = Moment::read(toml.clone(), missed)
                    .filter(|new| !self.puzzles.contains_key(&new.puzzle.id))
                {
                    let mut memory = Memory::after(None, Grade::Missed, at);
                    memory.iter_mut().for_each(|memory| memory.due = at);
                    self.puzzles.insert(puzzle.id.clone(), Tries { memory, ..Tries::default() });
                    self.moments.push(puzzle);
                }
            }
            Event::Streak { length } => self.best_streak = self.best_streak.max(*length),
            Event::Puzzle { puzzle, outcome, mistakes, hints } => {
                let tries = self.tries_mut(puzzle);
                let is_graded = tries.went_wrong.take().is_some() && *mistakes > 0;
                tries.is_solved |= *outcome == Outcome::Solved;
                if !is_graded {
                    self.attempt(puzzle, Grade::of(*outcome, *mistakes, *hints), at);
                }
            }
            Event::Mistake { kind, puzzle, lesson, step } => {
                *self.mistakes.entry(*kind).or_default() += 1;
                match lesson.clone().zip(step.clone()) {
                    Some(place) => drop(self.struggles.insert(place, at)),
                    None => self.mistake(puzzle.as_ref(), *kind, at),
                }
            }
            Event::Step { lesson, .. } | Event::Back { lesson, .. } | Event::End { lesson } => {
                if let Event::Step { step, outcome, mistakes, .. } = &event {
                    let place = (lesson.clone(), step.clone());
                    if *mistakes >= STRUGGLE || matches!(outcome, Outcome::Shown | Outcome::Skipped)
                    {
                        self.struggles.insert(place, at);
                    } else {
                        self.struggles.remove(&place);
                    }
                }
                self.latest = Some(lesson.clone());
                self.lessons.entry(lesson.clone()).or_default().push(event);
            }
        }
    }

    fn tries_mut(&mut self, puzzle: &Id) -> &mut Tries {
        self.puzzles.entry(puzzle.clone()).or_default()
    }

    fn attempt(&mut self, puzzle: &Id, grade: Option<Grade>, at: Time) {
        let tries = self.tries_mut(puzzle);
        tries.count += 1;
        if let Some(grade) = grade {
            let first_grade = tries.memory.is_none().then_some(grade);
            tries.memory = Memory::after(tries.memory, grade, at);
            self.attempts.push(Attempt {
                puzzle: Some(puzzle.clone()),
                first_grade,
                mistakes: Vec::new(),
            });
        }
    }

    fn mistake(&mut self, puzzle: Option<&Id>, kind: MistakeKind, at: Time) {
        match puzzle {
            Some(puzzle) => {
                let earlier = self.tries_mut(puzzle).went_wrong.replace(at);
                let is_in_hand =
                    self.attempts.last().is_some_and(|last| last.puzzle.as_ref() == Some(puzzle));
                if !is_in_hand || earlier.is_none_or(|earlier| at.days_since(earlier) > ONE_ATTEMPT)
                {
                    self.attempt(puzzle, Some(Grade::Missed), at);
                }
            }
            None => self.attempts.push(Attempt {
                puzzle: None,
                first_grade: None,
                mistakes: Vec::new(),
            }),
        }
        self.attempts.last_mut().into_iter().for_each(|attempt| attempt.mistakes.push(kind));
    }

    pub(crate) fn lesson(&self, lesson: &Lesson) -> LessonProgress {
        let Some(events) = self.lessons.get(&lesson.id) else { return LessonProgress::default() };
        let indexes = lesson.step_indexes();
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
            _ => Some(0),
        });
        LessonProgress {
            done: done.collect::<FxHashSet<_>>().len(),
            resume: resume.unwrap_or(0),
            has_ended: self.has_ended(&lesson.id),
        }
    }

    pub(super) fn has_ended(&self, lesson: &Id) -> bool {
        self.lessons
            .get(lesson)
            .is_some_and(|events| events.iter().any(|event| matches!(event, Event::End { .. })))
    }

    pub(super) fn lessons_ended(&self) -> usize {
        self.lessons.keys().filter(|lesson| self.has_ended(lesson)).count()
    }

    pub(crate) fn tries(&self, puzzle: &Id) -> Tries {
        self.puzzles.get(puzzle).copied().unwrap_or_default()
    }

    /// Every puzzle that can come up for review.
    pub(crate) fn reviewable<'a>(
        &'a self,
        library: &'a Library,
    ) -> impl Iterator<Item = &'a Puzzle> {
        self.moments.iter().chain(&library.puzzles)
    }

    pub(super) fn all_tries(&self) -> impl Iterator<Item = &Tries> {
        self.puzzles.values()
    }

    /// The lesson in hand, or else the next one that has not been gone through.
    pub(crate) fn next_lesson(&self, library: &Library) -> Option<usize> {
        let lessons = &library.lessons;
        let latest = lessons.iter().position(|lesson| Some(&lesson.id) == self.latest.as_ref());
        let from = latest.unwrap_or(0);
        latest.filter(|&index| self.lesson(&lessons[index]).resume > 0).or_else(|| {
            (from..lessons.len()).chain(0..from).find(|&index| !self.has_ended(&lessons[index].id))
        })
    }
}

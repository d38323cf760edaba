//! How far the learner has come in the lessons, and how well each step has gone.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::history::ONE_ATTEMPT;
use super::memory::Grade;
use super::{Event, History, Time};
use crate::content::{Id, Lesson, Library};
use crate::tutor::{Mastery, Outcome};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LessonProgress {
    /// Steps that were finished rather than skipped.
    pub done: usize,
    /// The step at which to go on.
    pub resume: usize,
    pub has_ended: bool,
}

impl History {
    /// A lesson's events, each with the index of its step. Only its end has none.
    /// A step that has since been rewritten is passed over.
    fn events(&self, lesson: &Lesson) -> Vec<(Time, Option<usize>, &Event)> {
        let Some(events) = self.lessons.get(&lesson.id) else { return Vec::new() };
        let indexes = lesson.step_indexes();
        let placed = events.iter().filter_map(|(at, event)| match event {
            Event::Step { step, .. }
            | Event::Recall { step, .. }
            | Event::Back { step, .. }
            | Event::Mistake { step: Some(step), .. } => {
                Some((*at, Some(*indexes.get(step)?), event))
            }
            _ => Some((*at, None, event)),
        });
        placed.collect()
    }

    pub(crate) fn lesson(&self, lesson: &Lesson) -> LessonProgress {
        let events = self.events(lesson);
        let done = events.iter().filter_map(|&(_, index, event)| match event {
            Event::Step { outcome, .. } if *outcome != Outcome::Skipped => index,
            _ => None,
        });
        let resume = events.iter().rev().find_map(|&(_, index, event)| match event {
            Event::Step { .. } => index.map(|index| (index + 1).min(lesson.steps.len() - 1)),
            Event::Back { .. } => index,
            Event::End { .. } => Some(0),
            _ => None,
        });
        LessonProgress {
            done: done.collect::<FxHashSet<_>>().len(),
            resume: resume.unwrap_or(0),
            has_ended: self.has_ended(&lesson.id),
        }
    }

    /// The best that each step has gone. Each run through the lesson gives it one first try.
    pub(crate) fn trail(&self, lesson: &Lesson) -> Vec<Mastery> {
        let (mut trail, mut tried) =
            (vec![Mastery::Open; lesson.steps.len()], FxHashSet::default());
        for (_, index, event) in self.events(lesson) {
            match (index, event) {
                (None, _) => tried.clear(),
                (Some(index), Event::Mistake { .. }) => drop(tried.insert(index)),
                (
                    Some(index),
                    &(Event::Step { outcome, mistakes, hints, .. }
                    | Event::Recall { outcome, mistakes, hints, .. }),
                ) => {
                    let is_first = outcome != Outcome::Skipped
                        && tried.insert(index)
                        && matches!(event, Event::Step { .. });
                    let most = if is_first { Mastery::FirstTry } else { Mastery::Solved };
                    trail[index] =
                        trail[index].max(Mastery::of(outcome, mistakes, hints).min(most));
                }
                _ => {}
            }
        }
        trail
    }

    /// The steps that have gone wrong and not been got right on a later occasion, each with when.
    pub(super) fn missed_steps(&self, lesson: &Lesson) -> BTreeMap<usize, Time> {
        let mut missed = BTreeMap::<usize, Time>::new();
        for (at, index, event) in self.events(lesson) {
            let Some(index) = index else { continue };
            let grade = match *event {
                Event::Step { outcome, mistakes, hints, .. }
                | Event::Recall { outcome, mistakes, hints, .. } => {
                    Grade::of(outcome, mistakes, hints)
                }
                Event::Mistake { .. } => Some(Grade::Missed),
                _ => None,
            };
            let is_later = matches!(event, Event::Recall { .. })
                || missed.get(&index).is_some_and(|&then| at.days_since(then) > ONE_ATTEMPT);
            match grade {
                Some(Grade::Missed) => drop(missed.insert(index, at)),
                Some(_) if is_later => drop(missed.remove(&index)),
                _ => {}
            }
        }
        missed
    }

    pub(crate) fn has_ended(&self, lesson: &Id) -> bool {
        let events = self.lessons.get(lesson);
        events.is_some_and(|events| {
            events.iter().any(|(_, event)| matches!(event, Event::End { .. }))
        })
    }

    /// The lessons of a library that have been gone through.
    pub(crate) fn ended<'a>(&self, library: &'a Library) -> impl Iterator<Item = &'a Lesson> {
        library.lessons.iter().filter(|lesson| self.has_ended(&lesson.id))
    }

    pub(crate) fn lessons_ended(&self) -> usize {
        self.lessons.keys().filter(|lesson| self.has_ended(lesson)).count()
    }

    /// The lesson in hand, or else the next one that has not been gone through.
    /// Whoever knows the rules is not sent to the first part.
    pub(crate) fn next_lesson(&self, library: &Library) -> Option<usize> {
        let lessons = &library.lessons;
        let rules = library
            .parts()
            .next()
            .filter(|part| part.len() < lessons.len() && self.knows_rules(library));
        let start = rules.map_or(0, <[Lesson]>::len);
        let latest = lessons.iter().position(|lesson| Some(&lesson.id) == self.latest.as_ref());
        let from = latest.unwrap_or(0).max(start);
        latest.filter(|&index| self.lesson(&lessons[index]).resume > 0).or_else(|| {
            (from..lessons.len())
                .chain(start..from)
                .find(|&index| !self.has_ended(&lessons[index].id))
        })
    }
}

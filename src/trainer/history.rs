//! What the events of a log add up to, for the content of one origin.

use std::cell::LazyCell;

use rustc_hash::FxHashMap;

use super::memory::{Grade, Memory, Tries};
use super::record::Event;
use super::{GameResult, Time};
use crate::content::{Id, Level, Library, Missed, Origin, Puzzle, Rating, StepKey, first_rating};
use crate::tutor::{MistakeKind, Moment, Outcome};

/// A mistake this many days after the last one on its puzzle belongs to a new attempt.
pub(super) const ONE_ATTEMPT: f32 = 1.0 / 24.0;
/// A step that took this many mistakes was a struggle, even if it was solved.
const STRUGGLE: u32 = 3;
/// Someone who has taken no lesson knows the rules, once this many harder puzzles have been solved at sight.
const SELF_TAUGHT: usize = 3;

/// One go at a puzzle, or a wrong answer to a question drawn from it.
#[derive(Clone, Debug)]
pub(super) struct Attempt {
    pub puzzle: Option<Id>,
    /// Only a first meeting says how strong the learner is.
    pub first_grade: Option<Grade>,
    /// The puzzle's at the time. Older lines of the log have none.
    rating: Option<Rating>,
    pub mistakes: Vec<MistakeKind>,
}

impl Attempt {
    /// Adds a go to the puzzle's `tries`. One with no grade is no attempt.
    fn counted(
        tries: &mut Tries,
        puzzle: &Id,
        grade: Option<Grade>,
        rating: Option<Rating>,
        at: Time,
    ) -> Option<Self> {
        tries.count += 1;
        let first_grade = grade.filter(|_| tries.memory.is_none());
        tries.memory = Memory::after(tries.memory, grade?, at);
        Some(Self { puzzle: Some(puzzle.clone()), first_grade, rating, mistakes: Vec::new() })
    }
}

#[derive(Default)]
pub(crate) struct History {
    pub(super) lessons: FxHashMap<Id, Vec<(Time, Event)>>,
    puzzles: FxHashMap<Id, Tries>,
    /// The lesson last worked on.
    pub(super) latest: Option<Id>,
    /// The puzzles that have come from the learner's own games.
    moments: Vec<Puzzle>,
    pub(super) attempts: Vec<Attempt>,
    pub(super) mistakes: FxHashMap<MistakeKind, usize>,
    pub best_streak: usize,
    pub best_timed: usize,
    /// When a day's practice was last finished.
    pub practised: Option<Time>,
    said_rules_known: Option<bool>,
    pub(super) games: Vec<GameResult>,
    /// The steps that have gone badly and not since gone well, each with when.
    pub(super) struggles: FxHashMap<(Id, StepKey), Time>,
}

impl History {
    pub(super) fn of(events: &[(Time, Event)]) -> Self {
        let mut history = Self::default();
        events.iter().for_each(|(at, event)| history.absorb(*at, event));
        history
    }

    pub(super) fn absorb(&mut self, at: Time, event: &Event) {
        match event {
            Event::Course { .. } | Event::Carried | Event::Learner { .. } => {}
            Event::Moment { toml, number, played } => {
                let played = played.as_ref().and_then(|played| played.parse().ok());
                let missed = number.zip(played).map(|(number, played)| Missed { number, played });
                if let Some(Moment { puzzle, .. }) = Moment::read(toml.clone(), missed)
                    .filter(|new| !self.puzzles.contains_key(&new.puzzle.id))
                {
                    let mut memory = Memory::after(None, Grade::Missed, at);
                    memory.iter_mut().for_each(|memory| memory.interval = 0);
                    self.puzzles.insert(puzzle.id.clone(), Tries { memory, ..Tries::default() });
                    self.moments.push(puzzle);
                }
            }
            Event::Streak { length } => self.best_streak = self.best_streak.max(*length),
            Event::Timed { length } => self.best_timed = self.best_timed.max(*length),
            Event::Practised => self.practised = Some(at),
            Event::Rules { known } => (self.said_rules_known, self.latest) = (Some(*known), None),
            Event::Game(result) => self.games.push(*result),
            Event::Puzzle { puzzle, outcome, mistakes, hints, rating } => {
                let tries = self.tries_mut(puzzle);
                let is_graded = tries.went_wrong.take().is_some() && *mistakes > 0;
                tries.is_solved |= *outcome == Outcome::Solved;
                if !is_graded {
                    let grade = Grade::of(*outcome, *mistakes, *hints);
                    let attempt = Attempt::counted(tries, puzzle, grade, *rating, at);
                    self.attempts.extend(attempt);
                }
            }
            Event::Mistake { kind, puzzle, lesson, step, rating, .. } => {
                *self.mistakes.entry(*kind).or_default() += 1;
                match lesson.clone().zip(step.clone()) {
                    Some(place) => {
                        self.struggles.insert(place.clone(), at);
                        self.lessons.entry(place.0).or_default().push((at, event.clone()));
                    }
                    None => self.mistake(puzzle.as_ref(), *kind, *rating, at),
                }
            }
            Event::Step { lesson, .. }
            | Event::Recall { lesson, .. }
            | Event::Back { lesson, .. }
            | Event::End { lesson } => {
                if let Event::Step { step, outcome, mistakes, .. }
                | Event::Recall { step, outcome, mistakes, .. } = event
                {
                    let place = (lesson.clone(), step.clone());
                    if *mistakes >= STRUGGLE || matches!(outcome, Outcome::Shown | Outcome::Skipped)
                    {
                        self.struggles.insert(place, at);
                    } else {
                        self.struggles.remove(&place);
                    }
                }
                if !matches!(event, Event::Recall { .. }) {
                    self.latest = Some(lesson.clone());
                }
                self.lessons.entry(lesson.clone()).or_default().push((at, event.clone()));
            }
        }
    }

    fn tries_mut(&mut self, puzzle: &Id) -> &mut Tries {
        self.puzzles.entry(puzzle.clone()).or_default()
    }

    fn mistake(
        &mut self,
        puzzle: Option<&Id>,
        kind: MistakeKind,
        rating: Option<Rating>,
        at: Time,
    ) {
        match puzzle {
            Some(puzzle) => {
                let is_in_hand =
                    self.attempts.last().is_some_and(|last| last.puzzle.as_ref() == Some(puzzle));
                let tries = self.tries_mut(puzzle);
                let earlier = tries.went_wrong.replace(at);
                if !is_in_hand || earlier.is_none_or(|earlier| at.days_since(earlier) > ONE_ATTEMPT)
                {
                    let attempt = Attempt::counted(tries, puzzle, Some(Grade::Missed), rating, at);
                    self.attempts.extend(attempt);
                }
            }
            None => self.attempts.push(Attempt {
                puzzle: None,
                first_grade: None,
                rating: None,
                mistakes: Vec::new(),
            }),
        }
        self.attempts.last_mut().into_iter().for_each(|attempt| attempt.mistakes.push(kind));
    }

    /// The first meeting with each rated puzzle, and the rating that it then had.
    pub(super) fn first_meetings<'a>(
        &'a self,
        library: &'a Library,
    ) -> impl Iterator<Item = (Grade, Rating)> + 'a {
        let current = LazyCell::new(|| -> FxHashMap<&Id, Rating> {
            library.puzzles.iter().filter_map(|puzzle| Some((&puzzle.id, puzzle.rating?))).collect()
        });
        self.attempts.iter().filter_map(move |attempt| {
            let (grade, id) = (attempt.first_grade?, attempt.puzzle.as_ref()?);
            let first = || (library.origin == Origin::BuiltIn).then(|| first_rating(id))?;
            Some((grade, attempt.rating.or_else(first).or_else(|| current.get(id).copied())?))
        })
    }

    pub(crate) fn knows_rules(&self, library: &Library) -> bool {
        let is_telling = |&(grade, rating): &(Grade, Rating)| {
            grade == Grade::Clean && Level::of(rating) == Level::Harder
        };
        self.said_rules_known.unwrap_or_else(|| {
            self.lessons_ended() == 0
                && self.first_meetings(library).filter(is_telling).nth(SELF_TAUGHT - 1).is_some()
        })
    }

    /// Whether lists and counts hold it. One that has been withdrawn stays for whoever has met it.
    pub(crate) fn lists(&self, puzzle: &Puzzle) -> bool {
        !puzzle.is_withdrawn || self.puzzles.contains_key(&puzzle.id)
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
}

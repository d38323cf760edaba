//! A session together with its dealing and its log, as both front ends drive it.

use super::practice::has_theme;
use super::record::Event;
use super::{Plan, Practice, Progress, Skill};
use crate::content::Library;
use crate::solver::Limits;
use crate::tutor::{Card, Command, Deck, Item, Session, StepDone, Subject, View, wording};

/// What can be sat down to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Occupation {
    Lesson(usize),
    /// The library's puzzles in order and as written, from this one or else the first that is unsolved.
    Puzzles(Option<usize>),
    Practice(Plan),
}

/// A sitting before the slow work of opening its first step.
pub(crate) struct Opening {
    item: Item,
    pub index: usize,
    practice: Option<Practice>,
}

impl Opening {
    /// `None` if there is nothing to do.
    pub(crate) fn of(
        occupation: Occupation,
        progress: &Progress,
        library: &Library,
    ) -> Option<Self> {
        let history = progress.history(&library.origin);
        Some(match occupation {
            Occupation::Lesson(index) => {
                let mut lesson = library.lessons.get(index)?.clone();
                lesson.drill.retain(|theme| has_theme(library, theme));
                Self {
                    index: history.standing(&lesson).resume,
                    item: Item::Lesson(lesson),
                    practice: None,
                }
            }
            Occupation::Puzzles(chosen) => {
                let puzzles = Some(&library.puzzles).filter(|puzzles| !puzzles.is_empty())?;
                let unsolved =
                    || puzzles.iter().position(|puzzle| !history.tries(&puzzle.id).is_solved);
                let cards =
                    puzzles.iter().map(|puzzle| Card::of(puzzle, history.tries(&puzzle.id).count));
                let deck =
                    Deck { cards: cards.collect(), length: Some(puzzles.len()), farewell: None };
                Self {
                    item: Item::Cards(deck),
                    index: chosen.or_else(unsolved).unwrap_or(0),
                    practice: None,
                }
            }
            Occupation::Practice(plan) => {
                let mut practice = Practice::new(plan, history, library, progress.now());
                let deck = Deck {
                    cards: vec![practice.deal(history, library)?],
                    length: practice.length,
                    farewell: None,
                };
                Self { item: Item::Cards(deck), index: 0, practice: Some(practice) }
            }
        })
    }

    pub(crate) fn begin(self, limits: Limits) -> Sitting {
        Sitting {
            session: Session::new(self.item, self.index, limits),
            practice: self.practice,
            unsaved: Vec::new(),
        }
    }
}

/// A command goes through `prepare`, `handle` and `save`. Only `handle` can be slow.
pub(crate) struct Sitting {
    pub session: Session,
    practice: Option<Practice>,
    unsaved: Vec<Event>,
}

impl Sitting {
    /// Deals the next card, if the command moves past the last one.
    pub(crate) fn prepare(&mut self, command: Command, progress: &Progress, library: &Library) {
        let Some(practice) = self
            .practice
            .as_mut()
            .filter(|_| command == Command::Next && self.session.is_at_last_card())
        else {
            return;
        };
        let (history, clean, met) = (
            progress.history(&library.origin),
            self.session.clean_solves(),
            self.session.index() + 1,
        );
        let is_streak = practice.plan == Plan::Streak;
        if is_streak && clean > history.best_streak {
            self.unsaved.push(Event::Streak { length: clean });
        }
        match (!is_streak || clean == met).then(|| practice.deal(history, library)).flatten() {
            Some(card) => self.session.add_card(card),
            None => {
                let skill = Skill::of(history, library);
                let result = if is_streak {
                    wording::streak(clean, history.best_streak.max(clean))
                } else {
                    wording::first_tries(clean, met)
                };
                let rating = (!skill.course.is_empty())
                    .then(|| wording::rating(skill.rating().0, skill.is_settled()));
                self.session
                    .close_deck([result].into_iter().chain(rating).collect::<Vec<_>>().join("\n"));
            }
        }
    }

    pub(crate) fn handle(&mut self, command: Command) -> View {
        let done = self.session.handle(command);
        let (index, kind) = (self.session.index(), self.session.mistake());
        match self.session.item() {
            Item::Lesson(lesson) => {
                let (id, key) =
                    (|| lesson.id.clone(), |index: usize| lesson.steps[index].key.clone());
                self.unsaved.extend(kind.map(|kind| Event::Mistake {
                    kind,
                    puzzle: None,
                    lesson: Some(id()),
                    step: Some(key(index)),
                }));
                if let Some(StepDone { index, outcome, mistakes, hints }) = done {
                    self.unsaved.push(Event::Step {
                        lesson: id(),
                        step: key(index),
                        outcome,
                        mistakes,
                        hints,
                    });
                    self.unsaved.extend(
                        (index + 1 == lesson.steps.len()).then(|| Event::End { lesson: id() }),
                    );
                } else if command == Command::Back {
                    self.unsaved.push(Event::Back { lesson: id(), step: key(index) });
                }
            }
            Item::Cards(Deck { cards, .. }) => {
                let puzzle = |index: usize| match &cards[index].subject {
                    Subject::Puzzle(id) => Some(id.clone()),
                    Subject::Question => None,
                };
                self.unsaved.extend(kind.map(|kind| Event::Mistake {
                    kind,
                    puzzle: puzzle(index),
                    lesson: None,
                    step: None,
                }));
                self.unsaved.extend(done.and_then(
                    |StepDone { index, outcome, mistakes, hints }| {
                        Some(Event::Puzzle { puzzle: puzzle(index)?, outcome, mistakes, hints })
                    },
                ));
            }
        }
        self.session.view()
    }

    pub(crate) fn save(&mut self, progress: &mut Progress, library: &Library) {
        self.unsaved.drain(..).for_each(|event| progress.record(&library.origin, event));
    }

    /// All three, for a front end that can wait.
    pub(crate) fn send(
        &mut self,
        command: Command,
        progress: &mut Progress,
        library: &Library,
    ) -> View {
        self.prepare(command, progress, library);
        let view = self.handle(command);
        self.save(progress, library);
        view
    }
}

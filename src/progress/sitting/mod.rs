//! A lesson, a practice or a game together with its saving, as both front ends drive it.

mod playing;
mod studying;

use std::path::PathBuf;

pub(crate) use playing::Fixture;

use super::practice::{Practice, has_theme};
use super::record::Event;
use super::{Plan, Progress};
use crate::content::{GameRecord, Library, Origin};
use crate::opponent::Rival;
use crate::rules::Colour;
use crate::solver::Limits;
use crate::tutor::{Card, Command, Deck, Item, Moment, Session, Suggestion, View, moments};
use playing::Playing;
use studying::Studying;

/// What can be sat down to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Occupation {
    Lesson(usize),
    /// The library's puzzles in order and as written, from this one or else the first that is unsolved.
    Puzzles(Option<usize>),
    Practice(Plan),
    Game(Box<Fixture>),
}

impl Occupation {
    pub(crate) fn suggested(suggestion: &Suggestion, library: &Library) -> Option<Self> {
        match suggestion {
            Suggestion::Drill(themes) => Some(Self::Practice(Plan::Drill(themes.clone()))),
            Suggestion::Lesson(id) => {
                library.lessons.iter().position(|lesson| lesson.id == *id).map(Self::Lesson)
            }
            Suggestion::Game => {
                Fixture::of(Default::default()).map(|fixture| Self::Game(Box::new(fixture)))
            }
        }
    }
}

/// A sitting before the slow work of opening its first step.
pub(crate) enum Opening {
    Study {
        item: Item,
        index: usize,
        practice: Option<Practice>,
    },
    /// With an outside engine if there is one, and a further file to keep the game in.
    Game {
        fixture: Fixture,
        engine: Option<Box<dyn Rival>>,
        file: Option<PathBuf>,
    },
    /// Puzzles that are new to the learner's log.
    Review(Vec<Moment>),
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
                Self::Study {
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
                Self::Study {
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
                Self::Study { item: Item::Cards(deck), index: 0, practice: Some(practice) }
            }
            Occupation::Game(fixture) => Self::Game { fixture: *fixture, engine: None, file: None },
        })
    }

    /// `None` if nothing was missed. `side` of `None` looks at both.
    pub(crate) fn review(record: &GameRecord, side: Option<Colour>) -> Option<Self> {
        Some(moments(&record.game, side, &Limits::default()))
            .filter(|found| !found.is_empty())
            .map(Self::Review)
    }

    /// Overrides the place that saved progress gives.
    #[must_use]
    pub(crate) fn at(self, index: usize) -> Self {
        match self {
            Self::Study { item, practice, .. } => Self::Study { item, index, practice },
            other => other,
        }
    }

    pub(crate) fn begin(self, limits: Limits) -> Sitting {
        let mut unsaved = Vec::new();
        let is_from_game = !matches!(self, Self::Study { .. });
        let table = match self {
            Self::Study { item, index, practice } => Table::Study(Box::new(Studying {
                session: Session::new(item, index, limits.clone()),
                practice,
            })),
            Self::Game { fixture, engine, file } => {
                Table::Game(Box::new(Playing::new(fixture, engine, file, limits.clone())))
            }
            Self::Review(found) => {
                let cards = found.iter().map(|moment| Card::of(&moment.puzzle, 0)).collect();
                let deck = Deck {
                    cards,
                    length: Some(found.len()),
                    farewell: Some(crate::tutor::wording::REVIEWED.into()),
                };
                unsaved.extend(found.into_iter().map(|Moment { toml, .. }| Event::Moment { toml }));
                Table::Study(Box::new(Studying {
                    session: Session::new(Item::Cards(deck), 0, limits.clone()),
                    practice: None,
                }))
            }
        };
        Sitting { table, limits, unsaved, is_from_game }
    }
}

enum Table {
    Study(Box<Studying>),
    Game(Box<Playing>),
}

/// A command goes through `prepare`, `handle` and `settle`. Only `handle` can be slow.
pub(crate) struct Sitting {
    table: Table,
    limits: Limits,
    unsaved: Vec<Event>,
    /// What comes of a game belongs with the built-in content, whichever course is open.
    is_from_game: bool,
}

impl Sitting {
    pub(crate) fn session(&self) -> Option<&Session> {
        match &self.table {
            Table::Study(studying) => Some(&studying.session),
            Table::Game(_) => None,
        }
    }

    /// Has `Command::Save` write this file.
    pub(crate) fn save_next_to(&mut self, file: PathBuf) {
        if let Table::Game(playing) = &mut self.table {
            playing.copy = Some(file);
        }
    }

    pub(crate) fn prepare(&mut self, command: Command, progress: &Progress, library: &Library) {
        if let Table::Study(studying) = &mut self.table {
            studying.prepare(command, progress, library, &mut self.unsaved);
        }
    }

    pub(crate) fn handle(&mut self, command: Command) {
        match &mut self.table {
            Table::Study(studying) => studying.handle(command, &mut self.unsaved),
            Table::Game(playing) => {
                if let Some(found) = playing.handle(command) {
                    *self = Opening::Review(found).begin(self.limits.clone());
                }
            }
        }
    }

    /// Saves what has happened, and gives what to show.
    pub(crate) fn settle(&mut self, progress: &mut Progress, library: &Library) -> View {
        let origin = if self.is_from_game { &Origin::BuiltIn } else { &library.origin };
        self.unsaved.drain(..).for_each(|event| progress.record(origin, event));
        match &mut self.table {
            Table::Study(studying) => studying.session.view(),
            Table::Game(playing) => playing.settle(progress),
        }
    }

    /// All three, for a front end that can wait.
    pub(crate) fn send(
        &mut self,
        command: Command,
        progress: &mut Progress,
        library: &Library,
    ) -> View {
        self.prepare(command, progress, library);
        self.handle(command);
        self.settle(progress, library)
    }
}

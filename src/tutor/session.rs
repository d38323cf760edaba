//! A run through a lesson's steps, or through a list of puzzles.

use std::collections::HashMap;

use super::reason::Notice;
use super::{
    Card, Command, Exercise, Feedback, Match, MistakeKind, Outcome, Passage, Phase, Place, Prompt,
    Stage, Suggestion, Title, Unplayable, View,
};
use crate::content::{Lesson, Step, Task};
use crate::solver::Limits;

/// What a session goes through.
#[derive(Clone, Debug)]
pub(crate) enum Item {
    Lesson(Lesson),
    Cards(Deck),
}

/// Puzzles and questions. More may be dealt as the session goes.
#[derive(Clone, Debug)]
pub(crate) struct Deck {
    /// Never empty.
    pub cards: Vec<Card>,
    /// How many there will be, if that is known.
    pub length: Option<usize>,
    /// Set once no more will be dealt.
    pub farewell: Option<Vec<Passage>>,
}

impl Item {
    fn len(&self) -> usize {
        match self {
            Self::Lesson(lesson) => lesson.steps.len(),
            Self::Cards(deck) => deck.cards.len(),
        }
    }

    fn step(&self, index: usize) -> &Step {
        match self {
            Self::Lesson(lesson) => &lesson.steps[index],
            Self::Cards(deck) => &deck.cards[index].step,
        }
    }
}

/// A step that has just been finished, for the learner's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StepDone {
    pub index: usize,
    pub outcome: Outcome,
    pub mistakes: u32,
    pub hints: u32,
}

pub(crate) struct Session {
    item: Item,
    limits: Limits,
    index: usize,
    exercise: Result<Exercise, Unplayable>,
    /// If the step is a game, it is played here, on the exercise's board.
    game: Option<Match>,
    /// What each step left on the board, where the learner has been through it.
    left: Vec<Option<Stage>>,
    /// The step before this one, if it was a fight and was won.
    won: Option<Exercise>,
    /// Whether each step that has been reported went well the first time.
    first_tries: HashMap<usize, bool>,
    /// What the last command got wrong.
    mistake: Option<MistakeKind>,
    /// The search was stopped while the step was being opened.
    was_stopped: bool,
    is_reported: bool,
    is_finished: bool,
    feedback: Feedback,
}

impl Session {
    pub(crate) fn new(item: Item, index: usize, limits: Limits) -> Self {
        let index = index.min(item.len() - 1);
        let left = vec![None; item.len()];
        let exercise = open(&item, index, None, &limits);
        let mut session = Self {
            item,
            limits,
            index,
            exercise,
            game: None,
            left,
            won: None,
            first_tries: HashMap::new(),
            mistake: None,
            was_stopped: false,
            is_reported: false,
            is_finished: false,
            feedback: Feedback::default(),
        };
        session.begin_game(0);
        session
    }

    fn begin_game(&mut self, seed: u64) {
        self.game = match (&self.item.step(self.index).task, &self.exercise) {
            (&Task::Game { first_capture }, Ok(exercise)) => Some(Match::of_step(
                exercise.game().clone(),
                first_capture,
                seed,
                self.limits.clone(),
            )),
            _ => None,
        };
    }

    pub(crate) const fn item(&self) -> &Item {
        &self.item
    }

    pub(crate) const fn index(&self) -> usize {
        self.index
    }

    pub(crate) const fn mistake(&self) -> Option<MistakeKind> {
        self.mistake
    }

    /// How many steps were solved at the first try, with no hint.
    pub(crate) fn clean_solves(&self) -> usize {
        self.first_tries.values().filter(|&&is_clean| is_clean).count()
    }

    /// Whether going on needs another card, or else the end of the deck.
    pub(crate) fn is_at_last_card(&self) -> bool {
        matches!(&self.item, Item::Cards(deck) if deck.farewell.is_none() && self.index + 1 == deck.cards.len())
    }

    pub(crate) fn add_card(&mut self, card: Card) {
        if let Item::Cards(deck) = &mut self.item {
            deck.cards.push(card);
            self.left.push(None);
        }
    }

    pub(crate) fn close_deck(&mut self, farewell: Vec<Passage>) {
        if let Item::Cards(deck) = &mut self.item {
            (deck.length, deck.farewell) = (Some(deck.cards.len()), Some(farewell));
        }
    }

    pub(crate) fn handle(&mut self, command: Command) -> Option<StepDone> {
        (self.feedback, self.mistake) = (Feedback::default(), None);
        match command {
            Command::Back => {
                if self.is_finished || self.index > 0 {
                    let _ = self.go_to(self.index - usize::from(!self.is_finished));
                    self.won = None;
                }
                None
            }
            Command::Reopen => {
                if let Some(won) = self.won.take() {
                    (self.exercise, self.index, self.is_reported) = (Ok(won), self.index - 1, true);
                    self.game = None;
                }
                self.is_finished = false;
                None
            }
            _ if self.is_finished => None,
            Command::Next => self.next(),
            Command::Retry if self.was_stopped => {
                let _ = self.go_to(self.index);
                None
            }
            Command::Retry if self.game.is_some() => {
                self.begin_game(
                    self.game.as_ref().map_or(0, |game| game.record().game.moves().len() as u64),
                );
                None
            }
            _ if self.game.is_some() => {
                let game = self.game.as_mut()?;
                game.handle(command);
                game.is_over().then(|| self.report(Outcome::Solved))?
            }
            _ => {
                let exercise = self.exercise.as_mut().ok()?;
                let earlier = exercise.mistakes().len();
                self.feedback = exercise.handle(command);
                self.mistake = exercise.mistakes().get(earlier).copied();
                let outcome = exercise.outcome()?;
                self.report(outcome)
            }
        }
    }

    fn next(&mut self) -> Option<StepDone> {
        let is_unsolved = self.exercise.as_ref().map_or(true, Exercise::is_unsolved)
            || self.game.as_ref().is_some_and(|game| !game.is_over());
        let done = self.report(if is_unsolved { Outcome::Skipped } else { Outcome::Read });
        let following = self.index + 1;
        if following == self.item.len() {
            (self.is_finished, self.won) = (true, None);
            return done;
        }
        if self.item.step(following).setup.is_none() {
            self.left[self.index] = self.exercise.as_mut().ok().and_then(Exercise::leave);
        }
        self.won = self
            .go_to(following)
            .ok()
            .and_then(|mut left| (!is_unsolved && left.is_won_fight()).then_some(left));
        done
    }

    /// Returns the step that is left.
    fn go_to(&mut self, index: usize) -> Result<Exercise, Unplayable> {
        let left = index.checked_sub(1).and_then(|before| self.left[before].as_ref());
        let opened = open(&self.item, index, left, &self.limits);
        self.was_stopped = opened.is_err() && self.limits.is_interrupted();
        (self.index, self.is_reported, self.is_finished) = (index, false, false);
        let left = std::mem::replace(&mut self.exercise, opened);
        self.begin_game(0);
        left
    }

    /// A step is reported once a visit, however often it is retried.
    fn report(&mut self, outcome: Outcome) -> Option<StepDone> {
        let (mistakes, hints) = self
            .exercise
            .as_ref()
            .map_or((0, 0), |exercise| (exercise.mistakes().len() as u32, exercise.hints()));
        self.first_tries
            .entry(self.index)
            .or_insert(outcome == Outcome::Solved && mistakes + hints == 0);
        (!std::mem::replace(&mut self.is_reported, true)).then_some(StepDone {
            index: self.index,
            outcome,
            mistakes,
            hints,
        })
    }

    pub(crate) fn view(&mut self) -> View {
        let (title, place, say, suggestion) = self.heading();
        let mut view = View {
            phase: if self.is_finished { Phase::Finished } else { Phase::Explaining },
            title,
            place,
            say,
            prompt: Prompt::Nothing,
            scene: None,
            feedback: self.feedback.clone(),
            commands: (self.index > 0 || self.is_finished)
                .then_some(Command::Back)
                .into_iter()
                .collect(),
            shows_liberties: false,
            suggestion,
        };
        match (&self.game, &mut self.exercise) {
            _ if self.is_finished => return view,
            (Some(game), _) => return in_lesson(game, self.item.step(self.index), view),
            (None, Ok(exercise)) => {
                view.commands.extend(exercise.commands());
                (view.prompt, view.scene) = (exercise.prompt(), exercise.scene());
                view.shows_liberties = exercise.shows_liberties();
                view.phase = match exercise.outcome() {
                    Some(_) => Phase::Solved,
                    None if exercise.is_unsolved() => Phase::Unsolved,
                    None => Phase::Explaining,
                };
            }
            (None, Err(_)) if self.was_stopped => {
                view.feedback = Feedback::saying(Notice::Stopped);
                view.commands.push(Command::Retry);
            }
            (None, Err(fault)) => {
                view.feedback = Feedback::saying(Notice::Unplayable(fault.flaw.clone()))
            }
        }
        view.commands.push(Command::Next);
        view
    }

    fn heading(&self) -> (Title, Place, Vec<Passage>, Option<Suggestion>) {
        let index = self.index;
        match &self.item {
            Item::Lesson(Lesson { title, steps, drill, .. }) => {
                let (say, suggestion) = match drill.first() {
                    _ if !self.is_finished => (Passage::Written(steps[index].say.clone()), None),
                    first => {
                        let is_game = |theme: &String| theme == Suggestion::GAME;
                        let suggestion = first.map(|theme| {
                            if is_game(theme) {
                                Suggestion::Game
                            } else {
                                Suggestion::Drill(drill.clone())
                            }
                        });
                        (Passage::EndOfLesson(title.clone()), suggestion)
                    }
                };
                (
                    Title::Written(title.clone()),
                    Place::Step { index, total: steps.len() },
                    vec![say],
                    suggestion,
                )
            }
            Item::Cards(Deck { cards, length, farewell }) => {
                let Card { title, say, suggestion, .. } = &cards[index];
                let (say, suggestion) = if self.is_finished {
                    (farewell.clone().unwrap_or(vec![Passage::EndOfPuzzles]), None)
                } else {
                    (say.clone(), suggestion.clone())
                };
                (title.clone(), Place::Puzzle { index, total: *length }, say, suggestion)
            }
        }
    }
}

/// The teacher's words stand over a game while it is played, and after it.
fn in_lesson(game: &Match, step: &Step, lesson: View) -> View {
    let own = game.view();
    let words = match own.phase {
        Phase::Playing | Phase::Replying => Some(&step.say),
        Phase::Over => step.after.as_ref(),
        _ => None,
    };
    View {
        say: words.map_or(own.say, |words| vec![Passage::Written(words.clone())]),
        commands: [own.commands, lesson.commands, vec![Command::Retry, Command::Next]].concat(),
        title: lesson.title,
        place: lesson.place,
        ..own
    }
}

/// Opens a step on the position that the learner left, or else on the one that the tutor's own answers leave.
fn open(
    item: &Item,
    index: usize,
    left: Option<&Stage>,
    limits: &Limits,
) -> Result<Exercise, Unplayable> {
    let step = item.step(index);
    let on_own = left.and_then(|left| Exercise::new(step, Some(left), limits.clone()).ok());
    let mut exercise = on_own.map_or_else(
        || {
            let first =
                (0..=index).rfind(|&earlier| item.step(earlier).setup.is_some()).unwrap_or(0);
            let left = (first..index).try_fold(None, |left, earlier| {
                Ok(Exercise::new(item.step(earlier), left.as_ref(), limits.clone())?.leave())
            })?;
            Exercise::new(step, left.as_ref(), limits.clone())
        },
        Ok,
    )?;
    if let Item::Cards(deck) = item {
        exercise.set_attempts(deck.cards[index].attempts);
    }
    Ok(exercise)
}

//! Deals the cards of a practice one at a time, so that each suits the learner as of the last.

use fastrand::Rng;

use super::memory::Grade;
use super::trouble::{Trouble, recurring};
use super::{History, Skill, Time};
use crate::content::{Id, Level, Library, Puzzle, Rating, Turn};
use crate::text::stable_hash;
use crate::tutor::{Card, MistakeKind, Passage, Quiz, Suggestion, Title};

const NEW_A_DAY: usize = 10;
const MOST_REVIEWS: usize = 20;
const DRILL: usize = 5;
const BY_THEME: usize = 10;
/// One new card in this many asks for a status.
const STATUS_EVERY: usize = 5;
/// Puzzles this close to the aim are as good as each other.
const SPREAD: u32 = 60;
/// A learner who is solving everything leaves the taught themes once they are this far off the aim.
/// Any other leaves them at twice that.
const OUTGROWN: u32 = 100;
const STREAK_START: u32 = 300;
const STREAK_STEP: u32 = 45;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Plan {
    /// The reviews that are due, and then new puzzles.
    Today,
    /// No theme means any.
    Chosen {
        themes: Vec<String>,
        level: Option<Level>,
    },
    /// A few on the themes of a lesson.
    Drill(Vec<String>),
    Missed,
    /// These puzzles, in order.
    Listed(Vec<Id>),
    /// Ever harder, until the first slip.
    Streak,
}

pub(crate) struct Practice {
    pub plan: Plan,
    /// The puzzles that come first, whatever happens. The next is last.
    queue: Vec<Id>,
    /// `None` for a streak.
    pub length: Option<usize>,
    dealt: usize,
    shown: Vec<Id>,
    last_theme: Option<String>,
    treated: Vec<MistakeKind>,
    random: Rng,
}

/// The puzzles whose review is due, the longest overdue first.
pub(crate) fn due<'a>(history: &'a History, library: &'a Library, now: Time) -> Vec<&'a Puzzle> {
    let dated = history
        .reviewable(library)
        .filter_map(|puzzle| Some((history.tries(&puzzle.id).due()?, puzzle)));
    let mut due: Vec<_> = dated.filter(|&(due, _)| due <= now).collect();
    due.sort_by_key(|&(due, _)| due);
    due.into_iter().map(|(_, puzzle)| puzzle).collect()
}

/// Whether a practice on this theme would have anything to show.
pub(crate) fn has_theme(library: &Library, theme: &str) -> bool {
    match Quiz::named(theme) {
        Some(Quiz::Status) => {
            library.puzzles.iter().any(|puzzle| puzzle.problem.goal.is_life_and_death())
        }
        Some(_) => true,
        None => {
            theme == Suggestion::GAME
                || library.puzzles.iter().any(|puzzle| puzzle.has_theme(theme))
        }
    }
}

impl Practice {
    pub(crate) fn new(plan: Plan, history: &History, library: &Library, now: Time) -> Self {
        let first: Vec<&Puzzle> = match plan {
            Plan::Today => due(history, library, now),
            Plan::Missed => history
                .reviewable(library)
                .filter(|puzzle| history.tries(&puzzle.id).is_missed())
                .collect(),
            Plan::Listed(ref ids) => ids.iter().filter_map(|id| library.puzzle(id)).collect(),
            _ => Vec::new(),
        };
        let queue: Vec<Id> =
            first.iter().take(MOST_REVIEWS).rev().map(|puzzle| puzzle.id.clone()).collect();
        let mut practice = Self {
            plan,
            queue,
            length: None,
            dealt: 0,
            shown: Vec::new(),
            last_theme: None,
            treated: Vec::new(),
            random: Rng::with_seed(now.0),
        };
        let fitting = library.puzzles.iter().filter(|puzzle| practice.fits(puzzle)).count();
        let is_endless = practice.themes().iter().any(|theme| Quiz::named(theme).is_some());
        let up_to = |most: usize| if is_endless { most } else { most.min(fitting) };
        practice.length = match practice.plan {
            Plan::Today => Some(up_to(practice.queue.len() + NEW_A_DAY).max(practice.queue.len())),
            Plan::Chosen { .. } => Some(up_to(BY_THEME)),
            Plan::Drill(_) => Some(up_to(DRILL)),
            Plan::Missed | Plan::Listed(_) => Some(practice.queue.len()),
            Plan::Streak => None,
        };
        practice
    }

    fn themes(&self) -> &[String] {
        match &self.plan {
            Plan::Chosen { themes, .. } | Plan::Drill(themes) => themes,
            _ => &[],
        }
    }

    fn fits(&self, puzzle: &Puzzle) -> bool {
        let is_at_level = match self.plan {
            Plan::Chosen { level: Some(level), .. } => puzzle.rating.map(Level::of) == Some(level),
            _ => true,
        };
        is_at_level
            && (self.themes().is_empty()
                || self.themes().iter().any(|theme| puzzle.has_theme(theme)))
    }

    /// `None` when the practice is over.
    pub(crate) fn deal(&mut self, history: &History, library: &Library) -> Option<Card> {
        if self.length.is_some_and(|length| self.dealt >= length) {
            return None;
        }
        let card = match self.queue.pop() {
            Some(id) => {
                let card =
                    self.show(history.reviewable(library).find(|puzzle| puzzle.id == id)?, history);
                if matches!(self.plan, Plan::Listed(_)) {
                    card
                } else {
                    Card { title: Title::Review, ..card }
                }
            }
            None => {
                let aim = Skill::of(history, library).aim();
                self.remedy(history, library, aim).or_else(|| self.fresh(history, library, aim))?
            }
        };
        self.dealt += 1;
        Some(card)
    }

    fn show(&mut self, puzzle: &Puzzle, history: &History) -> Card {
        let attempts = history.tries(&puzzle.id).count;
        self.shown.push(puzzle.id.clone());
        self.last_theme = puzzle.themes.first().cloned();
        Card::of(&turned(puzzle, attempts), attempts)
    }

    /// A different puzzle on the idea behind a mistake that recurs, with the offer of its lesson.
    fn remedy(&mut self, history: &History, library: &Library, aim: Rating) -> Option<Card> {
        matches!(self.plan, Plan::Today | Plan::Chosen { .. }).then_some(())?;
        let Trouble { kind, theme, times } = recurring(history, library)
            .into_iter()
            .find(|trouble| !self.treated.contains(&trouble.kind))?;
        self.treated.push(kind);
        let mut card = match Quiz::named(&theme) {
            Some(quiz) => self.question(quiz, history, library, aim)?,
            None => {
                let puzzle =
                    self.nearest(history, library, aim, |puzzle| puzzle.has_theme(&theme))?;
                self.show(puzzle, history)
            }
        };
        let lesson = library.lesson_on(&theme);
        let title = lesson.map(|lesson| lesson.title.clone());
        card.say.insert(0, Passage::Recurring { kind, theme, times, lesson: title });
        Some(Card {
            suggestion: lesson.map(|lesson| Suggestion::Lesson(lesson.id.clone())),
            ..card
        })
    }

    fn fresh(&mut self, history: &History, library: &Library, aim: Rating) -> Option<Card> {
        let themes = self.themes().to_vec();
        if let Some(quiz) =
            themes.get(self.dealt % themes.len().max(1)).and_then(|theme| Quiz::named(theme))
        {
            return self.question(quiz, history, library, aim);
        }
        // In mixed practice a title would give the theme away, and a game gives none.
        let (puzzle, title) = match self.plan {
            Plan::Today => match self.todays_question(history, library, aim) {
                Some(card) => return Some(card),
                None => (self.todays_puzzle(history, library, aim)?, Some(Title::Today)),
            },
            Plan::Streak => {
                let start = STREAK_START.max(aim.0.saturating_sub(8 * STREAK_STEP));
                (
                    self.nearest(
                        history,
                        library,
                        Rating(start + STREAK_STEP * self.dealt as u32),
                        |_| true,
                    )?,
                    Some(Title::Streak),
                )
            }
            _ => {
                let fitting: Vec<&Puzzle> =
                    library.puzzles.iter().filter(|puzzle| self.fits(puzzle)).collect();
                let is_main = |puzzle: &Puzzle| {
                    puzzle.themes.first().is_some_and(|main| themes.contains(main))
                };
                let is_drill = matches!(self.plan, Plan::Drill(_));
                let main = self.nearest_of(
                    history,
                    fitting.iter().copied().filter(|puzzle| is_drill && is_main(puzzle)),
                    aim,
                );
                (main.or_else(|| self.nearest_of(history, fitting.into_iter(), aim))?, None)
            }
        };
        let card = self.show(puzzle, history);
        Some(Card { title: title.unwrap_or(card.title), ..card })
    }

    fn todays_question(
        &mut self,
        history: &History,
        library: &Library,
        aim: Rating,
    ) -> Option<Card> {
        let taught = taught(history, library);
        let is_due = (self.dealt + 1).is_multiple_of(STATUS_EVERY)
            && (taught.is_empty() || taught.contains(&Quiz::Status.theme()));
        is_due.then(|| self.question(Quiz::Status, history, library, aim))?
    }

    fn todays_puzzle<'a>(
        &mut self,
        history: &History,
        library: &'a Library,
        aim: Rating,
    ) -> Option<&'a Puzzle> {
        let taught = taught(history, library);
        let is_taught = |puzzle: &Puzzle| {
            puzzle.themes.first().is_some_and(|theme| taught.contains(&theme.as_str()))
        };
        let firsts = history.attempts.iter().rev().filter_map(|attempt| attempt.first_grade);
        let is_flying = firsts.take(4).filter(|&grade| grade == Grade::Clean).count() == 4;
        let has_a_rating = history.attempts.len() >= NEW_A_DAY;
        let slack = if is_flying {
            OUTGROWN
        } else if has_a_rating {
            2 * OUTGROWN
        } else {
            aim.0
        };
        let suits = |puzzle: &&Puzzle| {
            history.tries(&puzzle.id).count == 0
                && puzzle.rating.is_none_or(|rating| rating.0 + slack >= aim.0)
        };
        self.nearest(history, library, aim, is_taught)
            .filter(suits)
            .or_else(|| self.nearest(history, library, aim, |_| true))
    }

    fn question(
        &mut self,
        quiz: Quiz,
        history: &History,
        library: &Library,
        aim: Rating,
    ) -> Option<Card> {
        if quiz != Quiz::Status {
            return Card::counting(quiz, &mut self.random);
        }
        let (taught, is_mixed) = (
            taught(history, library),
            self.plan == Plan::Today || matches!(self.plan, Plan::Drill(_)),
        );
        let is_known = |puzzle: &Puzzle| {
            !is_mixed
                || taught.is_empty()
                || puzzle.themes.first().is_some_and(|theme| taught.contains(&theme.as_str()))
        };
        // A ko has no plain status, so a few may have to be tried.
        (0..STATUS_EVERY).find_map(|_| {
            let is_fit =
                |puzzle: &Puzzle| puzzle.problem.goal.is_life_and_death() && puzzle.is_proved;
            let puzzle = self
                .nearest(history, library, aim, |puzzle| is_fit(puzzle) && is_known(puzzle))
                .or_else(|| self.nearest(history, library, aim, is_fit))?;
            self.shown.push(puzzle.id.clone());
            Card::status(&turned(puzzle, self.random.usize(..14)), &mut self.random)
        })
    }

    fn nearest<'a>(
        &mut self,
        history: &History,
        library: &'a Library,
        aim: Rating,
        is_wanted: impl Fn(&Puzzle) -> bool,
    ) -> Option<&'a Puzzle> {
        self.nearest_of(history, library.puzzles.iter().filter(|puzzle| is_wanted(puzzle)), aim)
    }

    /// One that has not been seen if there is any, near the aim, and on another theme than the last.
    fn nearest_of<'a>(
        &mut self,
        history: &History,
        puzzles: impl Iterator<Item = &'a Puzzle>,
        aim: Rating,
    ) -> Option<&'a Puzzle> {
        puzzles.filter(|puzzle| !self.shown.contains(&puzzle.id)).min_by_key(|puzzle| {
            let gap = puzzle.rating.map_or(0, |rating| rating.0.abs_diff(aim.0));
            let repeats = u32::from(puzzle.themes.first() == self.last_theme.as_ref());
            (
                history.tries(&puzzle.id).count > 0,
                gap.max(SPREAD).saturating_add(repeats * SPREAD + self.random.u32(..SPREAD)),
            )
        })
    }
}

/// The themes of the lessons that have been gone through.
fn taught<'a>(history: &History, library: &'a Library) -> Vec<&'a str> {
    let ended = library.lessons.iter().filter(|lesson| history.has_ended(&lesson.id));
    ended.flat_map(|lesson| &lesson.drill).map(String::as_str).collect()
}

fn turned(puzzle: &Puzzle, attempts: usize) -> Puzzle {
    puzzle.turned(Turn::nth(stable_hash(puzzle.id.as_str().bytes()) as usize % 28 + attempts))
}

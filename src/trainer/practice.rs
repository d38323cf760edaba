//! Deals the cards of a practice one at a time, so that each suits the learner as of the last.

use std::time::Duration;

use fastrand::Rng;

use super::syllabus::Syllabus;
use super::trouble::{Trouble, recurring};
use super::{Calendar, History, Plan, Review, Skill, Time, due, missed, sets};
use crate::chance::Chance;
use crate::content::{Id, Library, Origin, Puzzle, Rating, Turn};
use crate::rules::Symmetry;
use crate::text::stable_hash;
use crate::tutor::{Card, MistakeKind, Passage, Quiz, Suggestion, Title};

const NEW_A_DAY: usize = 10;
const MOST_REVIEWS: usize = 20;
const DRILL: usize = 5;
const BY_THEME: usize = 10;
/// One new card in this many asks for a status.
const STATUS_EVERY: usize = 5;
/// A ko has no plain status, and nor has a fight that is too long to read, so several may be tried.
const STATUS_TRIES: usize = 20;
/// Puzzles this close to the aim are as good as each other.
const SPREAD: u32 = 60;
const STREAK_START: u32 = 300;
const STREAK_STEP: u32 = 45;
/// A timed run gets harder more slowly than a streak.
const STREAK_RESERVE: usize = 15;
const TIMED_STEP: u32 = 20;
const TIMED_RUN: Duration = Duration::from_secs(180);
const PLACEMENT: usize = 8;
/// A puzzle this far below the aim is solved nine times in ten.
const TOO_EASY: u32 = 200;
/// Nobody is said to have outgrown anything on fewer puzzles than this.
const LEAST_RATED: usize = 10;

/// What a card is dealt from.
struct Source<'a> {
    history: &'a History,
    library: &'a Library,
    syllabus: Syllabus<'a>,
    aim: Rating,
}

pub(crate) struct Practice {
    pub plan: Plan,
    /// What comes first, whatever happens. The next is last.
    queue: Vec<Review>,
    /// `None` for a streak or a timed run.
    pub length: Option<usize>,
    pub deadline: Option<Time>,
    dealt: usize,
    shown: Vec<Id>,
    last_theme: Option<String>,
    last_rating: Option<Rating>,
    treated: Vec<MistakeKind>,
    /// The learner has been told so.
    was_outgrown: bool,
    random: Rng,
}

/// Whether a practice on this theme would have anything to show.
pub(crate) fn has_theme(library: &Library, theme: &str) -> bool {
    match Quiz::named(theme) {
        Some(Quiz::Status) => library.puzzles.iter().any(|puzzle| puzzle.is_life_and_death()),
        Some(_) => true,
        None => {
            theme == Suggestion::GAME
                || library.puzzles.iter().any(|puzzle| puzzle.has_theme(theme))
        }
    }
}

impl Practice {
    pub(crate) fn new(
        plan: Plan,
        history: &History,
        library: &Library,
        calendar: &Calendar,
    ) -> Self {
        let first = match plan {
            Plan::Today => due(history, library, calendar),
            Plan::Missed => missed(history, library, calendar),
            Plan::Listed(ref ids) => ids.iter().cloned().map(Review::Puzzle).collect(),
            Plan::Set(index) => next_of_set(index, history, library),
            _ => Vec::new(),
        };
        let queue = first.into_iter().take(MOST_REVIEWS).rev().collect();
        let deadline =
            (plan == Plan::Timed).then(|| Time::since_1970(calendar.now.as_duration() + TIMED_RUN));
        let mut practice = Self {
            plan,
            queue,
            length: None,
            deadline,
            dealt: 0,
            shown: Vec::new(),
            last_theme: None,
            last_rating: None,
            treated: Vec::new(),
            was_outgrown: false,
            random: Rng::with_seed(calendar.now.0),
        };
        let fitting = library.offered().filter(|puzzle| practice.plan.fits(puzzle)).count();
        let is_endless = practice.plan.themes().iter().any(|theme| Quiz::named(theme).is_some());
        let up_to = |most: usize| if is_endless { most } else { most.min(fitting) };
        practice.length = match practice.plan {
            Plan::Today => Some(up_to(practice.queue.len() + NEW_A_DAY).max(practice.queue.len())),
            Plan::Chosen { .. } => Some(up_to(BY_THEME)),
            Plan::Drill(_) => Some(up_to(DRILL)),
            Plan::Missed | Plan::Listed(_) | Plan::Set(_) => Some(practice.queue.len()),
            Plan::Placement => Some(up_to(PLACEMENT)),
            Plan::Streak | Plan::Timed => None,
        };
        practice
    }

    /// `None` when the practice is over.
    pub(crate) fn deal(&mut self, history: &History, library: &Library) -> Option<Card> {
        if self.length.is_some_and(|length| self.dealt >= length) {
            return None;
        }
        let syllabus = Syllabus::of(history, library);
        let source = Source { history, library, syllabus, aim: Skill::of(history, library).aim() };
        let card = match self.queue.pop() {
            Some(Review::Puzzle(id)) => {
                let card =
                    self.show(history.reviewable(library).find(|puzzle| puzzle.id == id)?, &source);
                if self.plan.is_in_order() { card } else { Card { title: Title::Review, ..card } }
            }
            Some(Review::Step(lesson, step)) => Card::recalling(
                &library.lesson_in_course(lesson)?,
                step,
                Symmetry::nth(1 + self.random.below(7)),
            ),
            None => self.remedy(&source).or_else(|| self.fresh(&source))?,
        };
        self.dealt += 1;
        Some(card)
    }

    fn show(&mut self, puzzle: &Puzzle, source: &Source) -> Card {
        let attempts = source.history.tries(&puzzle.id).count;
        self.shown.push(puzzle.id.clone());
        (self.last_theme, self.last_rating) = (puzzle.themes.first().cloned(), puzzle.rating);
        let mut card = Card::of(&turned(puzzle, attempts), attempts);
        // All of them are put alike, or the odd wording would itself mean ko or seki.
        if self.plan.is_mixed() && puzzle.is_life_and_death() {
            let is_today = self.plan == Plan::Today;
            card = card.open_ended(if is_today { Title::Today } else { Title::LifeAndDeath });
        }
        // A drill belongs to its lesson, where grades have not come up.
        card.say
            .retain(|passage| !matches!((&self.plan, passage), (Plan::Drill(_), Passage::Band(_))));
        if source.syllabus.has_main_theme(puzzle) {
            card.step.quiet = source.syllabus.quiet();
        }
        card
    }

    /// A different puzzle on the idea behind a mistake that recurs, with the offer of its lesson.
    fn remedy(&mut self, source: &Source) -> Option<Card> {
        matches!(self.plan, Plan::Today | Plan::Chosen { .. }).then_some(())?;
        let Source { history, library, syllabus, .. } = source;
        let is_open =
            |theme: &String| syllabus.has_theme(theme) || self.plan.themes().contains(theme);
        let Trouble { kind, theme, times } = recurring(history, library)
            .into_iter()
            .find(|trouble| !self.treated.contains(&trouble.kind) && is_open(&trouble.theme))?;
        self.treated.push(kind);
        let mut card = match Quiz::named(&theme) {
            Some(quiz) => self.question(quiz, source)?,
            None => {
                let is_on_it = |puzzle: &Puzzle| puzzle.has_theme(&theme);
                let puzzle = self
                    .taught(source, source.aim, is_on_it)
                    .or_else(|| self.nearest(source, source.aim, is_on_it))?;
                self.show(puzzle, source)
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

    fn fresh(&mut self, source: &Source) -> Option<Card> {
        let (themes, aim, syllabus) = (self.plan.themes().to_vec(), source.aim, &source.syllabus);
        if let Some(quiz) =
            themes.get(self.dealt % themes.len().max(1)).and_then(|theme| Quiz::named(theme))
        {
            return self.question(quiz, source);
        }
        let asks_status = self.plan == Plan::Today
            && (self.dealt + 1).is_multiple_of(STATUS_EVERY)
            && syllabus.has_theme(Quiz::Status.theme());
        if let Some(card) = asks_status.then(|| self.question(Quiz::Status, source)).flatten() {
            return Some(card);
        }
        let rising = |step: u32| {
            Rating(
                STREAK_START.max(aim.0.saturating_sub(8 * STREAK_STEP)) + step * self.dealt as u32,
            )
        };
        // In mixed practice a title would give the theme away, and a game gives none.
        let (puzzle, title) = match self.plan.clone() {
            Plan::Today => (self.taught(source, aim, |_| true)?, Some(Title::Today)),
            Plan::Streak => (self.harder(source, rising(STREAK_STEP))?, Some(Title::Streak)),
            Plan::Timed => (self.taught(source, rising(TIMED_STEP), |_| true)?, Some(Title::Timed)),
            Plan::Placement => (self.nearest(source, aim, |_| true)?, Some(Title::Placement)),
            Plan::Chosen { level: None, .. } if themes.is_empty() => {
                (self.taught(source, aim, |_| true)?, None)
            }
            plan => {
                let is_main = |puzzle: &Puzzle| {
                    puzzle.themes.first().is_some_and(|main| themes.contains(main))
                };
                let main = matches!(plan, Plan::Drill(_))
                    .then(|| self.taught(source, aim, is_main))
                    .flatten();
                (main.or_else(|| self.nearest(source, aim, |puzzle| plan.fits(puzzle)))?, None)
            }
        };
        let mut card = self.show(puzzle, source);
        if let Some(lesson) = syllabus.ahead.filter(|_| self.dealt == 0 && self.plan == Plan::Today)
        {
            card.say.push(Passage::Ahead(lesson.title.clone()));
            card.suggestion = Some(Suggestion::Lesson(lesson.id.clone()));
        } else if !self.was_outgrown && self.is_outgrown(source) {
            self.was_outgrown = true;
            card.say.push(Passage::Outgrown(themes.first().cloned()));
            let is_built_in = source.library.origin == Origin::BuiltIn;
            card.suggestion = is_built_in.then(|| Suggestion::Compose(themes.first().cloned()));
        }
        Some(Card { title: title.unwrap_or(card.title), ..card })
    }

    /// Whether no new puzzle on the plan's theme, or in the whole library, is hard enough.
    fn is_outgrown(&self, Source { history, library, aim, .. }: &Source) -> bool {
        let is_for_own_level = match &self.plan {
            Plan::Chosen { themes, level: None } => themes.len() <= 1,
            plan => *plan == Plan::Today,
        };
        let would_do = |puzzle: &Puzzle| {
            self.plan.fits(puzzle)
                && history.tries(&puzzle.id).count == 0
                && puzzle.rating.is_none_or(|rating| rating.0.saturating_add(TOO_EASY) >= aim.0)
        };
        is_for_own_level
            && !library.offered().any(would_do)
            && history.first_meetings(library).nth(LEAST_RATED - 1).is_some()
    }

    /// One that is harder than the last, or else as hard. The hardest few are taken in turn, so
    /// that a leap to the top does not end the run.
    fn harder<'a>(&mut self, source: &Source<'a>, aim: Rating) -> Option<&'a Puzzle> {
        let last = self.last_rating;
        let is_left = |puzzle: &&Puzzle| {
            puzzle.rating >= last
                && source.syllabus.has_main_theme(puzzle)
                && !self.shown.contains(&puzzle.id)
        };
        let mut left: Vec<_> =
            source.library.offered().filter(is_left).map(|puzzle| puzzle.rating).collect();
        left.sort_unstable();
        let ceiling = *left.get(left.len().saturating_sub(STREAK_RESERVE))?;
        self.taught(source, aim, |puzzle| last < puzzle.rating && puzzle.rating <= ceiling)
            .or_else(|| self.taught(source, aim, |puzzle| puzzle.rating == last))
    }

    fn question(&mut self, quiz: Quiz, source: &Source) -> Option<Card> {
        if quiz != Quiz::Status {
            return Card::counting(quiz, &mut self.random);
        }
        let is_mixed = matches!(self.plan, Plan::Today | Plan::Drill(_));
        let is_fit = |puzzle: &Puzzle| puzzle.is_life_and_death() && puzzle.is_proved;
        (0..STATUS_TRIES).find_map(|_| {
            let known = is_mixed.then(|| self.taught(source, source.aim, is_fit)).flatten();
            let puzzle = known.or_else(|| self.nearest(source, source.aim, is_fit))?;
            self.shown.push(puzzle.id.clone());
            let mut card = Card::status(&turned(puzzle, self.random.below(14)), &mut self.random)?;
            card.step.quiet = source.syllabus.quiet();
            Some(card)
        })
    }

    /// The nearest that needs only what has been taught, or failing that, mainly does.
    fn taught<'a>(
        &mut self,
        source: &Source<'a>,
        aim: Rating,
        is_wanted: impl Fn(&Puzzle) -> bool,
    ) -> Option<&'a Puzzle> {
        [Syllabus::covers, Syllabus::has_main_theme].into_iter().find_map(|is_known| {
            self.nearest(source, aim, |puzzle| {
                is_wanted(puzzle) && is_known(&source.syllabus, puzzle)
            })
        })
    }

    /// One that has not been seen if there is any, near the aim, and on another theme than the last.
    fn nearest<'a>(
        &mut self,
        source: &Source<'a>,
        aim: Rating,
        is_wanted: impl Fn(&Puzzle) -> bool,
    ) -> Option<&'a Puzzle> {
        let puzzles = source.library.offered();
        puzzles.filter(|puzzle| is_wanted(puzzle) && !self.shown.contains(&puzzle.id)).min_by_key(
            |puzzle| {
                let gap = puzzle.rating.map_or(0, |rating| rating.0.abs_diff(aim.0));
                let repeats = u32::from(puzzle.themes.first() == self.last_theme.as_ref());
                (
                    source.history.tries(&puzzle.id).count > 0,
                    gap.max(SPREAD).saturating_add(repeats * SPREAD + self.random.u32(..SPREAD)),
                )
            },
        )
    }
}

/// Those that are unsolved, or once it is finished, those that have been tried least.
fn next_of_set(index: usize, history: &History, library: &Library) -> Vec<Review> {
    let mut puzzles = sets(library).into_iter().nth(index).map_or(Vec::new(), |set| set.puzzles);
    let is_solved = |puzzle: &&Puzzle| history.tries(&puzzle.id).is_solved;
    if puzzles.iter().all(is_solved) {
        puzzles.sort_by_key(|puzzle| history.tries(&puzzle.id).count);
    } else {
        puzzles.retain(|puzzle| !is_solved(puzzle));
    }
    puzzles.into_iter().take(BY_THEME).map(|puzzle| Review::Puzzle(puzzle.id.clone())).collect()
}

fn turned(puzzle: &Puzzle, attempts: usize) -> Puzzle {
    puzzle.turned(Turn::nth(stable_hash(puzzle.id.as_str().bytes()) as usize % 28 + attempts))
}

//! The puzzles and the steps of lessons that are to come back.

use super::{Calendar, History};
use crate::content::{Id, Library};
use crate::tutor::Card;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Review {
    Puzzle(Id),
    /// The indexes of a lesson, and of a step in it.
    Step(usize, usize),
}

/// Each review, with the days until it is due and whether it was missed. The longest overdue is first.
fn all(history: &History, library: &Library, calendar: &Calendar) -> Vec<(Review, i64, bool)> {
    let puzzles = history.reviewable(library).filter_map(|puzzle| {
        let tries = history.tries(&puzzle.id);
        Some((
            Review::Puzzle(puzzle.id.clone()),
            tries.days_to_review(calendar)?,
            tries.is_missed(),
        ))
    });
    let steps = library.lessons.iter().enumerate().flat_map(|(index, lesson)| {
        let missed = history.missed_steps(lesson).into_iter();
        missed
            .filter(|&(step, _)| Card::can_recall(&lesson.steps[step]))
            .map(move |(step, at)| (Review::Step(index, step), 1 - calendar.days_since(at), true))
    });
    let mut all: Vec<_> = steps.chain(puzzles).collect();
    all.sort_by_key(|&(_, days, _)| days);
    all
}

pub(crate) fn due(history: &History, library: &Library, calendar: &Calendar) -> Vec<Review> {
    let all = all(history, library, calendar).into_iter();
    all.filter_map(|(review, days, _)| (days <= 0).then_some(review)).collect()
}

/// Those that went wrong the last time, whether or not they are due.
pub(crate) fn missed(history: &History, library: &Library, calendar: &Calendar) -> Vec<Review> {
    let all = all(history, library, calendar).into_iter();
    all.filter_map(|(review, _, is_missed)| is_missed.then_some(review)).collect()
}

/// How many are due today, and how many fall due on each day after it.
pub(crate) fn forecast<const DAYS: usize>(
    history: &History,
    library: &Library,
    calendar: &Calendar,
) -> [usize; DAYS] {
    let mut counts = [0; DAYS];
    for (_, days, _) in all(history, library, calendar) {
        counts.get_mut(days.max(0) as usize).into_iter().for_each(|count| *count += 1);
    }
    counts
}

//! The puzzles and the steps of lessons that are to come back.

use super::memory::{Grade, Memory};
use super::{Calendar, History, Time};
use crate::content::{Id, Library};
use crate::tutor::Card;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Review {
    Puzzle(Id),
    /// The indexes of a lesson, and of a step in it.
    Step(usize, usize),
}

struct Scheduled {
    review: Review,
    days_left: i64,
    last_seen: Time,
    is_missed: bool,
}

fn all(history: &History, library: &Library, calendar: &Calendar) -> Vec<Scheduled> {
    let schedule = |review: Review, last_seen: Time, interval: u32, is_missed: bool| Scheduled {
        review,
        days_left: i64::from(interval) - calendar.days_since(last_seen),
        last_seen,
        is_missed,
    };
    let puzzles = history.reviewable(library).filter_map(|puzzle| {
        let Memory { at, interval, grade, .. } = history.tries(&puzzle.id).memory?;
        Some(schedule(Review::Puzzle(puzzle.id.clone()), at, interval, grade == Grade::Missed))
    });
    let steps = library.lessons.iter().enumerate().flat_map(|(index, lesson)| {
        let missed = history.missed_steps(lesson).into_iter();
        missed
            .filter(|&(step, _)| Card::can_recall(&lesson.steps[step]))
            .map(move |(step, at)| schedule(Review::Step(index, step), at, 1, true))
    });
    steps.chain(puzzles).collect()
}

fn longest_overdue_first(mut all: Vec<Scheduled>) -> Vec<Scheduled> {
    all.sort_by_key(|next| (next.days_left, next.last_seen));
    all
}

pub(crate) fn due(history: &History, library: &Library, calendar: &Calendar) -> Vec<Review> {
    let all = longest_overdue_first(all(history, library, calendar)).into_iter();
    all.filter_map(|next| (next.days_left <= 0).then_some(next.review)).collect()
}

/// Those that went wrong the last time, whether or not they are due.
pub(crate) fn missed(history: &History, library: &Library, calendar: &Calendar) -> Vec<Review> {
    let all = longest_overdue_first(all(history, library, calendar)).into_iter();
    all.filter_map(|next| next.is_missed.then_some(next.review)).collect()
}

/// How many are due, and how many were missed.
pub(crate) fn backlog(history: &History, library: &Library, calendar: &Calendar) -> (usize, usize) {
    let all = all(history, library, calendar);
    (
        all.iter().filter(|next| next.days_left <= 0).count(),
        all.iter().filter(|next| next.is_missed).count(),
    )
}

/// How many are due today, and how many fall due on each day after it.
pub(crate) fn forecast<const DAYS: usize>(
    history: &History,
    library: &Library,
    calendar: &Calendar,
) -> [usize; DAYS] {
    let mut counts = [0; DAYS];
    for Scheduled { days_left, .. } in all(history, library, calendar) {
        counts.get_mut(days_left.max(0) as usize).into_iter().for_each(|count| *count += 1);
    }
    counts
}

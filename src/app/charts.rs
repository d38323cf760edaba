//! The progress page: the lessons, the rating so far, the reviews to come, and each theme.

use super::learner::Learner;
use super::screen::{Charts, Section, ThemeLine};
use crate::content::Library;
use crate::trainer::Summary;
use crate::tutor::{Mastery, Scorecard};
use crate::words::{Words, say};

const MISTAKES_NAMED: usize = 3;

pub(crate) fn charts(learner: &Learner, library: &Library, words: &Words) -> Charts {
    let history = learner.progress.history(&library.origin);
    let Summary { skill, mut themes, reviews, mistakes, best_streak: best } =
        Summary::of(history, library, &learner.calendar());
    let rating = skill.passage().map_or(say!(words, "progress-no-rating"), |rating| {
        let source = say!(words, "progress-rating-from", puzzles = skill.course.len());
        let streak = (best > 0).then(|| say!(words, "progress-best-streak", best));
        let timed = Some(history.best_timed)
            .filter(|&best| best > 0)
            .map(|best| say!(words, "progress-best-timed", best));
        words.paragraph(
            [words.passage(&rating), source, say!(words, "progress-kyu")]
                .into_iter()
                .chain(streak)
                .chain(timed),
        )
    });
    let [now, tomorrow, later @ ..] = reviews;
    let due = say!(words, "progress-due", now, tomorrow, later = later.iter().sum::<usize>());
    let day = |(days, &count): (usize, &usize)| (say!(words, "progress-day", days), count as u32);
    let named = mistakes.iter().take(MISTAKES_NAMED).map(|&tally| words.mistake_tally(tally));
    themes.sort_by_key(|record| record.met == 0);
    let trails = library.lessons.iter().map(|lesson| (lesson.title.clone(), history.trail(lesson)));
    let trails: Vec<_> =
        trails.filter(|(_, trail)| trail.iter().any(|&step| step != Mastery::Open)).collect();
    let steps: Vec<Mastery> = trails.iter().flat_map(|(_, trail)| trail.clone()).collect();
    let (done, total) = (history.ended(library).count(), library.lessons.len());
    Charts {
        lessons: (total > 0).then(|| Section {
            heading: say!(words, "heading-lessons"),
            text: words.paragraph([
                say!(words, "progress-lessons", done, total),
                words.scorecard(Scorecard::of(&steps)),
            ]),
        }),
        trails,
        trail_legend: words.trail_legend(&steps),
        rating: Section { heading: say!(words, "progress-rating"), text: rating },
        ratings: skill.course.iter().map(|rating| rating.0).collect(),
        reviews: Section { heading: say!(words, "progress-reviews"), text: due },
        days: reviews.iter().enumerate().map(day).collect(),
        mistakes: (!mistakes.is_empty()).then(|| Section {
            heading: say!(words, "progress-mistakes"),
            text: say!(words, "progress-most-often", mistakes = words.series(named)),
        }),
        themes: Section {
            heading: say!(words, "progress-themes"),
            text: say!(words, "progress-themes-about"),
        },
        records: themes
            .iter()
            .map(|record| ThemeLine {
                name: words.theme(&record.theme),
                clean: record.clean,
                met: record.met,
            })
            .collect(),
    }
}

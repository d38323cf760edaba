//! For a teacher: where one learner stands, and what holds them up.

use super::{Calendar, History, Progress, Summary, ThemeRecord, Time};
use crate::content::{Library, Rating};
use crate::text::printable;
use crate::tutor::MistakeKind;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Report {
    pub idle_days: Option<u32>,
    pub lessons_done: usize,
    /// The latest step that was shown, skipped, left after a mistake, or solved only after several.
    pub stuck_at: Option<String>,
    pub rating: Option<Rating>,
    pub solved: usize,
    /// The puzzles whose last attempt failed.
    pub missed: usize,
    pub weakest_theme: Option<ThemeRecord>,
    pub commonest_mistake: Option<(MistakeKind, usize)>,
}

impl Report {
    /// `courses` name the steps of lessons that are not built in.
    pub(crate) fn of(
        progress: &Progress,
        built_in: &Library,
        courses: &[Library],
        now: Time,
    ) -> Self {
        let all = || progress.histories.iter();
        let libraries = |folder: &Option<String>| {
            if folder.is_none() { std::slice::from_ref(built_in) } else { courses }
        };
        // Each course keeps a rating of its own. The one from the most puzzles is given.
        let summaries = all().flat_map(|(folder, history)| {
            libraries(folder)
                .iter()
                .map(|library| Summary::of(history, library, &Calendar::utc(now)))
        });
        let summary =
            summaries.max_by_key(|summary| (summary.skill.course.len(), summary.skill.rating()));
        let tries = || all().flat_map(|(_, history)| history.all_tries());
        let struggles = all().flat_map(|(folder, history)| {
            history.struggles.iter().map(move |(place, at)| (at, folder, place))
        });
        let stuck_at = struggles.max_by_key(|&(at, ..)| at).map(|(_, folder, (id, key))| {
            let lesson = libraries(folder)
                .iter()
                .flat_map(|library| &library.lessons)
                .find(|lesson| lesson.id == *id);
            let step = lesson.and_then(|lesson| lesson.step_indexes().get(key).copied());
            let name = lesson.map_or_else(|| printable(id.as_str()), |lesson| lesson.title.clone());
            step.map_or(name.clone(), |index| format!("{name}, step {}", index + 1))
        });
        let times = |kind: MistakeKind| {
            all().filter_map(|(_, history)| history.mistakes.get(&kind)).sum::<usize>()
        };
        let kinds = all()
            .flat_map(|(_, history)| history.mistakes.keys().copied())
            .filter(|&kind| kind != MistakeKind::Other);
        Self {
            idle_days: progress.latest.map(|latest| now.days_since(latest) as u32),
            lessons_done: all().map(|(_, history)| history).map(History::lessons_ended).sum(),
            stuck_at,
            rating: summary.as_ref().and_then(|summary| summary.skill.course.last().copied()),
            solved: tries().filter(|tries| tries.is_solved).count(),
            missed: tries().filter(|tries| tries.count > 0 && tries.is_missed()).count(),
            weakest_theme: summary.as_ref().and_then(Summary::weakest_theme).cloned(),
            commonest_mistake: kinds
                .map(|kind| (kind, times(kind)))
                .max_by_key(|&(kind, times)| (times, kind)),
        }
    }
}

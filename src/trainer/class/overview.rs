//! Where one pupil stands, and what holds them up.

use rustc_hash::FxHashMap;

use super::pupil::Pupil;
use super::standing::{Effort, Standing};
use super::studies::{Known, Studies};
use crate::content::{Library, Rating};
use crate::text::printable;
use crate::trainer::{Calendar, History, Summary, ThemeRecord, Time};
use crate::tutor::MistakeKind;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Overview {
    pub idle_days: Option<u32>,
    pub lessons_done: usize,
    /// The latest step that was shown, skipped, left after a mistake, or solved only after several.
    pub stuck_at: Option<String>,
    pub rating: Option<Rating>,
    /// The puzzles to which the pupil has found the answer.
    pub solved: usize,
    /// Those whose answer was shown, and has not been found since.
    pub shown: usize,
    /// Those whose last attempt failed.
    pub missed: usize,
    pub weakest_theme: Option<ThemeRecord>,
    pub commonest_mistake: Option<(MistakeKind, usize)>,
}

impl Overview {
    pub(super) fn of(pupil: &Pupil, studies: &Studies, known: Known, now: Time) -> Self {
        let histories: Vec<(Option<&Library>, History)> = studies
            .iter()
            .map(|(source, events)| (known.library(source), History::of(events)))
            .collect();
        let all = || histories.iter().map(|(_, history)| history);
        // Each course keeps a rating of its own. The one from the most puzzles is given.
        let summaries = histories.iter().filter_map(|(library, history)| {
            Some(Summary::of(history, (*library)?, &Calendar::utc(now)))
        });
        let summary =
            summaries.max_by_key(|summary| (summary.skill.course.len(), summary.skill.rating()));
        let struggles = histories.iter().flat_map(|(library, history)| {
            history.struggles.iter().map(move |(place, at)| (at, library, place))
        });
        let stuck_at = struggles.max_by_key(|&(at, ..)| at).map(|(_, library, (id, key))| {
            let lesson =
                library.iter().flat_map(|library| &library.lessons).find(|lesson| lesson.id == *id);
            let step = lesson.and_then(|lesson| lesson.step_indexes().get(key).copied());
            let name = lesson.map_or_else(|| printable(id.as_str()), |lesson| lesson.title.clone());
            step.map_or(name.clone(), |index| format!("{name}, step {}", index + 1))
        });
        let times = |kind: MistakeKind| {
            all().filter_map(|history| history.mistakes.get(&kind)).sum::<usize>()
        };
        let kinds = all()
            .flat_map(|history| history.mistakes.keys().copied())
            .filter(|&kind| kind != MistakeKind::Other);
        let (puzzles, tries) = (puzzle_standings(studies), all().flat_map(History::all_tries));
        Self {
            idle_days: pupil.records.last().map(|latest| now.days_since(latest.at) as u32),
            lessons_done: all().map(History::lessons_ended).sum(),
            stuck_at,
            rating: summary.as_ref().and_then(|summary| summary.skill.course.last().copied()),
            solved: puzzles.iter().filter(|standing| standing.is_solved()).count(),
            shown: puzzles.iter().filter(|&&standing| standing == Standing::Shown).count(),
            missed: tries.filter(|tries| tries.count > 0 && tries.is_missed()).count(),
            weakest_theme: summary.as_ref().and_then(Summary::weakest_theme).cloned(),
            commonest_mistake: kinds
                .map(|kind| (kind, times(kind)))
                .max_by_key(|&(kind, times)| (times, kind)),
        }
    }
}

fn puzzle_standings(studies: &Studies) -> Vec<Standing> {
    let mut efforts = FxHashMap::<_, Effort>::default();
    for (source, events) in studies {
        for (_, event) in events {
            if let Some((puzzle, None)) = event.subject() {
                efforts.entry((source, puzzle)).or_default().absorb(event);
            }
        }
    }
    efforts.into_values().map(|effort| effort.standing).collect()
}

//! What has been done with a teacher's files, and how it carries over to a course that gains an id.

use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};

use super::record::Event;
use super::{History, Time};
use crate::content::{Id, Library, StepKey};
use crate::loading::{are_named_alike, file_name};

#[derive(Default)]
pub(super) struct Ledger {
    events: Vec<(Time, Event)>,
    pub history: History,
    /// How many of the events each course has taken. They stay here too, for an old copy with no id.
    carried: FxHashMap<Id, usize>,
}

impl Ledger {
    pub(super) fn absorb(&mut self, at: Time, event: Event) {
        self.history.absorb(at, &event);
        self.events.push((at, event));
    }

    fn not_carried_to(&self, course: &Id) -> &[(Time, Event)] {
        &self.events[self.carried.get(course).copied().unwrap_or(0)..]
    }

    pub(super) fn carry(&mut self, course: &Id, into: &mut Self) {
        into.events.extend_from_slice(self.not_carried_to(course));
        into.events.sort_by_key(|&(at, _)| at);
        into.history = History::of(&into.events);
        self.carried.insert(course.clone(), self.events.len());
    }

    /// Whether this, which was done in `folder`, has work that the course in `library` is still owed.
    /// It has if that is the same folder, or else a part or a likely copy that held the same things.
    pub(super) fn is_owed_to(&self, folder: &str, library: &Library) -> bool {
        let Some((id, path)) = library.origin.id().zip(library.origin.path()) else { return false };
        let (events, old) = (self.not_carried_to(id), Path::new(folder));
        let inner = library.course.as_ref().map(|course| file_name(course.folder()));
        let mut names = [file_name(path), id.to_string()].into_iter().chain(inner);
        let is_akin = old.starts_with(path)
            || path.starts_with(old)
            || names.any(|name| are_named_alike(&name, folder));
        let is_mostly_known = || {
            let (known, all) = overlap(events, library);
            known > 0 && 2 * known >= all
        };
        !events.is_empty() && (old == path || (is_akin && is_mostly_known()))
    }
}

/// How many of the steps and puzzles in these events a library has, and how many there are.
pub(super) fn overlap(events: &[(Time, Event)], library: &Library) -> (usize, usize) {
    let met: FxHashSet<(&Id, Option<&StepKey>)> =
        events.iter().filter_map(|(_, event)| event.subject()).collect();
    let steps = library.lessons.iter().map(|lesson| {
        let keys = lesson.step_indexes();
        keys.keys().filter(|&key| met.contains(&(&lesson.id, Some(key)))).count()
    });
    let puzzles = library.puzzles.iter().filter(|puzzle| met.contains(&(&puzzle.id, None)));
    (steps.sum::<usize>() + puzzles.count(), met.len())
}

//! Sorts a pupil's log by course, though the pupil's copy is in a place that the teacher never saw.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::pupil::Pupil;
use crate::content::{Id, Library};
use crate::loading::{are_named_alike, original_name};
use crate::text::printable;
use crate::trainer::ledger::overlap;
use crate::trainer::record::Record;
use crate::trainer::{Event, Time};

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Source {
    /// One of the courses that the report was given.
    Given(usize),
    /// Any other, by its id or the name of its folder.
    Unknown(String),
    BuiltIn,
}

/// The content that a report can name.
#[derive(Clone, Copy)]
pub(super) struct Known<'a> {
    pub built_in: &'a Library,
    pub courses: &'a [Library],
}

/// Each line of a pupil's log, under one source.
pub(super) type Studies = BTreeMap<Source, Vec<(Time, Event)>>;

/// Where a pupil's log files a line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shelf<'a> {
    BuiltIn,
    Folder(&'a str),
    Course(&'a Id),
}

impl<'a> Known<'a> {
    pub(super) fn library(self, source: &Source) -> Option<&'a Library> {
        match source {
            Source::Given(index) => self.courses.get(*index),
            Source::Unknown(_) => None,
            Source::BuiltIn => Some(self.built_in),
        }
    }

    pub(super) fn studies(self, pupil: &Pupil) -> Studies {
        let ids = |course: &'a Library| -> FxHashSet<&Id> {
            let lessons = course.lessons.iter().map(|lesson| &lesson.id);
            lessons.chain(course.puzzles.iter().map(|puzzle| &puzzle.id)).collect()
        };
        let held: Vec<FxHashSet<&Id>> = self.courses.iter().map(ids).collect();
        let mut studies = Studies::new();
        for (shelf, events) in shelves(&pupil.records) {
            let likely = self.likely(shelf, &events);
            let otherwise = match shelf {
                Shelf::BuiltIn => Source::BuiltIn,
                Shelf::Folder(folder) => Source::Unknown(printable(&original_name(folder))),
                Shelf::Course(id) => Source::Unknown(printable(id.as_str())),
            };
            for (at, event) in events {
                let id = match &event {
                    Event::End { lesson } => Some(lesson),
                    other => other.subject().map(|(id, _)| id),
                };
                let given =
                    likely.iter().find(|&&index| id.is_none_or(|id| held[index].contains(id)));
                let source = given.map_or_else(|| otherwise.clone(), |&index| Source::Given(index));
                studies.entry(source).or_default().push((at, event));
            }
        }
        studies.values_mut().for_each(|events| events.sort_by_key(|&(at, _)| at));
        studies
    }

    /// The given courses that a shelf may be, the likeliest first. Two ids settle it.
    fn likely(self, shelf: Shelf, events: &[(Time, Event)]) -> Vec<usize> {
        let fit = |course: &Library| match (shelf, course.origin.id()) {
            (Shelf::BuiltIn, _) => None,
            (Shelf::Course(own), Some(id)) => (own == id).then_some((usize::MAX, true)),
            _ => {
                let path = course.origin.path()?.to_string_lossy();
                let is_alike = matches!(shelf, Shelf::Folder(own) if are_named_alike(own, &path));
                Some((overlap(events, course).0, is_alike)).filter(|&fit| fit != (0, false))
            }
        };
        let fits = self.courses.iter().enumerate();
        let mut fits: Vec<_> =
            fits.filter_map(|(index, course)| Some((Reverse(fit(course)?), index))).collect();
        fits.sort();
        fits.into_iter().map(|(_, index)| index).collect()
    }
}

/// A line that has been carried over is on its course's shelf only.
fn shelves(records: &[Record]) -> BTreeMap<Shelf<'_>, Vec<(Time, Event)>> {
    let (mut shelves, mut heirs) = (BTreeMap::<_, Vec<_>>::new(), FxHashMap::default());
    for Record { at, folder, course, event, .. } in records.iter().rev() {
        let folder = folder.as_deref();
        if *event == Event::Carried {
            heirs.extend(folder.zip(course.as_ref()));
        }
        let course = course.as_ref().or_else(|| heirs.get(folder?).copied());
        let shelf = course.map(Shelf::Course).or(folder.map(Shelf::Folder));
        shelves.entry(shelf.unwrap_or(Shelf::BuiltIn)).or_default().push((*at, event.clone()));
    }
    shelves.values_mut().for_each(|events| events.reverse());
    shelves
}

//! What a whole log adds up to.

use std::path::PathBuf;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::ledger::Ledger;
use super::record::{Event, Record, lines};
use super::{Calendar, History, Time, timeline};
use crate::content::{Id, Library, Origin};

const QUARTER_HOUR: u64 = 900;

/// A course on the home screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Listed {
    pub path: PathBuf,
    pub title: Option<String>,
    pub id: Option<Id>,
}

#[derive(Default)]
pub(crate) struct Progress {
    built_in: History,
    /// For a teacher's files that have no course's id.
    by_folder: FxHashMap<String, Ledger>,
    by_course: FxHashMap<Id, Ledger>,
    courses: Vec<Listed>,
    /// A time from each quarter of an hour of work. No time zone has a midnight inside one.
    worked: Vec<Time>,
    /// The greatest rank of any line, which the next must pass.
    last_rank: Option<Time>,
    /// The lines that are damaged, or from a newer version.
    pub unreadable: usize,
}

impl Progress {
    /// On one thread: the content is loading on all the others, and would keep the log waiting.
    pub(crate) fn read(log: &[u8], now: Time) -> Self {
        let parsed = || lines(log).map(|(_, line)| Record::parse(line));
        // Nearly every log is in order, and is taken in without a copy of it being held.
        let mut progress = Self::default();
        for record in parsed() {
            match record {
                None => progress.unreadable += 1,
                Some(record) if timeline::follows(&record, progress.last_rank, now) => {
                    progress.last_rank = Some(record.at);
                    progress.absorb(record);
                }
                Some(_) => return Self::of_disordered(parsed().collect(), now),
            }
        }
        progress
    }

    fn of_disordered(lines: Vec<Option<Record>>, now: Time) -> Self {
        let unreadable = lines.iter().filter(|line| line.is_none()).count();
        let records: Vec<Record> = lines.into_iter().flatten().collect();
        let last_rank = records.iter().map(Record::rank).max();
        let mut progress = Self { unreadable, last_rank, ..Self::default() };
        timeline::settled(records, now).into_iter().for_each(|record| progress.absorb(record));
        progress
    }

    pub(crate) fn history(&self, origin: &Origin) -> &History {
        static BLANK: LazyLock<History> = LazyLock::new(History::default);
        let ledger = match origin {
            Origin::BuiltIn => return &self.built_in,
            Origin::Folder(path) => self.by_folder.get(&*path.to_string_lossy()),
            Origin::Course { id, .. } => self.by_course.get(id),
        };
        ledger.map_or(&BLANK, |ledger| &ledger.history)
    }

    /// The folders in which work was done on this course before it had its id, and not yet carried over.
    pub(crate) fn earlier_folders(&self, library: &Library) -> Vec<PathBuf> {
        let owing = self.by_folder.iter().filter(|(path, ledger)| ledger.is_owed_to(path, library));
        owing.map(|(path, _)| path.into()).collect()
    }

    pub(crate) fn days_in_a_row(&self, calendar: &Calendar) -> usize {
        calendar.run_of_days(&self.worked)
    }

    pub(crate) fn courses(&self) -> &[Listed] {
        &self.courses
    }

    /// Takes in what has just happened, and returns its line for the log.
    pub(crate) fn record(&mut self, origin: &Origin, event: Event, now: Time) -> String {
        let (at, after) = match self.last_rank.map(Time::next).filter(|&next| next > now) {
            Some(next) if next.days_since(now) < 1.0 => (next, None),
            // The clock is wrong now, or was once. The line keeps its time, and says where it belongs.
            after => (now, after),
        };
        let record = Record::new(at, after, origin, event);
        let line = record.line();
        self.last_rank = Some(record.rank());
        self.absorb(record);
        line
    }

    fn absorb(&mut self, Record { at, folder, course, event, .. }: Record) {
        let quarter = |time: &Time| time.as_duration().as_secs() / QUARTER_HOUR;
        if event.is_work() && self.worked.last().map(quarter) != Some(quarter(&at)) {
            self.worked.push(at);
        }
        match (event, folder, course) {
            (Event::Course { added, title }, Some(folder), id) => {
                let new = Listed { path: folder.into(), title, id };
                // A whole course, which has a title, takes the place of its earlier copies.
                let is_copy =
                    |old: &Listed| new.title.is_some() && new.id.is_some() && old.id == new.id;
                self.courses.retain(|old| old.path != new.path && !is_copy(old));
                self.courses.extend(added.then_some(new));
            }
            (Event::Carried, Some(folder), Some(id)) => {
                let listed = self.courses.iter_mut().find(|old| old.path.as_os_str() == &*folder);
                listed.into_iter().for_each(|old| old.id = Some(id.clone()));
                let into = self.by_course.entry(id.clone()).or_default();
                self.by_folder.entry(folder).or_default().carry(&id, into);
            }
            (event, _, Some(id)) => self.by_course.entry(id).or_default().absorb(at, event),
            (event, Some(folder), _) => self.by_folder.entry(folder).or_default().absorb(at, event),
            (event, None, None) => self.built_in.absorb(at, &event),
        }
    }
}

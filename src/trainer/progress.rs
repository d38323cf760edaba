//! What a whole log adds up to.

use std::path::PathBuf;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::record::{Event, Record, lines};
use super::{Calendar, History, Time, timeline};
use crate::content::Origin;

const QUARTER_HOUR: u64 = 900;

#[derive(Default)]
pub(crate) struct Progress {
    /// By the folder of a teacher's files. Built-in content has none.
    pub(super) histories: FxHashMap<Option<String>, History>,
    courses: Vec<PathBuf>,
    /// When the learner was last at work.
    pub(super) latest: Option<Time>,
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
        self.histories.get(&folder(origin)).unwrap_or(&BLANK)
    }

    pub(crate) fn days_in_a_row(&self, calendar: &Calendar) -> usize {
        calendar.run_of_days(&self.worked)
    }

    /// The folders that have been put on the home screen.
    pub(crate) fn courses(&self) -> &[PathBuf] {
        &self.courses
    }

    /// Takes in what has just happened, and returns its line for the log.
    pub(crate) fn record(&mut self, origin: &Origin, event: Event, now: Time) -> String {
        let (at, after) = match self.last_rank.map(Time::next).filter(|&next| next > now) {
            Some(next) if next.days_since(now) < 1.0 => (next, None),
            // The clock is wrong now, or was once. The line keeps its time, and says where it belongs.
            after => (now, after),
        };
        let record = Record::new(at, after, folder(origin), event);
        let line = record.line();
        self.last_rank = Some(record.rank());
        self.absorb(record);
        line
    }

    fn absorb(&mut self, Record { at, folder, event, .. }: Record) {
        self.latest = Some(at);
        let quarter = |time: &Time| time.as_duration().as_secs() / QUARTER_HOUR;
        if event.is_work() && self.worked.last().map(quarter) != Some(quarter(&at)) {
            self.worked.push(at);
        }
        if let Event::Course { added } = event {
            let course = folder.map(PathBuf::from);
            self.courses.retain(|listed| Some(listed) != course.as_ref());
            self.courses.extend(course.filter(|_| added));
        } else {
            self.histories.entry(folder).or_default().absorb(at, event);
        }
    }
}

fn folder(origin: &Origin) -> Option<String> {
    match origin {
        Origin::BuiltIn => None,
        Origin::Folder(path) => Some(path.to_string_lossy().into_owned()),
    }
}

//! The learner's log, and the rating and review schedule that follow from it.

mod exchange;
mod games;
mod history;
mod log;
mod memory;
mod practice;
mod profile;
mod record;
mod report;
mod settings;
mod sitting;
mod skill;
mod summary;
#[cfg(test)]
mod tests;
mod time;
mod trouble;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

pub(crate) use exchange::Export;
pub(crate) use games::Shelf;
pub(crate) use history::{History, Standing};
pub(crate) use practice::{Plan, due, has_theme};
pub(crate) use profile::Profile;
pub(crate) use report::Report;
pub(crate) use settings::{Animation, BoardStyle, Contrast, Settings};
pub(crate) use sitting::{Fixture, Occupation, Opening, Sitting};
pub(crate) use skill::Skill;
pub(crate) use summary::{Summary, ThemeRecord, themes};
pub(crate) use time::Time;

use crate::content::Origin;
use crate::tutor::wording::counted;
use log::Log;

use record::{Event, Record};

#[derive(Default)]
pub(crate) struct Progress {
    pub profile: Profile,
    /// By the folder of a teacher's files. Built-in content has none.
    histories: FxHashMap<Option<String>, History>,
    courses: Vec<PathBuf>,
    latest: Option<Time>,
    /// Stands in for the clock.
    fixed_time: Option<Time>,
    /// Nothing is read or saved.
    is_unrecorded: bool,
    pub unreadable: usize,
    /// Why progress is not being saved.
    failure: Option<String>,
}

impl Progress {
    /// Never fails: whatever goes wrong becomes a `warning`, and progress is then kept in memory.
    pub(crate) fn load(profile: Profile) -> Self {
        let log = Log::new(profile.folder());
        let (contents, failure) = log.read().map_or_else(
            |error| (Default::default(), Some(log.describe(&error))),
            |contents| (contents, None),
        );
        Self {
            profile,
            unreadable: contents.unreadable,
            failure,
            is_unrecorded: false,
            ..Self::of_records(contents.records)
        }
    }

    /// For a preview.
    pub(crate) fn unrecorded() -> Self {
        Self::of_records(Vec::new())
    }

    /// Logs that have been merged are out of order, and logs joined by hand may repeat themselves.
    fn of_records(mut records: Vec<Record>) -> Self {
        if !records.is_sorted_by_key(|record| record.at) {
            records.sort_by_key(|record| record.at);
        }
        records.dedup();
        let mut progress = Self { is_unrecorded: true, ..Self::default() };
        records.into_iter().for_each(|record| progress.absorb(record));
        progress
    }

    fn log(&self) -> Log {
        Log::new(self.profile.folder())
    }

    pub(crate) fn now(&self) -> Time {
        self.fixed_time.unwrap_or_else(Time::now)
    }

    pub(crate) fn history(&self, origin: &Origin) -> &History {
        static BLANK: LazyLock<History> = LazyLock::new(History::default);
        self.histories.get(&folder(origin)).unwrap_or(&BLANK)
    }

    /// The folders that have been put on the home screen.
    pub(crate) fn courses(&self) -> &[PathBuf] {
        &self.courses
    }

    pub(crate) fn set_course(&mut self, folder: &Path, added: bool) -> Result<(), String> {
        self.record(&Origin::Folder(folder.to_owned()), Event::Course { added });
        self.failure.clone().map_or(Ok(()), Err)
    }

    /// Finds out now whether progress can be saved, so that the learner hears it before starting.
    #[must_use]
    pub(crate) fn for_writing(mut self) -> Self {
        let log = self.log();
        self.failure = log.open().err().map(|error| log.describe(&error)).or(self.failure);
        self
    }

    /// Takes in what another running copy has saved.
    pub(crate) fn refresh(&mut self) {
        if self.failure.is_none() && !self.is_unrecorded {
            *self = Self::load(self.profile.clone());
        }
    }

    pub(crate) const fn is_unsaved(&self) -> bool {
        self.failure.is_some()
    }

    pub(crate) fn warning(&self) -> Option<String> {
        let unsaved = self.failure.as_ref().map(|why| format!("Progress is not being saved: {why}. Set TWOEYES_HOME to a folder that you can write to."));
        let damaged = || {
            format!(
                "{} of your saved progress could not be read. The rest is intact.",
                counted(self.unreadable, "line")
            )
        };
        unsaved.or_else(|| (self.unreadable > 0).then(damaged))
    }

    fn record(&mut self, origin: &Origin, event: Event) {
        // The log is read in the order of its times, so they must rise even if the clock is put back.
        let at = self
            .latest
            .map(Time::next)
            .filter(|next| next.days_since(self.now()) < 1.0)
            .unwrap_or_default()
            .max(self.now());
        let (record, log) = (Record::new(at, folder(origin), event), self.log());
        if !self.is_unrecorded
            && let Err(error) = log.append(&record)
        {
            self.failure = Some(log.describe(&error));
        }
        self.absorb(record);
    }

    fn absorb(&mut self, Record { at, folder, event, .. }: Record) {
        self.latest = Some(at);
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

//! One profile's progress and settings, kept in step with their files.

use std::io;
use std::path::Path;

use super::host::{Host, Storage};
use super::profile::Profile;
use super::settings::{Setting, Settings};
use crate::content::{Library, Origin};
use crate::text::printable;
use crate::trainer::{Calendar, Event, Export, Listed, Progress, Time};
use crate::words::{Words, say};

pub(crate) struct Learner {
    pub host: Host,
    pub profile: Profile,
    pub progress: Progress,
    pub settings: Settings,
    /// In a preview, nothing is saved.
    pub(super) is_recorded: bool,
    /// Why progress is not being saved.
    failure: Option<String>,
    /// The lines that could not be written. They go with the next.
    unwritten: String,
}

impl Learner {
    /// Never fails: whatever goes wrong becomes a `warning`, and progress is then kept in memory.
    pub(crate) fn load(host: Host, profile: Profile) -> Self {
        let mut learner = Self { is_recorded: true, ..Self::unrecorded(host, profile) };
        learner.refresh();
        learner
    }

    /// With no progress, and none saved.
    pub(crate) fn unrecorded(host: Host, profile: Profile) -> Self {
        let settings = Settings::load(&profile, &*host.storage).0;
        Self {
            host,
            profile,
            progress: Progress::default(),
            settings,
            is_recorded: false,
            failure: None,
            unwritten: String::new(),
        }
    }

    pub(crate) fn storage(&self) -> &dyn Storage {
        &*self.host.storage
    }

    pub(crate) fn now(&self) -> Time {
        self.host.clock.now()
    }

    pub(crate) fn calendar(&self) -> Calendar {
        Calendar { now: self.now(), zone: self.host.clock.zone() }
    }

    /// Takes in what another running copy has saved.
    pub(super) fn refresh(&mut self) {
        if self.is_recorded && self.unwritten.is_empty() {
            match self.log() {
                Ok(log) => self.progress = Progress::read(&log, self.now()),
                Err(error) => self.fail(&error),
            }
        }
    }

    /// Finds out now whether progress can be saved, so that the learner hears it before starting.
    pub(super) fn try_saving(&mut self) {
        if self.failure.is_none() {
            self.write();
        }
    }

    pub(crate) fn record(&mut self, origin: &Origin, event: Event) {
        self.unwritten += &self.progress.record(origin, event, self.host.clock.now());
        self.write();
    }

    /// Carries over what was done on a course before it had an id. If the home screen has
    /// the course in a place that it has left, or under an old title, that is put right.
    pub(crate) fn meet(&mut self, library: &Library) {
        let Origin::Course { id, path } = &library.origin else { return };
        for path in self.progress.earlier_folders(library) {
            self.record(&Origin::Course { id: id.clone(), path }, Event::Carried);
        }
        let title = library.course.as_ref().map(|course| course.title.clone());
        let is_stale = |old: &Listed| match old.path == *path {
            true => old.title != title || old.id.as_ref() != Some(id),
            false => old.id.as_ref() == Some(id) && !self.can_find(&old.path),
        };
        if title.is_some() && self.progress.courses().iter().any(is_stale) {
            self.record(&library.origin, Event::Course { added: true, title });
        }
    }

    /// Whether a course's folder or zip file is there.
    pub(super) fn can_find(&self, course: &Path) -> bool {
        let beside = || self.storage().list(course.parent()?);
        self.storage().list(course).is_some()
            || beside().is_some_and(|paths| paths.iter().any(|path| path == course))
    }

    fn write(&mut self) {
        let append = || self.storage().append(&self.profile.log()?, &self.unwritten);
        match if self.is_recorded { append() } else { Ok(()) } {
            Ok(()) => (self.unwritten, self.failure) = (String::new(), None),
            Err(error) => self.fail(&error),
        }
    }

    fn fail(&mut self, error: &io::Error) {
        self.failure = Some(printable(&error.to_string()));
    }

    fn log(&self) -> io::Result<Vec<u8>> {
        Ok(self.storage().read(&self.profile.log()?)?.unwrap_or_default())
    }

    pub(crate) fn export(&self) -> io::Result<Export> {
        Ok(Export::read(&self.log()?))
    }

    /// Adds the lines that the log lacks, and counts them.
    pub(crate) fn merge(&self, export: &Export) -> io::Result<usize> {
        let new = export.missing_from(&self.log()?);
        self.storage().append(&self.profile.log()?, &new.concat()).map(|()| new.len())
    }

    pub(crate) fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub(crate) fn warning(&self, words: &Words) -> Option<String> {
        let lines = self.progress.unreadable;
        let unsaved = self.failure().map(|why| say!(words, "warning-not-saved", why));
        unsaved.or_else(|| (lines > 0).then(|| say!(words, "warning-damaged", lines)))
    }

    /// Returns what could not be read.
    pub(super) fn reload_settings(&mut self, words: &Words) -> Option<String> {
        let (settings, unread) = Settings::load(&self.profile, self.storage());
        self.settings = settings;
        unread.map(|unread| unread.told(words))
    }

    /// It holds for this run even if it cannot be saved.
    pub(super) fn choose(&mut self, setting: Setting, words: &Words) -> Result<(), String> {
        self.settings = self.settings.with(setting);
        if self.is_recorded {
            setting.save(&self.profile, self.storage(), words)?;
            self.reload_settings(words);
        }
        Ok(())
    }
}

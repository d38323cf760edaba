//! The application with no terminal, disk or clock.

use std::any::Any;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use jiff::tz::TimeZone;

use super::screen::{MenuPage, StepPage};
use super::{
    App, Body, Clock, Host, Input, Key, Learner, Manner, Profile, Request, Screen, Speech, Start,
    Storage,
};
use crate::content::{Language, Library, Origin};
use crate::loading::Files;
use crate::trainer::{Time, Zone};
use crate::words::Locale;

pub(crate) static BUILT_IN: LazyLock<Library> = LazyLock::new(Library::built_in);

/// 15 January 2027, at 08:00 in Greenwich.
const TODAY: Time = Time::since_1970(Duration::from_secs(1_800_000_000));

/// Files in memory, and a clock that can be set.
pub(crate) struct Machine {
    pub files: Mutex<BTreeMap<PathBuf, Vec<u8>>>,
    /// Nothing under this path can be written.
    pub read_only: Mutex<Option<PathBuf>>,
    time: Mutex<Time>,
    pub zone: Mutex<TimeZone>,
    pub languages: Mutex<Vec<Language>>,
}

impl Machine {
    pub(crate) fn new() -> Arc<Self> {
        Arc::new(Self {
            files: Mutex::default(),
            read_only: Mutex::default(),
            time: Mutex::new(TODAY),
            zone: Mutex::new(TimeZone::UTC),
            languages: Mutex::default(),
        })
    }

    pub(crate) fn speaking(codes: &[&str]) -> Arc<Self> {
        let machine = Self::new();
        *machine.languages.lock().unwrap() =
            codes.iter().map(|code| code.parse().unwrap()).collect();
        machine
    }

    pub(crate) fn learner(self: &Arc<Self>) -> Learner {
        Learner::load(
            Host { storage: self.clone(), clock: self.clone() },
            Profile::at(Some("home".into())),
        )
    }

    pub(crate) fn app(self: &Arc<Self>, library: &Library, start: Start, manner: Manner) -> App {
        let speech =
            Speech::new(self.languages.lock().unwrap().clone(), Arc::new(Locale::built_in));
        let mut app = App::new(self.learner(), manner).speaking(speech);
        app.start(library.clone(), start);
        app
    }

    pub(crate) fn home(self: &Arc<Self>, library: &Library) -> Window {
        Window(self.app(library, Start::Home, Manner::Pages))
    }

    pub(crate) fn open(self: &Arc<Self>, library: &Library, request: impl Into<Request>) -> Window {
        let mut window = Window(self.app(library, Start::Open(request.into()), Manner::Pages));
        window.settle();
        window
    }

    /// Sets the clock this many days from today.
    pub(crate) fn set_day(&self, days: f32) {
        *self.time.lock().unwrap() = TODAY.after_days(days.max(0.0)).before_days(-days.min(0.0));
    }

    pub(crate) fn put(&self, path: &str, bytes: impl Into<Vec<u8>>) {
        self.files.lock().unwrap().insert(path.into(), bytes.into());
    }

    pub(crate) fn text(&self, path: &str) -> String {
        String::from_utf8_lossy(&self.read(Path::new(path)).unwrap().unwrap_or_default()).into()
    }

    fn write(&self, path: &Path, change: impl FnOnce(&mut Vec<u8>)) -> io::Result<()> {
        if self.read_only.lock().unwrap().as_ref().is_some_and(|barred| path.starts_with(barred)) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        change(self.files.lock().unwrap().entry(path.to_owned()).or_default());
        Ok(())
    }
}

impl Clock for Machine {
    fn zone(&self) -> Zone {
        let zone = self.zone.lock().unwrap().clone();
        Arc::new(move |at| zone.to_offset(at))
    }

    fn now(&self) -> Time {
        *self.time.lock().unwrap()
    }
}

impl Storage for Machine {
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.lock().unwrap().get(path).cloned())
    }

    fn append(&self, path: &Path, lines: &str) -> io::Result<()> {
        self.write(path, |file| file.extend(lines.as_bytes()))
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.write(path, |file| *file = bytes.into())
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.read(path)?
            .map_or_else(|| self.replace(path, bytes), |_| Err(io::ErrorKind::AlreadyExists.into()))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.files.lock().unwrap().remove(path).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &Path) -> Option<Vec<PathBuf>> {
        super::entries_of(folder, self.files.lock().unwrap().keys())
    }

    fn lock(&self, _path: &Path) -> Box<dyn Any> {
        Box::new(())
    }

    fn content(&self, path: &Path) -> Files {
        let mut files = self.files.lock().unwrap().clone();
        files.retain(|file, _| file.starts_with(path));
        let (origin, contents) = (Origin::Folder(path.into()), files.into_iter().collect());
        Files { origin, contents, ..Files::at(path) }
    }
}

/// One running copy, whose slow work is done on the spot.
pub(crate) struct Window(pub App);

impl Window {
    pub(crate) fn settle(&mut self) -> &mut Self {
        while let Some(job) = self.0.take_job() {
            self.0.finish(job.run());
        }
        self
    }

    pub(crate) fn send(&mut self, input: Input) -> &mut Self {
        self.0.send(input);
        self.settle()
    }

    /// A line end is Enter, and `⎋` is Esc.
    pub(crate) fn keys(&mut self, keys: &str) -> &mut Self {
        let key = |letter: char| match letter {
            '\n' => Key::Enter,
            '⎋' => Key::Escape,
            _ => Key::Letter(letter),
        };
        keys.chars().fold(self, |window, letter| window.send(Input::Key(key(letter))))
    }

    /// Opens the first entry of the menu whose label starts like this.
    #[track_caller]
    pub(crate) fn choose(&mut self, label: &str) -> &mut Self {
        let entries = self.menu().entries;
        let index = entries.iter().position(|entry| entry.label.starts_with(label));
        self.send(Input::Choose(index.unwrap_or_else(|| panic!("no `{label}` in {entries:#?}"))))
    }

    pub(crate) fn screen(&self) -> Screen {
        self.0.screen()
    }

    #[track_caller]
    pub(crate) fn menu(&self) -> MenuPage {
        match self.screen().body {
            Body::Menu(menu) => menu,
            other => panic!("{other:?}"),
        }
    }

    #[track_caller]
    pub(crate) fn step(&self) -> StepPage {
        match self.screen().body {
            Body::Step(step) => *step,
            other => panic!("{other:?}"),
        }
    }
}

//! All that the application holds.

use std::collections::VecDeque;
use std::time::Duration;

use super::activity::{Activity, Material};
use super::address::{Address, Source};
use super::answering::Answering;
use super::batch::Batch;
use super::errand::{Errand, Wanted};
use super::input::Input;
use super::job::Job;
use super::learner::Learner;
use super::lines::Dialogue;
use super::manner::Manner;
use super::menu::{Context, Menu, Page};
use super::profile::Profile;
use super::screen::Charts;
use super::speech::Speech;
use crate::content::Library;
use crate::fault::Fault;
use crate::loading::Files;
use crate::trainer::Time;
use crate::words::Words;
use crate::work::{Watcher, Work};

/// A page to read, which opens over any other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Overlay {
    Help,
    Glossary,
    Charts(Box<Charts>),
}

/// What a job is doing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Chore {
    /// The step stays in view.
    Judging,
    /// The opponent is choosing a move. The screen stays as it is, and input waits its turn.
    Replying,
    /// It has a page of its own, with this sentence.
    Named(String),
}

pub(super) struct Waiting {
    pub chore: Chore,
    pub since: Duration,
    /// It has gone on for long enough to say so.
    pub is_slow: bool,
}

#[derive(Default)]
pub(super) struct Preview {
    pub has_shown: bool,
    pub is_checking: bool,
    /// A save that is yet to be checked.
    pub saved: Option<Files>,
    /// The file and the line that the teacher is at, until the preview has gone there.
    pub caret: Option<(String, usize)>,
    /// Where the caret last led.
    pub followed: Option<(Material, usize)>,
}

pub(crate) struct App {
    pub(super) words: &'static Words,
    pub(super) speech: Speech,
    /// Why the words are not in the language that is wanted.
    pub(super) language_fault: Option<String>,
    pub(super) manner: Manner,
    pub(super) learner: Learner,
    pub(super) library: Library,
    /// The built-in content, while a course is open in its place.
    pub(super) built_in: Option<Library>,
    /// Where that course is from.
    pub(super) course: Option<Source>,
    pub(super) menu: Menu,
    /// When there is one, it covers the menu.
    pub(super) step: Option<Answering>,
    /// With the screen's number for it.
    pub(super) overlay: Option<(u64, Overlay)>,
    pub(super) activity: Option<Activity>,
    /// What "go on" opens when the activity ends.
    pub(super) following: Option<Material>,
    /// Activities that were left for something that they offered, each with what follows it.
    pub(super) paused: Vec<(Activity, Option<Material>)>,
    pub(super) work: Work,
    pub(super) job: Option<Job>,
    pub(super) batch: Option<Batch>,
    pub(super) waiting: Option<Waiting>,
    pub(super) typed_ahead: VecDeque<Input>,
    /// When a tick was asked for, and how long from then.
    pub(super) alarm: Option<(Duration, Duration)>,
    /// When the timed run that is open ends.
    pub(super) deadline: Option<Time>,
    /// For `Manner::Lines`.
    pub(super) dialogue: Option<Dialogue>,
    pub(super) preview: Option<Preview>,
    /// The address that is being opened.
    pub(super) bound_for: Option<Address>,
    /// The last address could not be opened. It stays in view, to be corrected or tried again.
    pub(super) is_lost: bool,
    pub(super) errand: Option<Errand>,
    /// What the file that was last asked for is to be.
    pub(super) wanted: Option<Wanted>,
    pub(super) has_ended: bool,
    pages: u64,
}

impl App {
    /// It has no content until it is given some by `start`, `prepare` or `preview`.
    pub(crate) fn new(mut learner: Learner, manner: Manner) -> Self {
        let words = match manner {
            Manner::Browser => Words::english_in_a_browser(),
            Manner::Pages | Manner::Lines => Words::english(),
        };
        let library = Library::default();
        learner.try_saving();
        let context = Context { words, manner, library: &library, learner: &learner };
        Self {
            menu: Menu::new(Page::Home, 0, context),
            words,
            speech: Speech::only_english(),
            language_fault: None,
            manner,
            course: None,
            bound_for: None,
            is_lost: false,
            errand: None,
            wanted: None,
            learner,
            library,
            built_in: None,
            step: None,
            overlay: None,
            activity: None,
            following: None,
            paused: Vec::new(),
            work: Work::default(),
            job: None,
            batch: None,
            waiting: None,
            typed_ahead: VecDeque::new(),
            alarm: None,
            deadline: None,
            dialogue: (manner == Manner::Lines).then(Dialogue::default),
            preview: None,
            has_ended: false,
            pages: 0,
        }
    }

    /// For a front end that has only one thread.
    pub(crate) fn watched_by(self, watcher: Watcher) -> Self {
        Self { work: Work::watched_by(watcher), ..self }
    }

    pub(crate) const fn profile(&self) -> &Profile {
        &self.learner.profile
    }

    /// For what a front end says of its own, such as that its window is too small.
    pub(crate) const fn words(&self) -> &'static Words {
        self.words
    }

    pub(super) const fn context(&self) -> Context<'_> {
        Context {
            words: self.words,
            manner: self.manner,
            library: &self.library,
            learner: &self.learner,
        }
    }

    pub(super) const fn next_page(&mut self) -> u64 {
        self.pages += 1;
        self.pages
    }

    pub(super) fn time(&self) -> Duration {
        self.learner.now().as_duration()
    }

    pub(super) fn tick_in(&mut self, delay: Option<Duration>) {
        self.alarm = delay.map(|delay| (self.time(), delay));
    }

    /// Asks for the next board of a line of play, or else for the next second of a timed run.
    pub(super) fn tick_for(&mut self, frame: Option<Duration>) {
        let has_clock = self.deadline.is_some() && self.dialogue.is_none();
        self.tick_in(frame.or(has_clock.then_some(Duration::from_secs(1))));
    }

    pub(super) fn is_time_up(&self) -> bool {
        self.deadline.is_some_and(|end| end <= self.learner.now())
    }

    pub(super) fn errors(&self) -> impl Iterator<Item = &Fault> {
        self.library.faults.iter().filter(|fault| fault.is_error())
    }

    /// In a preview, errors stand in place of the page.
    pub(super) fn is_faulty(&self) -> bool {
        self.preview.is_some() && self.errors().next().is_some()
    }
}

//! All that the application holds.

use std::collections::VecDeque;
use std::time::Duration;

use super::activity::{Activity, Material};
use super::answering::Answering;
use super::input::Input;
use super::job::Job;
use super::learner::Learner;
use super::lines::Dialogue;
use super::menu::{Context, Menu, Page};
use super::screen::Charts;
use crate::content::Library;
use crate::fault::Fault;
use crate::loading::Files;
use crate::trainer::Time;
use crate::words::Words;
use crate::work::Work;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Manner {
    /// Keys and a pointer, on a screen that is drawn whole.
    Pages,
    /// Typed lines, each answered with whatever is new. A solved step moves on by itself.
    Lines,
}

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
}

pub(crate) struct App {
    pub(super) words: &'static Words,
    pub(super) learner: Learner,
    pub(super) library: Library,
    /// The built-in content, while a course is open in its place.
    pub(super) built_in: Option<Library>,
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
    pub(super) waiting: Option<Waiting>,
    pub(super) typed_ahead: VecDeque<Input>,
    /// When a tick was asked for, and how long from then.
    pub(super) alarm: Option<(Duration, Duration)>,
    /// When the timed run that is open ends.
    pub(super) deadline: Option<Time>,
    /// For `Manner::Lines`.
    pub(super) dialogue: Option<Dialogue>,
    pub(super) preview: Option<Preview>,
    pub(super) has_ended: bool,
    pages: u64,
}

impl App {
    /// It has no content until it is given some by `start`, `prepare` or `preview`.
    pub(crate) fn new(mut learner: Learner, manner: Manner) -> Self {
        let (words, library) = (Words::english(), Library::default());
        learner.try_saving();
        Self {
            menu: Menu::new(Page::Home, 0, Context { words, library: &library, learner: &learner }),
            words,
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

    /// For what a front end says of its own, such as that its window is too small.
    pub(crate) const fn words(&self) -> &'static Words {
        self.words
    }

    pub(super) const fn context(&self) -> Context<'_> {
        Context { words: self.words, library: &self.library, learner: &self.learner }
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

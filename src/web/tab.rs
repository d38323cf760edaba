//! The application in one tab, or in the teacher's preview.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use serde::Deserialize;

use super::browser::{Browser, watcher};
use super::frame::Frame;
use super::shelf::Shelf;
use crate::app::{Action, App, Host, Input, Learner, Manner, Profile, Start};
use crate::content::Library;
use crate::loading::{Bundle, Given, course_in};
use crate::words::Words;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Message {
    /// The first that a learner's page sends.
    Start {
        profile: Option<String>,
        address: String,
    },
    Input(Input),
    Go(String),
    /// The tab has come to the front again.
    Refresh,
    /// The files that come with the message.
    Receive {
        is_asked_for: bool,
    },
    /// Only the file that is being edited is checked, unless `is_whole` or it names the course.
    Preview {
        bundle: Bundle,
        file: String,
        line: usize,
        is_whole: bool,
    },
    Caret {
        file: String,
        line: usize,
    },
    /// Ends the work in hand.
    Stop,
}

pub(super) struct Tab {
    pub app: App,
    pub shelf: Arc<Shelf>,
    browser: Arc<dyn Browser>,
}

impl Tab {
    /// It saves nothing until it is sent `Message::Start`.
    pub(super) fn new(browser: Arc<dyn Browser>) -> Self {
        let shelf = Arc::new(Shelf::new(Arc::clone(&browser)));
        let learner = Learner::unrecorded(host(&shelf, &browser), home());
        Self { app: app(learner, &browser), shelf, browser }
    }

    pub(super) fn send(&mut self, message: Message, mut files: Vec<Given>) {
        match message {
            Message::Start { profile, address } => self.start(profile.as_deref(), &address),
            Message::Input(input) => self.app.send(input),
            Message::Go(address) => self.app.go_to(&address),
            Message::Refresh => self.app.refresh(),
            Message::Receive { is_asked_for } => {
                files.truncate(1);
                files.into_iter().for_each(|file| self.app.receive(file, is_asked_for));
            }
            Message::Preview { mut bundle, file, line, is_whole } => {
                let is_course =
                    |name: &str, text: &str| course_in(name.as_ref(), text.as_bytes()).is_some();
                let is_whole = is_whole
                    || bundle
                        .files
                        .iter()
                        .any(|own| own.name == file && is_course(&own.name, &own.text));
                bundle.files.retain(|own| is_whole || own.name == file);
                self.app.preview(bundle.files());
                self.app.preview_at(file, line);
            }
            Message::Caret { file, line } => self.app.preview_at(file, line),
            Message::Stop => {
                // Work cannot be stopped before it has been announced.
                self.app.send(Input::Tick);
                self.app.send(Input::Act(Action::Leave));
            }
        }
    }

    pub(super) fn frame(&mut self) -> Frame {
        Frame::of(&mut self.app)
    }

    fn start(&mut self, profile: Option<&str>, address: &str) {
        let named =
            profile.and_then(|name| home().named(name, &*self.shelf, Words::english()).ok());
        let learner = Learner::load(host(&self.shelf, &self.browser), named.unwrap_or_else(home));
        self.app = app(learner, &self.browser);
        self.app.start(Library::built_in_unread(), Start::Home);
        self.app.go_to(address);
    }
}

pub(super) fn labels() -> BTreeMap<&'static str, String> {
    Words::english_in_a_browser().labels()
}

fn home() -> Profile {
    Profile::at(Some(PathBuf::new()))
}

fn host(shelf: &Arc<Shelf>, browser: &Arc<dyn Browser>) -> Host {
    Host { storage: shelf.clone(), clock: browser.clone() }
}

fn app(learner: Learner, browser: &Arc<dyn Browser>) -> App {
    App::new(learner, Manner::Browser).watched_by(watcher(browser))
}

//! The application in one tab, or in the teacher's preview.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use serde::Deserialize;

use super::browser::{Browser, watcher};
use super::frame::Frame;
use super::shelf::Shelf;
use super::speech::speech;
use crate::app::{Action, App, Host, Input, Learner, Manner, Profile, Start};
use crate::content::{Language, Library};
use crate::loading::{Bundle, Given, course_in, translation_in};
use crate::words::Words;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Message {
    /// The first that a learner's page sends.
    Start {
        profile: Option<String>,
        address: String,
        /// The browser's own, from the one liked best.
        languages: Vec<String>,
    },
    Input(Input),
    Go(String),
    /// The tab has come to the front again.
    Refresh,
    /// The files that come with the message.
    Receive {
        is_asked_for: bool,
    },
    /// Only the file that is being edited is checked, unless `is_whole` or it has no boards of its own.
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
    /// The language of the labels that the page has.
    labelled_in: Language,
}

impl Tab {
    /// It saves nothing until it is sent `Message::Start`.
    pub(super) fn new(browser: Arc<dyn Browser>) -> Self {
        let shelf = Arc::new(Shelf::new(Arc::clone(&browser)));
        let learner = Learner::unrecorded(host(&shelf, &browser), home());
        Self { app: app(learner, &browser, &[]), shelf, browser, labelled_in: Language::english() }
    }

    pub(super) fn send(&mut self, message: Message, mut files: Vec<Given>) {
        match message {
            Message::Start { profile, address, languages } => {
                self.start(profile.as_deref(), &address, &languages)
            }
            Message::Input(input) => self.app.send(input),
            Message::Go(address) => self.app.go_to(&address),
            Message::Refresh => self.app.refresh(),
            Message::Receive { is_asked_for } => {
                files.truncate(1);
                files.into_iter().for_each(|file| self.app.receive(file, is_asked_for));
            }
            Message::Preview { mut bundle, file, line, is_whole } => {
                let edited = bundle.files.iter().find(|own| own.name == file);
                let (path, bytes) = (file.as_ref(), edited.map_or("", |own| &own.text).as_bytes());
                let language = translation_in(path, bytes);
                let is_whole = is_whole || language.is_some() || course_in(path, bytes).is_some();
                self.app.ask_for(language);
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
        let language = self.app.words().language();
        let is_new = std::mem::replace(&mut self.labelled_in, language) != language;
        Frame::of(&mut self.app, is_new)
    }

    fn start(&mut self, profile: Option<&str>, address: &str, languages: &[String]) {
        let named = profile
            .and_then(|name| home().named(name, &*self.shelf, Words::english_in_a_browser()).ok());
        let learner = Learner::load(host(&self.shelf, &self.browser), named.unwrap_or_else(home));
        self.app = app(learner, &self.browser, languages);
        self.app.start(Library::built_in_unread(), Start::Home);
        self.app.go_to(address);
    }
}

pub(super) fn labels() -> BTreeMap<String, String> {
    Words::english_in_a_browser().labels()
}

fn home() -> Profile {
    Profile::at(Some(PathBuf::new()))
}

fn host(shelf: &Arc<Shelf>, browser: &Arc<dyn Browser>) -> Host {
    Host { storage: shelf.clone(), clock: browser.clone() }
}

fn app(learner: Learner, browser: &Arc<dyn Browser>, languages: &[String]) -> App {
    App::new(learner, Manner::Browser)
        .watched_by(watcher(browser))
        .speaking(speech(browser, languages))
}

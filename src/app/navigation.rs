//! Going from one page to another, and what follows what.

use super::activity::{GameSetup, Material, Pending, Request};
use super::charts::charts;
use super::errand::Errand;
use super::job::Start;
use super::learner::Learner;
use super::menu::{Menu, Page, Target};
use super::settings::Setting;
use super::state::{App, Overlay};
use crate::content::Library;
use crate::fault::Fault;
use crate::trainer::{Event, Plan};
use crate::tutor::Suggestion;
use crate::words::say;

impl App {
    pub(crate) fn start(&mut self, library: Library, start: Start) {
        self.learner.meet(&library);
        self.library = library;
        self.show_menu(Page::Home);
        self.menu.notice = self.learner.reload_settings(self.words);
        let in_hand = |app: &Self| app.context().history().next_lesson(&app.library);
        match start {
            start if self.dialogue.is_some() => self.start_lines(start, in_hand(self)),
            Start::Open(request) => self.begin(request, None),
            Start::LessonInHand => {
                if let Some(index) = in_hand(self) {
                    self.begin(Material::Lesson(index).into(), None);
                }
            }
            Start::Home => {}
        }
    }

    pub(super) fn show_menu(&mut self, page: Page) {
        self.tune();
        self.menu = Menu::new(page, self.next_page(), self.context());
    }

    pub(super) fn refresh_menu(&mut self) {
        self.tune();
        self.menu = self.menu.refreshed(self.context());
    }

    pub(super) fn leave_menu(&mut self) {
        if self.menu.typed.take().is_some() {
            return self.menu.notice = None;
        }
        if self.menu.page == Page::Home {
            self.leave_course();
        }
        let number = self.next_page();
        self.menu = self.menu.parent(number, self.context());
    }

    pub(super) fn open(&mut self, target: Target) {
        match target {
            Target::Page(page) => {
                // Another window may have changed them.
                let is_stale = page == Page::Settings && self.learner.is_recorded;
                let notice = is_stale.then(|| self.learner.reload_settings(self.words)).flatten();
                self.show_menu(page);
                self.menu.notice = notice;
            }
            Target::Study(material) => self.begin(material.into(), None),
            Target::StartGame(new) => self.open_game(new.record().map(GameSetup::of).map(Ok)),
            Target::GameInHand => {
                let found = self.context().games().in_hand();
                self.open_game(found.map(|found| found.map(GameSetup::in_hand)));
            }
            Target::SavedGame(path) => {
                let found = self.context().games().open(&path);
                let setup =
                    |(record, _)| GameSetup { saved_as: Some(path), ..GameSetup::of(record) };
                self.open_game(found.map(|found| found.map(setup)));
            }
            Target::Course(folder) => self.open_course(self.source_of(folder), None),
            Target::DropCourse => self.drop_course(),
            Target::Ask(wanted) => {
                (self.errand, self.wanted) = (Some(Errand::AskForFile), Some(wanted))
            }
            Target::Export(name) => {
                let (Ok(said) | Err(said)) = self.export(name.as_deref());
                self.menu.notice = Some(said);
            }
            Target::Charts => {
                let charts = Box::new(charts(&self.learner, &self.library, self.words));
                self.overlay = Some((self.next_page(), Overlay::Charts(charts)));
            }
            Target::ChangeGame(new) => {
                self.menu.page = Page::NewGame(new);
                self.refresh_menu();
            }
            Target::Set(setting) => {
                let (saved, selected) =
                    (self.learner.choose(setting, self.words), self.menu.selected());
                if matches!(setting, Setting::Language(_)) {
                    self.speech.asked = None;
                }
                self.refresh_menu();
                self.menu.select(selected);
                self.menu.notice = saved.err();
            }
            Target::Rules { known } => {
                self.learner.record(&self.library.origin, Event::Rules { known });
                self.show_menu(Page::Home);
            }
            Target::AskName => self.menu.typed = Some(String::new()),
            Target::Profile(name) => {
                match self.learner.profile.named(&name, self.learner.storage(), self.words) {
                    Ok(profile) => {
                        self.learner = Learner::load(self.learner.host.clone(), profile);
                        self.learner.try_saving();
                        self.show_menu(Page::Home);
                    }
                    Err(why) => self.menu.notice = Some(why),
                }
            }
        }
    }

    fn open_game(&mut self, found: Option<Result<GameSetup, Fault>>) {
        let notice = match found {
            Some(Ok(setup)) => return self.begin(setup.into(), None),
            Some(Err(Fault { place, flaw, .. })) => say!(
                self.words,
                "file-unreadable",
                file = place.file(),
                fault = flaw.message,
                remedy = flaw.remedy
            ),
            None => say!(self.words, "game-gone"),
        };
        self.refresh_menu();
        self.menu.notice = Some(notice);
    }

    /// `step` overrides the place that saved progress gives.
    pub(super) fn begin(&mut self, request: Request, step: Option<usize>) {
        self.following = match request {
            Request::Study(Material::Lesson(index)) if index + 1 < self.library.lessons.len() => {
                Some(Material::Lesson(index + 1))
            }
            Request::Study(Material::Lesson(_)) if !self.library.puzzles.is_empty() => {
                Some(Material::Puzzles(None))
            }
            // A drill comes between a lesson and the next.
            Request::Study(Material::Practice(Plan::Drill(_))) => self.following.take(),
            _ => None,
        };
        match Pending::of(request, step, &self.learner, &self.library) {
            Some(pending) => self.open_activity(pending),
            None => {
                self.following = None;
                self.go_on();
                self.notify(say!(self.words, "nothing-to-practise"));
            }
        }
    }

    /// `returns` says that the activity in hand goes on afterwards.
    pub(super) fn take_suggestion(&mut self, suggestion: &Suggestion, returns: bool) {
        if let Suggestion::Compose(theme) = suggestion {
            self.compose(theme.as_deref());
        } else if let Some(request) = Request::suggested(suggestion, &self.library) {
            let paused = self.activity.take_if(|_| returns);
            self.paused.extend(paused.map(|activity| (activity, self.following.clone())));
            self.begin(request, Some(0));
        }
    }

    /// After the last step: back to what was left for this, or on to what follows.
    pub(super) fn go_on(&mut self) {
        if let Some((activity, following)) = self.paused.pop() {
            self.following = following;
            return self.take_back(activity, None);
        }
        match self
            .following
            .take()
            .filter(|next| self.dialogue.as_ref().is_none_or(|dialogue| dialogue.goes_on_to(next)))
        {
            Some(material) => self.begin(material.into(), None),
            None if self.dialogue.as_ref().is_some_and(|dialogue| !dialogue.has_menus()) => {
                self.has_ended = true
            }
            None => self.close_activity(),
        }
    }

    pub(super) fn close_activity(&mut self) {
        (self.step, self.activity, self.following, self.alarm) = (None, None, None, None);
        self.paused.clear();
        (self.deadline, self.batch) = (None, None);
        if matches!(self.menu.page, Page::NewGame(_) | Page::Placement) {
            self.menu.page = Page::Home;
        }
        self.learner.refresh();
        self.refresh_menu();
    }
}

//! Going from one screen to another.

use super::App;
use crate::authoring::drop_unplayable;
use crate::content::Library;
use crate::progress::{Occupation, Opening, Plan, Progress, Settings, Sitting, Summary};
use crate::solver::Limits;
use crate::store::open_game;
use crate::tui::menu::{Menu, Page, Target};
use crate::tui::overlay::Overlay;
use crate::tui::study::Study;
use crate::tutor::Item;

impl App {
    pub(super) fn open(&mut self, target: Target) {
        let page = match target {
            Target::Sit(occupation) => return self.sit(occupation, None),
            Target::Charts => {
                let history = self.progress.history(&self.library.origin);
                return self.overlay = Some(Overlay::charts(Summary::of(
                    history,
                    &self.library,
                    self.progress.now(),
                )));
            }
            Target::NewProfile => return self.menu.typed = Some(String::new()),
            Target::SavedGame(path) => {
                return match open_game(&path) {
                    Ok(record) => self.sit(Occupation::Game(Box::new(record.into())), None),
                    Err(fault) => {
                        self.menu.notice = Some(format!(
                            "{}: {}; {}.",
                            fault.place.file(),
                            fault.flaw.message,
                            fault.flaw.remedy
                        ))
                    }
                };
            }
            Target::Page(page @ Page::NewGame(_)) if matches!(self.menu.page, Page::NewGame(_)) => {
                self.menu.page = page;
                return self.menu.refresh(&self.library, &self.progress);
            }
            Target::Page(Page::Settings(settings)) => {
                (self.settings, self.menu.page) = (settings, Page::Settings(settings));
                self.menu.refresh(&self.library, &self.progress);
                return self.menu.notice = settings.save(&self.progress.profile).err();
            }
            Target::Settings => Page::Settings(self.settings),
            Target::Page(page) => page,
            Target::Course(index) => {
                let mut course = crate::store::open_library(
                    &self.progress.courses()[index],
                    &Default::default(),
                );
                drop_unplayable(&mut course, &Default::default());
                self.shelved = Some(std::mem::replace(&mut self.library, course));
                Page::Home
            }
            Target::Profile(name) => {
                match self.progress.profile.named(&name) {
                    Ok(profile) => self.progress = Progress::load(profile).for_writing(),
                    Err(why) => return self.menu.notice = Some(why),
                }
                self.settings = Settings::load(&self.progress.profile).0;
                Page::Home
            }
        };
        self.menu = Menu::new(page, &self.library, &self.progress);
    }

    /// `step` overrides the place that saved progress gives.
    pub(super) fn sit(&mut self, occupation: Occupation, step: Option<usize>) {
        match occupation {
            Occupation::Lesson(index) if index + 1 < self.library.lessons.len() => {
                self.following = Some(Occupation::Lesson(index + 1))
            }
            Occupation::Lesson(_) if !self.library.puzzles.is_empty() => {
                self.following = Some(Occupation::Puzzles(None))
            }
            // A drill comes between a lesson and the next.
            Occupation::Practice(Plan::Drill(_)) => {}
            _ => self.following = None,
        }
        match Opening::of(occupation, &self.progress, &self.library) {
            Some(opening) => self.begin(match step {
                Some(index) => opening.at(index),
                None => opening,
            }),
            None => {
                self.close_study();
                self.menu.notice = Some("There is nothing to practise here yet.".into());
            }
        }
    }

    pub(super) fn begin(&mut self, opening: Opening) {
        let limits = Limits::until(&self.stop);
        self.work(None, move || opening.begin(limits));
    }

    pub(super) fn take_suggestion(&mut self) {
        let suggestion = self.study.as_ref().and_then(|study| study.view.suggestion.as_ref());
        if let Some(occupation) =
            suggestion.and_then(|suggestion| Occupation::suggested(suggestion, &self.library))
        {
            if matches!(occupation, Occupation::Lesson(_)) {
                self.interrupted = self.sitting.take();
            }
            self.sit(occupation, Some(0));
        }
    }

    /// After the last step: back to the practice that was left for a lesson, or on to what follows.
    pub(super) fn go_on(&mut self) {
        match (self.interrupted.take(), self.following.take()) {
            (Some(mut sitting), _) => {
                (self.study, self.sitting) = (
                    Some(Study::new(sitting.settle(&mut self.progress, &self.library))),
                    Some(sitting),
                )
            }
            (None, Some(occupation)) => self.sit(occupation, None),
            (None, None) => self.close_study(),
        }
    }

    pub(super) fn close_study(&mut self) {
        (self.study, self.sitting, self.interrupted) = (None, None, None);
        if matches!(self.menu.page, Page::NewGame(_)) {
            self.menu.page = Page::Home;
        }
        self.progress.refresh();
        self.menu.refresh(&self.library, &self.progress);
    }

    /// Shows the new content at the place that was showing. With errors, that place is kept for later.
    pub(super) fn reload(&mut self, library: Library) {
        self.library = library;
        self.menu.refresh(&self.library, &self.progress);
        if !self.errors().is_empty() {
            return;
        }
        let is_first = !std::mem::replace(&mut self.has_previewed, true);
        let (lessons, puzzles) = (&self.library.lessons, &self.library.puzzles);
        let place = match self
            .sitting
            .as_ref()
            .and_then(Sitting::session)
            .map(|session| (session.item(), session.index()))
        {
            Some((Item::Lesson(old), index)) => lessons
                .iter()
                .position(|lesson| lesson.id == old.id)
                .or((lessons.len() == 1).then_some(0))
                .map(|found| {
                    let moved = lessons[found]
                        .steps
                        .iter()
                        .position(|step| step.key == old.steps[index].key);
                    (Occupation::Lesson(found), moved.unwrap_or(index))
                }),
            Some((Item::Cards(_), index)) => {
                (!puzzles.is_empty()).then_some((Occupation::Puzzles(None), index))
            }
            None if is_first && lessons.is_empty() => Some((Occupation::Puzzles(None), 0)),
            None => (is_first && lessons.len() == 1 && puzzles.is_empty())
                .then_some((Occupation::Lesson(0), 0)),
        };
        match place {
            Some((occupation, index)) => self.sit(occupation, Some(index)),
            None => self.close_study(),
        }
    }
}

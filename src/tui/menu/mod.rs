//! A list to choose from, and moving through it.

mod game_pages;
mod pages;
pub(super) mod view;

use std::path::PathBuf;

use super::action::{Action, Direction, Offer, offers};
use crate::content::Library;
use crate::progress::{Occupation, Progress, Settings};
use crate::tutor::{NewGame, Scene};

const PAGE_LINES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Sit(Occupation),
    Page(Page),
    /// One of the courses that the learner has added.
    Course(usize),
    Charts,
    /// Opens the page of the settings in force.
    Settings,
    SavedGame(PathBuf),
    Profile(String),
    NewProfile,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Home,
    Themes,
    /// The levels and the puzzles of a theme, or of the whole library.
    Puzzles(Option<String>),
    Profiles,
    NewGame(NewGame),
    Settings(Settings),
}

pub(super) struct Entry {
    /// A heading to put above it.
    heading: Option<String>,
    label: String,
    /// How much of it is done, and how much there is.
    progress: Option<(usize, usize)>,
    summary: String,
    picture: Option<Scene>,
    target: Target,
    /// For a line that steps through choices: the one before.
    previous: Option<Target>,
}

pub(super) struct Menu {
    pub page: Page,
    entries: Vec<Entry>,
    selected: usize,
    /// The first line that shows.
    top: usize,
    /// The name of a new profile, while it is being typed.
    pub typed: Option<String>,
    /// Why the last choice did nothing.
    pub notice: Option<String>,
}

impl Menu {
    pub(super) fn new(page: Page, library: &Library, progress: &Progress) -> Self {
        let entries = pages::entries(&page, library, progress);
        Self { page, entries, selected: 0, top: 0, typed: None, notice: None }
    }

    /// The home page opens on what to do next. Any other stays where it was.
    pub(super) fn refresh(&mut self, library: &Library, progress: &Progress) {
        let fresh = Self::new(self.page.clone(), library, progress);
        let (selected, top) =
            if self.page == Page::Home { (0, 0) } else { (self.selected, self.top) };
        *self = Self { top, ..fresh };
        self.select(selected);
    }

    /// Goes to the page that this one was opened from.
    pub(super) fn back(&mut self, library: &Library, progress: &Progress) {
        let left = match self.page {
            Page::Settings(_) => Target::Settings,
            Page::NewGame(_) => Target::Page(Page::NewGame(NewGame::default())),
            _ => Target::Page(self.page.clone()),
        };
        let page =
            if matches!(self.page, Page::Puzzles(Some(_))) { Page::Themes } else { Page::Home };
        *self = Self::new(page, library, progress);
        self.select(self.entries.iter().position(|entry| entry.target == left).unwrap_or(0));
    }

    pub(super) fn offers(&self, is_in_course: bool) -> Vec<Offer> {
        let is_typing = self.typed.is_some();
        offers([
            (
                true,
                Action::Confirm,
                if is_typing {
                    "create"
                } else if self
                    .entries
                    .get(self.selected)
                    .is_some_and(|entry| entry.previous.is_some())
                {
                    "change"
                } else {
                    "open"
                },
            ),
            (
                self.entries.iter().any(|entry| entry.target == pages::TODAY),
                Action::Practise,
                "today's practice",
            ),
            (
                self.page != Page::Home || is_in_course,
                Action::Leave,
                if is_typing { "cancel" } else { "back" },
            ),
        ])
    }

    pub(super) fn select(&mut self, index: usize) {
        let index = index.min(self.entries.len().saturating_sub(1));
        if index != self.selected && self.typed.is_none() {
            (self.selected, self.notice) = (index, None);
        }
    }

    /// Returns what to open, if the action opens something.
    pub(super) fn act(&mut self, action: Action) -> Option<Target> {
        match (action, &mut self.typed) {
            (Action::Type(letter), Some(typed)) => typed.push(letter),
            (Action::Erase, Some(typed)) => drop(typed.pop()),
            (Action::Confirm, Some(typed)) => return Some(Target::Profile(typed.clone())),
            (_, Some(_)) => {}
            (Action::Confirm | Action::Touch, _) => return self.act(Action::Pick(self.selected)),
            (Action::Pick(index), _) => {
                self.select(index);
                return self.entries.get(index).map(|entry| entry.target.clone());
            }
            (Action::Practise, _) => return Some(pages::TODAY),
            (Action::Move(Direction::Up), _) => {
                self.select(self.selected.checked_sub(1).unwrap_or(usize::MAX))
            }
            (Action::Move(Direction::Down), _) => {
                self.select((self.selected + 1) % self.entries.len().max(1))
            }
            (Action::Move(side), _) => {
                let entry = self.entries.get(self.selected)?;
                return entry.previous.clone().map(|previous| {
                    if side == Direction::Left { previous } else { entry.target.clone() }
                });
            }
            (Action::ScrollUp, _) => self.select(self.selected.saturating_sub(PAGE_LINES)),
            (Action::ScrollDown, _) => self.select(self.selected + PAGE_LINES),
            _ => {}
        }
        None
    }
}

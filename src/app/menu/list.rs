//! The page that is open, and the place in it.

use super::entry::{Context, Entry, Page, TODAY, Target};
use super::{files, games, home, options, puzzles};
use crate::app::input::{Action, Direction, Key};
use crate::app::screen::{LineKind, MenuLine, MenuPage, Offer};
use crate::app::shortcuts::offers;
use crate::text::printable;
use crate::trainer::{Pairing, Skill};
use crate::tutor::Scene;
use crate::words::{Words, say};

const PAGE_LINES: usize = 5;
/// Far more than a name may have, so that a long one is refused rather than cut.
const LONGEST_TYPED: usize = 300;

pub(in crate::app) struct Menu {
    pub page: Page,
    /// The screen's number for it.
    pub number: u64,
    pub entries: Vec<Entry>,
    status: Vec<String>,
    selected: usize,
    /// The name of a new profile, while it is being typed.
    pub typed: Option<String>,
    /// Why the last choice did nothing.
    pub notice: Option<String>,
}

impl Menu {
    pub(in crate::app) fn new(page: Page, number: u64, context: Context) -> Self {
        let mut status = Vec::new();
        let sections = match &page {
            Page::Home => {
                let skill = Skill::of(context.history(), context.library);
                status = home::status(context, &skill);
                home::sections(context, &skill)
            }
            Page::Themes => puzzles::by_theme(context),
            Page::Sets => vec![puzzles::sets(context)],
            Page::Puzzles(theme) => puzzles::of_theme(theme.as_ref(), context),
            &Page::NewGame(new) => games::sections(new, context),
            Page::Placement => vec![options::placement(context)],
            Page::Settings => vec![options::settings(context)],
            Page::Files => vec![files::page(context)],
            Page::Profiles => vec![options::profiles(context)],
        };
        let entries = sections.into_iter().flatten().collect();
        Self { page, number, entries, status, selected: 0, typed: None, notice: None }
    }

    /// The home page opens on what to do next. Any other stays where it was.
    pub(in crate::app) fn refreshed(&self, context: Context) -> Self {
        let mut fresh = Self::new(self.page.clone(), self.number, context);
        fresh.select(if self.page == Page::Home { 0 } else { self.selected });
        fresh
    }

    /// The page that this one was opened from, at the entry that opened it.
    pub(in crate::app) fn parent(&self, number: u64, context: Context) -> Self {
        let (page, left) = match self.page {
            Page::Puzzles(Some(_)) | Page::Sets => (Page::Themes, self.page.clone()),
            Page::NewGame(_) => (Page::Home, Page::NewGame(Pairing::of(context.history()).game)),
            _ => (Page::Home, self.page.clone()),
        };
        let (mut parent, left) = (Self::new(page, number, context), Target::Page(left));
        parent.select(parent.entries.iter().position(|entry| entry.target == left).unwrap_or(0));
        parent
    }

    pub(in crate::app) fn shown(&self, words: &Words) -> MenuPage {
        let entry = self.entries.get(self.selected);
        MenuPage {
            status: self.status.clone(),
            entries: self.entries.iter().map(|entry| entry.line.clone()).collect(),
            selected: self.selected,
            about: entry.map(|entry| entry.about.clone()).unwrap_or_default(),
            picture: entry
                .and_then(|entry| entry.picture)
                .map(|setup| Scene::new(setup.board, setup.window)),
            typing: self.typed.as_ref().map(|name| say!(words, "profile-typing", name)),
        }
    }

    pub(in crate::app) fn offers(&self, is_in_course: bool, words: &Words) -> Vec<Offer> {
        let (confirming, leaving) = match self.typed {
            Some(_) if self.page == Page::Files => {
                (say!(words, "bar-download"), say!(words, "bar-cancel"))
            }
            Some(_) => (say!(words, "bar-create"), say!(words, "bar-cancel")),
            None if self.is_on_setting() => (say!(words, "bar-change"), say!(words, "bar-back")),
            None => (say!(words, "bar-open"), say!(words, "bar-back")),
        };
        let has_today = self.entries.iter().any(|entry| entry.target == TODAY);
        let table = [
            (true, Action::Confirm, confirming),
            (has_today, Action::Practise, say!(words, "bar-today")),
            (self.page != Page::Home || is_in_course, Action::Leave, leaving),
        ];
        offers(words, table)
    }

    fn is_on_setting(&self) -> bool {
        self.entries.get(self.selected).is_some_and(|entry| !entry.values.is_empty())
    }

    pub(in crate::app) const fn selected(&self) -> usize {
        self.selected
    }

    pub(in crate::app) fn select(&mut self, index: usize) {
        let index = index.min(self.entries.len().saturating_sub(1));
        if index != self.selected && self.typed.is_none() {
            (self.selected, self.notice) = (index, None);
        }
    }

    /// Each of these returns what to open, if the input opens something.
    pub(in crate::app) fn choose(&mut self, index: usize) -> Option<Target> {
        self.select(index);
        self.entries.get(index).filter(|_| self.typed.is_none()).map(|entry| entry.target.clone())
    }

    pub(in crate::app) fn confirm(&mut self) -> Option<Target> {
        match self.typed.clone() {
            Some(name) if self.page == Page::Files => Some(Target::Export(Some(name))),
            Some(name) => Some(Target::Profile(name)),
            None => self.choose(self.selected),
        }
    }

    pub(in crate::app) fn name(&mut self, name: &str) -> Option<Target> {
        self.typed.as_mut()?.clear();
        self.type_text(name);
        self.confirm()
    }

    pub(in crate::app) fn set(&mut self, entry: usize, value: usize) -> Option<Target> {
        self.select(entry);
        self.entries.get(entry)?.values_in_order().nth(value).map(|(_, target)| target.clone())
    }

    /// For a key that is no shortcut now.
    pub(in crate::app) fn press(&mut self, key: Key) -> Option<Target> {
        let has_columns = self.page == Page::Home && !self.is_on_setting();
        match (&mut self.typed, key, key.direction()) {
            (Some(_), Key::Letter(letter), _) => self.type_text(&letter.to_string()),
            (Some(typed), Key::Erase, _) => drop(typed.pop()),
            (Some(_), ..) => {}
            (_, Key::Letter(' '), _) => return self.confirm(),
            (_, Key::PageUp, _) => self.select(self.selected.saturating_sub(PAGE_LINES)),
            (_, Key::PageDown, _) => self.select(self.selected + PAGE_LINES),
            (.., Some(Direction::Up)) => self.select(self.selected.wrapping_sub(1)),
            (.., Some(Direction::Down)) => {
                self.select((self.selected + 1) % self.entries.len().max(1))
            }
            (.., Some(Direction::Left)) if has_columns => self.select(0),
            (.., Some(Direction::Right)) if has_columns => {
                let place = |is_it: fn(&MenuLine) -> bool| {
                    self.entries.iter().position(|entry| is_it(&entry.line))
                };
                let current =
                    place(|line| matches!(line.kind, LineKind::Lesson { is_current: true, .. }));
                self.select(current.or(place(|line| line.is_on_map))?);
            }
            (.., Some(side)) => {
                let values = &self.entries.get(self.selected)?.values;
                let index =
                    if side == Direction::Left { values.len().saturating_sub(2) } else { 0 };
                return values.get(index).map(|(_, target)| target.clone());
            }
            _ => {}
        }
        None
    }

    pub(in crate::app) fn type_text(&mut self, text: &str) {
        if let Some(typed) = &mut self.typed {
            *typed = typed.chars().chain(printable(text).chars()).take(LONGEST_TYPED).collect();
        }
    }
}

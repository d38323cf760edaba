//! From keys and clicks to actions, and what each action does to the screen in front.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::App;
use crate::tui::action::{Action, Direction, Offer, offers};
use crate::tui::menu::Page;
use crate::tui::overlay::Overlay;
use crate::tutor::Command;

pub(super) const fn position(mouse: MouseEvent) -> Position {
    Position::new(mouse.column, mouse.row)
}

impl App {
    /// What the keys do now.
    pub(in crate::tui) fn offers(&self) -> Vec<Offer> {
        let (own, takes_q) = match (&self.overlay, &self.study) {
            _ if !self.errors().is_empty() => return offers([(true, Action::Quit, "quit")]),
            _ if self.is_thinking() => return offers([(true, Action::Leave, "stop")]),
            (Some(_), _) => (offers([(true, Action::Leave, "close")]), false),
            (None, Some(study)) => (
                study.offers(self.following.is_some() || self.interrupted.is_some()),
                study.is_column('q'),
            ),
            (None, None) if self.menu.typed.is_some() => return self.menu.offers(false),
            (None, None) => (self.menu.offers(self.shelved.is_some()), false),
        };
        let always = [
            (true, Action::Glossary, "words"),
            (true, Action::Help, "help"),
            (!takes_q, Action::Quit, "quit"),
        ];
        [own, offers(always)].concat()
    }

    pub(super) fn offered(&self, key: KeyCode) -> Option<Action> {
        self.offers().into_iter().find(|offer| offer.key() == Some(key)).map(|offer| offer.action)
    }

    pub(super) fn press(&mut self, key: KeyEvent) {
        if key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT)
            && !key.modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT)
        {
            return;
        }

        let typed = key.code.as_char().filter(|_| self.menu.typed.is_some()).map(Action::Type);
        let action =
            self.offered(key.code).or(typed).or(Direction::of_key(key.code).map(Action::Move)).or(
                match key.code {
                    KeyCode::PageUp => Some(Action::ScrollUp),
                    KeyCode::PageDown => Some(Action::ScrollDown),
                    KeyCode::Backspace | KeyCode::Delete => Some(Action::Erase),
                    KeyCode::Char(' ') => Some(Action::Touch),
                    KeyCode::Char(letter) => Some(Action::Type(letter)),
                    _ => None,
                },
            );
        action.into_iter().for_each(|action| self.act(action));
        if let (Some(Action::Move(_)), KeyCode::Char(letter), Some(study)) =
            (action, key.code, &mut self.study)
        {
            study.may_be_column(letter);
        }
    }

    pub(super) fn point(&mut self, mouse: MouseEvent) {
        match (mouse.kind, self.hits.at(position(mouse)), &mut self.study) {
            (MouseEventKind::Down(MouseButton::Left), Some(action), _) => self.act(action),
            (MouseEventKind::ScrollUp, ..) => self.act(Action::ScrollUp),
            (MouseEventKind::ScrollDown, ..) => self.act(Action::ScrollDown),
            (MouseEventKind::Moved, Some(Action::Point(point)), Some(study)) => {
                study.rest_on(point)
            }
            (MouseEventKind::Drag(MouseButton::Left), Some(Action::Point(point)), Some(study)) => {
                study.drag_to(point)
            }
            (MouseEventKind::Moved, Some(Action::Pick(index)), None) => self.menu.select(index),
            _ => {}
        }
    }

    fn act(&mut self, action: Action) {
        let is_blocked = !self.errors().is_empty();
        match (action, &mut self.overlay, &mut self.study) {
            (Action::Quit, ..) => self.has_quit = true,
            _ if is_blocked => {}
            (Action::Glossary | Action::Help, ..) => {
                self.overlay = Overlay::toggled(self.overlay.take(), action)
            }
            (Action::Leave | Action::Confirm, Some(_), _) => self.overlay = None,
            (_, Some(overlay), _) => overlay.scroll_by(action),
            (Action::Confirm, None, Some(study)) if study.view.is_finished => self.go_on(),
            (Action::Confirm, None, Some(study))
                if study.is_game_over() && !study.view.allows(Command::Review) =>
            {
                self.close_study()
            }
            (Action::Accept, None, Some(_)) => self.take_suggestion(),
            (Action::Leave, None, Some(study))
                if !study.has_something_to_leave() && self.interrupted.is_some() =>
            {
                self.go_on()
            }
            (Action::Leave, None, Some(study)) if !study.has_something_to_leave() => {
                self.close_study()
            }
            (_, None, Some(study)) => {
                study.act(action).into_iter().for_each(|command| self.send(command))
            }
            (Action::Leave, None, None) if self.menu.typed.is_some() => {
                (self.menu.typed, self.menu.notice) = (None, None)
            }
            (Action::Leave, None, None) => {
                if let Some(built_in) = self.shelved.take_if(|_| self.menu.page == Page::Home) {
                    self.library = built_in;
                }
                self.menu.back(&self.library, &self.progress);
            }
            (_, None, None) => {
                self.menu.act(action).into_iter().for_each(|target| self.open(target))
            }
        }
    }
}

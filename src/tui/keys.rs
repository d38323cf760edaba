//! The terminal's keys, as the application knows them.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::app::{Direction, Key};

fn pressed(event: &Event) -> Option<KeyEvent> {
    event.as_key_event().filter(|key| key.kind != KeyEventKind::Release)
}

pub(super) fn is_control(event: &Event, letter: char) -> bool {
    pressed(event).is_some_and(|key| {
        key.code == KeyCode::Char(letter) && key.modifiers == KeyModifiers::CONTROL
    })
}

pub(super) fn key(event: &Event) -> Option<Key> {
    // Both together are AltGr, which types letters.
    let is_chord = |held: KeyModifiers| {
        held.contains(KeyModifiers::CONTROL) != held.contains(KeyModifiers::ALT)
    };
    Some(match pressed(event).filter(|key| !is_chord(key.modifiers))?.code {
        KeyCode::Char(letter) => Key::Letter(letter),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace | KeyCode::Delete => Key::Erase,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

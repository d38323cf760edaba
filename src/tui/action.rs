//! Everything that a key or a click can do. One table feeds the keys, the key bar and the help.
//!
//! No shortcut that works while a point can be typed is a column letter. The cursor keys h, j, k
//! and l are columns too, and count as such when a digit follows.

use crossterm::event::KeyCode;

use crate::rules::Point;
use crate::tutor::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// The main thing to do now: play, check, or go on.
    Confirm,
    /// Plays or selects the point under the cursor.
    Touch,
    Pass,
    Tutor(Command),
    /// Starts today's practice.
    Practise,
    /// Takes the drill or the lesson that is on offer.
    Accept,
    Glossary,
    Help,
    Leave,
    Quit,
    Move(Direction),
    ScrollUp,
    ScrollDown,
    Type(char),
    Erase,
    Point(Point),
    /// A line of a menu, or an option of a question.
    Pick(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Left,
    Down,
    Up,
    Right,
}

impl Direction {
    /// To the right, and up.
    pub(super) const fn step(self) -> (i8, i8) {
        match self {
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::Up => (0, 1),
            Self::Down => (0, -1),
        }
    }
    pub(super) const fn of_key(key: KeyCode) -> Option<Self> {
        match key {
            KeyCode::Left | KeyCode::Char('h') => Some(Self::Left),
            KeyCode::Down | KeyCode::Char('j') => Some(Self::Down),
            KeyCode::Up | KeyCode::Char('k') => Some(Self::Up),
            KeyCode::Right | KeyCode::Char('l') => Some(Self::Right),
            _ => None,
        }
    }
}

pub(super) struct Shortcut {
    pub action: Action,
    pub key: KeyCode,
    pub help: &'static str,
}

const fn shortcut(action: Action, key: KeyCode, help: &'static str) -> Shortcut {
    Shortcut { action, key, help }
}

pub(super) const SHORTCUTS: &[Shortcut] = &[
    shortcut(Action::Confirm, KeyCode::Enter, "play, check your answer, or go on"),
    shortcut(Action::Touch, KeyCode::Char(' '), "play or select the point at the cursor"),
    shortcut(Action::Pass, KeyCode::Char('x'), "pass"),
    shortcut(
        Action::Tutor(Command::Hint),
        KeyCode::Char('i'),
        "a hint: the idea, then the area, then the answer",
    ),
    shortcut(Action::Tutor(Command::ShowMe), KeyCode::Char('v'), "show me the answer"),
    shortcut(
        Action::Tutor(Command::Undo),
        KeyCode::Char('u'),
        "take a move back; after two passes, play on",
    ),
    shortcut(Action::Tutor(Command::Retry), KeyCode::Char('y'), "try this step again"),
    shortcut(Action::Tutor(Command::Back), KeyCode::Char('['), "go back a step"),
    shortcut(Action::Tutor(Command::Next), KeyCode::Char(']'), "go on, or skip this step"),
    shortcut(Action::Tutor(Command::PlayOut), KeyCode::Char('p'), "after a puzzle: play it out"),
    shortcut(
        Action::Tutor(Command::SwapSides),
        KeyCode::Char('s'),
        "after a puzzle: take the other side",
    ),
    shortcut(
        Action::Tutor(Command::Explore),
        KeyCode::Char('e'),
        "after a puzzle: see what every move leads to",
    ),
    shortcut(
        Action::Tutor(Command::Count),
        KeyCode::Char('='),
        "in a game: the score as it stands",
    ),
    shortcut(Action::Tutor(Command::Resign), KeyCode::Char('!'), "in a game: resign"),
    shortcut(
        Action::Tutor(Command::Coach),
        KeyCode::Char('-'),
        "in a game: switch the coach off or on",
    ),
    shortcut(Action::Tutor(Command::Save), KeyCode::Char('>'), "in a game: save a copy as SGF"),
    shortcut(Action::Practise, KeyCode::Char('t'), "on the home screen: today's practice"),
    shortcut(Action::Accept, KeyCode::Char('z'), "take the drill or the lesson that is on offer"),
    shortcut(Action::ScrollUp, KeyCode::PageUp, "scroll long text up"),
    shortcut(Action::ScrollDown, KeyCode::PageDown, "scroll long text down"),
    shortcut(Action::Glossary, KeyCode::Char('w'), "the words of Go"),
    shortcut(Action::Help, KeyCode::Char('?'), "this help"),
    shortcut(Action::Leave, KeyCode::Esc, "close, stop a search, or return to the menu"),
    shortcut(Action::Quit, KeyCode::Char('q'), "quit (Ctrl-C always does); your place is kept"),
];

pub(super) fn key_name(key: KeyCode) -> String {
    match key {
        KeyCode::Char(' ') => "Space".into(),
        KeyCode::Char(letter) => letter.into(),
        KeyCode::Enter => "Enter".into(),
        KeyCode::PageUp => "PgUp".into(),
        KeyCode::PageDown => "PgDn".into(),
        other => other.to_string(),
    }
}

/// An action that works now, with its word in the key bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Offer {
    pub action: Action,
    pub label: &'static str,
}

impl Offer {
    pub(super) fn key(self) -> Option<KeyCode> {
        SHORTCUTS
            .iter()
            .find(|shortcut| shortcut.action == self.action)
            .map(|shortcut| shortcut.key)
    }

    /// Whether it is about getting around, rather than about the step in hand.
    pub(super) const fn is_navigation(self) -> bool {
        matches!(
            self.action,
            Action::Tutor(Command::Back | Command::Next | Command::Save | Command::Coach)
                | Action::Glossary
                | Action::Help
                | Action::Leave
                | Action::Quit
        )
    }
}

/// The offers among these whose condition holds.
pub(super) fn offers(table: impl IntoIterator<Item = (bool, Action, &'static str)>) -> Vec<Offer> {
    table
        .into_iter()
        .filter_map(|(works, action, label)| works.then_some(Offer { action, label }))
        .collect()
}

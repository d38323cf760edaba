//! The help and the glossary, which open over any screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::Span;

use super::Look;
use super::action::{Action, Direction, SHORTCUTS, key_name};
use super::hits::Hits;
use super::text::Text;
use crate::tutor::GLOSSARY;

const PAGE_LINES: usize = 8;
const WIDEST: u16 = 90;

const WAYS_TO_PLAY: [(&str, &str); 3] = [
    ("Mouse", "click a point, or any key in the bar below; drag to select many"),
    ("Arrows", "or h j k l: move the cursor; on a group, it shows the liberties"),
    ("D4", "type a point's name, then Enter"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Overlay {
    /// `Action::Help` or `Action::Glossary`.
    opened_by: Action,
    first_line: usize,
}

impl Overlay {
    /// The key that opens an overlay also closes it.
    pub(super) fn toggled(open: Option<Self>, opened_by: Action) -> Option<Self> {
        open.is_none_or(|open| open.opened_by != opened_by)
            .then_some(Self { opened_by, first_line: 0 })
    }

    pub(super) const fn scroll_by(&mut self, action: Action) {
        self.first_line = match action {
            Action::Move(Direction::Up) => self.first_line.saturating_sub(1),
            Action::Move(Direction::Down) => self.first_line + 1,
            Action::ScrollUp => self.first_line.saturating_sub(PAGE_LINES),
            Action::ScrollDown | Action::Touch => self.first_line + PAGE_LINES,
            _ => self.first_line,
        };
    }

    /// Returns its title.
    pub(super) fn draw(
        &mut self,
        area: Rect,
        look: Look,
        buffer: &mut Buffer,
        hits: &mut Hits,
    ) -> &'static str {
        let area = area
            .inner(Margin::new(2, u16::from(area.height > 24)))
            .centered_horizontally(Constraint::Max(WIDEST));
        let (title, indent, entries): (_, usize, Vec<(String, &str)>) = if self.opened_by
            == Action::Help
        {
            let keys = SHORTCUTS.iter().map(|shortcut| (key_name(shortcut.key), shortcut.help));
            (
                "Help",
                8,
                WAYS_TO_PLAY.iter().map(|&(way, how)| (way.to_owned(), how)).chain(keys).collect(),
            )
        } else {
            (
                "The words of Go",
                15,
                GLOSSARY.iter().map(|&(term, meaning)| (term.to_owned(), meaning)).collect(),
            )
        };
        let mut text = Text::new(area.width);
        for (name, meaning) in entries {
            text.led_by(
                Span::styled(format!("{name:<indent$}"), look.accent()),
                indent,
                Span::raw(meaning),
                None,
            );
        }
        self.first_line = text.draw_scrolled(area, self.first_line, look, buffer, hits);
        title
    }
}

//! Pages to read, which open over any screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::Span;

use super::action::{Action, Direction, SHORTCUTS, key_name};
use super::hits::Hits;
use super::text::Text;
use super::{Look, charts};
use crate::progress::Summary;
use crate::tutor::GLOSSARY;

const PAGE_LINES: usize = 8;
const WIDEST: u16 = 90;

const WAYS_TO_PLAY: [(&str, &str); 3] = [
    ("Mouse", "click a point, or any key in the bar below; drag to select many"),
    ("Arrows", "or h j k l: move the cursor; on a group, it shows the liberties"),
    ("D4", "type a point's name, then Enter"),
];

enum Contents {
    Help,
    Glossary,
    Charts(Box<Summary>),
}

pub(super) struct Overlay {
    contents: Contents,
    first_line: usize,
}

impl Overlay {
    /// The key that opens the help or the glossary also closes it.
    pub(super) fn toggled(open: Option<Self>, opened_by: Action) -> Option<Self> {
        let contents = match (open.map(|open| open.contents), opened_by) {
            (Some(Contents::Help), Action::Help) | (Some(Contents::Glossary), Action::Glossary) => {
                return None;
            }
            (_, Action::Help) => Contents::Help,
            _ => Contents::Glossary,
        };
        Some(Self { contents, first_line: 0 })
    }

    pub(super) fn charts(summary: Summary) -> Self {
        Self { contents: Contents::Charts(Box::new(summary)), first_line: 0 }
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
        let (title, text) = match &self.contents {
            Contents::Help => {
                let keys = SHORTCUTS.iter().map(|shortcut| (key_name(shortcut.key), shortcut.help));
                let ways = WAYS_TO_PLAY.iter().map(|&(way, how)| (way.to_owned(), how));
                ("Help", definitions(ways.chain(keys), 8, area.width, look))
            }
            Contents::Glossary => {
                let terms = GLOSSARY.iter().map(|&(term, meaning)| (term.to_owned(), meaning));
                ("The words of Go", definitions(terms, 17, area.width, look))
            }
            Contents::Charts(summary) => ("Progress", charts::text(summary, area.width, look)),
        };
        self.first_line = text.draw_scrolled(area, self.first_line, look, buffer, hits);
        title
    }
}

fn definitions(
    entries: impl Iterator<Item = (String, &'static str)>,
    indent: usize,
    width: u16,
    look: Look,
) -> Text {
    let mut text = Text::new(width);
    for (name, meaning) in entries {
        text.led_by(
            Span::styled(format!("{name:<indent$}"), look.accent()),
            indent,
            Span::raw(meaning),
            None,
        );
    }
    text
}

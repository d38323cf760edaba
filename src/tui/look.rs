//! Which characters and colours the screen may use.

use std::io;

use crossterm::cursor::{self, MoveToColumn};
use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};
use ratatui::style::{Color, Modifier, Style};

use crate::app::BoardStyle;
use crate::tutor::Verdict;

// From the 256-colour palette, so that they are the same on dark and light themes.
pub(super) const WOOD: Color = Color::Indexed(179);
pub(super) const GRAIN: Color = Color::Indexed(94);
pub(super) const INK: Color = Color::Indexed(16);
pub(super) const PAPER: Color = Color::Indexed(231);
pub(super) const GREEN: Color = Color::Indexed(28);
pub(super) const RED: Color = Color::Indexed(160);
pub(super) const BLUE: Color = Color::Indexed(20);
const AMBER: Color = Color::Indexed(130);
const GOLD: Color = Color::Indexed(172);
const GREY: Color = Color::Indexed(244);
const SLATE: Color = Color::Indexed(239);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Unicode,
    /// For terminals in which box and stone glyphs are two cells wide, or missing.
    Ascii,
    /// ASCII, with no colour at all.
    Monochrome,
}

impl Look {
    pub(crate) fn from_environment(wants_ascii: bool) -> Self {
        let locale = locale().unwrap_or_default();
        match variable("NO_COLOR") {
            Some(_) => Self::Monochrome,
            None if wants_ascii || is_legacy(&locale) => Self::Ascii,
            None if is_east_asian(&locale) && !glyphs_are_narrow().unwrap_or(false) => Self::Ascii,
            None => Self::Unicode,
        }
    }

    /// A setting can ask for ASCII, or overrule the locale. `NO_COLOR` always holds.
    pub(super) fn under(self, style: BoardStyle) -> Self {
        match (self, style) {
            (Self::Monochrome, _) | (_, BoardStyle::Auto) => self,
            (_, BoardStyle::Ascii) => Self::Ascii,
            _ => Self::Unicode,
        }
    }

    pub(super) fn pick<T>(self, unicode: T, ascii: T) -> T {
        if self == Self::Unicode { unicode } else { ascii }
    }

    /// Without colour, `fallback` stands in for it.
    pub(super) fn paint(self, style: Style, fallback: Modifier) -> Style {
        if self == Self::Monochrome {
            Style::new().add_modifier(style.add_modifier | fallback)
        } else {
            style
        }
    }

    pub(super) fn band(self) -> Style {
        self.paint(Style::new().fg(INK).bg(WOOD), Modifier::REVERSED)
    }

    pub(super) fn faint(self) -> Style {
        self.paint(Style::new().fg(GREY), Modifier::empty())
    }

    pub(super) fn accent(self) -> Style {
        self.paint(Style::new().fg(GOLD).bold(), Modifier::empty())
    }

    pub(super) fn success(self) -> Style {
        self.paint(Style::new().fg(Color::Indexed(34)), Modifier::empty())
    }

    pub(super) fn warning(self) -> Style {
        self.paint(Style::new().fg(Color::Indexed(166)), Modifier::empty())
    }

    pub(super) fn button(self) -> Style {
        self.paint(Style::new().fg(PAPER).bg(SLATE), Modifier::REVERSED)
    }

    pub(super) fn badge(self, verdict: Verdict) -> Style {
        let colour = match verdict {
            Verdict::Correct | Verdict::SoFar => GREEN,
            Verdict::Good | Verdict::NotYet => AMBER,
            Verdict::Illegal => RED,
        };
        self.paint(Style::new().fg(PAPER).bg(colour).bold(), Modifier::REVERSED)
    }
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

fn locale() -> Option<String> {
    ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable).map(|own| own.to_lowercase())
}

/// Whether the terminal may show nothing but ASCII as it is meant.
pub(crate) fn has_legacy_locale() -> bool {
    locale().is_some_and(|locale| is_legacy(&locale))
}

fn is_legacy(locale: &str) -> bool {
    locale == "c" || locale == "posix" || (locale.contains('.') && !locale.contains("utf"))
}

fn is_east_asian(locale: &str) -> bool {
    ["ja", "ko", "zh"].contains(&locale.split(['_', '.', '-']).next().unwrap_or_default())
}

/// Writes one glyph of each kind that may be two cells wide, and asks the terminal how far it has come.
fn glyphs_are_narrow() -> io::Result<bool> {
    const GLYPHS: &str = "┼━▀●○◆★×↓";
    execute!(io::stdout(), MoveToColumn(0), Print(GLYPHS))?;
    let reached = cursor::position();
    execute!(io::stdout(), MoveToColumn(0), Clear(ClearType::UntilNewLine))?;
    Ok(usize::from(reached?.0) == GLYPHS.chars().count())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_is_known_by_its_language_and_its_encoding() {
        let kind = |locale| (is_east_asian(locale), is_legacy(locale));
        assert_eq!(["ja_jp.utf-8", "zh_cn.utf8", "ko_kr"].map(kind), [(true, false); 3]);
        assert_eq!(["c", "de_de.iso-8859-1"].map(kind), [(false, true); 2]);
        assert_eq!(
            ["en_gb.utf-8", "c.utf8", "kok_in.utf-8", "en_in"].map(kind),
            [(false, false); 4]
        );
    }
}

//! Which characters and colours the screen may use.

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
    /// For locales in which box and stone glyphs may be two cells wide.
    Ascii,
    /// ASCII, with no colour at all.
    Monochrome,
}

impl Look {
    pub(crate) fn from_environment(wants_ascii: bool) -> Self {
        let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        match variable("NO_COLOR") {
            Some(_) => Self::Monochrome,
            None if wants_ascii || locale.is_some_and(|locale| needs_ascii(&locale)) => Self::Ascii,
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

fn needs_ascii(locale: &str) -> bool {
    let locale = locale.to_lowercase();
    let is_cjk =
        ["ja", "ko", "zh"].contains(&locale.split(['_', '.', '-']).next().unwrap_or_default());
    is_cjk
        || locale == "c"
        || locale == "posix"
        || (locale.contains('.') && !locale.contains("utf"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn cjk_and_legacy_locales_get_ascii() {
        assert_eq!(
            ["ja_JP.UTF-8", "zh_CN.utf8", "ko_KR", "C", "de_DE.ISO-8859-1"].map(super::needs_ascii),
            [true; 5]
        );
        assert_eq!(
            ["en_GB.UTF-8", "C.utf8", "kok_IN.UTF-8", "en_IN"].map(super::needs_ascii),
            [false; 4]
        );
    }
}

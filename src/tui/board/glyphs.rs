//! The sign and colour of each mark. No two marks share a sign, so colour is never needed.

use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use crate::content::Sign;
use crate::rules::Colour;
use crate::solver::Fate;
use crate::tui::Look;
use crate::tui::look::{BLUE, INK, PAPER, RED, WOOD};
use crate::tutor::Mark;

pub(in crate::tui) const CURSOR: Color = Color::Indexed(223);
const PURPLE: Color = Color::Indexed(90);

pub(in crate::tui) fn sign(mark: Mark, look: Look) -> String {
    let (unicode, ascii) = match mark {
        Mark::Focus => ("▲", "^"),
        Mark::Liberty => ("○", "*"),
        Mark::Atari => ("!", "!"),
        Mark::Eye => ("◉", "e"),
        Mark::LargeEye => ("◌", "g"),
        Mark::Likely(Colour::Black) => ("▪", "x"),
        Mark::Likely(Colour::White) => ("◇", "o"),
        Mark::Better => ("★", "&"),
        Mark::FalseEye => ("ø", "f"),
        Mark::Ko => ("□", "k"),
        Mark::Forbidden => ("#", "#"),
        Mark::Territory(Colour::Black) => ("■", "b"),
        Mark::Territory(Colour::White) => ("◆", "w"),
        Mark::Neutral => ("~", "~"),
        Mark::Dead => ("†", "d"),
        Mark::Doubtful => ("¿", "m"),
        Mark::Captured => ("×", "c"),
        Mark::Path => ("»", ":"),
        Mark::Hint => ("?", "?"),
        Mark::LetterA => ("a", "a"),
        Mark::LetterB => ("b", "B"),
        Mark::Drawn(Sign::Triangle) => ("△", "v"),
        Mark::Drawn(Sign::Square) => ("▢", "["),
        Mark::Drawn(Sign::Circle) => ("◎", "0"),
        Mark::Drawn(Sign::Cross) => ("✕", "/"),
        // In ASCII the small letters are other marks, and two of the capitals are stones.
        Mark::Drawn(Sign::Letter(letter)) if look == Look::Ascii => {
            let capital = letter.to_ascii_uppercase();
            return if "XO".contains(capital) { letter.to_ascii_lowercase() } else { capital }
                .into();
        }
        Mark::Drawn(label) => return label.to_string(),
        Mark::Selected => ("✓", "@"),
        Mark::Wrong => ("✗", "%"),
        Mark::Fate(Some(Fate::Alive)) => ("A", "A"),
        Mark::Fate(Some(Fate::Seki)) => ("S", "S"),
        Mark::Fate(Some(Fate::Ko)) => ("K", "K"),
        Mark::Fate(Some(Fate::Dead)) => ("D", "D"),
        Mark::Fate(None) => ("U", "U"),
    };
    look.pick(unicode, ascii).to_owned()
}

pub(super) const fn stone_colour(colour: Colour) -> Color {
    match colour {
        Colour::Black => INK,
        Colour::White => PAPER,
    }
}

/// The colours of a mark on a stone, or on `ground`. Those that must catch the eye fill their cells.
pub(in crate::tui) const fn style(mark: Mark, stone: Option<Colour>, ground: Color) -> Style {
    let (dark, light) = match mark {
        Mark::Selected => return Style::new().fg(PAPER).bg(Color::Indexed(26)).bold(),
        Mark::Wrong => return Style::new().fg(PAPER).bg(RED).bold(),
        Mark::Territory(colour) | Mark::Likely(colour) => (stone_colour(colour), PAPER),
        Mark::Atari
        | Mark::Dead
        | Mark::Forbidden
        | Mark::FalseEye
        | Mark::Ko
        | Mark::Captured
        | Mark::Fate(Some(Fate::Dead)) => (Color::Indexed(124), Color::Indexed(210)),
        Mark::Eye | Mark::LargeEye | Mark::Better | Mark::Fate(Some(Fate::Alive)) => {
            (Color::Indexed(22), Color::Indexed(120))
        }
        Mark::Hint | Mark::Doubtful | Mark::Neutral | Mark::Fate(_) => {
            (PURPLE, Color::Indexed(219))
        }
        Mark::Drawn(_) => (INK, PAPER),
        Mark::Focus | Mark::Liberty | Mark::Path | Mark::LetterA | Mark::LetterB => {
            (BLUE, Color::Indexed(117))
        }
    };
    match stone {
        Some(Colour::Black) => Style::new().fg(light).bg(INK).bold(),
        Some(Colour::White) => Style::new().fg(dark).bg(PAPER).bold(),
        None => Style::new().fg(dark).bg(ground).bold(),
    }
}

/// A mark as the legend shows it.
pub(in crate::tui) fn sample(mark: Mark, look: Look) -> Span<'static> {
    Span::styled(
        format!(" {} ", sign(mark, look)),
        look.paint(style(mark, None, WOOD), Modifier::empty()),
    )
}

pub(super) const fn letter(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "X",
        Colour::White => "O",
    }
}

pub(in crate::tui) fn sample_stone(colour: Colour, look: Look) -> Span<'static> {
    Span::styled(
        format!(" {} ", look.pick("●", letter(colour))),
        look.paint(Style::new().fg(stone_colour(colour)).bg(WOOD).bold(), Modifier::empty()),
    )
}

//! The high-contrast theme, as a last pass over a frame, so that no screen can forget it.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use super::board::glyphs::CURSOR;
use super::look::{GRAIN, INK, PAPER, WOOD};

/// Black and white both stand out from it by more than 4 to 1.
const DARK_WOOD: Color = Color::Indexed(130);
const BRIGHT_CURSOR: Color = Color::Indexed(45);

const SIGN_GROUND: Color = Color::Indexed(226);

/// A coloured sign on the wood gets a bright ground, which no stone could be taken for.
pub(super) fn sign(style: Style) -> Style {
    if style.bg == Some(WOOD)
        && ![INK, PAPER, GRAIN, WOOD].map(Some).contains(&style.fg)
        && style.fg.is_some_and(|ink| ink != Color::Reset)
    {
        style.bg(SIGN_GROUND)
    } else {
        style
    }
}

pub(super) fn heighten(buffer: &mut Buffer) {
    let stronger = |colour: Color| match colour {
        WOOD => DARK_WOOD,
        GRAIN => INK,
        CURSOR => BRIGHT_CURSOR,
        other => other,
    };
    for cell in &mut buffer.content {
        let is_block = cell.symbol().starts_with(|letter: char| ('▀'..='▟').contains(&letter));
        (cell.fg, cell.bg) = match (cell.fg, cell.bg) {
            // Text takes the terminal's own colour, which is the one that its user can read.
            (ink, Color::Reset) if ink != WOOD => (Color::Reset, Color::Reset),

            (ink, ground) if is_block => (stronger(ink), stronger(ground)),
            (ink, _) => (stronger(ink), stronger(sign(cell.style()).bg.unwrap_or_default())),
        };
    }
}

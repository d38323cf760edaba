//! One point of the board, and the cells that it is drawn in.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Style;

use crate::rules::Colour;
use crate::tutor::Mark;

/// All that there is to draw at one point.
pub(super) struct Spot {
    pub stone: Option<Colour>,
    pub mark: Option<Mark>,
    pub number: Option<usize>,
    pub is_last: bool,
    pub is_star: bool,
    pub has_cursor: bool,
    /// Whether the board goes on in each direction. It does past a cut edge.
    pub left: bool,
    pub right: bool,
    pub up: bool,
    pub down: bool,
}

/// Draws within one point's cells.
pub(super) struct Pen<'a> {
    pub buffer: &'a mut Buffer,
    pub origin: Position,
}

impl Pen<'_> {
    pub(super) fn put(&mut self, x: u16, y: u16, text: &str, style: Style) {
        for (letter, x) in text.chars().zip(self.origin.x + x..) {
            if let Some(cell) = self.buffer.cell_mut((x, self.origin.y + y)) {
                cell.reset();
                cell.set_char(letter).set_style(style);
            }
        }
    }
}

//! A frame that is being drawn.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::hits::Hits;
use super::look::Look;
use crate::words::Words;

pub(super) struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub hits: Hits,
    pub look: Look,
    pub words: &'a Words,
}

impl Canvas<'_> {
    /// Draws one line, cut to fit.
    pub(super) fn put(&mut self, area: Rect, line: Line) {
        line.render(area.intersection(self.buffer.area), self.buffer);
    }
}

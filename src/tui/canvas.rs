//! A frame that is being drawn.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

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
        let (area, width) = (area.intersection(self.buffer.area), line.width());
        line.render(area, self.buffer);
        if width > area.width.into() {
            self.mark_cut(area);
        }
    }

    /// Shows, in its last cell, that there was more than an area could hold.
    pub(super) fn mark_cut(&mut self, area: Rect) {
        if area.is_empty() {
            return;
        }
        let (x, y) = (area.right() - 1, area.bottom() - 1);
        // A wide character before it would cover it.
        if x > area.x && self.buffer[(x - 1, y)].symbol().width() > 1 {
            self.buffer[(x - 1, y)].set_symbol(" ");
        }
        self.buffer[(x, y)].set_symbol(self.look.pick("…", "~"));
    }
}

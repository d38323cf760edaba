//! Draws the pages that are only read.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::canvas::Canvas;
use super::charts_view;
use super::text::Text;
use crate::app::screen::Charts;
use crate::text::padded;

const WIDEST: u16 = 90;

fn column(area: Rect) -> Rect {
    area.inner(Margin::new(2, u16::from(area.height > 24)))
        .centered_horizontally(Constraint::Max(WIDEST))
}

/// In each of these, `first` is the first line that shows.
pub(super) fn definitions(
    entries: &[(String, String)],
    first: &mut usize,
    area: Rect,
    canvas: &mut Canvas,
) {
    let (area, indent) =
        (column(area), entries.iter().map(|(name, _)| name.width() + 2).max().unwrap_or(0));
    let mut text = Text::new(area.width);
    for (name, meaning) in entries {
        let name = Span::styled(padded(name, indent), canvas.look.accent());
        text.led_by(name, indent, Span::raw(meaning), None);
    }
    *first = text.draw_scrolled(area, *first, canvas);
}

pub(super) fn charts(charts: &Charts, first: &mut usize, area: Rect, canvas: &mut Canvas) {
    let area = column(area);
    *first = charts_view::text(charts, area.width, canvas.look).draw_scrolled(area, *first, canvas);
}

pub(super) fn faults(reports: &[String], first: &mut usize, area: Rect, canvas: &mut Canvas) {
    let mut text = Text::new(area.width - 2);
    for report in reports {
        text.gap();
        report.lines().for_each(|line| text.led_by(Span::default(), 4, Span::raw(line), None));
    }
    *first = text.draw_scrolled(area.inner(Margin::new(1, 1)), *first, canvas);
}

pub(super) fn waiting(label: &str, area: Rect, canvas: &mut Canvas) {
    let area = column(area)
        .centered_horizontally(Constraint::Max(label.width().min(WIDEST.into()) as u16));
    let mut text = Text::new(area.width);
    text.paragraphs(label, Style::new());
    text.draw(area.centered_vertically(Constraint::Max(text.len() as u16)), 0, canvas);
}

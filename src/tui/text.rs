//! Wrapped text that scrolls, with parts that can be clicked.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::canvas::Canvas;
use super::hits::Hit;
use crate::app::Key;
use crate::text::wrapping;
use crate::words::say;

/// Lines of one width. Each piece of a line may be a button.
pub(super) struct Text {
    width: u16,
    lines: Vec<Vec<(Span<'static>, Option<Hit>)>>,
}

impl Text {
    pub(super) const fn new(width: u16) -> Self {
        Self { width, lines: Vec::new() }
    }

    pub(super) const fn len(&self) -> usize {
        self.lines.len()
    }

    /// A blank line, unless there is one already or nothing above it.
    pub(super) fn gap(&mut self) {
        if self.lines.last().is_some_and(|line| !line.is_empty()) {
            self.lines.push(Vec::new());
        }
    }

    pub(super) fn paragraphs(&mut self, text: &str, style: Style) {
        for paragraph in text.lines() {
            self.gap();
            self.led_by(Span::default(), 0, Span::styled(paragraph, style), None);
        }
    }

    /// Centred on a band as wide as the text.
    pub(super) fn banner(&mut self, text: &str, style: Style) {
        let width = usize::from(self.width);
        for line in textwrap::wrap(text, wrapping(width.saturating_sub(2))) {
            let spare = width.saturating_sub(Span::raw(&*line).width());
            let padded =
                [" ".repeat(spare / 2), line.into_owned(), " ".repeat(spare.div_ceil(2))].concat();
            self.lines.push(vec![(Span::styled(padded, style), None)]);
        }
    }

    /// One paragraph that starts with `lead`. Its later lines are indented.
    pub(super) fn led_by(
        &mut self,
        lead: Span<'static>,
        indent: usize,
        body: Span,
        hit: Option<Hit>,
    ) {
        let (first, later) = (" ".repeat(lead.width()), " ".repeat(indent));
        let options = wrapping(self.width.into()).initial_indent(&first).subsequent_indent(&later);
        for (index, line) in textwrap::wrap(&body.content, options).into_iter().enumerate() {
            let margin = if index == 0 { lead.clone() } else { Span::raw(later.clone()) };
            let words = line.get(margin.width()..).unwrap_or_default().to_owned();
            self.lines.push(vec![(margin, hit), (Span::styled(words, body.style), hit)]);
        }
    }

    /// Small items side by side, on as many lines as they need. No item is split.
    pub(super) fn flow(
        &mut self,
        items: impl IntoIterator<Item = (Vec<Span<'static>>, Option<Hit>)>,
        spacing: usize,
    ) {
        let mut used = usize::MAX / 2;
        for (spans, hit) in items {
            let width: usize = spans.iter().map(Span::width).sum();
            let fits = used + spacing + width <= usize::from(self.width);
            let mut line = if fits { self.lines.pop().unwrap_or_default() } else { Vec::new() };
            line.extend(fits.then(|| (Span::raw(" ".repeat(spacing)), None)));
            line.extend(spans.into_iter().map(|span| (span, hit)));
            used = if fits { used + spacing + width } else { width };
            self.lines.push(line);
        }
    }

    pub(super) fn draw(&self, area: Rect, first: usize, canvas: &mut Canvas) {
        self.draw_part(area, first, canvas);
        if self.len() > first + usize::from(area.height) {
            canvas.mark_cut(area);
        }
    }

    fn draw_part(&self, area: Rect, first: usize, canvas: &mut Canvas) {
        for (line, row) in self.lines.iter().skip(first).zip(area.rows()) {
            let mut x = row.x;
            for (span, hit) in line {
                let end = canvas.buffer.set_span(x, row.y, span, row.right().saturating_sub(x)).0;
                hit.iter().for_each(|&hit| canvas.hits.add(Rect::new(x, row.y, end - x, 1), hit));
                x = end;
            }
            if line.iter().map(|(span, _)| span.width()).sum::<usize>() > row.width.into() {
                canvas.mark_cut(row);
            }
        }
    }

    /// Draws from line `first`, or as near as there is text. Returns the line that it started from.
    pub(super) fn draw_scrolled(&self, area: Rect, first: usize, canvas: &mut Canvas) -> usize {
        let (look, words) = (canvas.look, canvas.words);
        if self.len() <= usize::from(area.height) || area.height < 2 {
            self.draw(area, 0, canvas);
            return 0;
        }
        let body = Rect { height: area.height - 1, ..area };
        let last = self.len() - usize::from(body.height);
        let first = first.min(last);
        self.draw_part(body, first, canvas);
        let signs = [
            (
                first > 0,
                format!("{} {}", look.pick("↑", "^"), say!(words, "key-page-up")),
                Hit::Key(Key::PageUp),
            ),
            (
                first < last,
                format!("{} {}", look.pick("↓", "v"), say!(words, "more-text")),
                Hit::Key(Key::PageDown),
            ),
        ];
        let mut footer = Self::new(area.width);
        footer.flow(
            signs
                .into_iter()
                .filter(|&(shows, ..)| shows)
                .map(|(_, sign, hit)| (vec![Span::styled(sign, look.accent())], Some(hit))),
            2,
        );
        footer.draw(Rect { y: body.bottom(), height: 1, ..area }, 0, canvas);
        first
    }
}

//! What every screen has around it: the title band, a warning, and the key bar.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::hits::Hit;
use super::look::Look;
use super::text::Text;
use super::trail;
use crate::app::screen::Offer;
use crate::tutor::Mastery;
use crate::words::say;

const SMALLEST: (u16, u16) = (30, 10);
/// From this width, the key bar needs one line rather than two.
const WIDE: u16 = 130;

/// Whether the window is too small to use. If so, it now says so.
pub(super) fn refuse_if_small(canvas: &mut Canvas) -> bool {
    let area = canvas.buffer.area;
    let is_small = area.width < SMALLEST.0 || area.height < SMALLEST.1;
    if is_small {
        let mut text = Text::new(area.width);
        text.paragraphs(&say!(canvas.words, "window-too-small"), Style::new());
        text.draw(area, 0, canvas);
    }
    is_small
}

pub(super) fn title(area: Rect, name: &str, place: &str, canvas: &mut Canvas) {
    let place = Line::from(format!(" {place} ")).right_aligned();
    let name_area = Rect { width: area.width.saturating_sub(place.width() as u16), ..area };
    canvas.put(area, place.style(canvas.look.band()));
    canvas.put(name_area, Line::from(format!(" {name}")).bold());
}

/// A row of pips for the steps of a lesson, or nothing if there are too many.
pub(super) fn pips(steps: &[Mastery], look: Look) -> String {
    if steps.len() > 30 {
        String::new()
    } else {
        trail::signs(steps, look).into_iter().map(|sign| sign.content).collect()
    }
}

/// Draws the key bar and any warning at the foot of `area`, and returns what is left above them.
pub(super) fn foot(
    area: Rect,
    offers: &[Offer],
    warning: Option<&str>,
    canvas: &mut Canvas,
) -> Rect {
    let look = canvas.look;
    let inner = Rect { x: area.x + 1, width: area.width.saturating_sub(2), ..area };
    let mut text = Text::new(inner.width);
    if let Some(warning) = warning {
        text.led_by(Span::default(), 0, Span::styled(warning, look.accent()), None);
    }
    let warning_lines = text.len();
    let button = |offer: &Offer| {
        let key = Span::styled(offer.key.clone(), look.accent());
        let label = Span::styled(
            format!(" {}", offer.label),
            if offer.is_navigation { look.faint() } else { Style::new() },
        );
        (vec![key, label], Some(Hit::Act(offer.action)))
    };
    let (navigation, own): (Vec<&Offer>, Vec<&Offer>) =
        offers.iter().partition(|offer| offer.is_navigation);
    let rows =
        if area.width >= WIDE { vec![[own, navigation].concat()] } else { vec![own, navigation] };
    let least = warning_lines + rows.len();
    for row in rows {
        let width: usize =
            row.iter().flat_map(|offer| button(offer).0).map(|span| span.width() + 2).sum();
        text.flow(
            row.into_iter().map(button),
            if width > usize::from(inner.width) { 2 } else { 3 },
        );
    }
    // The same height on every screen, so that the board does not change size.
    let height = (text.len().max(least) as u16).min(area.height / 2);
    let lines = (text.len() as u16).min(height);
    text.draw(
        Rect { y: area.bottom() - lines, height: lines, ..inner },
        text.len() - usize::from(lines),
        canvas,
    );
    Rect { height: area.height - height, ..area }
}

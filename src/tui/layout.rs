//! Where a board goes, and where the text beside it.

use ratatui::layout::{Position, Rect, Size};

use super::board::Geometry;
use super::look::Look;
use crate::content::Window;

const TEXT_WIDTHS: (u16, u16) = (33, 56);
const LEAST_TEXT_HEIGHT: u16 = 5;
/// Beside a small board, the text still gets this many lines.
const USUAL_HEIGHT: u16 = 24;

/// The largest board that leaves room for text beside it, or failing that below it.
pub(super) fn arrange(
    window: Option<Window>,
    usual: Option<(u8, u8)>,
    area: Rect,
    look: Look,
) -> (Option<Geometry>, Rect) {
    let (narrowest, widest) = TEXT_WIDTHS;
    let fit = |width: u16, height: u16| {
        let room = Size::new(width, height);
        let geometry = Geometry::fit(window?, room, look)?;
        Some(usual.map_or(geometry, |usual| geometry.kept_to(usual, room, look)))
    };
    let gap = if area.width >= 100 { 4 } else { 2 };
    let top_margin = |needed: u16| u16::from(area.height > needed + 1);
    if let Some(geometry) = fit(area.width.saturating_sub(narrowest + gap), area.height) {
        let board = geometry.area();
        let width = (area.width - board.width - gap).min(widest);
        let height = board.height.max(USUAL_HEIGHT).min(area.height - top_margin(board.height));
        let (x, y) = (
            area.x + (area.width - board.width - gap - width) / 2,
            area.y
                + if height > board.height {
                    (area.height - height).div_ceil(2)
                } else {
                    (area.height - height) / 2
                },
        );
        let inset = u16::from(y == area.y);
        return (
            Some(geometry.at(Position::new(x, y))),
            Rect::new(x + board.width + gap, y + inset, width, height - inset),
        );
    }
    let geometry = fit(area.width, area.height.saturating_sub(LEAST_TEXT_HEIGHT));
    let geometry = geometry.map(|geometry| {
        geometry.at(Position::new(area.x + (area.width - geometry.area().width) / 2, area.y))
    });
    let (width, top) =
        (area.width.min(widest), geometry.map_or(area.y, |geometry| geometry.area().bottom()) + 1);
    (
        geometry,
        Rect::new(area.x + (area.width - width) / 2, top, width, area.bottom().saturating_sub(top)),
    )
}

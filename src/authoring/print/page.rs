//! Rows of strips to pages. A strip is a line of text or a drawing, and a page can end after any,
//! so nothing is too long. Lengths are in points, and y runs down the page.

use super::ink::Drawing;
use super::typeset::Line;
use crate::figure::Spot;

pub(super) const MARGIN: f32 = 46.0;
const BETWEEN_ROWS: f32 = 14.0;
/// A row up to this height is never divided between pages.
pub(super) const TALLEST_WHOLE_ROW: f32 = 640.0;
/// A taller one starts only where each column has room for so many.
const OPENING_STRIPS: usize = 4;

pub(super) enum Item {
    /// It is placed by the left end of its baseline.
    Text { line: Line, size: f32 },
    /// It is placed by its top left corner.
    Drawing { drawing: Drawing, scale: f32 },
}

pub(super) type Page = Vec<(Spot, Item)>;

pub(super) struct Strip {
    pub height: f32,
    /// Placed from the page's left margin and the strip's top.
    pub items: Vec<(Spot, Item)>,
}

/// Columns of strips that start level with each other.
pub(super) type Row = Vec<Vec<Strip>>;

pub(super) fn height(strips: &[Strip]) -> f32 {
    strips.iter().map(|strip| strip.height).sum()
}

pub(super) fn paginated(rows: Vec<Row>, room: f32) -> Vec<Page> {
    let (mut pages, mut start) = (Vec::<Page>::new(), (0, 0.0));
    for row in rows {
        let tallest = row.iter().map(|strips| height(strips)).fold(0.0, f32::max);
        let opening = |strips: &Vec<Strip>| height(&strips[..strips.len().min(OPENING_STRIPS)]);
        let least = if tallest <= TALLEST_WHOLE_ROW {
            tallest
        } else {
            row.iter().map(opening).fold(0.0, f32::max)
        };
        if start.1 + least > room {
            start = (start.0 + 1, 0.0);
        }
        let mut end = start;
        for strips in row {
            let (mut page, mut top) = start;
            for Strip { height, items } in strips {
                if top + height > room {
                    (page, top) = (page + 1, 0.0);
                }
                pages.resize_with(pages.len().max(page + 1), Page::new);
                let place = |((x, y), item): (Spot, Item)| ((MARGIN + x, MARGIN + top + y), item);
                pages[page].extend(items.into_iter().map(place));
                top += height;
            }
            end = if (page, top) > end { (page, top) } else { end };
        }
        start = (end.0, end.1 + BETWEEN_ROWS);
    }
    pages
}

//! One point of the board in box and block characters.

use ratatui::style::{Color, Style};

use super::geometry::Scale;
use super::glyphs::{self, CURSOR, stone_colour};
use super::spot::{Pen, Spot};
use crate::rules::Colour;
use crate::tui::Look;
use crate::tui::look::{BLUE, GRAIN, RED, WOOD};

pub(super) fn draw(spot: &Spot, scale: Scale, pen: &mut Pen) {
    match scale {
        Scale::Large => large(spot, pen),
        Scale::Medium => medium(spot, pen),
        Scale::Small => small(spot, if spot.has_cursor { CURSOR } else { WOOD }, pen),
    }
}

/// Four corners, in the middles of the squares around a point, where they hide nothing.
/// They reach into other points' cells, so they are drawn last.
pub(super) fn cursor(scale: Scale, pen: &mut Pen) {
    let right = match scale {
        Scale::Large => 6,
        Scale::Medium => 4,
        Scale::Small => return,
    };
    pen.origin.x -= 1;
    for (x, y, corner) in [(0, 0, "┏"), (right, 0, "┓"), (0, 2, "┗"), (right, 2, "┛")] {
        pen.put(x, y, corner, Style::new().fg(BLUE).bg(WOOD).bold());
    }
}

fn lines(ground: Color) -> Style {
    Style::new().fg(GRAIN).bg(ground)
}

/// The real edges of the board are heavy, and a cut edge just runs off.
fn crossing(spot: &Spot) -> &'static str {
    match (spot.left, spot.right, spot.up, spot.down) {
        _ if spot.is_star => "╋",
        (true, true, true, true) => "┼",
        (true, true, false, true) => "┯",
        (true, true, true, false) => "┷",
        (false, true, true, true) => "┠",
        (true, false, true, true) => "┨",
        (false, true, false, true) => "┏",
        (true, false, false, true) => "┓",
        (false, true, true, false) => "┗",
        (true, false, true, false) => "┛",
        (false, false, ..) => "╂",
        (.., false, false) => "┿",
    }
}

const fn across(spot: &Spot, is_drawn: bool) -> &'static str {
    match (is_drawn, spot.up && spot.down) {
        (false, _) => " ",
        (true, true) => "─",
        (true, false) => "━",
    }
}

/// What is written on the point: a move number, else a mark, else the sign of the last move.
fn label(spot: &Spot, ground: Color) -> Option<(String, Style)> {
    let on_stone = |text: String| {
        spot.stone.map(|colour| {
            (text, Style::new().fg(stone_colour(colour.opponent())).bg(stone_colour(colour)).bold())
        })
    };
    let mark = spot
        .mark
        .map(|mark| (glyphs::sign(mark, Look::Unicode), glyphs::style(mark, spot.stone, ground)));
    spot.number
        .and_then(|number| on_stone(number.to_string()))
        .or(mark)
        .or_else(|| spot.is_last.then(|| on_stone("•".into()))?)
}

/// The top of a stone is drawn in lower blocks. Its bottom is the wood, drawn over the stone's colour.
fn caps(colour: Colour) -> (Style, Style) {
    (Style::new().fg(stone_colour(colour)).bg(WOOD), Style::new().fg(WOOD).bg(stone_colour(colour)))
}

const fn upright(spot: &Spot, is_drawn: bool) -> &'static str {
    match (is_drawn, spot.left && spot.right) {
        (false, _) => " ",
        (true, true) => "│",
        (true, false) => "┃",
    }
}

/// The line across a point, with so many cells on each side of the crossing.
fn bare(spot: &Spot, reach: usize, star: &str) -> String {
    let centre = if spot.is_star { star } else { crossing(spot) };
    [&across(spot, spot.left).repeat(reach), centre, &across(spot, spot.right).repeat(reach)]
        .concat()
}

/// Only the crossing's own cell, and one more for each further digit, so that the lines and the stone stay.
fn write_on(spot: &Spot, scale: Scale, pen: &mut Pen) {
    if let Some((text, style)) = label(spot, WOOD) {
        let centre = scale.centre();
        pen.put(centre.x - text.chars().count() as u16 / 2, centre.y, &text, style);
    }
}

fn large(spot: &Spot, pen: &mut Pen) {
    pen.put(5, 1, across(spot, spot.right), lines(WOOD));
    if let Some(colour) = spot.stone {
        let (top, bottom) = caps(colour);
        pen.put(0, 0, "▂▆▇▆▂", top);
        pen.put(0, 1, "     ", bottom);
        pen.put(0, 2, "▆▂▁▂▆", bottom);
    } else {
        pen.put(2, 0, upright(spot, spot.up), lines(WOOD));
        pen.put(0, 1, &bare(spot, 2, "●"), lines(WOOD));
        pen.put(2, 2, upright(spot, spot.down), lines(WOOD));
    }
    write_on(spot, Scale::Large, pen);
}

/// A cell has two colours, so the row between two stones can round off only one of them, and leave wood
/// between. It is always the lower one's, which gives every stone one shape.
fn medium(spot: &Spot, pen: &mut Pen) {
    pen.put(3, 1, across(spot, spot.right), lines(WOOD));
    if let Some(colour) = spot.stone {
        let (top, bottom) = caps(colour);
        pen.put(0, 0, "▂▃▂", top);
        pen.put(0, 1, "▁ ▁", bottom);
    } else {
        pen.put(1, 0, upright(spot, spot.up), lines(WOOD));
        pen.put(0, 1, &bare(spot, 1, "•"), lines(WOOD));
    }
    write_on(spot, Scale::Medium, pen);
}

fn small(spot: &Spot, ground: Color, pen: &mut Pen) {
    pen.put(1, 0, across(spot, spot.right), lines(WOOD));
    match (label(spot, ground), spot.stone) {
        (Some((text, style)), _) if spot.mark.is_some() || spot.number.is_some() => {
            let hidden = text.chars().count().saturating_sub(2);
            pen.put(0, 0, &text.chars().skip(hidden).collect::<String>(), style)
        }
        (_, Some(colour)) => pen.put(0, 0, "●", Style::new().fg(stone_colour(colour)).bg(ground)),
        (_, None) => pen.put(0, 0, crossing(spot), lines(ground)),
    }
    if spot.is_last && spot.number.is_none() {
        pen.put(1, 0, "◂", lines(WOOD).fg(RED));
    }
}

//! One point of the board in box and block characters.

use ratatui::style::{Color, Style};

use super::geometry::Scale;
use super::glyphs::{self, CURSOR, stone_colour};
use super::spot::{Pen, Spot};
use crate::rules::Colour;
use crate::tui::Look;
use crate::tui::look::{GRAIN, RED, WOOD};

pub(super) fn draw(spot: &Spot, scale: Scale, pen: &mut Pen) {
    let ground = if spot.has_cursor { CURSOR } else { WOOD };
    match scale {
        Scale::Large => large(spot, ground, pen),
        Scale::Medium => medium(spot, ground, pen),
        Scale::Small => small(spot, ground, pen),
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
    let mark = spot.mark.map(|mark| {
        (glyphs::sign(mark, Look::Unicode).to_owned(), glyphs::style(mark, spot.stone, ground))
    });
    spot.number
        .and_then(|number| on_stone((number % 100).to_string()))
        .or(mark)
        .or_else(|| spot.is_last.then(|| on_stone("•".into()))?)
}

/// The top of a stone is drawn in lower blocks. Its bottom is the wood, drawn over the stone's colour.
fn caps(colour: Colour, ground: Color) -> (Style, Style) {
    (
        Style::new().fg(stone_colour(colour)).bg(ground),
        Style::new().fg(ground).bg(stone_colour(colour)),
    )
}

fn large(spot: &Spot, ground: Color, pen: &mut Pen) {
    pen.put(5, 1, across(spot, spot.right), lines(WOOD));
    if let Some(colour) = spot.stone {
        let (top, bottom) = caps(colour, ground);
        pen.put(0, 0, "▂▆▇▆▂", top);
        pen.put(0, 1, "     ", bottom);
        pen.put(0, 2, "▆▂▁▂▆", bottom);
    } else {
        let upright = |is_drawn: bool| {
            if !is_drawn {
                "     "
            } else if spot.left && spot.right {
                "  │  "
            } else {
                "  ┃  "
            }
        };
        let centre = if spot.is_star { "●" } else { crossing(spot) };
        pen.put(0, 0, upright(spot.up), lines(ground));
        pen.put(
            0,
            1,
            &[&across(spot, spot.left).repeat(2), centre, &across(spot, spot.right).repeat(2)]
                .concat(),
            lines(ground),
        );
        pen.put(0, 2, upright(spot.down), lines(ground));
    }
    if let Some((text, style)) = label(spot, ground) {
        pen.put(1, 1, &format!("{text:^3}"), style);
    }
}

/// The crossing lies between cells here: the lines are `▕` and underlining.
fn medium(spot: &Spot, ground: Color, pen: &mut Pen) {
    let label = label(spot, ground);
    if let Some(colour) = spot.stone {
        let (top, bottom) = caps(colour, ground);
        pen.put(0, 0, "▗▆▆▖", top);
        pen.put(0, 1, "▝██▘", top);
        pen.put(1, 1, if label.is_some() { "▁▁" } else { "▂▂" }, bottom);
    } else {
        let ruled =
            |is_drawn: bool| if is_drawn { lines(ground).underlined() } else { lines(ground) };
        pen.put(0, 0, if spot.up { " ▕" } else { "  " }, ruled(spot.left));
        pen.put(2, 0, "  ", ruled(spot.right));
        pen.put(0, 1, if spot.down { " ▕  " } else { "    " }, lines(ground));
        if spot.is_star && spot.mark.is_none() {
            pen.put(1, 0, "•", ruled(true));
        }
    }
    if let Some((text, style)) = label {
        pen.put(1, 0, &format!("{text:<2}"), style);
    }
}

fn small(spot: &Spot, ground: Color, pen: &mut Pen) {
    pen.put(1, 0, across(spot, spot.right), lines(WOOD));
    match (label(spot, ground), spot.stone) {
        (Some((text, style)), _) if spot.mark.is_some() || spot.number.is_some() => {
            pen.put(0, 0, &text, style)
        }
        (_, Some(colour)) => pen.put(0, 0, "●", Style::new().fg(stone_colour(colour)).bg(ground)),
        (_, None) => pen.put(0, 0, crossing(spot), lines(ground)),
    }
    if spot.is_last && spot.number.is_none() {
        pen.put(1, 0, "◂", lines(WOOD).fg(RED));
    }
}

//! One point of the board in ASCII. It reads without colour: a stone is always its letter.

use ratatui::style::{Modifier, Style};

use super::geometry::Scale;
use super::glyphs::{self, CURSOR, stone_colour};
use super::spot::{Pen, Spot};
use crate::tui::Look;
use crate::tui::look::{GRAIN, WOOD};

pub(super) fn draw(spot: &Spot, scale: Scale, look: Look, pen: &mut Pen) {
    let ground = if spot.has_cursor { CURSOR } else { WOOD };
    let emphasis = if spot.has_cursor { Modifier::REVERSED } else { Modifier::empty() };
    let lines = look.paint(Style::new().fg(GRAIN).bg(WOOD), Modifier::empty());
    let style = match (spot.mark, spot.stone) {
        (Some(mark), None) => glyphs::style(mark, None, ground),
        (_, Some(colour)) if !spot.has_cursor => {
            Style::new().fg(stone_colour(colour.opponent())).bg(stone_colour(colour)).bold()
        }
        (_, Some(_)) => Style::new().fg(GRAIN).bg(ground).bold(),
        (None, None) => Style::new().fg(GRAIN).bg(ground),
    };
    let style = look.paint(style, emphasis);
    let sign = spot.mark.map(|mark| glyphs::sign(mark, look));
    let sign = sign.as_deref();
    let is_edge = !(spot.left && spot.right && spot.up && spot.down);
    if scale == Scale::Small {
        let bare = if spot.is_star {
            "+"
        } else if !is_edge {
            "."
        } else if spot.up && spot.down {
            "|"
        } else {
            "-"
        };
        pen.put(0, 0, spot.stone.map(glyphs::letter).or(sign).unwrap_or(bare), style);
        let note = spot
            .number
            .map(|number| (number % 10).to_string())
            .or(sign.map(str::to_owned))
            .or(spot.is_last.then(|| "<".to_owned()));
        note.filter(|_| spot.stone.is_some())
            .into_iter()
            .for_each(|note| pen.put(1, 0, &note, style));
        return;
    }
    let across = |is_drawn: bool| {
        if !is_drawn {
            " "
        } else if spot.up && spot.down {
            "-"
        } else {
            "="
        }
    };
    let text = match (spot.stone.map(glyphs::letter), spot.number, sign) {
        (Some(stone), Some(number), _) if number < 10 => format!(" {stone}{number}"),
        (Some(stone), Some(number), _) => format!("{stone}{:02}", number % 100),
        (Some(stone), None, Some(sign)) => format!("{sign}{stone}{sign}"),
        (Some(stone), None, None) if spot.is_last => format!(">{stone}<"),
        (Some(stone), None, None) => format!("({stone})"),
        (None, _, Some(sign)) if sign.chars().count() > 2 => sign.to_owned(),
        (None, _, Some(sign)) => [across(spot.left), sign, across(spot.right)].concat(),
        (None, _, None) => {
            [across(spot.left), if spot.is_star { "$" } else { "+" }, across(spot.right)].concat()
        }
    };
    pen.put(1, 0, if spot.up { "|" } else { " " }, lines);
    pen.put(0, 1, &text, style);
    pen.put(3, 1, across(spot.right), lines);
}

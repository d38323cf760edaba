//! The board on screen, in three sizes and in ASCII.

mod ascii;
mod geometry;
pub(super) mod glyphs;
mod spot;
mod unicode;

use ratatui::buffer::Buffer;
use ratatui::style::{Modifier, Style};

pub(super) use geometry::Geometry;
pub(super) use glyphs::{sample, sample_stone};

use super::Look;
use super::look::{GRAIN, INK, WOOD};
use crate::rules::Point;
use crate::tutor::Scene;
use spot::{Pen, Spot};

/// A board as the last frame has it, for the mouse and for the picture.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Drawn {
    pub scene: Scene,
    pub cursor: Option<Point>,
    pub geometry: Geometry,
}

pub(super) fn draw(
    scene: &Scene,
    cursor: Option<Point>,
    geometry: Geometry,
    look: Look,
    buffer: &mut Buffer,
) -> Drawn {
    buffer
        .set_style(geometry.area(), look.paint(Style::new().fg(GRAIN).bg(WOOD), Modifier::empty()));
    if let Some(margin) = geometry.top_margin().filter(|_| look == Look::Unicode) {
        // Half a row of wood is margin enough, and keeps the board clear of the title above it.
        Pen { buffer, origin: margin.as_position() }.put(
            0,
            0,
            &"▄".repeat(margin.width.into()),
            Style::new().fg(WOOD),
        );
    }
    let size = scene.board.size();
    let stars = size.star_points();
    for point in scene.window.points().iter() {
        let spot = Spot {
            stone: scene.board.at(point),
            mark: scene.mark_at(point),
            number: scene.number_at(point),
            is_last: scene.last == Some(point),
            is_star: stars.contains(point),
            has_cursor: cursor == Some(point),
            left: point.column() > 0,
            right: point.column() + 1 < size.width(),
            up: point.row() + 1 < size.height(),
            down: point.row() > 0,
        };
        let mut pen = Pen { buffer, origin: geometry.origin(point) };
        match look {
            Look::Unicode => unicode::draw(&spot, geometry.scale, &mut pen),
            Look::Ascii | Look::Monochrome => ascii::draw(&spot, geometry.scale, look, &mut pen),
        }
    }
    if let Some(point) =
        cursor.filter(|&point| look == Look::Unicode && scene.window.points().contains(point))
    {
        unicode::cursor(geometry.scale, &mut Pen { buffer, origin: geometry.origin(point) });
    }
    let label = |is_at_cursor: bool| {
        let style = Style::new().fg(if is_at_cursor { INK } else { GRAIN }).bg(WOOD);
        look.paint(if is_at_cursor { style.bold() } else { style }, Modifier::empty())
    };
    for point in scene.window.row(scene.window.bottom) {
        let style = label(cursor.is_some_and(|cursor| cursor.column() == point.column()));
        Pen { buffer, origin: geometry.column_label(point) }.put(
            0,
            0,
            &point.column_letter().to_string(),
            style,
        );
    }
    for point in (scene.window.bottom..=scene.window.top)
        .filter_map(|row| Point::new(scene.window.left, row))
    {
        let style = label(cursor.is_some_and(|cursor| cursor.row() == point.row()));
        Pen { buffer, origin: geometry.row_label(point) }.put(
            0,
            0,
            &format!("{:>2}", point.row() + 1),
            style,
        );
    }
    Drawn { scene: scene.clone(), cursor, geometry }
}

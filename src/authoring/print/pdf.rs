//! Pages to a PDF, with as much of each font as it uses.

use std::collections::BTreeSet;

use krilla::Document;
use krilla::color::luma;
use krilla::geom::{PathBuilder, Point, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, Paint, Stroke};
use krilla::surface::Surface;
use rustc_hash::FxHashMap;

use super::font::FontFile;
use super::ink::{Drawing, Outline, Shape};
use super::layout::{Paper, pages};
use super::page::Item;
use super::sheet::Sheet;
use super::typeset::{Line, Typesetter, Weight};
use crate::figure::Spot;
use crate::rules::Colour;
use crate::words::Words;

/// The pen that goes round a letter to make it bold, in ems.
const THICKENING: f32 = 0.025;

pub(crate) struct Printed {
    pub bytes: Vec<u8>,
    /// The letters that no font has, which show as boxes.
    pub lacking: BTreeSet<char>,
}

/// `lent` are the fonts for the letters that ours lack, the best first.
pub(crate) fn pdf(
    sheet: &Sheet,
    paper: Paper,
    lent: &[FontFile],
    words: &Words,
) -> Result<Printed, String> {
    let mut typesetter = Typesetter::new(lent).ok_or("the built-in font is damaged")?;
    let pages = pages(sheet, paper, &mut typesetter, words);
    let (mut document, mut labels) = (Document::new(), FxHashMap::default());
    let title = sheet.sections.first().map(|section| section.heading.clone());
    document
        .set_metadata(Metadata::new().title(title.unwrap_or_default()).creator("twoeyes".into()));
    for items in pages {
        let (width, height) = paper.size();
        let mut page =
            document.start_page_with(PageSettings::from_wh(width, height).unwrap_or_default());
        let mut surface = page.surface();
        for (spot, item) in items {
            match item {
                Item::Text { line, size } => write(&mut surface, &line, spot, size, Colour::Black),
                Item::Drawing { drawing, scale } => {
                    let mut set = |text: String| {
                        let set = |text: &String| {
                            typesetter.lines(text, Weight::Regular, f32::INFINITY).pop()
                        };
                        labels.entry(text).or_insert_with_key(set).clone()
                    };
                    draw(&mut surface, drawing, spot, scale, &mut set);
                }
            }
        }
    }
    let bytes = document.finish().map_err(|error| error.to_string())?;
    Ok(Printed { bytes, lacking: typesetter.lacking })
}

/// `set` gives the glyphs of a label.
fn draw(
    surface: &mut Surface,
    drawing: Drawing,
    (left, top): Spot,
    scale: f32,
    set: &mut impl FnMut(String) -> Option<Line>,
) {
    let placing = Transform::from_row(scale, 0.0, 0.0, scale, left, top);
    for shape in drawing.shapes {
        match shape {
            Shape::Path { outline, fill, pen } => {
                surface.set_fill(fill.map(filling));
                surface.set_stroke(pen.map(|(ink, width)| stroke(ink, width * scale)));
                let path = traced(&outline).finish().and_then(|path| path.transform(placing));
                path.iter().for_each(|path| surface.draw_path(path));
            }
            Shape::Text { foot: (x, y), text, size, ink } => {
                let Some(line) = set(text) else { continue };
                let start = (left + (x - line.width * size / 2.0) * scale, top + y * scale);
                write(surface, &line, start, size * scale, ink);
            }
        }
    }
}

fn write(surface: &mut Surface, line: &Line, (mut x, y): Spot, size: f32, ink: Colour) {
    surface.set_fill(Some(filling(ink)));
    for run in &line.runs {
        surface.set_stroke(run.needs_thickening.then(|| stroke(ink, size * THICKENING)));
        surface.draw_glyphs(
            Point::from_xy(x, y),
            &run.glyphs,
            run.font.clone(),
            &line.text,
            size,
            false,
        );
        x += run.width * size;
    }
}

fn paint(ink: Colour) -> Paint {
    if ink == Colour::Black { luma::Color::black() } else { luma::Color::white() }.into()
}

fn filling(ink: Colour) -> Fill {
    Fill { paint: paint(ink), ..Fill::default() }
}

fn stroke(ink: Colour, width: f32) -> Stroke {
    Stroke { paint: paint(ink), width, line_cap: LineCap::Square, ..Stroke::default() }
}

fn traced(outline: &Outline) -> PathBuilder {
    let mut path = PathBuilder::new();
    match *outline {
        Outline::Line(from, to) => {
            path.move_to(from.0, from.1);
            path.line_to(to.0, to.1);
        }
        Outline::Polygon(ref corners) => {
            corners.iter().take(1).for_each(|&(x, y)| path.move_to(x, y));
            corners.iter().skip(1).for_each(|&(x, y)| path.line_to(x, y));
            path.close();
        }
        // Four Bézier arcs.
        Outline::Circle((x, y), radius) => {
            let pull = radius * 0.5523;
            path.move_to(x + radius, y);
            for (dx, dy) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
                let (nx, ny) = (-dy, dx);
                let (first, second) = (
                    (x + dx * radius + nx * pull, y + dy * radius + ny * pull),
                    (x + nx * radius + dx * pull, y + ny * radius + dy * pull),
                );
                path.cubic_to(
                    first.0,
                    first.1,
                    second.0,
                    second.1,
                    x + nx * radius,
                    y + ny * radius,
                );
            }
            path.close();
        }
    }
    path
}

//! Pages of cards, in the fonts that every PDF reader has. Those hold Western European letters only.

use encoding_rs::WINDOWS_1252;
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str};

use super::card::Card;
use super::ink::{Shape, shapes};
use crate::figure::{Figure, Spot};
use crate::rules::Colour;
use crate::words::{Words, say};

const MARGIN: f32 = 46.0;
const GUTTER: f32 = 24.0;
const HEADING: f32 = 34.0;
const TEXT_SIZE: f32 = 9.5;
const LEADING: f32 = 12.0;
/// A generous mean width of a letter, as a part of the font size.
const LETTER_WIDTH: f32 = 0.53;
const TALLEST_FIGURE: f32 = 165.0;
const WIDEST_GAP: f32 = 24.0;
/// So that any card fits on a page.
const MOST_LINES: usize = 36;
const FONTS: [(Name, Name); 2] =
    [(Name(b"R"), Name(b"Helvetica")), (Name(b"B"), Name(b"Helvetica-Bold"))];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paper {
    A4,
    Letter,
}

/// A card made ready for a column of the page.
struct Block {
    /// The heading's lines, then the text's.
    lines: [Vec<String>; 2],
    figure: Figure,
    scale: f32,
}

impl Block {
    fn height(&self) -> f32 {
        self.lines.iter().map(Vec::len).sum::<usize>() as f32 * LEADING
            + self.figure.height * self.scale
            + GUTTER
    }
}

/// The document, and a report of each text that had to be left out of it.
pub(crate) fn pdf(heading: &str, cards: &[Card], paper: Paper) -> (Vec<u8>, Vec<String>) {
    let (width, height) = if paper == Paper::A4 { (595.28, 841.89) } else { (612.0, 792.0) };
    let column = (width - 2.0 * MARGIN - GUTTER) / 2.0;
    let mut left_out = Vec::new();
    let usual = say!(Words::english(), "sheet-title");
    let heading = showable(heading, &mut left_out).unwrap_or(&usual);
    let blocks: Vec<Block> = cards
        .iter()
        .zip(1..)
        .map(|(card, number)| block(card, number, column, &mut left_out))
        .collect();

    let (mut pages, mut y) = (Vec::<Content>::new(), f32::MIN);
    for row in blocks.chunks(2) {
        let tallest = row.iter().map(Block::height).fold(0.0, f32::max);
        if y - tallest + GUTTER < MARGIN {
            let mut page = Content::new();
            write(&mut page, (MARGIN, height - MARGIN), heading, 1, 15.0);
            write(
                &mut page,
                (width / 2.0, MARGIN / 2.0),
                &(pages.len() + 1).to_string(),
                0,
                TEXT_SIZE,
            );
            pages.push(page);
            y = height - MARGIN - HEADING;
        }
        for (block, x) in row.iter().zip([MARGIN, MARGIN + column + GUTTER]) {
            pages.last_mut().into_iter().for_each(|page| draw_block(page, block, (x, y)));
        }
        y -= tallest;
    }
    (assemble(pages, Rect::new(0.0, 0.0, width, height)), left_out)
}

fn showable<'t>(text: &'t str, left_out: &mut Vec<String>) -> Option<&'t str> {
    let Some(letter) =
        text.chars().find(|letter| WINDOWS_1252.encode(letter.encode_utf8(&mut [0; 4])).2)
    else {
        return Some(text);
    };
    left_out
        .push(format!("the PDF's font cannot show `{letter}`, so this text is left out: {text}"));
    None
}

fn block(card: &Card, number: usize, column: f32, left_out: &mut Vec<String>) -> Block {
    let wrap = |text: &str, size: f32| {
        textwrap::wrap(text, (column / (size * LETTER_WIDTH)) as usize)
            .into_iter()
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let title = format!("{number}. {}", showable(&card.title, left_out).unwrap_or_default());
    let mut lines = [
        wrap(&title, TEXT_SIZE + 2.0),
        card.text
            .iter()
            .filter_map(|text| showable(text, left_out))
            .flat_map(|text| wrap(text, TEXT_SIZE))
            .collect(),
    ];
    if lines.iter().map(Vec::len).sum::<usize>() > MOST_LINES {
        left_out
            .push(format!("the text of number {number} is too long for a page, and is cut short"));
        lines[0].truncate(2);
        lines[1].truncate(MOST_LINES - 2);
    }
    let figure = Figure::of(&card.scene);
    Block {
        lines,
        scale: (column / figure.width)
            .min(TALLEST_FIGURE / figure.height)
            .max(column / 22.0)
            .min(WIDEST_GAP),
        figure,
    }
}

fn write(page: &mut Content, (x, y): Spot, text: &str, font: usize, size: f32) {
    page.begin_text()
        .set_font(FONTS[font].0, size)
        .next_line(x, y)
        .show(Str(&WINDOWS_1252.encode(text).0))
        .end_text();
}

fn draw_block(page: &mut Content, block: &Block, (left, mut y): Spot) {
    for (lines, font, size) in
        [(&block.lines[0], 1, TEXT_SIZE + 1.0), (&block.lines[1], 0, TEXT_SIZE)]
    {
        for line in lines {
            write(page, (left, y), line, font, size);
            y -= LEADING;
        }
    }
    let (scale, top) = (block.scale, y + LEADING / 3.0);
    let at = |(x, y): Spot| (left + x * scale, top - y * scale);
    let grey = |colour: Colour| f32::from(u8::from(colour == Colour::White));
    page.save_state().set_line_cap(LineCapStyle::ProjectingSquareCap);
    for shape in &shapes(&block.figure) {
        match *shape {
            Shape::Line { from, to, width } => drop(
                page.set_line_width(width * scale)
                    .move_to(at(from).0, at(from).1)
                    .line_to(at(to).0, at(to).1)
                    .stroke(),
            ),
            Shape::Disc { centre, radius, fill } => {
                circle(
                    page.set_line_width(0.035 * scale).set_fill_gray(grey(fill)),
                    at(centre),
                    radius * scale,
                );
                page.fill_nonzero_and_stroke();
            }
            Shape::Text { centre, ref text, size, ink } => {
                let ((x, y), size) = (at(centre), size * scale);
                let width = text
                    .chars()
                    .map(|letter| if letter.is_ascii_digit() { 0.556 } else { 0.68 })
                    .sum::<f32>()
                    * size;
                write(
                    page.set_fill_gray(grey(ink)),
                    (x - width / 2.0, y - size * 0.36),
                    text,
                    0,
                    size,
                );
            }
            Shape::Triangle { corners, ink } => {
                let [a, b, c] = corners.map(at);
                page.set_fill_gray(grey(ink))
                    .move_to(a.0, a.1)
                    .line_to(b.0, b.1)
                    .line_to(c.0, c.1)
                    .fill_nonzero();
            }
        }
    }
    page.restore_state();
}

/// Four Bézier arcs.
fn circle(page: &mut Content, (x, y): Spot, radius: f32) {
    let pull = radius * 0.5523;
    page.move_to(x + radius, y);
    for (dx, dy) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
        let (nx, ny) = (-dy, dx);
        page.cubic_to(
            x + dx * radius + nx * pull,
            y + dy * radius + ny * pull,
            x + nx * radius + dx * pull,
            y + ny * radius + dy * pull,
            x + nx * radius,
            y + ny * radius,
        );
    }
    page.close_path();
}

fn assemble(pages: Vec<Content>, sheet: Rect) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let (catalog, tree, fonts) = (next.bump(), next.bump(), [next.bump(), next.bump()]);
    for (id, (_, face)) in fonts.into_iter().zip(FONTS) {
        pdf.type1_font(id).base_font(face).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let mut ids = Vec::new();
    for content in pages {
        let (page, stream) = (next.bump(), next.bump());
        pdf.page(page)
            .media_box(sheet)
            .parent(tree)
            .contents(stream)
            .resources()
            .fonts()
            .pair(FONTS[0].0, fonts[0])
            .pair(FONTS[1].0, fonts[1]);
        pdf.stream(stream, &content.finish());
        ids.push(page);
    }
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).count(ids.len() as i32).kids(ids);
    pdf.finish()
}

//! Diagrams as pictures, for a teacher's own documents.

use super::card::{Card, Paragraph};
use super::diagram::Diagram;
use super::ink::{Drawing, Outline, Shape};
use crate::rules::Colour;
use crate::text::wrapping;
use crate::tutor::Scene;
use crate::words::Words;

const PIXELS_A_LINE: f32 = 40.0;
const CAPTION_SIZE: f32 = 0.42;
const CAPTION_LEADING: f32 = 0.6;
/// The fonts are the viewer's, so a caption is wrapped as if its letters were wide.
const LETTER_WIDTH: f32 = 0.58 * CAPTION_SIZE;
const CAPTION_INDENT: f32 = 0.2;

/// Each diagram of the card, with what its file's name ends in.
pub(crate) fn svgs(card: &Card, words: &Words) -> Vec<(String, String)> {
    let shown = card.panels.iter().filter_map(|panel| Some((panel.diagram.as_ref()?, &panel.text)));
    let named = |((diagram, text), number): ((_, &Vec<Paragraph>), usize)| {
        let name = if number == 1 { card.name.clone() } else { format!("{}-{number}", card.name) };
        (name, described(diagram, &card.title, text, words))
    };
    shown.zip(1..).map(named).collect()
}

/// A board with only a title.
pub(crate) fn svg(scene: &Scene, title: &str, words: &Words) -> String {
    described(&Diagram::of(scene), title, &[], words)
}

/// The words are its title and description. Only the caption shows.
pub(super) fn described(
    diagram: &Diagram,
    title: &str,
    text: &[Paragraph],
    words: &Words,
) -> String {
    let drawing = Drawing::of(diagram);
    let columns = ((drawing.width - 2.0 * CAPTION_INDENT) / LETTER_WIDTH) as usize;
    let caption = diagram.caption(words, |line| line.chars().count() <= columns).join("\n");
    let lines =
        if caption.is_empty() { Vec::new() } else { textwrap::wrap(&caption, wrapping(columns)) };
    let below = |lines: usize| drawing.height + lines as f32 * CAPTION_LEADING;
    let (width, height) = (px(drawing.width), px(below(lines.len())));
    let text: Vec<&str> = text.iter().map(Paragraph::text).collect();
    let head = [
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="DejaVu Sans, sans-serif">"#
        ),
        format!("<title>{}</title><desc>{}</desc>", escaped(title), escaped(&text.join(" "))),
        format!(r##"<rect width="{width}" height="{height}" fill="#fff"/>"##),
    ];
    let caption = lines.iter().enumerate().map(|(index, line)| {
        let (x, y, size) = (px(CAPTION_INDENT), px(below(index) + CAPTION_SIZE), px(CAPTION_SIZE));
        format!(r#"<text x="{x}" y="{y}" font-size="{size}">{}</text>"#, escaped(line))
    });
    let elements = head.into_iter().chain(drawing.shapes.iter().map(element)).chain(caption);
    elements.chain(["</svg>\n".to_owned()]).collect::<Vec<_>>().join("\n")
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Path { outline, fill, pen } => {
            let pen = pen.map_or(String::new(), |(ink, width)| {
                format!(r#" stroke="{}" stroke-width="{}""#, paint(ink), px(width))
            });
            format!(r#"<{} fill="{}"{pen}/>"#, geometry(outline), fill.map_or("none", paint))
        }
        Shape::Text { foot, text, size, ink } => format!(
            r#"<text x="{}" y="{}" font-size="{}" fill="{}" text-anchor="middle">{}</text>"#,
            px(foot.0),
            px(foot.1),
            px(*size),
            paint(*ink),
            escaped(text)
        ),
    }
}

fn geometry(outline: &Outline) -> String {
    let pair = |&(x, y): &(f32, f32)| format!("{} {}", px(x), px(y));
    match outline {
        Outline::Line(from, to) => {
            format!(r#"path d="M{}L{}" stroke-linecap="square""#, pair(from), pair(to))
        }
        &Outline::Circle((x, y), radius) => {
            format!(r#"circle cx="{}" cy="{}" r="{}""#, px(x), px(y), px(radius))
        }
        Outline::Polygon(corners) => {
            format!(
                r#"polygon points="{}""#,
                corners.iter().map(pair).collect::<Vec<_>>().join(" ")
            )
        }
    }
}

fn px(units: f32) -> String {
    format!("{:.1}", units * PIXELS_A_LINE)
}

const fn paint(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "#000",
        Colour::White => "#fff",
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")
}

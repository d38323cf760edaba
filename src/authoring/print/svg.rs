use super::card::Card;
use super::ink::{Shape, shapes};
use crate::figure::Figure;
use crate::rules::Colour;

const PIXELS_A_LINE: f32 = 40.0;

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

/// The diagram, with the card's words as its title and description.
pub(crate) fn svg(card: &Card) -> String {
    let figure = Figure::of(&card.scene);
    let px = |units: f32| format!("{:.1}", units * PIXELS_A_LINE);
    let element = |shape: &Shape| match shape {
        Shape::Line { from, to, width } => {
            format!(
                r##"<path d="M{} {}L{} {}" stroke="#000" stroke-width="{}" stroke-linecap="square"/>"##,
                px(from.0),
                px(from.1),
                px(to.0),
                px(to.1),
                px(*width)
            )
        }
        Shape::Disc { centre, radius, fill } => {
            format!(
                r##"<circle cx="{}" cy="{}" r="{}" fill="{}" stroke="#000" stroke-width="1.4"/>"##,
                px(centre.0),
                px(centre.1),
                px(*radius),
                paint(*fill)
            )
        }
        Shape::Text { centre, text, size, ink } => {
            format!(
                r#"<text x="{}" y="{}" font-size="{}" fill="{}" text-anchor="middle">{text}</text>"#,
                px(centre.0),
                px(centre.1 + size * 0.36),
                px(*size),
                paint(*ink)
            )
        }
        Shape::Triangle { corners, ink } => {
            format!(
                r#"<polygon points="{}" fill="{}"/>"#,
                corners.map(|(x, y)| format!("{},{}", px(x), px(y))).join(" "),
                paint(*ink)
            )
        }
    };
    let (width, height) = (px(figure.width), px(figure.height));
    let head = [
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif">"#
        ),
        format!(
            "<title>{}</title><desc>{}</desc>",
            escaped(&card.title),
            escaped(&card.text.join(" "))
        ),
        format!(r##"<rect width="{width}" height="{height}" fill="#fff"/>"##),
    ];
    head.into_iter()
        .chain(shapes(&figure).iter().map(element))
        .chain(["</svg>\n".to_owned()])
        .collect::<Vec<_>>()
        .join("\n")
}

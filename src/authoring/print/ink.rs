//! A figure in black and white, in the few strokes that both PDF and SVG have.

use crate::figure::{self, Figure, STONE_RADIUS, Spot};
use crate::rules::Colour;

pub(super) enum Shape {
    Line {
        from: Spot,
        to: Spot,
        width: f32,
    },
    /// Outlined in black.
    Disc {
        centre: Spot,
        radius: f32,
        fill: Colour,
    },
    /// ASCII, centred on its spot.
    Text {
        centre: Spot,
        text: String,
        size: f32,
        ink: Colour,
    },
    Triangle {
        corners: [Spot; 3],
        ink: Colour,
    },
}

/// On paper, the only marks are those on stones.
pub(super) fn shapes(figure: &Figure) -> Vec<Shape> {
    let inked = |shape: &figure::Shape| {
        Some(match *shape {
            figure::Shape::Line { from, to, width } => Shape::Line { from, to, width },
            figure::Shape::Label { centre, ref text } => {
                Shape::Text { centre, text: text.clone(), size: 0.42, ink: Colour::Black }
            }
            figure::Shape::Star { centre } => {
                Shape::Disc { centre, radius: 0.07, fill: Colour::Black }
            }
            figure::Shape::Stone { centre, colour } => {
                Shape::Disc { centre, radius: STONE_RADIUS, fill: colour }
            }
            figure::Shape::Number { centre, ref text, on } => {
                Shape::Text { centre, text: text.clone(), size: 0.55, ink: on.opponent() }
            }
            figure::Shape::Sign { centre: (x, y), on, .. } => Shape::Triangle {
                corners: [(x, y - 0.27), (x - 0.24, y + 0.15), (x + 0.24, y + 0.15)],
                ink: on?.opponent(),
            },
            figure::Shape::Last { .. } => return None,
        })
    };
    figure.shapes.iter().filter_map(inked).collect()
}

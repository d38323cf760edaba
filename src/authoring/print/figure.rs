//! A board as plain shapes. The unit is the gap between lines, and y runs down the page.

use crate::rules::{Colour, Point};
use crate::tutor::Scene;

pub(super) type Spot = (f32, f32);

const STONE_RADIUS: f32 = 0.47;
/// How far the lines run on past a cut edge.
const STUB: f32 = 0.45;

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

pub(super) struct Figure {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
}

impl Figure {
    pub(super) fn of(scene: &Scene) -> Self {
        let (window, size) = (scene.window, scene.board.size());
        let spot = |point: Point| {
            (
                f32::from(point.column() - window.left) + 1.3,
                f32::from(window.top - point.row()) + 0.6,
            )
        };
        let (left, top) = (1.3, 0.6);
        let (right, bottom) =
            (left + f32::from(window.columns() - 1), top + f32::from(window.rows() - 1));
        let stub = |is_cut: bool| if is_cut { STUB } else { 0.0 };
        let width = |at: u8, side: u8| if at == 0 || at + 1 == side { 0.07 } else { 0.03 };
        let label = |centre: Spot, text: String| Shape::Text {
            centre,
            text,
            size: 0.42,
            ink: Colour::Black,
        };
        let mut shapes = Vec::new();
        for point in window.row(window.bottom) {
            let x = spot(point).0;
            let (from, to) = (
                (x, top - stub(window.top + 1 < size.height())),
                (x, bottom + stub(window.bottom > 0)),
            );
            shapes.extend([
                Shape::Line { from, to, width: width(point.column(), size.width()) },
                label((x, bottom + 0.85), point.column_letter().to_string()),
            ]);
        }
        for point in (window.bottom..=window.top).filter_map(|row| Point::new(window.left, row)) {
            let y = spot(point).1;
            let (from, to) = (
                (left - stub(window.left > 0), y),
                (right + stub(window.right + 1 < size.width()), y),
            );
            shapes.extend([
                Shape::Line { from, to, width: width(point.row(), size.height()) },
                label((left - 0.9, y), (point.row() + 1).to_string()),
            ]);
        }
        shapes.extend((size.star_points() & window.points()).iter().map(|point| Shape::Disc {
            centre: spot(point),
            radius: 0.07,
            fill: Colour::Black,
        }));
        for (point, fill) in
            window.points().iter().filter_map(|point| Some((point, scene.board.at(point)?)))
        {
            let (centre @ (x, y), ink) = (spot(point), fill.opponent());
            shapes.push(Shape::Disc { centre, radius: STONE_RADIUS, fill });
            let triangle = Shape::Triangle {
                corners: [(x, y - 0.27), (x - 0.24, y + 0.15), (x + 0.24, y + 0.15)],
                ink,
            };
            let number = scene.number_at(point).map(|number| Shape::Text {
                centre,
                text: number.to_string(),
                size: 0.55,
                ink,
            });
            shapes.extend(number.or(scene.mark_at(point).map(|_| triangle)));
        }
        Self { width: right + 0.6, height: bottom + 1.2, shapes }
    }
}

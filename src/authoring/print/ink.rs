//! A diagram in black and white, in the few strokes that both PDF and SVG have.
//! The unit is the gap between lines.

use super::diagram::Diagram;
use super::symbol::{LAST_MOVE, symbol};
use crate::content::Sign;
use crate::figure::{self, Figure, STONE_RADIUS, Spot};
use crate::rules::Colour::{self, Black, White};
use crate::tutor::{Mark, Scene};

const RIM: f32 = 0.04;
const SIGN_PEN: f32 = 0.06;

pub(super) struct Drawing {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
}

pub(super) enum Shape {
    Path {
        outline: Outline,
        fill: Option<Colour>,
        pen: Option<(Colour, f32)>,
    },
    /// `foot` is the middle of its baseline.
    Text {
        foot: Spot,
        text: String,
        size: f32,
        ink: Colour,
    },
}

pub(super) enum Outline {
    Line(Spot, Spot),
    Circle(Spot, f32),
    Polygon(Vec<Spot>),
}

impl Drawing {
    pub(super) fn of(diagram: &Diagram) -> Self {
        let figure = Figure::of(&Scene::new(diagram.board, diagram.window));
        let mut shapes: Vec<Shape> = figure.shapes.iter().filter_map(of_the_board).collect();
        let ink_at = |point| diagram.board.at(point).map_or(Black, Colour::opponent);
        for (&point, &(colour, number)) in &diagram.moves {
            let centre = figure.spot(point);
            shapes.extend([
                stone(centre, colour),
                label(centre, number.to_string(), colour.opponent()),
            ]);
        }
        for (&point, &mark) in &diagram.marks {
            // The lines would run through a sign on an empty point.
            let (centre, is_empty) = (figure.spot(point), diagram.board.at(point).is_none());
            shapes.extend(is_empty.then(|| filled(Outline::Circle(centre, 0.38), White)));
            shapes.extend(sign(centre, mark, ink_at(point)));
        }
        shapes.extend(
            diagram.last.map(|last| label(figure.spot(last), LAST_MOVE.into(), ink_at(last))),
        );
        Self { width: figure.width, height: figure.height, shapes }
    }
}

fn of_the_board(shape: &figure::Shape) -> Option<Shape> {
    Some(match *shape {
        figure::Shape::Line { from, to, width } => drawn(Outline::Line(from, to), Black, width),
        figure::Shape::Label { centre, ref text } => centred(centre, text.clone(), 0.42, Black),
        figure::Shape::Star { centre } => filled(Outline::Circle(centre, 0.09), Black),
        figure::Shape::Stone { centre, colour } => stone(centre, colour),
        _ => return None,
    })
}

const fn filled(outline: Outline, ink: Colour) -> Shape {
    Shape::Path { outline, fill: Some(ink), pen: None }
}

pub(super) const fn drawn(outline: Outline, ink: Colour, width: f32) -> Shape {
    Shape::Path { outline, fill: None, pen: Some((ink, width)) }
}

const fn stone(centre: Spot, colour: Colour) -> Shape {
    let outline = Outline::Circle(centre, STONE_RADIUS);
    Shape::Path { outline, fill: Some(colour), pen: Some((Black, RIM)) }
}

fn sign((x, y): Spot, mark: Mark, ink: Colour) -> Vec<Shape> {
    let triangle = |reach: f32| {
        let (wide, low) = (reach * 0.866, y + reach / 2.0);
        Outline::Polygon(vec![(x, y - reach), (x - wide, low), (x + wide, low)])
    };
    let corners = |reach: f32| {
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|(across, down)| (x + across * reach, y + down * reach))
    };
    let pen = |outline: Outline| drawn(outline, ink, SIGN_PEN);
    match mark {
        Mark::Drawn(Sign::Triangle) => vec![pen(triangle(0.31))],
        Mark::Drawn(Sign::Square) => vec![pen(Outline::Polygon(corners(0.23).into()))],
        Mark::Drawn(Sign::Circle) => vec![pen(Outline::Circle((x, y), 0.23))],
        Mark::Drawn(Sign::Cross) => {
            let [first, second, third, fourth] = corners(0.21);
            vec![pen(Outline::Line(first, third)), pen(Outline::Line(second, fourth))]
        }
        Mark::Focus => vec![filled(triangle(0.27), ink)],
        _ => vec![label((x, y), symbol(mark), ink)],
    }
}

/// As large as fits on a stone.
fn label(centre: Spot, text: String, ink: Colour) -> Shape {
    let size = match unicode_width::UnicodeWidthStr::width(text.as_str()) {
        0 | 1 => 0.66,
        2 => 0.55,
        columns => 1.26 / columns as f32,
    };
    centred(centre, text, size, ink)
}

fn centred((x, y): Spot, text: String, size: f32, ink: Colour) -> Shape {
    let is_low =
        |letter: char| "acegmnopqrsuvwxyzø»".contains(letter) || ('■'..='◿').contains(&letter);
    let middle = if text.chars().all(is_low) { 0.27 } else { 0.36 };
    Shape::Text { foot: (x, y + size * middle), text, size, ink }
}

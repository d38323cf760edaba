//! Paints a figure as wood and stones, with each point in the middle of the cells that are a hit on it.

use ratatui::layout::Size;
use ratatui::style::Color as Ink;
use tiny_skia::{
    Color, FillRule, GradientStop, Paint, Path, PathBuilder, Pixmap, Point as Pixel,
    RadialGradient, Rect, SpreadMode, Stroke, Transform,
};
use ttf_parser::{Face, OutlineBuilder};

use crate::app::Contrast;
use crate::figure::{Figure, STONE_RADIUS, Shape, Spot};
use crate::rules::{Colour, Point};
use crate::tui::Look;
use crate::tui::board::{Drawn, glyphs};
use crate::tui::look::WOOD;
use crate::tutor::Mark;

type Rgb = [u8; 3];

const LIGHT_WOOD: Rgb = [226, 184, 112];
/// Both colours of stone stand out from it by more than 4 to 1.
const DARK_WOOD: Rgb = [170, 110, 40];
const LINES: Rgb = [66, 42, 14];
const CURSOR: Rgb = [0, 60, 220];

/// Keeps the wood, which is the slowest part to paint.
#[derive(Default)]
pub(super) struct Easel {
    wood: Option<(Contrast, Pixmap)>,
}

impl Easel {
    pub(super) fn paint(
        &mut self,
        board: &Drawn,
        cell: Size,
        contrast: Contrast,
    ) -> Option<Pixmap> {
        let (area, window, figure) =
            (board.geometry.area(), board.scene.window, Figure::of(&board.scene));
        let (width, height) = (
            u32::from(area.width) * u32::from(cell.width),
            u32::from(area.height) * u32::from(cell.height),
        );
        if !self.wood.as_ref().is_some_and(|(was, wood)| {
            (*was, wood.width(), wood.height()) == (contrast, width, height)
        }) {
            self.wood = Some((contrast, wood(width, height, contrast)?));
        }
        let (first, pitch) = (Point::new(window.left, window.top)?, board.geometry.pitch());
        let (origin, pitch) = (
            board.geometry.origin(first),
            (f32::from(pitch.width * cell.width), f32::from(pitch.height * cell.height)),
        );
        let corner = (
            f32::from((origin.x - area.x) * cell.width) + pitch.0 / 2.0,
            f32::from((origin.y - area.y) * cell.height) + pitch.1 / 2.0,
        );
        let face = Face::parse(dejavu::sans::bold(), 0).ok()?;
        let mut canvas = Canvas {
            pixmap: self.wood.clone()?.1,
            face,
            contrast,
            first: figure.spot(first),
            corner,
            pitch,
            line: f32::from(cell.height),
        };
        board
            .cursor
            .filter(|&point| window.points().contains(point))
            .into_iter()
            .for_each(|point| canvas.cursor(figure.spot(point)));
        figure.shapes.iter().for_each(|shape| canvas.shadow(shape));
        figure.shapes.iter().for_each(|shape| canvas.draw(shape));
        Some(canvas.pixmap)
    }
}

fn wood(width: u32, height: u32, contrast: Contrast) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(width, height)?;
    for (pixel, index) in pixmap.data_mut().chunks_exact_mut(4).zip(0..) {
        let (x, y) = ((index % width) as f32, (index / width) as f32);
        let along = x + 5.0 * (y / 90.0 + x / 140.0).sin();
        let grain = (along / 2.3).sin() * (along / 17.0).sin() + 0.8 * (along / 41.0).sin();
        // A few shades keep the picture small to send.
        let (base, shade) = if contrast == Contrast::High {
            (DARK_WOOD, 0)
        } else {
            (LIGHT_WOOD, (grain * 1.6).round() as i8 * 2)
        };
        let [red, green, blue] = base.map(|channel| channel.saturating_add_signed(shade));
        pixel.copy_from_slice(&[red, green, blue, u8::MAX]);
    }
    Some(pixmap)
}

/// A colour of the terminal's 6×6×6 cube, so that a mark matches its legend.
fn rgb(ink: Option<Ink>) -> Rgb {
    let Some(Ink::Indexed(index @ 16..232)) = ink else { return LINES };
    [36, 6, 1].map(|step| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / step % 6)])
}

const fn plain(colour: Colour) -> Rgb {
    if matches!(colour, Colour::Black) { [0; 3] } else { [255; 3] }
}

fn solid([red, green, blue]: Rgb, opacity: u8) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

struct Canvas {
    pixmap: Pixmap,
    face: Face<'static>,
    contrast: Contrast,
    /// The top left point, in the figure and in pixels.
    first: Spot,
    corner: Spot,
    /// The pixels from one line to the next, across and down.
    pitch: Spot,
    /// The height of a line of text.
    line: f32,
}

impl Canvas {
    /// On the middle of a pixel, so that thin lines are sharp.
    fn at(&self, (x, y): Spot) -> Spot {
        (
            (self.corner.0 + (x - self.first.0) * self.pitch.0).floor() + 0.5,
            (self.corner.1 + (y - self.first.1) * self.pitch.1).floor() + 0.5,
        )
    }

    fn unit(&self) -> f32 {
        self.pitch.0.min(self.pitch.1)
    }

    fn fill(&mut self, path: Option<Path>, paint: &Paint) {
        path.iter().for_each(|path| {
            self.pixmap.fill_path(path, paint, FillRule::Winding, Transform::identity(), None)
        });
    }

    fn stroke(&mut self, path: Option<Path>, colour: Rgb, width: f32) {
        let stroke = Stroke { width, line_cap: tiny_skia::LineCap::Square, ..Stroke::default() };
        path.iter().for_each(|path| {
            self.pixmap.stroke_path(
                path,
                &solid(colour, u8::MAX),
                &stroke,
                Transform::identity(),
                None,
            )
        });
    }

    fn circle(&self, (x, y): Spot, radius: f32) -> Option<Path> {
        PathBuilder::from_circle(x, y, radius * self.unit())
    }

    fn shadow(&mut self, shape: &Shape) {
        if let (&Shape::Stone { centre, .. }, Contrast::Normal) = (shape, self.contrast) {
            let ((x, y), offset) = (self.at(centre), self.unit() * 0.045);
            self.fill(self.circle((x + offset, y + offset), STONE_RADIUS), &solid([40, 20, 0], 90));
        }
    }

    fn draw(&mut self, shape: &Shape) {
        let ink = if self.contrast == Contrast::High { [0; 3] } else { LINES };
        match *shape {
            Shape::Line { from, to, width } => {
                let (mut path, (from, to)) = (PathBuilder::new(), (self.at(from), self.at(to)));
                path.move_to(from.0, from.1);
                path.line_to(to.0, to.1);
                self.stroke(path.finish(), ink, (width * self.unit() * 0.7).max(1.0).round());
            }
            Shape::Star { centre } => {
                self.fill(self.circle(self.at(centre), 0.09), &solid(ink, u8::MAX))
            }
            Shape::Stone { centre, colour } => self.stone(self.at(centre), colour),
            Shape::Label { centre, ref text } => {
                // The margins are as wide as the text board's, whatever the size of a stone.
                let (x, y) = self.at(centre);
                let spot =
                    (x.max(self.line * 0.7), y.min(self.pixmap.height() as f32 - self.line * 0.5));
                self.write(spot, text, self.line * 0.68, ink);
            }
            Shape::Number { centre, ref text, on } => self.write(
                self.at(centre),
                text,
                self.unit() * if text.len() > 1 { 0.48 } else { 0.6 },
                plain(on.opponent()),
            ),
            Shape::Last { centre, on } => {
                self.fill(self.circle(self.at(centre), 0.13), &solid(plain(on.opponent()), u8::MAX))
            }
            Shape::Sign { centre, mark, on } => self.sign(self.at(centre), mark, on),
        }
    }

    fn stone(&mut self, (x, y): Spot, colour: Colour) {
        let (radius, mut paint) = (STONE_RADIUS * self.unit(), solid(plain(colour), u8::MAX));
        let shades = if colour == Colour::Black {
            [(0.0, 105), (0.45, 34), (1.0, 6)]
        } else {
            [(0.0, 255), (0.55, 238), (1.0, 178)]
        };
        let stops = shades
            .map(|(at, grey)| GradientStop::new(at, Color::from_rgba8(grey, grey, grey, u8::MAX)));
        let light = Pixel::from_xy(x - radius * 0.35, y - radius * 0.4);
        let shading = RadialGradient::new(
            light,
            0.0,
            light,
            radius * 1.5,
            stops.into(),
            SpreadMode::Pad,
            Transform::identity(),
        );
        paint.shader =
            shading.filter(|_| self.contrast == Contrast::Normal).unwrap_or(paint.shader);
        self.fill(self.circle((x, y), STONE_RADIUS), &paint);
        if self.contrast == Contrast::High {
            self.stroke(self.circle((x, y), STONE_RADIUS), [0; 3], 1.5);
        }
    }

    /// The sign and colours of the text board, on a patch that keeps the lines out of it.
    fn sign(&mut self, centre: Spot, mark: Mark, on: Option<Colour>) {
        let mut style = glyphs::style(mark, on, WOOD);
        if self.contrast == Contrast::High {
            style = crate::tui::contrast::sign(style);
        }
        match style.bg {
            Some(WOOD) => self.fill(
                self.circle(centre, 0.3),
                &solid(
                    if self.contrast == Contrast::High { DARK_WOOD } else { LIGHT_WOOD },
                    u8::MAX,
                ),
            ),
            ground if on.is_none() || matches!(mark, Mark::Selected | Mark::Wrong) => {
                let side = self.unit() * 0.56;
                let patch =
                    Rect::from_xywh(centre.0 - side / 2.0, centre.1 - side / 2.0, side, side);
                self.fill(patch.map(PathBuilder::from_rect), &solid(rgb(ground), u8::MAX));
            }
            _ => {}
        }
        self.write(
            centre,
            &glyphs::sign(mark, Look::Unicode),
            (self.unit() * 0.56).max(self.line * 0.7),
            rgb(style.fg),
        );
    }

    fn cursor(&mut self, spot: Spot) {
        let ((x, y), reach) = (self.at(spot), (self.pitch.0 / 2.0 - 2.0, self.pitch.1 / 2.0 - 2.0));
        let mut corners = PathBuilder::new();
        for (across, down) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
            let (wide, tall) = (across * reach.0, down * reach.1);
            corners.move_to(x + wide / 2.0, y + tall);
            corners.line_to(x + wide, y + tall);
            corners.line_to(x + wide, y + tall / 2.0);
        }
        self.stroke(corners.finish(), CURSOR, 3.0);
    }

    /// Centred on the ink itself, since signs sit at all heights in a font.
    fn write(&mut self, (x, y): Spot, text: &str, size: f32, colour: Rgb) {
        let mut pen = Pen { path: PathBuilder::new(), left: 0.0 };
        for glyph in text.chars().filter_map(|letter| self.face.glyph_index(letter)) {
            self.face.outline_glyph(glyph, &mut pen);
            pen.left += f32::from(self.face.glyph_hor_advance(glyph).unwrap_or(0));
        }
        let scale = size / f32::from(self.face.units_per_em());
        let placed = pen.path.finish().and_then(|path| {
            let ink = path.bounds();
            let (across, up) = (ink.left().midpoint(ink.right()), ink.top().midpoint(ink.bottom()));
            path.transform(Transform::from_row(
                scale,
                0.0,
                0.0,
                -scale,
                x - across * scale,
                y + up * scale,
            ))
        });
        self.fill(placed, &solid(colour, u8::MAX));
    }
}

/// Traces glyphs side by side.
struct Pen {
    path: PathBuilder,
    left: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + x1, y1, self.left + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.left + x1, y1, self.left + x2, y2, self.left + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

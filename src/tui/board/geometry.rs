use ratatui::layout::{Position, Rect, Size};

use crate::content::Window;
use crate::rules::Point;
use crate::tui::Look;

/// The row numbers, and a space.
const LEFT_MARGIN: u16 = 3;
const RIGHT_MARGIN: u16 = 1;

/// How many cells a point takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Scale {
    /// 6×3.
    Large,
    /// 4×2.
    Medium,
    /// 2×1.
    Small,
}

impl Scale {
    const fn cells(self) -> Size {
        match self {
            Self::Large => Size::new(6, 3),
            Self::Medium => Size::new(4, 2),
            Self::Small => Size::new(2, 1),
        }
    }

    /// The cell within a point that lines up with its labels.
    pub(super) const fn centre(self) -> Position {
        match self {
            Self::Large => Position::new(2, 1),
            Self::Medium => Position::new(1, 1),
            Self::Small => Position::new(0, 0),
        }
    }
}

/// Where each point is on screen. Drawing and the mouse both go by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Geometry {
    pub scale: Scale,
    window: Window,
    corner: Position,
    /// A row of bare wood above the board, where there is room.
    top_margin: u16,
}

impl Geometry {
    /// The largest that fits, with its corner at the origin.
    pub(in crate::tui) fn fit(window: Window, room: Size, look: Look) -> Option<Self> {
        // ASCII stones are one character, and would be lost on the largest grid.
        let scales = [Scale::Large, Scale::Medium, Scale::Small].into_iter().skip(look.pick(0, 1));
        let margins = |scale: Scale| {
            [1, 0].map(|top_margin| Self { scale, window, corner: Position::ORIGIN, top_margin })
        };
        scales.flat_map(margins).find(|geometry| {
            geometry.area().width <= room.width && geometry.area().height <= room.height
        })
    }

    /// At the size that a board of `usual` columns and rows would have, unless that is the smallest.
    pub(in crate::tui) fn kept_to(self, (columns, rows): (u8, u8), room: Size, look: Look) -> Self {
        let usual = Window { left: 0, right: columns - 1, bottom: 0, top: rows - 1 };
        match Self::fit(usual, room, look) {
            Some(Self { scale: Scale::Medium, .. }) if self.scale == Scale::Large => {
                Self { scale: Scale::Medium, top_margin: 1, ..self }
            }
            _ => self,
        }
    }

    pub(in crate::tui) const fn at(self, corner: Position) -> Self {
        Self { corner, ..self }
    }

    /// The wood, labels included.
    pub(in crate::tui) fn area(self) -> Rect {
        let grid = self.grid();
        Rect::new(
            self.corner.x,
            self.corner.y,
            LEFT_MARGIN + grid.width + RIGHT_MARGIN,
            self.top_margin + grid.height + 1,
        )
    }

    /// The cells from one point to the next.
    pub(in crate::tui) const fn pitch(self) -> Size {
        self.scale.cells()
    }

    /// The area cut across: the margin above, each row of points, and the letters below.
    pub(in crate::tui) fn strips(self) -> impl Iterator<Item = Rect> {
        let (area, grid, height) = (self.area(), self.grid(), self.pitch().height);
        let rows =
            (grid.y..grid.bottom()).step_by(height.into()).map(move |y| Rect { y, height, ..area });
        self.top_margin().into_iter().chain(rows).chain([Rect {
            y: grid.bottom(),
            height: 1,
            ..area
        }])
    }

    pub(super) fn top_margin(self) -> Option<Rect> {
        (self.top_margin > 0).then(|| Rect { height: self.top_margin, ..self.area() })
    }

    fn grid(self) -> Rect {
        let cells = self.scale.cells();
        let (columns, rows) = (u16::from(self.window.columns()), u16::from(self.window.rows()));
        Rect::new(
            self.corner.x + LEFT_MARGIN,
            self.corner.y + self.top_margin,
            columns * cells.width,
            rows * cells.height,
        )
    }

    /// The top left cell of a point in the window.
    pub(in crate::tui) fn origin(self, point: Point) -> Position {
        let (grid, cells) = (self.grid(), self.scale.cells());
        Position::new(
            grid.x + u16::from(point.column() - self.window.left) * cells.width,
            grid.y + u16::from(self.window.top - point.row()) * cells.height,
        )
    }

    pub(super) fn column_label(self, point: Point) -> Position {
        Position::new(self.origin(point).x + self.scale.centre().x, self.grid().bottom())
    }

    pub(super) fn row_label(self, point: Point) -> Position {
        Position::new(self.corner.x, self.origin(point).y + self.scale.centre().y)
    }

    pub(in crate::tui) fn point_at(self, position: Position) -> Option<Point> {
        let (grid, cells) = (self.grid(), self.scale.cells());
        grid.contains(position).then_some(())?;
        Point::new(
            self.window.left + ((position.x - grid.x) / cells.width) as u8,
            self.window.top - ((position.y - grid.y) / cells.height) as u8,
        )
    }
}

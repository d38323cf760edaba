use super::{Board, Colour, Point, PointSet, Size};

/// One of the eight ways to turn or mirror a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Symmetry {
    mirrors_columns: bool,
    mirrors_rows: bool,
    /// Applied after the mirrors.
    transposes: bool,
}

impl Symmetry {
    /// Counted round and round, from the one that changes nothing.
    pub(crate) const fn nth(number: usize) -> Self {
        Self {
            mirrors_columns: number & 1 != 0,
            mirrors_rows: number & 2 != 0,
            transposes: number & 4 != 0,
        }
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self::nth)
    }

    pub(crate) fn size(self, size: Size) -> Size {
        Size::new(size.height(), size.width()).ok().filter(|_| self.transposes).unwrap_or(size)
    }

    /// A point off the board stays as it is.
    pub(crate) fn point(self, size: Size, point: Point) -> Point {
        if !size.contains(point) {
            return point;
        }
        let mirror = |mirrors: bool, at: u8, side: u8| if mirrors { side - 1 - at } else { at };
        let column = mirror(self.mirrors_columns, point.column(), size.width());
        let row = mirror(self.mirrors_rows, point.row(), size.height());
        if self.transposes { Point::new(row, column) } else { Point::new(column, row) }
            .unwrap_or(point)
    }

    pub(crate) fn points(self, size: Size, points: PointSet) -> PointSet {
        points.iter().map(|point| self.point(size, point)).collect()
    }

    /// The turned board, on which `as_black` is the colour that becomes Black.
    pub(crate) fn board(self, board: &Board, as_black: Colour) -> Board {
        let stones = |colour: Colour| self.points(board.size(), board.stones(colour));
        Board::with_stones(self.size(board.size()), stones(as_black), stones(as_black.opponent()))
            .unwrap_or(*board)
    }
}

use std::fmt;

use super::grid::Grid;
use super::point::MAX_SIDE;
use super::{Point, PointSet};

/// The shape of a board: any rectangle up to 19×19.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// A side was 0 or above 19.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("each side of a board has from 1 to 19 points")]
#[non_exhaustive]
pub struct SizeError;

const SIDES: usize = MAX_SIDE as usize + 1;

/// The points of every size, by width and height, so that a board need not carry its own mask.
static RECTANGLES: [[PointSet; SIDES]; SIDES] = {
    let mut table = [[PointSet::EMPTY; SIDES]; SIDES];
    let mut width = 1;
    while width < SIDES {
        let mut height = 1;
        while height < SIDES {
            let mut points = table[width - 1][height];
            let mut row = 0;
            while row < height {
                points = points.with(Point::new(width as u8 - 1, row as u8).unwrap());
                row += 1;
            }
            table[width][height] = points;
            height += 1;
        }
        width += 1;
    }
    table
};

impl Size {
    /// A board of `width` columns and `height` rows.
    pub const fn new(width: u8, height: u8) -> Result<Self, SizeError> {
        if width == 0 || height == 0 || width > MAX_SIDE || height > MAX_SIDE {
            return Err(SizeError);
        }
        Ok(Self { width, height })
    }

    /// A square board.
    pub const fn square(side: u8) -> Result<Self, SizeError> {
        Self::new(side, side)
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// Every point of the board.
    #[inline]
    pub fn points(self) -> PointSet {
        RECTANGLES[usize::from(self.width)][usize::from(self.height)]
    }

    /// Whether the point is on the board.
    pub const fn contains(self, point: Point) -> bool {
        point.column() < self.width && point.row() < self.height
    }

    pub(crate) fn neighbours(self, point: Point) -> PointSet {
        self.beside(point.into())
    }

    pub(crate) fn diagonals(self, point: Point) -> PointSet {
        let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter();
        corners.filter_map(|(right, up)| point.offset(right, up)).collect::<PointSet>()
            & self.points()
    }

    /// Every point that touches one of these, along a line or diagonally.
    pub(crate) fn around(self, points: PointSet) -> PointSet {
        points.iter().map(|point| self.diagonals(point)).collect::<PointSet>() | self.beside(points)
    }

    /// How many lines lie between a point and the nearest edge.
    pub(crate) fn depth(self, point: Point) -> u8 {
        point
            .column()
            .min(point.row())
            .min(self.width - 1 - point.column())
            .min(self.height - 1 - point.row())
    }

    /// The first line, corners included.
    pub(crate) fn edge(self) -> PointSet {
        let sides = |side: u8| [0, side - 1];
        let columns = (0..self.height).flat_map(|row| sides(self.width).map(|at| (at, row)));
        let rows = (0..self.width).flat_map(|column| sides(self.height).map(|at| (column, at)));
        columns.chain(rows).filter_map(|(column, row)| Point::new(column, row)).collect()
    }

    pub(crate) fn corners(self) -> PointSet {
        crossings(&[0, self.width - 1], &[0, self.height - 1])
    }

    /// The points that a wooden board of this size marks with a dot.
    pub(crate) fn star_points(self) -> PointSet {
        let side = self.width;
        if side != self.height || side < 9 {
            return PointSet::EMPTY;
        }
        let inset = if side < 13 { 2 } else { 3 };
        let (near, middle, far) = (inset, side / 2, side - 1 - inset);
        let corners = crossings(&[near, far], &[near, far]);
        match side {
            _ if side.is_multiple_of(2) => corners,
            ..=13 => corners | crossings(&[middle], &[middle]),
            _ => crossings(&[near, middle, far], &[near, middle, far]),
        }
    }
}

fn crossings(columns: &[u8], rows: &[u8]) -> PointSet {
    columns
        .iter()
        .flat_map(|&column| rows.iter().filter_map(move |&row| Point::new(column, row)))
        .collect()
}

impl Grid for Size {
    type Set = PointSet;

    #[inline(always)]
    fn beside(self, set: PointSet) -> PointSet {
        set.spread() & self.points()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::points;

    #[test]
    fn star_points_are_those_of_wooden_boards() {
        let stars = |side: u8| Size::square(side).unwrap().star_points();
        assert_eq!(stars(9), points("C3 C7 E5 G3 G7"));
        assert_eq!(stars(13), points("D4 D10 G7 K4 K10"));
        assert_eq!(stars(19), points("D4 D10 D16 K4 K10 K16 Q4 Q10 Q16"));
    }

    #[test]
    fn a_side_is_from_1_to_19() {
        assert!(Size::new(1, 19).is_ok());
        assert_eq!(Size::new(0, 5), Err(SizeError));
        assert_eq!(Size::new(5, 20), Err(SizeError));
    }
}

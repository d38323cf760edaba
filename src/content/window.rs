use crate::rules::{Point, PointSet, Size};

/// The rectangle of a board that is shown. Its bounds are inclusive and count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub left: u8,
    pub right: u8,
    pub bottom: u8,
    pub top: u8,
}

impl Window {
    pub(crate) const fn whole(size: Size) -> Self {
        Self { left: 0, right: size.width() - 1, bottom: 0, top: size.height() - 1 }
    }

    /// The smallest window that holds the points, if there are any.
    pub(crate) fn around(points: PointSet) -> Option<Self> {
        let first = points.first()?;
        let start = Self {
            left: first.column(),
            right: first.column(),
            bottom: first.row(),
            top: first.row(),
        };
        // The points come by column.
        Some(points.iter().fold(start, |all, point| Self {
            right: point.column(),
            bottom: all.bottom.min(point.row()),
            top: all.top.max(point.row()),
            ..all
        }))
    }

    /// The points and a margin.
    pub(crate) fn framing(points: PointSet, margin: u8, size: Size) -> Self {
        Self::around(points).map_or(Self::whole(size), |tight| tight.widened(margin, size))
    }

    /// By a margin. A side is not cut just to hide one line.
    pub(crate) fn widened(self, margin: u8, size: Size) -> Self {
        let low = |at: u8| if at <= margin + 1 { 0 } else { at - margin };
        let high = |at: u8, side: u8| if at + margin + 2 >= side { side - 1 } else { at + margin };
        Self {
            left: low(self.left),
            right: high(self.right, size.width()),
            bottom: low(self.bottom),
            top: high(self.top, size.height()),
        }
    }

    /// This window, widened if need be to hold the points.
    pub(crate) fn including(self, points: PointSet) -> Self {
        Self::around(points).map_or(self, |other| Self {
            left: self.left.min(other.left),
            right: self.right.max(other.right),
            bottom: self.bottom.min(other.bottom),
            top: self.top.max(other.top),
        })
    }

    pub(crate) const fn columns(self) -> u8 {
        self.right - self.left + 1
    }

    pub(crate) const fn rows(self) -> u8 {
        self.top - self.bottom + 1
    }

    /// The points of one row, from the left.
    pub(crate) fn row(self, row: u8) -> impl Iterator<Item = Point> {
        (self.left..=self.right).filter_map(move |column| Point::new(column, row))
    }

    pub(crate) fn points(self) -> PointSet {
        let from_corner =
            |width: u8, height: u8| Size::new(width, height).map(Size::points).unwrap_or_default();
        let (width, height) = (self.right + 1, self.top + 1);
        from_corner(width, height)
            - from_corner(self.left, height)
            - from_corner(width, self.bottom)
    }
}

//! The region of a fight, cropped to fit one machine integer.

use std::ops::{BitAnd, BitOr, Sub};

use crate::rules::grid::{Bits, Grid};
use crate::rules::{Point, PointSet, Size};
use crate::solver::Enclosure;

/// A set of the region's points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Cells(pub u128);

impl Cells {
    pub(super) const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) const fn any(self) -> bool {
        self.0 != 0
    }

    pub(super) const fn is_single(self) -> bool {
        self.0 != 0 && self.0 & (self.0 - 1) == 0
    }

    pub(super) fn each(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let cell = self.lowest();
            self = self - cell;
            cell.any().then_some(cell)
        })
    }
}

impl Bits for Cells {
    const NONE: Self = Self(0);

    fn lowest(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Arena {
    /// Each point of the region, with its bit.
    points: Vec<(Point, Cells)>,
    /// A column's height, and a spare bit.
    stride: u32,
    pub region: Cells,
    pub group: Cells,
    /// An attacking stone here is joined to the wall.
    pub by_wall: Cells,
    /// A defending stone here is joined to a living group.
    pub by_friend: Cells,
    /// Points with one, and with two, diagonals held by the wall. The edge counts as one.
    /// `None` where a group could circle the wall, since two false eyes may then live.
    spoiled: Option<[Cells; 2]>,
}

impl Arena {
    /// `None` if the region does not fit.
    pub(super) fn new(size: Size, enclosure: &Enclosure) -> Option<Self> {
        let region = enclosure.region;
        let left = region.iter().map(Point::column).min()?;
        let bottom = region.iter().map(Point::row).min()?;
        let stride = u32::from(region.iter().map(Point::row).max()? - bottom) + 2;
        let bit = |point: Point| {
            1u128.checked_shl(
                u32::from(point.column() - left) * stride + u32::from(point.row() - bottom),
            )
        };
        let points: Vec<_> =
            region.iter().map(|point| Some((point, Cells(bit(point)?)))).collect::<Option<_>>()?;

        let crop = |set: PointSet| crop(&points, set);
        let wall = size.points() - region - enclosure.friends;
        let edge = size.edge();
        let spoiled_by = |least: usize| {
            let spoilers = |point: Point| {
                (size.diagonals(point) & wall).len() + usize::from(edge.contains(point))
            };
            crop(region.iter().filter(|&point| spoilers(point) >= least).collect())
        };
        let is_one_outside = size.parts(wall).count() == 1 && wall.meets(edge);
        Some(Self {
            stride,
            region: crop(region),
            group: crop(enclosure.group),
            by_wall: crop(size.beside(wall)),
            by_friend: crop(size.beside(enclosure.friends)),
            spoiled: is_one_outside.then(|| [spoiled_by(1), spoiled_by(2)]),
            points,
        })
    }

    pub(super) fn crop(&self, set: PointSet) -> Cells {
        crop(&self.points, set)
    }

    pub(super) fn uncrop(&self, cells: Cells) -> PointSet {
        self.points
            .iter()
            .filter(|&&(_, cell)| (cell & cells).any())
            .map(|&(point, _)| point)
            .collect()
    }

    /// The points that could only be false eyes, given the attacker's `safe` stones.
    pub(super) fn false_eyes(&self, safe: Cells) -> Cells {
        let Some([mut once, mut twice]) = self.spoiled else {
            return Cells::NONE;
        };
        let (rising, falling) = (self.stride + 1, self.stride - 1);
        for diagonal in [safe.0 << rising, safe.0 >> rising, safe.0 << falling, safe.0 >> falling] {
            twice = twice | (once & Cells(diagonal));
            once = once | Cells(diagonal);
        }
        twice
    }
}

fn crop(points: &[(Point, Cells)], set: PointSet) -> Cells {
    points
        .iter()
        .filter(|(point, _)| set.contains(*point))
        .fold(Cells::NONE, |cells, &(_, cell)| cells | cell)
}

impl Grid for &Arena {
    type Set = Cells;

    #[inline]
    fn beside(self, Cells(set): Cells) -> Cells {
        // The mask tells the compiler that the shift stays within one word.
        let stride = self.stride & 31;
        Cells(set << 1 | set >> 1 | set << stride | set >> stride) & self.region
    }
}

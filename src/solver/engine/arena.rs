//! The ground of a fight, cropped to its region.

use super::cells::{Cell, Cells};
use super::state::State;
use super::{Ground, Stake};
use crate::rules::grid::{Bits, Grid};
use crate::rules::{Colour, Point, PointSet};
use crate::solver::{Position, Role};

/// The rectangle that holds a region. Each column ends in a spare bit, so that a shift never wraps.
#[derive(Clone, Copy, Debug)]
pub(super) struct Crop {
    pub left: u8,
    pub bottom: u8,
    pub width: u8,
    pub stride: u8,
}

impl Crop {
    pub(super) fn of(region: PointSet) -> Self {
        let (mut left, mut right, mut bottom, mut top) = (u8::MAX, 0, u8::MAX, 0);
        for point in region.iter() {
            (left, right) = (left.min(point.column()), right.max(point.column()));
            (bottom, top) = (bottom.min(point.row()), top.max(point.row()));
        }
        let (left, bottom) = (left.min(right), bottom.min(top));
        Self { left, bottom, width: right - left + 1, stride: top - bottom + 2 }
    }

    pub(super) const fn bits(self) -> usize {
        self.width as usize * self.stride as usize - 1
    }

    pub(super) const fn cell(self, point: Point) -> Cell {
        let (column, row) = (point.column() - self.left, point.row() - self.bottom);
        Cell(column as u16 * self.stride as u16 + row as u16)
    }

    pub(super) const fn point(self, cell: Cell) -> Option<Point> {
        let (column, row) = (cell.0 / self.stride as u16, cell.0 % self.stride as u16);
        Point::new(self.left + column as u8, self.bottom + row as u8)
    }
}

pub(super) struct Arena<const N: usize> {
    pub ground: Ground,
    pub crop: Crop,
    pub region: Cells<N>,
    pub target: Cells<N>,
    /// An attacking stone here is joined to the wall.
    pub by_wall: Cells<N>,
    /// A defending stone here is joined to a living group.
    pub by_friend: Cells<N>,
    /// The target has got out if it reaches one of these.
    pub exits: Cells<N>,
    pub outskirts: Cells<N>,
    /// These touch the outside, and so are in no eye.
    pub rim: Cells<N>,
    /// Points with one, and with two, diagonals held by the wall. The edge counts as one.
    /// `None` where a group could circle the wall, since two false eyes may then live.
    spoiled: Option<[Cells<N>; 2]>,
}

impl<const N: usize> Arena<N> {
    pub(super) fn new(ground: Ground, crop: Crop) -> Self {
        let Ground { size, region, wall, friends, .. } = ground;
        let cells = |set: PointSet| (set & region).iter().map(|point| crop.cell(point)).collect();
        let spoiled = || {
            let spoiled_by = |least: usize| {
                let spoilers = |point: Point| {
                    let diagonals = size.diagonals(point);
                    (diagonals & wall).len() + usize::from(diagonals.len() < 4)
                };
                cells(region.iter().filter(|&point| spoilers(point) >= least).collect())
            };
            let outside = size.points() - region - friends;
            let is_anchored =
                |part: PointSet| !part.meets(wall) || part.iter().any(|at| size.depth(at) == 0);
            size.parts(outside).all(is_anchored).then(|| [spoiled_by(1), spoiled_by(2)])
        };
        Self {
            ground,
            crop,
            region: cells(region),
            target: cells(ground.target),
            by_wall: cells(size.beside(wall)),
            by_friend: cells(size.beside(friends)),
            exits: cells(size.beside(friends | ground.exits)),
            outskirts: cells(ground.outskirts),
            rim: cells(size.beside(size.points() - region - friends)),
            spoiled: (ground.stake == Stake::Group).then(spoiled).flatten(),
        }
    }

    /// A stone of this side on one of these points can never be captured.
    #[inline(always)]
    pub(super) const fn anchors(&self, role: Role) -> Cells<N> {
        match role {
            Role::Attacker => self.by_wall,
            Role::Defender => self.by_friend,
        }
    }

    pub(super) fn state(&self, position: &Position) -> State<N> {
        let Ground { defender, region, .. } = self.ground;
        let stones = |colour: Colour| {
            (position.board.stones(colour) & region).iter().map(|at| self.crop.cell(at)).collect()
        };
        let to_play = if position.to_play == defender { Role::Defender } else { Role::Attacker };
        let ko = position.ko.filter(|&ko| region.contains(ko)).map(|ko| self.crop.cell(ko));
        State::new(self, stones(defender.opponent()), stones(defender), to_play, ko)
    }

    pub(super) fn points(&self, cells: Cells<N>) -> PointSet {
        cells.iter().filter_map(|cell| self.crop.point(cell)).collect()
    }

    #[inline(always)]
    pub(super) fn with_border(&self, cells: Cells<N>) -> Cells<N> {
        cells | self.beside(cells)
    }

    /// A flood that stops after so many steps.
    #[inline(always)]
    pub(super) fn spread<const STEPS: usize>(
        &self,
        mut cells: Cells<N>,
        within: Cells<N>,
    ) -> Cells<N> {
        for _ in 0..STEPS {
            cells |= self.beside(cells) & within;
        }
        cells
    }

    #[inline(always)]
    fn diagonal_shifts(&self, cells: Cells<N>) -> [Cells<N>; 4] {
        let stride = u32::from(self.crop.stride);
        let (rising, falling) = (stride + 1, stride - 1);
        [cells.raised(rising), cells.lowered(rising), cells.raised(falling), cells.lowered(falling)]
    }

    #[inline(always)]
    pub(super) fn diagonals(&self, cells: Cells<N>) -> Cells<N> {
        self.diagonal_shifts(cells).into_iter().collect::<Cells<N>>() & self.region
    }

    /// The points that could only be false eyes, given the attacker's `safe` stones.
    #[inline(always)]
    pub(super) fn false_eyes(&self, safe: Cells<N>) -> Cells<N> {
        let Some([mut once, mut twice]) = self.spoiled else { return Cells::NONE };
        for diagonal in self.diagonal_shifts(safe) {
            twice |= once & diagonal;
            once |= diagonal;
        }
        twice
    }
}

impl<const N: usize> Grid for &Arena<N> {
    type Set = Cells<N>;

    #[inline(always)]
    fn beside(self, set: Cells<N>) -> Cells<N> {
        let stride = u32::from(self.crop.stride);
        (set.raised(1) | set.lowered(1) | set.raised(stride) | set.lowered(stride)) & self.region
    }

    /// In one word, a step too many costs less than a wrong guess at when the loop ends.
    #[inline(always)]
    fn flood(self, seeds: Cells<N>, within: Cells<N>) -> Cells<N> {
        let mut reached = seeds & within;
        loop {
            let ahead = if N == 1 { self.spread::<2>(reached, within) } else { reached };
            reached = self.spread::<1>(ahead, within);
            if reached == ahead {
                return reached;
            }
        }
    }
}

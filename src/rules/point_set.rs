use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::grid::Bits;
use super::inlined::array_of;
use super::point::{Point, STRIDE};

const WORDS: usize = 6;

/// A set of points, one bit each. It iterates by column, then by row.
#[derive(Clone, Copy, Default, Eq)]
pub struct PointSet([u64; WORDS]);

impl PointSet {
    /// The set with no points.
    pub const EMPTY: Self = Self([0; WORDS]);

    /// This set and one more point.
    #[must_use]
    pub const fn with(mut self, point: Point) -> Self {
        self.insert(point);
        self
    }

    #[inline]
    pub(crate) const fn insert(&mut self, point: Point) {
        self.0[point.0 as usize / 64] |= 1 << (point.0 % 64);
    }

    /// Whether the point is in the set.
    pub const fn contains(self, point: Point) -> bool {
        self.0[point.0 as usize / 64] >> (point.0 % 64) & 1 == 1
    }

    /// The number of points.
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there are no points.
    #[inline]
    pub fn is_empty(self) -> bool {
        let [a, b, c, d, e, f] = self.0;
        a | b | c | d | e | f == 0
    }

    /// The points, by column and then by row.
    pub fn iter(mut self) -> impl Iterator<Item = Point> {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let point = Point(word as u16 * 64 + self.0[word].trailing_zeros() as u16);
            self.0[word] &= self.0[word] - 1;
            Some(point)
        })
    }

    pub(crate) fn first(self) -> Option<Point> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(Point(word as u16 * 64 + self.0[word].trailing_zeros() as u16))
    }

    /// The point, if there is exactly one.
    pub(crate) fn only(self) -> Option<Point> {
        self.first().filter(|&point| self == point.into())
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Every point shifted one step each way. The result strays off the board until it is masked.
    #[inline(always)]
    pub(super) fn spread(self) -> Self {
        let [a, b, c, d, e, f] = self.0;
        let shift = |below: u64, word: u64, above: u64| -> u64 {
            (word << 1 | below >> 63)
                | (word >> 1 | above << 63)
                | (word << STRIDE | below >> (64 - STRIDE))
                | (word >> STRIDE | above << (64 - STRIDE))
        };
        Self([
            shift(0, a, b),
            shift(a, b, c),
            shift(b, c, d),
            shift(c, d, e),
            shift(d, e, f),
            shift(e, f, 0),
        ])
    }
}

/// The derived comparison calls `memcmp`, which takes a quarter of a search's time.
impl PartialEq for PointSet {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        Self(array_of(|word| self.0[word] ^ other.0[word])).is_empty()
    }
}

impl Hash for PointSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.iter().for_each(|&word| state.write_u64(word));
    }
}

impl Bits for PointSet {
    const NONE: Self = Self::EMPTY;

    fn lowest(self) -> Self {
        self.first().map_or(Self::EMPTY, Self::from)
    }
}

macro_rules! set_operator {
    ($operator:ident $method:ident, $assign:ident $assign_method:ident, $words:expr) => {
        impl $operator for PointSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let combine: fn(u64, u64) -> u64 = $words;
                Self(array_of(|word| combine(self.0[word], other.0[word])))
            }
        }

        impl $assign for PointSet {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl From<Point> for PointSet {
    fn from(point: Point) -> Self {
        Self::EMPTY.with(point)
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl FromIterator<PointSet> for PointSet {
    fn from_iter<I: IntoIterator<Item = PointSet>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, Self::bitor)
    }
}

impl fmt::Debug for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

//! Sets of an arena's points, in as few machine words as the arena needs.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Sub};

use crate::rules::grid::Bits;
use crate::rules::inlined::array_of;

/// A point of an arena: the number of its bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell(pub u16);

impl Cell {
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, Eq)]
pub(super) struct Cells<const N: usize>(pub [u64; N]);

impl<const N: usize> Cells<N> {
    #[inline(always)]
    pub(super) fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    pub(super) fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    #[inline(always)]
    pub(super) fn meets(self, other: Self) -> bool {
        (self & other).any()
    }

    #[inline(always)]
    pub(super) fn has(self, cell: Cell) -> bool {
        self.0[cell.index() / 64 % N] >> (cell.0 % 64) & 1 == 1
    }

    /// The same cells, or none.
    #[inline(always)]
    pub(super) fn when(self, condition: bool) -> Self {
        Self(array_of(|word| self.0[word] & u64::from(condition).wrapping_neg()))
    }

    #[inline(always)]
    pub(super) fn has_several(self) -> bool {
        (self - self.lowest()).any()
    }

    #[inline(always)]
    pub(super) fn first(self) -> Option<Cell> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(Cell(word as u16 * 64 + self.0[word].trailing_zeros() as u16))
    }

    #[inline(always)]
    pub(super) fn only(self) -> Option<Cell> {
        self.first().filter(|_| !self.has_several())
    }

    #[inline(always)]
    pub(super) const fn iter(self) -> Iter<N> {
        Iter { cells: self, word: 0, left: self.0[0] }
    }

    /// The first `count`, or all if there are fewer.
    #[inline]
    pub(super) fn take(self, count: u32) -> Self {
        self - (0..count).fold(self, |rest, _| rest - rest.lowest())
    }

    /// Every bit moved up by 1 to 63 places.
    #[inline(always)]
    pub(super) fn raised(self, by: u32) -> Self {
        let carry = |word: usize| if word == 0 { 0 } else { self.0[word - 1] >> ((64 - by) & 63) };
        Self(array_of(|word| self.0[word] << (by & 63) | carry(word)))
    }

    /// Every bit moved down by 1 to 63 places.
    #[inline(always)]
    pub(super) fn lowered(self, by: u32) -> Self {
        let carry =
            |word: usize| if word + 1 == N { 0 } else { self.0[word + 1] << ((64 - by) & 63) };
        Self(array_of(|word| self.0[word] >> (by & 63) | carry(word)))
    }
}

pub(super) struct Iter<const N: usize> {
    cells: Cells<N>,
    word: usize,
    /// What is left of that word. Kept apart, it stays in a register.
    left: u64,
}

impl<const N: usize> Iterator for Iter<N> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        while self.left == 0 {
            self.left = *self.cells.0[1..].get(self.word)?;
            self.word += 1;
        }
        let first = if N == 1 { 0 } else { self.word as u16 * 64 };
        let cell = Cell(first + self.left.trailing_zeros() as u16);
        self.left &= self.left - 1;
        Some(cell)
    }
}

/// The derived comparison calls `memcmp`.
impl<const N: usize> PartialEq for Cells<N> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        !(*self ^ *other).any()
    }
}

impl<const N: usize> Bits for Cells<N> {
    const NONE: Self = Self([0; N]);

    #[inline(always)]
    fn lowest(self) -> Self {
        let mut is_found = false;
        Self(array_of(|index| {
            let word = if is_found { 0 } else { self.0[index] };
            is_found |= word != 0;
            word & word.wrapping_neg()
        }))
    }
}

impl<const N: usize> From<Cell> for Cells<N> {
    #[inline(always)]
    fn from(cell: Cell) -> Self {
        Self(array_of(|word| u64::from(N == 1 || word == cell.index() / 64) << (cell.0 % 64)))
    }
}

impl<const N: usize> From<Option<Cell>> for Cells<N> {
    #[inline(always)]
    fn from(cell: Option<Cell>) -> Self {
        cell.map_or(Self::NONE, Self::from)
    }
}

impl<const N: usize, T: Into<Self>> FromIterator<T> for Cells<N> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |all, part| all | part.into())
    }
}

macro_rules! set_operator {
    ($operator:ident $method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const N: usize> $operator for Cells<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(array_of(|word| {
                    let ($a, $b) = (self.0[word], other.0[word]);
                    $word
                }))
            }
        }
    };
}

set_operator!(BitOr bitor, |a, b| a | b);
set_operator!(BitAnd bitand, |a, b| a & b);
set_operator!(BitXor bitxor, |a, b| a ^ b);
set_operator!(Sub sub, |a, b| a & !b);

impl<const N: usize> BitOrAssign for Cells<N> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

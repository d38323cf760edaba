//! Connectivity, shared by the whole board and by the solver's cropped one.

use std::ops::{BitAnd, BitOr, Sub};

/// A set of points held as bits.
pub(crate) trait Bits:
    Copy + Eq + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self>
{
    const NONE: Self;

    /// The set of the first point alone.
    fn lowest(self) -> Self;
}

/// Says which points are joined by a line.
pub(crate) trait Grid: Copy {
    type Set: Bits;

    /// Every point one step along a line from some point of `set`.
    fn beside(self, set: Self::Set) -> Self::Set;

    /// The points of `within` that `seeds` reach without leaving it.
    #[inline]
    fn flood(self, seeds: Self::Set, within: Self::Set) -> Self::Set {
        let mut reached = seeds & within;
        loop {
            let next = reached | (self.beside(reached) & within);
            if next == reached {
                return reached;
            }
            reached = next;
        }
    }

    /// The connected parts of `set`.
    fn parts(self, set: Self::Set) -> impl Iterator<Item = Self::Set> {
        self.parts_meeting(set, set)
    }

    /// The connected parts of `set` that hold a point of `seeds`.
    fn parts_meeting(self, set: Self::Set, seeds: Self::Set) -> impl Iterator<Item = Self::Set> {
        let mut left = seeds & set;
        std::iter::from_fn(move || {
            (left != Self::Set::NONE).then(|| {
                let part = self.flood(left.lowest(), set);
                left = left - part;
                part
            })
        })
    }

    /// The groups among `stones` that meet `seeds` and touch no `open` point.
    #[inline(always)]
    fn smothered(self, stones: Self::Set, seeds: Self::Set, open: Self::Set) -> Self::Set {
        let breathing = self.beside(open) & stones;
        let doubtful = self.flood(seeds, stones - breathing);
        if doubtful == Self::Set::NONE {
            return doubtful;
        }
        doubtful - self.flood(self.beside(breathing), doubtful)
    }
}

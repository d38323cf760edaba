//! What many patterns want, held so that a whole shelf of them is compared with a position at once.
//!
//! For each point, two rows of bits say which patterns bar an attacker there, and which a defender.
//! A comparison is then a run of `or`s over the rows that the position picks.

use wide::u32x4;

use super::arena::Arena;
use super::cells::{Cell, Cells};
use super::pattern::Bars;
use super::state::State;
use crate::rules::inlined::array_of;
use crate::solver::Role;

/// The places on a shelf.
pub(super) const SHELF: usize = 128;

/// One bit for each place.
type Row = u32x4;
const EVERY_PLACE: Row = Row::MAX;

/// By role.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Rows([Row; 2]);

/// The points at which some pattern could rule a position out.
#[derive(Clone, Copy)]
pub(super) struct Telling<const N: usize> {
    barred: [Cells<N>; 2],
    occupied: Cells<N>,
}

impl<const N: usize> Telling<N> {
    pub(super) const NONE: Self = Self { barred: [Cells([0; N]); 2], occupied: Cells([0; N]) };

    #[inline]
    pub(super) fn note(&mut self, bars: Bars<N>) {
        self.barred = [self.barred[0] | bars.0[0], self.barred[1] | bars.0[1]];
        self.occupied |= bars.occupied();
    }
}

/// The rows that a position picks.
pub(super) struct Query<const N: usize> {
    /// By role.
    stones: [Cells<N>; 2],
    empty: Cells<N>,
    /// The side that may put down one more stone, if any.
    adds: Option<Role>,
}

impl<const N: usize> Query<N> {
    #[inline]
    pub(super) fn new(
        arena: &Arena<N>,
        state: &State<N>,
        Telling { barred, occupied }: &Telling<N>,
        adds: Option<Role>,
    ) -> Self {
        let stones = [state.attackers & barred[0], state.defenders & barred[1]];
        Self { stones, empty: state.empty(arena) & *occupied, adds }
    }

    /// Adds the patterns on each shelf that bar one of the stones.
    #[inline(always)]
    fn barring<const BATCH: usize>(
        &self,
        shelves: [&[Rows]; BATCH],
        mut barring: [Row; BATCH],
    ) -> [Row; BATCH] {
        for role in 0..2 {
            for cell in self.stones[role].iter() {
                barring = array_of(|nth| barring[nth] | shelves[nth][cell.index()].0[role]);
            }
        }
        barring
    }

    /// The patterns on a shelf that want more stones than there are, or than one move would make.
    #[inline(always)]
    fn wanting(&self, shelf: &[Rows]) -> Row {
        let (mut lacking, mut hopeless) = (Row::ZERO, Row::ZERO);
        let adder = self.adds.unwrap_or(Role::Attacker) as usize;
        for cell in self.empty.iter() {
            let Rows(bars) = &shelf[cell.index()];
            let occupied = bars[0] ^ bars[1];
            hopeless |= occupied & (lacking | bars[adder]);
            lacking |= occupied;
        }
        if self.adds.is_some() { hopeless } else { lacking }
    }
}

/// Numbered places, `SHELF` to a shelf.
pub(super) struct Rack {
    /// Shelf by shelf, and point by point.
    rows: Vec<Rows>,
    points: usize,
    /// By shelf, the places that hold no pattern.
    vacant: Vec<Row>,
}

impl Rack {
    pub(super) const fn new<const N: usize>(arena: &Arena<N>) -> Self {
        Self { rows: Vec::new(), points: arena.crop.bits(), vacant: Vec::new() }
    }

    pub(super) const fn shelves(&self) -> usize {
        self.vacant.len()
    }

    pub(super) const fn bytes(&self) -> usize {
        self.rows.len() * size_of::<Rows>()
    }

    #[inline(always)]
    fn shelf(&self, shelf: usize) -> &[Rows] {
        &self.rows[shelf * self.points..][..self.points]
    }

    /// Puts a pattern on a free place, or takes the same one off it.
    #[inline]
    pub(super) fn toggle<const N: usize>(&mut self, place: usize, bars: Bars<N>) {
        let word = |nth: usize| u32::from(nth == place % SHELF / 32) << (place % 32);
        let (shelf, bit) = (place / SHELF, Row::new(array_of(word)));
        if shelf >= self.shelves() {
            self.rows.resize((shelf + 1) * self.points, Rows::default());
            self.vacant.resize(shelf + 1, EVERY_PLACE);
        }
        self.vacant[shelf] ^= bit;
        let rows = &mut self.rows[shelf * self.points..];
        for (role, cells) in bars.0.into_iter().enumerate() {
            for cell in cells.iter() {
                rows[cell.index()].0[role] ^= bit;
            }
        }
    }

    pub(super) fn clear(&mut self, shelf: usize) {
        self.rows[shelf * self.points..][..self.points].fill(Rows::default());
        self.vacant[shelf] = EVERY_PLACE;
    }

    /// How many patterns on a shelf want an attacker on a point, a defender, and nothing.
    pub(super) fn wants(&self, shelf: usize, cell: Cell) -> [u32; 3] {
        let [attacker, defender] = self.shelf(shelf)[cell.index()].0.map(whole);
        [defender & !attacker, attacker & !defender, attacker & defender].map(u128::count_ones)
    }

    /// Visits the places whose patterns the query does not rule out, on `count` shelves in turn.
    /// `BATCH` of them are compared together, so that their reads of memory overlap.
    #[inline(always)]
    pub(super) fn find<const BATCH: usize, const N: usize>(
        &self,
        count: usize,
        nth_shelf: impl Fn(usize) -> usize,
        query: &Query<N>,
        mut visit: impl FnMut(usize),
    ) {
        for start in (0..count.div_ceil(BATCH)).map(|batch| batch * BATCH) {
            let batch: [usize; BATCH] = array_of(|nth| nth_shelf((start + nth).min(count - 1)));
            let shelves: [&[Rows]; BATCH] = array_of(|nth| self.shelf(batch[nth]));
            let barring = query.barring(shelves, array_of(|nth| self.vacant[batch[nth]]));
            // The stones alone rule out all of most shelves.
            let mut possible = 0;
            for (nth, barring) in barring.iter().enumerate() {
                possible |= u64::from(!barring.simd_eq(EVERY_PLACE).all()) << nth;
            }
            let possible = Cells([possible & ((1 << BATCH.min(count - start)) - 1)]);
            for nth in possible.iter().map(|nth| nth.index() % BATCH) {
                let mut left = !whole(barring[nth] | query.wanting(shelves[nth]));
                while left != 0 {
                    visit(batch[nth] * SHELF + left.trailing_zeros() as usize);
                    left &= left - 1;
                }
            }
        }
    }
}

#[inline(always)]
fn whole(row: Row) -> u128 {
    let words = row.to_array();
    (0..4).fold(0, |all, nth| all | u128::from(words[nth]) << (32 * nth))
}

//! What many patterns want, held so that a whole shelf of them is compared with a position at once.
//!
//! For each point, two rows of bits say which patterns bar an attacker there, and which a defender.
//! A comparison is then a run of `or`s over the rows that the position picks.

use wide::u64x2;

use super::arena::Arena;
use super::cells::{Cell, Cells};
use super::pattern::Bars;
use super::state::State;
use crate::rules::inlined::array_of;
use crate::solver::Role;

/// The places on a shelf.
pub(super) const SHELF: usize = 128;

/// So many shelves are compared together, so that their reads of memory overlap.
const BATCH: usize = 4;

/// One bit for each place.
type Row = u64x2;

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
#[derive(Default)]
pub(super) struct Query {
    /// By role.
    stones: [Vec<Cell>; 2],
    empty: Vec<Cell>,
    /// The side that may put down one more stone, if any.
    adds: Option<Role>,
}

impl Query {
    #[inline]
    pub(super) fn ask<const N: usize>(
        &mut self,
        arena: &Arena<N>,
        state: &State<N>,
        telling: &Telling<N>,
        adds: Option<Role>,
    ) {
        let [attackers, defenders] = &mut self.stones;
        for (list, cells) in [
            (attackers, state.attackers & telling.barred[Role::Attacker as usize]),
            (defenders, state.defenders & telling.barred[Role::Defender as usize]),
            (&mut self.empty, state.empty(arena) & telling.occupied),
        ] {
            list.clear();
            for cell in cells.iter() {
                list.push(cell);
            }
        }
        self.adds = adds;
    }
}

/// Numbered places, `SHELF` to a shelf.
pub(super) struct Rack {
    /// Shelf by shelf, and point by point.
    rows: Vec<Rows>,
    points: usize,
    /// By shelf, the places that hold a pattern.
    taken: Vec<u128>,
}

impl Rack {
    pub(super) const fn new<const N: usize>(arena: &Arena<N>) -> Self {
        Self { rows: Vec::new(), points: arena.crop.bits(), taken: Vec::new() }
    }

    pub(super) const fn shelves(&self) -> usize {
        self.taken.len()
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
        let (shelf, bit) = (place / SHELF, 1u128 << (place % SHELF));
        if shelf >= self.shelves() {
            self.rows.resize((shelf + 1) * self.points, Rows::default());
            self.taken.resize(shelf + 1, 0);
        }
        self.taken[shelf] ^= bit;
        let (rows, bit) =
            (&mut self.rows[shelf * self.points..], Row::new([bit as u64, (bit >> 64) as u64]));
        for (role, cells) in bars.0.into_iter().enumerate() {
            for cell in cells.iter() {
                rows[cell.index()].0[role] ^= bit;
            }
        }
    }

    pub(super) fn clear(&mut self, shelf: usize) {
        self.rows[shelf * self.points..][..self.points].fill(Rows::default());
        self.taken[shelf] = 0;
    }

    /// How many patterns on a shelf want an attacker on a point, a defender, and nothing.
    pub(super) fn wants(&self, shelf: usize, cell: Cell) -> [u32; 3] {
        let [attacker, defender] = self.shelf(shelf)[cell.index()].0.map(whole);
        [defender & !attacker, attacker & !defender, attacker & defender].map(u128::count_ones)
    }

    /// Visits the places on these shelves whose patterns the query does not rule out.
    #[inline(always)]
    pub(super) fn find(
        &self,
        mut shelves: impl Iterator<Item = usize>,
        query: &Query,
        mut visit: impl FnMut(usize),
    ) {
        while let Some(first) = shelves.next() {
            let batch: [Option<usize>; BATCH] =
                array_of(|nth| if nth == 0 { Some(first) } else { shelves.next() });
            let ruled_out = self.ruled_out(array_of(|nth| batch[nth].unwrap_or(first)), query);
            for (shelf, ruled_out) in batch.into_iter().flatten().zip(ruled_out) {
                let mut left = self.taken[shelf] & !whole(ruled_out);
                while left != 0 {
                    visit(shelf * SHELF + left.trailing_zeros() as usize);
                    left &= left - 1;
                }
            }
        }
    }

    #[inline(always)]
    fn ruled_out(&self, shelves: [usize; BATCH], query: &Query) -> [Row; BATCH] {
        let shelves: [&[Rows]; BATCH] = array_of(|nth| self.shelf(shelves[nth]));
        let [mut ruled_out, mut lacking] = [[Row::ZERO; BATCH]; 2];
        for (role, cells) in query.stones.iter().enumerate() {
            for cell in cells {
                ruled_out = array_of(|nth| ruled_out[nth] | shelves[nth][cell.index()].0[role]);
            }
        }
        let adder = query.adds.unwrap_or(Role::Attacker) as usize;
        for cell in &query.empty {
            for nth in 0..BATCH {
                let Rows(bars) = &shelves[nth][cell.index()];
                let occupied = bars[0] ^ bars[1];
                ruled_out[nth] |= occupied & (lacking[nth] | bars[adder]);
                lacking[nth] |= occupied;
            }
        }
        if query.adds.is_some() { ruled_out } else { array_of(|nth| ruled_out[nth] | lacking[nth]) }
    }
}

#[inline(always)]
fn whole(row: Row) -> u128 {
    let [low, high] = row.to_array();
    u128::from(high) << 64 | u128::from(low)
}

//! A few hundred proofs, held so that all are compared with a position at once.
//!
//! For each point, rows of bits say what each proof wants there. A search is then a run of `or`s
//! over the rows that the position picks.

use wide::u64x2;

use super::arena::Arena;
use super::cells::{Cell, Cells};
use super::proof::Proof;
use super::state::State;
use crate::rules::inlined::array_of;
use crate::solver::Role;

const WORDS: usize = 8;
pub(super) const SHELF: usize = 64 * WORDS;

/// The rows of each point: the proofs that want anything but an attacker there, anything but a
/// defender, an attacker, and a defender.
const ROWS: usize = 4;

const fn row_against(role: Role) -> usize {
    role as usize
}

const fn row_for(role: Role) -> usize {
    2 + role as usize
}

/// One bit for each proof, in one line of the cache.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Row([u64; WORDS]);

/// A row in the processor's own vectors. Left to itself, the compiler does not find them.
type Lanes = [u64x2; WORDS / 2];

impl Row {
    #[inline(always)]
    fn lanes(&self) -> Lanes {
        array_of(|nth| u64x2::new(self.0.as_chunks().0[nth]))
    }
}

/// A proof, and the stones that it wants in its zone.
#[derive(Clone, Copy)]
pub(super) struct Pattern<const N: usize> {
    /// By role.
    pub stones: [Cells<N>; 2],
    pub proof: Proof<N>,
}

impl<const N: usize> Pattern<N> {
    #[inline]
    pub(super) fn of(state: &State<N>, proof: Proof<N>) -> Self {
        Self { stones: [state.attackers & proof.zone, state.defenders & proof.zone], proof }
    }

    #[inline]
    pub(super) fn fits(&self, state: &State<N>) -> bool {
        let zone = self.proof.zone;
        [state.attackers & zone, state.defenders & zone] == self.stones
            && !zone.meets(state.ko.into())
    }

    /// The stones that it wants of the side to move, and does not find.
    #[inline]
    pub(super) fn missing(&self, state: &State<N>) -> Cells<N> {
        self.stones[state.to_play as usize] - state.stones(state.to_play)
    }
}

/// The rows that a position picks.
#[derive(Default)]
pub(super) struct Query {
    rows: Vec<u16>,
    /// Each of the first so many rules a proof out. Of the others it takes two.
    firm: usize,
}

/// By row, the cells at which it is not blank on every shelf.
pub(super) type Telling<const N: usize> = [Cells<N>; ROWS];

impl Query {
    /// `adds` is the side that may put down one more stone, if any.
    #[inline]
    pub(super) fn ask<const N: usize>(
        &mut self,
        arena: &Arena<N>,
        state: &State<N>,
        telling: &Telling<N>,
        adds: Option<Role>,
    ) {
        let (empty, last) = (state.empty(arena), adds.unwrap_or(Role::Attacker));
        self.rows.clear();
        for (row, cells) in [
            (row_against(Role::Attacker), state.attackers),
            (row_against(Role::Defender), state.defenders),
            (row_for(last.other()), empty),
            (row_for(last), empty),
        ] {
            self.firm = self.rows.len();
            for cell in (cells & telling[row]).iter() {
                self.rows.push(cell.0 * ROWS as u16 + row as u16);
            }
        }
        if adds.is_none() {
            self.firm = self.rows.len();
        }
    }
}

pub(super) struct Shelf<const N: usize> {
    pub patterns: Vec<Pattern<N>>,
    rows: Vec<Row>,
}

impl<const N: usize> Shelf<N> {
    pub(super) fn new(arena: &Arena<N>) -> Self {
        Self { patterns: Vec::new(), rows: vec![Row::default(); arena.crop.bits() * ROWS] }
    }

    pub(super) const fn row_bytes(arena: &Arena<N>) -> usize {
        arena.crop.bits() * ROWS * size_of::<Row>()
    }

    pub(super) fn is_full(&self) -> bool {
        self.patterns.len() == SHELF
    }

    #[inline]
    pub(super) fn put(&mut self, pattern: Pattern<N>, telling: &mut Telling<N>) {
        let nth = self.patterns.len();
        for role in [Role::Attacker, Role::Defender] {
            let stones = pattern.stones[role as usize];
            for (row, cells) in
                [(row_for(role), stones), (row_against(role), pattern.proof.zone - stones)]
            {
                for cell in cells.iter() {
                    self.rows[cell.index() * ROWS + row].0[nth / 64] |= 1 << (nth % 64);
                }
                telling[row] |= cells;
            }
        }
        self.patterns.push(pattern);
    }

    /// How many of the proofs want an attacker on a point, a defender, and nothing.
    pub(super) fn wants(&self, cell: Cell) -> [u32; 3] {
        let count = |row: usize| Cells(self.rows[cell.index() * ROWS + row].0).len();
        let defenders = count(row_for(Role::Defender));
        [count(row_for(Role::Attacker)), defenders, count(row_against(Role::Attacker)) - defenders]
    }

    /// Adds the patterns that the query does not rule out.
    #[inline]
    pub(super) fn find(&self, query: &Query, found: &mut Vec<Pattern<N>>) {
        let (firm, loose) = query.rows.split_at(query.firm);
        let [mut ruled_out, mut lacking] = [Lanes::default(); 2];
        for &row in firm {
            let row = self.rows[usize::from(row)].lanes();
            ruled_out = array_of(|nth| ruled_out[nth] | row[nth]);
        }
        for &row in loose {
            let row = self.rows[usize::from(row)].lanes();
            ruled_out = array_of(|nth| ruled_out[nth] | (lacking[nth] & row[nth]));
            lacking = array_of(|nth| lacking[nth] | row[nth]);
        }
        let left: [[u64; 2]; WORDS / 2] = array_of(|nth| (!ruled_out[nth]).to_array());
        let (whole, rest) = (self.patterns.len() / 64, self.patterns.len() % 64);
        for (nth, &word) in left.as_flattened().iter().enumerate().take(whole + 1) {
            let mut word = if nth == whole { word & ((1 << rest) - 1) } else { word };
            while word != 0 {
                found.push(self.patterns[nth * 64 + word.trailing_zeros() as usize]);
                word &= word - 1;
            }
        }
    }
}

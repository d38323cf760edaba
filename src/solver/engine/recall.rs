//! Proofs found by their zones: one serves every position that is the same inside its zone.
//!
//! The newest lie on one shelf. The rest are filed in a tree by what they want on a few points, so
//! that a position is compared with only a part of them.

use super::arena::Arena;
use super::cells::{Cell, Cells};
use super::proof::Proof;
use super::shelf::{Pattern, Query, SHELF, Shelf, Telling};
use super::state::State;
use crate::rules::grid::Bits;
use crate::solver::Role;

/// What the filed proofs may take up. They are then forgotten.
const BYTES: usize = 24 << 20;
/// In the open, old proofs seldom repay the time to look through them.
const OPEN_CAPACITY: usize = 64 * SHELF;

/// The proofs on a filed shelf, on average.
const USUAL_FILL: usize = SHELF / 3;

/// How many proofs had been put by some moment.
pub(super) type Moment = usize;

const EMPTY: usize = 2;
const ANYTHING: usize = 3;

enum File<const N: usize> {
    Shelf(Shelf<N>),
    /// By what is wanted on the cell: an attacker, a defender, `EMPTY` or `ANYTHING`.
    Split(Cell, Box<[Option<File<N>>; 4]>),
}

impl<const N: usize> File<N> {
    fn put(
        slot: &mut Option<Self>,
        arena: &Arena<N>,
        pattern: Pattern<N>,
        telling: &mut Telling<N>,
    ) {
        match slot.get_or_insert_with(|| Self::Shelf(Shelf::new(arena))) {
            Self::Split(cell, files) => {
                let other = if pattern.proof.zone.has(*cell) { EMPTY } else { ANYTHING };
                let nth = pattern.stones.iter().position(|stones| stones.has(*cell));
                Self::put(&mut files[nth.unwrap_or(other)], arena, pattern, telling);
            }
            Self::Shelf(shelf) if !shelf.is_full() => shelf.put(pattern, telling),
            Self::Shelf(shelf) => {
                // Proofs that no point tells apart differ only in their terms.
                let Some(cell) = parting_cell(arena, shelf) else { return };
                let patterns = std::mem::take(&mut shelf.patterns);
                *slot = Some(Self::Split(cell, Box::default()));
                for pattern in patterns.into_iter().chain([pattern]) {
                    Self::put(slot, arena, pattern, telling);
                }
            }
        }
    }

    /// `adds` is the side that may yet put down a stone.
    fn find(
        &self,
        state: &State<N>,
        adds: Option<Role>,
        query: &Query,
        found: &mut Vec<Pattern<N>>,
    ) {
        let (cell, files) = match self {
            Self::Shelf(shelf) => return shelf.find(query, found),
            Self::Split(cell, files) => (*cell, files),
        };
        let held = [state.attackers, state.defenders].iter().position(|stones| stones.has(cell));
        for file in [&files[held.unwrap_or(EMPTY)], &files[ANYTHING]].into_iter().flatten() {
            file.find(state, adds, query, found);
        }
        if let (None, Some(role)) = (held, adds)
            && let Some(file) = &files[role as usize]
        {
            file.find(state, None, query, found);
        }
    }
}

/// The point by which a position like these proofs' own would be compared with the fewest of them.
fn parting_cell<const N: usize>(arena: &Arena<N>, shelf: &Shelf<N>) -> Option<Cell> {
    let compared = |cell: Cell| {
        let wants = shelf.wants(cell);
        let wanting: u32 = wants.iter().sum();
        let alike = wants.iter().map(|count| count * count).sum::<u32>();
        SHELF as u32 - wanting + alike / wanting.max(1)
    };
    arena
        .region
        .iter()
        .min_by_key(|&cell| compared(cell))
        .filter(|&cell| compared(cell) < SHELF as u32)
}

/// The proofs with one side to move.
pub(super) struct Recall<const N: usize> {
    newest: Option<Shelf<N>>,
    filed: Option<File<N>>,
    /// Of the proofs that are filed.
    count: usize,
    telling: Telling<N>,
    now: Moment,
    query: Query,
}

impl<const N: usize> Default for Recall<N> {
    fn default() -> Self {
        Self {
            newest: None,
            filed: None,
            count: 0,
            telling: [Cells::NONE; 4],
            now: 0,
            query: Query::default(),
        }
    }
}

impl<const N: usize> Recall<N> {
    pub(super) const fn now(&self) -> Moment {
        self.now
    }

    /// The same on every machine, since what is forgotten decides where a limited search stops.
    pub(super) const fn bytes(&self, arena: &Arena<N>) -> usize {
        self.count.div_ceil(USUAL_FILL) * Shelf::row_bytes(arena)
            + self.count * 2 * size_of::<Pattern<N>>()
    }

    /// The patterns that the position fits, ko aside, or would with one more stone of `adds`.
    /// Those put before `since` may be overlooked.
    #[inline]
    pub(super) fn find(
        &mut self,
        arena: &Arena<N>,
        state: &State<N>,
        adds: Option<Role>,
        since: Moment,
        found: &mut Vec<Pattern<N>>,
    ) {
        found.clear();
        let Some(newest) = self.newest.as_ref().filter(|_| since < self.now) else { return };
        self.query.ask(arena, state, &self.telling, adds);
        newest.find(&self.query, found);
        if let Some(filed) =
            self.filed.as_ref().filter(|_| since + newest.patterns.len() < self.now)
        {
            filed.find(state, adds, &self.query, found);
        }
    }

    pub(super) fn put(&mut self, arena: &Arena<N>, state: &State<N>, proof: Proof<N>) {
        if let Some(full) = self.newest.take_if(|shelf| shelf.is_full()) {
            let is_stale = arena.ground.stake.is_open() && self.count >= OPEN_CAPACITY;
            if is_stale || self.bytes(arena) >= BYTES {
                (self.filed, self.count) = (None, 0);
            }
            self.count += SHELF;
            for pattern in full.patterns {
                File::put(&mut self.filed, arena, pattern, &mut self.telling);
            }
        }
        self.newest
            .get_or_insert_with(|| Shelf::new(arena))
            .put(Pattern::of(state, proof), &mut self.telling);
        self.now += 1;
    }
}

//! Proofs found by their zones: one serves every position that is the same inside its zone.

use super::archive::Archive;
use super::arena::Arena;
use super::pattern::Pattern;
use super::proof::Proof;
use super::rack::{Query, Rack, SHELF, Telling};
use super::state::State;
use crate::solver::Role;

/// So many proofs are kept in the order in which they came, and then filed.
const NEWEST: usize = 4 * SHELF;
/// What the filed proofs may take up. They are then forgotten.
const BYTES: usize = 24 << 20;
/// In the open, old proofs seldom repay the time to look through them.
const OPEN_CAPACITY: usize = 64 * NEWEST;

/// How many proofs had been put by some moment.
pub(super) type Moment = usize;

/// The proofs with one side to move.
pub(super) struct Recall<const N: usize> {
    newest: Vec<Pattern<N>>,
    /// What the newest want.
    rack: Rack,
    filed: Archive<N>,
    telling: Telling<N>,
    now: Moment,
}

impl<const N: usize> Recall<N> {
    pub(super) fn new(arena: &Arena<N>) -> Self {
        Self {
            newest: Vec::new(),
            rack: Rack::new(arena),
            filed: Archive::new(arena),
            telling: Telling::NONE,
            now: 0,
        }
    }

    pub(super) const fn now(&self) -> Moment {
        self.now
    }

    pub(super) const fn bytes(&self) -> usize {
        self.filed.bytes()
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
        if since == self.now {
            return;
        }
        let query = Query::new(arena, state, &self.telling, adds);
        let filed = self.now - self.newest.len();
        let first = since.saturating_sub(filed) / SHELF;
        self.rack.find::<{ NEWEST / SHELF }, N>(
            self.rack.shelves() - first,
            |nth| first + nth,
            &query,
            |place| found.push(self.newest[place]),
        );
        if since < filed {
            self.filed.find(&query, found);
        }
    }

    pub(super) fn put(&mut self, arena: &Arena<N>, state: &State<N>, proof: Proof<N>) {
        if self.newest.len() == NEWEST {
            let is_stale = arena.ground.stake.is_open() && self.filed.count() >= OPEN_CAPACITY;
            if is_stale || self.bytes() >= BYTES {
                self.filed = Archive::new(arena);
            }
            self.newest.drain(..).for_each(|pattern| self.filed.put(arena, pattern));
            self.rack = Rack::new(arena);
        }
        let pattern = Pattern::of(state, proof);
        self.rack.toggle(self.newest.len(), pattern.bars());
        self.telling.note(pattern.bars());
        self.newest.push(pattern);
        self.now += 1;
    }
}

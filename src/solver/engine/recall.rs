//! Recent proofs, found by their zones: one serves every position that is the same inside its zone.
//!
//! For each point and content, a row of bits says which proofs allow it. A search is then a run of
//! `and`s over the rows that the position picks.

use super::Terms;
use super::arena::Arena;
use super::cells::Cells;
use super::proof::Proof;
use super::state::State;
use crate::rules::grid::Bits;
use crate::rules::inlined::array_of;

const WORDS: usize = 8;
const SHELF: usize = 64 * WORDS;
/// Inside a wall, old proofs keep coming up. In the open they seldom repay the time to look through them.
const SHELVES: usize = 8;
const OPEN_SHELVES: usize = 4;
/// Nothing there, an attacker, a defender, a ko.
const CONTENTS: usize = 4;
/// A few rows often rule out a whole shelf, so that is tested after each so many.
const ROWS_AT_ONCE: usize = 8;

type Row = [u64; WORDS];

struct Shelf<const N: usize> {
    proofs: Vec<Proof<N>>,
    /// For each cell and content, the proofs that it rules out.
    clashes: Vec<Row>,
}

/// The proofs with one side to move.
pub(super) struct Recall<const N: usize> {
    /// The newest last.
    shelves: Vec<Shelf<N>>,
    /// By content, the cells whose row has ruled out any proof.
    telling: [Cells<N>; CONTENTS],
    /// The rows that the last position picked, kept for the allocation.
    picked: Vec<usize>,
}

impl<const N: usize> Default for Recall<N> {
    fn default() -> Self {
        Self { shelves: Vec::new(), telling: [Cells::NONE; CONTENTS], picked: Vec::new() }
    }
}

fn contents<const N: usize>(arena: &Arena<N>, state: &State<N>) -> [Cells<N>; CONTENTS] {
    let ko = Cells::from(state.ko);
    [state.empty(arena) - ko, state.attackers, state.defenders, ko]
}

impl<const N: usize> Recall<N> {
    pub(super) fn get(
        &mut self,
        arena: &Arena<N>,
        state: &State<N>,
        terms: Terms,
    ) -> Option<Proof<N>> {
        self.picked.clear();
        for (content, cells) in contents(arena, state).into_iter().enumerate().rev() {
            let telling = (cells & self.telling[content]).iter();
            self.picked.extend(telling.map(|cell| cell.index() * CONTENTS + content));
        }
        self.shelves.iter().rev().find_map(|shelf| {
            let mut ruled_out = [0; WORDS];
            for rows in self.picked.chunks(ROWS_AT_ONCE) {
                for row in rows.iter().map(|&row| &shelf.clashes[row]) {
                    ruled_out = array_of(|word| ruled_out[word] | row[word]);
                }
                if ruled_out.iter().fold(u64::MAX, |all, word| all & word) == u64::MAX {
                    return None;
                }
            }
            let fitting = Cells::<WORDS>(array_of(|word| !ruled_out[word])).iter();
            let mut fitting = fitting.map_while(|nth| shelf.proofs.get(nth.index()));
            fitting.find(|proof| proof.answers(terms)).copied()
        })
    }

    pub(super) fn put(&mut self, arena: &Arena<N>, state: &State<N>, proof: Proof<N>) {
        if proof.zone.meets(state.ko.into()) {
            return;
        }
        if self.shelves.last().is_none_or(|shelf| shelf.proofs.len() == SHELF) {
            let most = if arena.ground.stake.is_open() { OPEN_SHELVES } else { SHELVES };
            if self.shelves.len() >= most {
                self.shelves.remove(0);
            }
            let clashes = vec![[0; WORDS]; arena.crop.bits() * CONTENTS];
            self.shelves.push(Shelf { proofs: Vec::new(), clashes });
        }
        let Some(shelf) = self.shelves.last_mut() else { return };
        let nth = shelf.proofs.len();
        for (content, cells) in contents(arena, state).into_iter().enumerate() {
            for cell in (proof.zone - cells).iter() {
                shelf.clashes[cell.index() * CONTENTS + content][nth / 64] |= 1 << (nth % 64);
            }
            self.telling[content] |= proof.zone - cells;
        }
        shelf.proofs.push(proof);
    }
}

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

const WORDS: usize = 8;
const SHELF: usize = 64 * WORDS;
/// Inside a wall, old proofs keep coming up. In the open they seldom repay the time to look through them.
const SHELVES: usize = 24;
const OPEN_SHELVES: usize = 4;

type Row = [u64; WORDS];

struct Shelf<const N: usize> {
    proofs: Vec<Proof<N>>,
    /// By content, the cells whose row rules out any proof.
    telling: [Cells<N>; 4],
    /// For each cell, the proofs that rule out: nothing there, an attacker, a defender, a ko.
    clashes: Vec<[Row; 4]>,
}

/// The proofs with one side to move.
#[derive(Default)]
pub(super) struct Recall<const N: usize> {
    /// The newest last.
    shelves: Vec<Shelf<N>>,
}

fn contents<const N: usize>(arena: &Arena<N>, state: &State<N>) -> [Cells<N>; 4] {
    let ko = Cells::from(state.ko);
    [state.empty(arena) - ko, state.attackers, state.defenders, ko]
}

impl<const N: usize> Recall<N> {
    pub(super) fn get(&self, arena: &Arena<N>, state: &State<N>, terms: Terms) -> Option<Proof<N>> {
        let contents = contents(arena, state);
        self.shelves.iter().rev().find_map(|shelf| {
            let mut ruled_out = [0; WORDS];
            for (content, cells) in contents.into_iter().enumerate() {
                for cell in (cells & shelf.telling[content]).iter() {
                    let row = &shelf.clashes[cell.index()][content];
                    ruled_out = std::array::from_fn(|word| ruled_out[word] | row[word]);
                }
            }
            let fitting = Cells(ruled_out.map(|word| !word)).iter();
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
            let clashes = vec![[[0; WORDS]; 4]; arena.crop.bits()];
            self.shelves.push(Shelf { proofs: Vec::new(), telling: [Cells::NONE; 4], clashes });
        }
        let Some(shelf) = self.shelves.last_mut() else { return };
        let nth = shelf.proofs.len();
        for (content, cells) in contents(arena, state).into_iter().enumerate() {
            for cell in (proof.zone - cells).iter() {
                shelf.clashes[cell.index()][content][nth / 64] |= 1 << (nth % 64);
            }
            shelf.telling[content] |= proof.zone - cells;
        }
        shelf.proofs.push(proof);
    }
}

//! Settled positions, found by their keys, within a fixed amount of memory.

use rustc_hash::FxHashMap;

use super::Terms;
use super::proof::Proof;

/// What the map may grow to.
const BYTES: usize = 24 << 20;
/// The results kept for one position, which differ in their terms.
const RESULTS: u64 = 4;

#[derive(Clone, Copy)]
struct Entry<const N: usize> {
    proof: Proof<N>,
    /// The logarithm of the work spent on it, which decides what to forget.
    work: u8,
}

#[derive(Default)]
pub(super) struct Table<const N: usize>(FxHashMap<u64, Entry<N>>);

impl<const N: usize> Table<N> {
    /// Just under what the largest map within `BYTES` holds.
    const CAPACITY: usize = (1 << (BYTES / size_of::<(u64, Entry<N>)>()).ilog2()) / 7 * 6;

    #[inline]
    pub(super) fn get(&self, key: u64, terms: Terms) -> Option<Proof<N>> {
        let entries = (0..RESULTS).map_while(|nth| self.0.get(&key.wrapping_add(nth)));
        entries.map(|entry| entry.proof).find(|proof| proof.answers(terms))
    }

    pub(super) fn put(&mut self, key: u64, proof: Proof<N>, work: u64) {
        if self.0.len() >= Self::CAPACITY {
            self.forget_the_cheapest();
        }
        let mut slots = (0..RESULTS).map(|nth| key.wrapping_add(nth));
        let slot = slots.find(|slot| !self.0.contains_key(slot)).unwrap_or(key);
        self.0.insert(slot, Entry { proof, work: work.max(1).ilog2() as u8 });
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<(u64, Entry<N>)>()
    }

    fn forget_the_cheapest(&mut self) {
        let costing = |least: u8| self.0.iter().filter(move |(_, entry)| entry.work >= least);
        let least = (1..u8::MAX).find(|&least| costing(least).count() <= Self::CAPACITY / 3);
        // Removing in place leaves gaps that would make the map grow.
        let kept: Vec<(u64, Entry<N>)> =
            costing(least.unwrap_or(u8::MAX)).map(|(&key, &entry)| (key, entry)).collect();
        self.0.clear();
        self.0.extend(kept);
    }
}

//! What the search has learnt about each position, within a fixed amount of memory.

use rustc_hash::FxHashMap;

use super::arena::Cells;
use crate::solver::position::Threats;

/// Just under what a hash map of 2^21 slots holds: about 85 MB.
const CAPACITY: usize = 1_800_000;

/// More threats than anyone has: the bound of a result that no ko affects.
pub(super) const ANY_THREATS: Threats = 100;

/// Threats that never run out.
pub(super) const ENDLESS_THREATS: Threats = 50;

/// What is known of a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    /// Won with `bound` threats or more.
    Won(Proof),
    /// Lost with `bound` threats or fewer.
    Lost(Proof),
    /// Estimates of the work needed to show each result.
    Open { to_win: u32, to_lose: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Proof {
    pub bound: Threats,
    pub length: u8,
    pub zone: Cells,
    /// It leans on a repetition in the line that led here, and holds only once confirmed.
    pub provisional: bool,
}

#[derive(Clone, Copy)]
struct Entry {
    to_win: u32,
    to_lose: u32,
    /// The threats for which those two estimates were made.
    estimated_at: Threats,
    wins_from: Threats,
    loses_to: Threats,
    win_length: u8,
    loss_length: u8,
    /// The logarithm of the work spent here, which decides what to forget.
    work: u8,
    /// Serves both results, if there are two. Halves need less padding than a `u128`.
    zone: [u64; 2],
}

const BLANK: Entry = Entry {
    to_win: 0,
    to_lose: 0,
    estimated_at: Threats::MAX,
    wins_from: Threats::MAX,
    loses_to: Threats::MIN,
    win_length: 0,
    loss_length: 0,
    work: 0,
    zone: [0; 2],
};

#[derive(Default)]
pub(super) struct Table {
    entries: FxHashMap<u64, Entry>,
    provisional: FxHashMap<(u64, Threats), Status>,
}

impl Table {
    pub(super) fn get(&self, key: u64, threats: Threats) -> Option<Status> {
        let entry = self.entries.get(&key)?;
        let zone = Cells(u128::from(entry.zone[0]) | u128::from(entry.zone[1]) << 64);
        let firm = |bound: Threats, length: u8| Proof { bound, length, zone, provisional: false };
        if threats >= entry.wins_from {
            Some(Status::Won(firm(entry.wins_from, entry.win_length)))
        } else if threats <= entry.loses_to {
            Some(Status::Lost(firm(entry.loses_to, entry.loss_length)))
        } else {
            let estimate = Status::Open { to_win: entry.to_win, to_lose: entry.to_lose };
            self.provisional
                .get(&(key, threats))
                .copied()
                .or((entry.estimated_at == threats).then_some(estimate))
        }
    }

    pub(super) fn put(&mut self, key: u64, threats: Threats, status: Status, work: u64) {
        if self.entries.len() >= CAPACITY {
            self.forget_the_cheapest();
        }
        let entry = self.entries.entry(key).or_insert(BLANK);
        entry.work = entry.work.max(work.max(1).ilog2() as u8);
        if let Status::Won(Proof { zone: Cells(zone), provisional: false, .. })
        | Status::Lost(Proof { zone: Cells(zone), provisional: false, .. }) = status
        {
            entry.zone = [entry.zone[0] | zone as u64, entry.zone[1] | (zone >> 64) as u64];
        }
        match status {
            Status::Won(proof) | Status::Lost(proof) if proof.provisional => {
                self.provisional.insert((key, threats), status);
            }
            Status::Won(proof) => (entry.wins_from, entry.win_length) = (proof.bound, proof.length),
            Status::Lost(proof) => {
                (entry.loses_to, entry.loss_length) = (proof.bound, proof.length)
            }
            Status::Open { to_win, to_lose } => {
                (entry.to_win, entry.to_lose, entry.estimated_at) = (to_win, to_lose, threats)
            }
        }
    }

    pub(super) fn drop_provisional(&mut self) {
        self.provisional.clear();
    }

    pub(super) fn provisional_len(&self) -> usize {
        self.provisional.len()
    }

    fn forget_the_cheapest(&mut self) {
        let costing = |least: u8| self.entries.iter().filter(move |(_, entry)| entry.work >= least);
        let least =
            (1..u8::MAX).find(|&least| costing(least).count() <= CAPACITY / 3).unwrap_or(u8::MAX);
        // Removing in place leaves gaps that would make the map grow.
        let kept: Vec<(u64, Entry)> = costing(least).map(|(&key, &entry)| (key, entry)).collect();
        self.entries.clear();
        self.entries.extend(kept);
    }
}

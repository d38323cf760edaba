//! How much one file may hold. Each is far above real use; docs/limits.md states them.

use super::Flaw;

pub(super) const FILE_BYTES: u64 = 8 << 20;

#[derive(Clone, Copy)]
pub(super) struct Limit {
    most: usize,
    things: &'static str,
}

pub(super) const STEPS: Limit = Limit { most: 2_000, things: "steps" };
pub(super) const PUZZLES: Limit = Limit { most: 20_000, things: "puzzles" };
pub(super) const SGF_GAMES: Limit = Limit { most: 20_000, things: "games" };
/// A file may nest once for each of them.
pub(super) const SGF_NODES: Limit = Limit { most: 100_000, things: "nodes in one game" };
/// Each move is held against all those before it.
pub(super) const MOVES: Limit = Limit { most: 10_000, things: "moves in one line" };
/// Finding a fault's line takes a pass over the file.
pub(super) const FAULTS: usize = 200;

impl Limit {
    pub(super) fn allows(self, count: usize) -> Result<(), Flaw> {
        let refusal = || {
            Flaw::new(
                format!("this file has more than {} {}", self.most, self.things),
                "split it into smaller files",
            )
        };
        if count <= self.most { Ok(()) } else { Err(refusal()) }
    }
}

/// Refuses a file by its headings alone, before parsing it takes time and memory.
pub(super) fn count_tables(text: &str) -> Result<(), Flaw> {
    [("\n[[step]]", STEPS), ("\n[[puzzle]]", PUZZLES)]
        .into_iter()
        .try_for_each(|(heading, limit)| limit.allows(text.matches(heading).count()))
}

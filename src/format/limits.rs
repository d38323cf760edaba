//! How much one file may hold. Each is far above real use; docs/limits.md states them.

use memchr::memmem;

use crate::fault::{Fault, Flaw};

pub(crate) const FILE_BYTES: u64 = 8 << 20;

#[derive(Clone, Copy)]
pub(crate) struct Limit {
    most: usize,
    things: &'static str,
}

pub(crate) const STEPS: Limit = Limit { most: 2_000, things: "steps" };
pub(crate) const PUZZLES: Limit = Limit { most: 20_000, things: "puzzles" };
pub(crate) const SGF_GAMES: Limit = Limit { most: 20_000, things: "games" };
/// A file may nest once for each of them.
pub(crate) const SGF_NODES: Limit = Limit { most: 100_000, things: "nodes in one game" };
/// Each move is held against all those before it.
pub(crate) const MOVES: Limit = Limit { most: 10_000, things: "moves in one line" };
/// Of one file. More would bury the first.
const FAULTS: usize = 200;

impl Limit {
    pub(crate) fn allows(self, count: usize) -> Result<(), Flaw> {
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
pub(crate) fn count_tables(text: &str) -> Result<(), Flaw> {
    [("\n[[step]]", STEPS), ("\n[[puzzle]]", PUZZLES)].into_iter().try_for_each(
        |(heading, limit)| limit.allows(memmem::find_iter(text.as_bytes(), heading).count()),
    )
}

/// The faults in order, and of each file no more than the limit.
pub(crate) fn first_faults(mut faults: Vec<Fault>) -> Vec<Fault> {
    Fault::sort(&mut faults);
    let of_file = |faults: &[Fault]| {
        let (shown, rest) = faults.split_at(FAULTS.min(faults.len()));
        let more = rest.first().map(|next| {
            let message = format!("{} more faults are not shown", rest.len());
            Flaw::new(message, "mend those above, and check again").at(&next.place)
        });
        shown.iter().cloned().chain(more).collect::<Vec<_>>()
    };
    faults.chunk_by(|one, next| one.place.file() == next.place.file()).flat_map(of_file).collect()
}

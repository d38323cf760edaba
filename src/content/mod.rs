//! Teachers' files, read into validated lessons and puzzles, with every fault located.

mod decode;
mod diagram;
mod fault;
mod fields;
pub(crate) mod files;
mod game_record;
mod lesson;
mod level;
mod library;
mod limits;
mod line;
mod puzzle;
pub(crate) mod saving;
mod setup;
pub(crate) mod sgf;
mod source;
mod step;
mod task;
#[cfg(test)]
mod tests;
mod turned;
mod values;
mod window;
pub(crate) mod writing;

pub(crate) use decode::{decode, printable};
pub(crate) use fault::{Fault, Flaw};
pub(crate) use game_record::GameRecord;
pub(crate) use lesson::{Id, Lesson};
pub(crate) use level::{Level, Rating};
pub(crate) use library::{Library, Origin};
pub(crate) use line::Line;
pub(crate) use puzzle::{Puzzle, two_groups};
pub(crate) use setup::Setup;
pub(crate) use step::{MarkRule, Step, StepKey, Topic};
pub(crate) use task::{Aim, Forbidden, Play, Quantity, Question, Selection, Spot, Task};
pub(crate) use turned::Turn;
pub(crate) use values::parse_points;
pub(crate) use window::Window;

/// FNV-1a, which unlike the standard library's hash is the same in every release.
pub(crate) fn stable_hash(bytes: impl IntoIterator<Item = u8>) -> u32 {
    bytes
        .into_iter()
        .fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// The version of the lesson and puzzle format that this program reads.
pub(crate) const FORMAT: u32 = 1;

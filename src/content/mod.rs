//! Teachers' files, read into validated lessons and puzzles, with every fault located.

mod decode;
mod diagram;
mod fault;
mod fields;
pub(crate) mod files;
mod lesson;
mod library;
mod line;
mod puzzle;
mod setup;
pub(crate) mod sgf;
mod source;
mod step;
mod task;
#[cfg(test)]
mod tests;
mod values;
mod window;
pub(crate) mod writing;

pub(crate) use decode::{decode, printable};
pub(crate) use fault::{Fault, Flaw};
pub(crate) use lesson::{Id, Lesson};
pub(crate) use library::{Library, Origin};
pub(crate) use line::Line;
pub(crate) use puzzle::{Puzzle, Rating};
pub(crate) use setup::Setup;
pub(crate) use step::{MarkRule, Step, StepKey, Topic};
pub(crate) use task::{Aim, Forbidden, Play, Quantity, Question, Selection, Spot, Task};
pub(crate) use values::parse_points;
pub(crate) use window::Window;

/// The version of the lesson and puzzle format that this program reads.
pub(crate) const FORMAT: u32 = 1;

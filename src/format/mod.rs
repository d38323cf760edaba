//! The TOML format of lessons and puzzles: bytes in, content and located faults out, and back.

mod corner;
mod course;
mod diagram;
mod document;
mod fields;
mod key;
mod keys;
mod kinds;
mod lesson;
pub(crate) mod limits;
mod moves;
mod puzzle;
mod setup;
#[cfg(test)]
mod sign_tests;
mod signs;
mod step;
mod syntax;
#[cfg(test)]
mod tests;
mod translation;
mod values;
pub(crate) mod writing;

pub(crate) use document::{read_document, read_handing_over};
pub(crate) use keys::schema;
pub(crate) use setup::{Picture, picture_of_table};
pub(crate) use translation::STAMPS;

//! Every sentence that a learner reads, from the Fluent catalogues in `locales`.
//!
//! A sentence is one message, and takes colours, numbers and points as arguments. Sentences are put
//! side by side, and lists are made, only by the catalogue's own patterns.

mod asks;
mod catalogue;
mod clues;
mod counts;
mod endings;
mod facts;
mod feedback;
mod fights;
mod games;
mod labels;
mod language;
pub(crate) mod locale;
mod phrases;
mod purposes;
mod scenes;
mod slips;
#[cfg(test)]
mod tests;

pub(crate) use catalogue::{Argument, Words, say};
pub(crate) use locale::Locale;

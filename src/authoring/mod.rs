//! Tools for a teacher.

mod advice;
mod audit;
mod check;
mod difficulty;
mod draft;
pub(crate) mod examples;
mod export;
mod generate;
pub(crate) mod print;
pub(crate) mod report;
mod share;
mod sketch;
mod taught;
#[cfg(test)]
mod tests;
pub(crate) mod translating;

pub(crate) use check::{check, drop_unplayable, located};
pub(crate) use difficulty::rate;
pub(crate) use draft::{Draft, Tool};
pub(crate) use export::{replays_to_sgf, to_sgf};
pub(crate) use generate::{Order, Pack, Theme, generate};
pub(crate) use share::share;
pub(crate) use sketch::{Sketch, Survey};

//! Tools for whoever writes content.

mod advice;
mod audit;
mod check;
mod draft;
mod export;
mod generate;
pub(crate) mod print;
mod sketch;
mod taught;
#[cfg(test)]
mod tests;

pub(crate) use check::{check, drop_unplayable, located};
pub(crate) use draft::Draft;
pub(crate) use export::{replays_to_sgf, to_sgf};
pub(crate) use generate::{Order, Pack, Theme, generate};
pub(crate) use sketch::{Sketch, Survey};

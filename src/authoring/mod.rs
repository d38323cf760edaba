//! Tools for whoever writes content.

mod audit;
mod check;
mod draft;
mod export;

mod generate;
pub(crate) mod print;
mod schema;
mod solve;
mod starter;
#[cfg(test)]
mod tests;
mod watch;

pub(crate) use check::{check, drop_unplayable, located};
pub(crate) use draft::{Draft, Sketch, Survey};
pub(crate) use export::to_sgf;
pub(crate) use generate::{Order, Theme, generate};
pub(crate) use schema::schema;
pub(crate) use solve::{Breadth, Solution, solve};
pub(crate) use starter::{Kind, start};
pub(crate) use watch::Watch;

//! The library behind `twoeyes`, a terminal tutor for the game of Go.
//!
//! [`rules`] is the rules engine. Everything else is reached through the command, which [`run`] starts.

mod analysis;
mod authoring;
mod cli;
mod content;
mod figure;
#[cfg(test)]
mod fuzz;
mod gtp;
mod opponent;
mod plain;
mod progress;
#[cfg(test)]
mod rival;
pub mod rules;
mod solver;
mod status;
mod tui;
mod tutor;

pub use cli::run;

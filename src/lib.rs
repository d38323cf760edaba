//! The library behind `twoeyes`, a terminal tutor for the game of Go.
//!
//! [`rules`] is the rules engine, [`solver`] proves captures and life and death, and [`puzzles`]
//! loads puzzle files. Everything else is reached through the command, which [`run`] starts.

mod analysis;
mod authoring;
mod cli;
mod content;
mod fault;
mod figure;
mod format;
#[cfg(test)]
mod fuzz;
mod gtp;
mod loading;
mod opponent;
mod plain;
mod progress;
pub mod puzzles;
pub mod rules;
#[cfg(test)]
mod second_opinion;
mod sgf;
pub mod solver;
mod status;
mod store;
mod text;
mod tui;
mod tutor;
mod work;

pub use cli::run;

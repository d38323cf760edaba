//! The library behind `twoeyes`, a terminal tutor for the game of Go.
//!
//! [`rules`] is the rules engine. The rest is reached through the `twoeyes` command.

mod analysis;
pub mod rules;
mod solver;

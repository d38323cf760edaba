//! The library behind `twoeyes`, a terminal tutor for the game of Go.
//!
//! [`rules`] is the rules engine, [`solver`] proves captures and life and death, and [`puzzles`]
//! loads puzzle files. Everything else is reached through the command, which [`run`] starts.

// Only the public modules are reached in WebAssembly, where there is no front end to use the rest.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod analysis;
mod app;
mod authoring;
mod content;
mod fault;
mod figure;
mod format;
mod loading;
mod opponent;
pub mod puzzles;
pub mod rules;
mod sgf;
pub mod solver;
mod status;
mod text;
mod trainer;
mod tutor;
mod words;
mod work;

#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(not(target_family = "wasm"))]
mod gtp;
#[cfg(not(target_family = "wasm"))]
mod plain;
#[cfg(not(target_family = "wasm"))]
mod store;
#[cfg(not(target_family = "wasm"))]
mod tui;

#[cfg(test)]
mod fuzz;
#[cfg(test)]
mod second_opinion;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;

//! Chooses moves for a whole game by Monte Carlo tree search. What it says is an estimate, never a proof.

mod field;
mod patterns;
mod playout;
mod prior;
mod tactics;
mod tree;

pub(crate) use tree::Tree;

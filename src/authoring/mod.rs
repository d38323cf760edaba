//! Tools for whoever writes content.

mod check;
mod solve;
#[cfg(test)]
mod tests;

pub(crate) use check::{check, drop_unplayable};
pub(crate) use solve::{Breadth, Solution, solve};

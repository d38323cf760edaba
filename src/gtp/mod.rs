//! The Go Text Protocol, version 2, from both ends.

mod briefing;
mod engine;
mod family;
mod lines;
mod process;
mod server;
#[cfg(test)]
mod tests;

pub(crate) use engine::Engine;
pub(crate) use lines::read_line;
pub(crate) use server::serve;

//! The full-screen front end: events in, an `App` updated, a frame drawn.

mod action;
mod app;
mod board;
mod charts;
mod chrome;
mod contrast;
mod draw;
mod editor;
mod hits;
mod look;
mod menu;

mod overlay;
mod picture;
mod runtime;
mod study;
mod study_view;
mod terminal;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use app::Start;
pub(crate) use look::Look;
pub(crate) use runtime::{edit, preview, run};

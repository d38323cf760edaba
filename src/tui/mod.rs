//! The full-screen front end: it draws a `Screen`, and sends keys and clicks as `Input`.

mod board;
mod canvas;
mod charts_view;
mod chrome;
mod contrast;
mod draw;
mod editor;
mod graph;
mod hits;
mod keys;
mod layout;
mod learning;
mod look;
mod menu_line;
mod menu_view;
mod picture;
mod program;
mod reading_view;
mod runtime;
mod step_view;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod trail;
#[cfg(unix)]
mod unix;

pub(crate) use editor::edit;
pub(crate) use learning::{preview, run};
pub(crate) use look::{Look, has_legacy_locale};
pub(crate) use runtime::SOLVER_STACK;

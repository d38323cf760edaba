//! The application taken line by line, for screen readers and scripts.

mod commands;
mod dialogue;
mod menus;
mod steps;

pub(super) use dialogue::Dialogue;

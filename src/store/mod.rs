//! The disk and the clock.

mod disk;
mod edited;
mod finding;
mod index;
mod leftovers;
mod locale;
pub(crate) mod saving;
mod starter;
#[cfg(test)]
mod tests;
mod watch;

pub(crate) use disk::{home, host, open_to_learn};
pub(crate) use edited::EditedFile;
pub(crate) use finding::{
    find_content, gather_all, holds_files, open_game, open_library, read_within,
};
pub(crate) use locale::{open_locale, system_languages};
pub(crate) use starter::write_example;
pub(crate) use watch::Watch;

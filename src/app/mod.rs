//! The whole application: an [`Input`] in, a [`Screen`] out. It owns the menus, what follows what,
//! the settings and the saving, and reaches the disk and the clock only through its [`Host`].
//!
//! A front end sends each input, runs any job that comes of it, at once or on another thread,
//! hands back the result, and draws the screen.

mod activity;
mod answering;
mod charts;
mod handling;
mod host;
mod input;
mod job;
mod learner;
mod lines;
mod menu;
mod navigation;
mod profile;
mod saved_games;
pub(crate) mod screen;
mod settings;
mod shortcuts;
mod showing;
mod state;
mod step_page;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod working;

pub(crate) use activity::{GameSetup, Material, Request};
pub(crate) use charts::charts;
pub(crate) use host::{Clock, Host, Storage};
pub(crate) use input::{Action, Direction, Input, Key};
pub(crate) use job::{Done, Start};
pub(crate) use learner::Learner;
pub(crate) use profile::Profile;
pub(crate) use saved_games::SavedGames;
pub(crate) use screen::{Body, Phase, Screen};
pub(crate) use settings::{BoardStyle, Contrast, Settings};
pub(crate) use state::{App, Manner};

//! The whole application: an [`Input`] in, a [`Screen`] out. It owns the menus, what follows what,
//! the settings and the saving, and reaches the disk and the clock only through its [`Host`].
//!
//! A front end sends each input, runs any job that comes of it, at once or on another thread,
//! hands back the result, and draws the screen.

mod activity;
mod address;
mod answering;
mod batch;
mod carrying;
mod charts;
mod composing;
mod courses;
mod errand;
mod handling;
mod host;
mod input;
mod job;
mod learner;
mod lines;
mod manner;
mod menu;
mod navigation;
mod preview;
mod profile;
mod routing;
mod saved_games;
pub(crate) mod screen;
mod settings;
mod shortcuts;
mod showing;
mod speech;
mod state;
mod step_page;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod tuning;
mod working;

#[cfg(site)]
pub(crate) use crate::trainer::{Time, Zone};
pub(crate) use activity::{GameSetup, Material, Request};
pub(crate) use address::{BESIDE_SITE, OPENED};
pub(crate) use charts::charts;
pub(crate) use errand::Errand;
pub(crate) use host::{Clock, Host, Storage, entries_of};
pub(crate) use input::{Action, Direction, Input, Key};
#[cfg(site)]
pub(crate) use job::Job;
pub(crate) use job::{Done, Start};
pub(crate) use learner::Learner;
pub(crate) use manner::Manner;
pub(crate) use profile::Profile;
pub(crate) use routing::Whereabouts;
pub(crate) use saved_games::SavedGames;
pub(crate) use screen::{Body, Phase, Screen};
pub(crate) use settings::{BoardStyle, Contrast, Settings};
pub(crate) use speech::Speech;
pub(crate) use state::App;

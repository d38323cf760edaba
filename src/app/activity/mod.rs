//! A lesson, a practice or a game in progress, together with its saving.

mod endings;
mod game;
mod request;
mod review;
mod running;
mod study;

pub(crate) use request::{GameSetup, Material, Request};
pub(super) use running::{Activity, Pending};

//! Facts that can be read off a board without playing a move.

mod atari;
mod eyes;
mod pass_alive;
mod path;
mod shape;

pub(crate) use atari::{groups_in_atari, new_ataris};
pub(crate) use eyes::{EyeKind, Eyes};
pub(crate) use pass_alive::{PassAlive, benson, pass_alive};
pub(crate) use path::path_to_stone;
pub(crate) use shape::Shape;

//! Chooses moves for a whole game by Monte Carlo tree search. What its playouts say is an estimate, never a proof.

mod capturing;
mod field;
mod first_capture;
mod outlook;
mod patterns;
mod player;
mod playout;
mod prior;
mod reading;
mod standing;
mod tactics;
#[cfg(test)]
mod tests;
mod tree;
mod walls;

pub(crate) use outlook::Outlook;
pub(crate) use player::{Aim, Player, Strength};
pub(crate) use reading::{Chance, chances};
pub(crate) use standing::{Seki, Standing};
pub(crate) use tree::Tree;

use crate::rules::{Game, Move};
use crate::solver::Limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decision {
    Play(Move),
    Resign,
}

/// Whoever plays the other side: the built-in player, or an outside engine.
pub(crate) trait Rival: Send {
    /// A legal move, or else in a sentence why there is none.
    fn reply(&mut self, game: &Game, aim: Aim, limits: &Limits) -> Result<Decision, String>;
}

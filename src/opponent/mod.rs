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
mod rival;
mod standing;
mod tactics;
#[cfg(test)]
mod tests;
mod thrift;
mod tree;
mod walls;

pub(crate) use outlook::Outlook;
pub(crate) use player::{Aim, Player, Strength};
pub(crate) use reading::{Chance, chances};
pub(crate) use rival::{Decision, Rival, RivalFault, Trouble};
pub(crate) use standing::{Seki, Standing};
pub(crate) use tree::Tree;

//! Whoever plays the other side: the built-in player, or an outside engine.

use std::time::Duration;

use super::Aim;
use crate::rules::{Game, Move, Size};
use crate::solver::Limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decision {
    Play(Move),
    Resign,
}

pub(crate) trait Rival: Send {
    /// A legal move, or else why there is none.
    fn reply(&mut self, game: &Game, aim: Aim, limits: &Limits) -> Result<Decision, RivalFault>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RivalFault {
    /// The command that starts it.
    pub engine: String,
    pub trouble: Trouble,
    /// The last lines of its standard error, as printable text.
    pub last_words: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    NotACommand,
    /// With the system's reason.
    NotStarted(String),
    Stopped,
    Quit {
        asked: String,
    },
    Refused {
        asked: String,
        reply: String,
    },
    Silent {
        asked: String,
        patience: Duration,
    },
    NotAMove(String),
    Illegal(Move),
    NotSquare(Size),
}

use std::fmt;
use std::str::FromStr;

use super::{Colour, ParsePointError, Point, PointSet};

/// What a player does on a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Places a stone.
    Place(Point),
    /// Places none.
    Pass,
}

impl Move {
    /// Where the stone goes, unless this is a pass.
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            Self::Pass => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("pass") {
            Ok(Self::Pass)
        } else {
            text.parse().map(Self::Place)
        }
    }
}

/// A move in a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// Its place in the game, from 1.
    pub number: usize,
    /// Who played it.
    pub colour: Colour,
    /// What was played.
    pub action: Move,
    /// The opponent's stones that it removed.
    pub captured: PointSet,
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The point is outside the board.
    #[error("the point is off the board")]
    OffBoard,
    /// The point holds a stone.
    #[error("the point already holds a stone")]
    Occupied,
    /// The move captures nothing and leaves its own group with no liberty.
    #[error("it would be suicide")]
    #[non_exhaustive]
    Suicide {
        /// That group, the new stone included.
        stones: PointSet,
    },
    /// The move retakes a ko before any other stone has been played.
    #[error("it retakes the ko of {}'s {} at once", .taken_by.colour, .taken_by.action)]
    #[non_exhaustive]
    Ko {
        /// The capture that it would undo.
        taken_by: Played,
    },
    /// The move brings back an earlier board through a longer cycle.
    #[error("it repeats the board from before move {}, {}'s {}", .before.number, .before.colour, .before.action)]
    #[non_exhaustive]
    Superko {
        /// The move that was played when the board last looked like that.
        before: Played,
    },
    /// Two passes have ended the game.
    #[error("two passes have ended the game")]
    GameOver,
}

//! Proves what becomes of stones under best play. Past a limit it says that it does not know.
//!
//! ```
//! use twoeyes::rules::{Board, Game, Move, Point, PointSet, Ruleset, Size};
//! use twoeyes::solver::{Fate, Goal, Options, solve};
//!
//! let points = |names: &str| names.split(' ').map(str::parse::<Point>).collect::<Result<PointSet, _>>();
//! let (black, white) = (points("A3 B3 C3 D3 E3 E2 E1")?, points("A2 B2 C2 D2 D1")?);
//! let board = Board::with_stones(Size::square(9)?, black, white).expect("every group has a liberty");
//! let mut game = Game::new(board, Ruleset::default());
//!
//! // Three points in a row: the middle one kills.
//! let solution = solve(&game, Goal::Kill, points("A2")?, &Options::default())?;
//! assert_eq!(solution.outcome(), Some(Fate::Dead));
//! assert_eq!(solution.correct(), ["B1".parse::<Move>()?]);
//! assert_eq!(solution.fate_after("A1".parse()?), Some(Fate::Alive));
//! assert!(solution.is_proved());
//!
//! // After Black's slip, it is White who needs that point.
//! game.play("A1".parse()?)?;
//! let reply = solve(&game, Goal::Live, points("A2")?, &Options::default())?;
//! assert_eq!((reply.outcome(), reply.correct()), (Some(Fate::Alive), solution.correct()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod breakout;
mod choice;
mod claim;
mod enclosure;
mod endgame;
mod engine;
mod frames;
mod goal;
mod limits;
mod margins;
mod position;
mod public;
mod questions;
mod second_look;
mod sites;
mod solution;
#[cfg(test)]
mod tests;

pub(crate) use enclosure::Enclosure;
pub(crate) use endgame::{Endgame, Lead};
pub(crate) use engine::Margin;
#[cfg(site)]
pub(crate) use engine::guide::weights::FETCH_PART;
pub(crate) use goal::{Basis, Finding, Role};
pub use goal::{Fate, Goal};
pub(crate) use limits::{Care, Limits, Unknown};
pub(crate) use position::Position;
pub use public::{Options, TargetError, solve};
pub(crate) use questions::{Problem, Solver};
pub(crate) use solution::Breadth;
pub use solution::Solution;

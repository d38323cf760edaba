//! The rules of Go: points, the board, legal moves, history and counting.
//!
//! ```
//! use twoeyes::rules::{Board, Game, Illegal, Ruleset, Size};
//!
//! let mut game = Game::new(Board::empty(Size::square(9)?), Ruleset::default());
//! game.play("D4".parse()?)?;
//! assert!(matches!(game.play("d4".parse()?), Err(Illegal::Occupied)));
//! assert_eq!(game.board().liberties("D4".parse()?).len(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A refused move says why, and a finished game is counted without its dead stones:
//!
//! ```
//! use twoeyes::rules::{Board, Colour, Game, Illegal, Move, Point, PointSet, Ruleset, Size};
//!
//! let mut rules = Ruleset::default();
//! rules.komi = Some("0.5".parse()?);
//! let mut game = Game::new(Board::empty(Size::square(5)?), rules);
//! for action in "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass A3 pass pass".split(' ') {
//!     game.play(action.parse()?)?;
//! }
//! assert_eq!(game.play(Move::Pass), Err(Illegal::GameOver));
//!
//! let count = game.count(PointSet::from("A3".parse::<Point>()?));
//! assert_eq!(count.territory().owned_by(Colour::Black).len(), 10);
//! assert_eq!((count.winner(), count.margin().to_string()), (Some(Colour::Black), "4.5".into()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod colour;
mod count;
mod game;
pub(crate) mod grid;
mod handicap;
mod history;
pub(crate) mod inlined;
mod moves;
mod names;
mod point;
mod point_set;
mod reckoning;
mod ruleset;
mod score;
mod size;
mod symmetry;
#[cfg(test)]
pub(crate) mod testing;

pub use board::Board;
pub use colour::Colour;
pub use count::{Count, Territory};
pub use game::Game;
pub use moves::{Illegal, Move, Played};
pub use point::{ParsePointError, Point};
pub use point_set::PointSet;
pub(crate) use reckoning::Reckoning;
pub(crate) use ruleset::Scoring;
pub use ruleset::{DeadStones, Repetition, Ruleset, Suicide};
pub use score::{ParseScoreError, Score};
pub use size::{Size, SizeError};
pub(crate) use symmetry::Symmetry;

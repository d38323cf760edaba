//! The solver as other programs use it.

use std::fmt;
use std::sync::Arc;

use super::{Breadth, Goal, Limits, Position, Problem, Solution, Solver};
use crate::rules::grid::Grid;
use crate::rules::{Game, PointSet};

/// How much [`solve`] does. By default it judges every move, within two million positions each.
///
/// ```
/// use std::time::{Duration, Instant};
/// use twoeyes::solver::Options;
///
/// let start = Instant::now();
/// let hurried = Options::default()
///     .first_move_only()
///     .stop_when(move || start.elapsed() > Duration::from_secs(5));
/// ```
#[derive(Clone)]
pub struct Options {
    pub(crate) limits: Limits,
    pub(crate) breadth: Breadth,
}

impl Options {
    /// Stops at one correct move.
    #[must_use]
    pub fn first_move_only(self) -> Self {
        Self { breadth: Breadth::First, ..self }
    }

    /// Gives a question up after this many positions, which has the same result on every machine.
    #[must_use]
    pub fn positions(mut self, most: u64) -> Self {
        self.limits.positions = most;
        self
    }

    /// Gives up once `stop` returns true. It is asked many times a second.
    #[must_use]
    pub fn stop_when(mut self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.limits.interrupt = Some(Arc::new(stop));
        self
    }
}

impl Default for Options {
    fn default() -> Self {
        Self { limits: Limits::default(), breadth: Breadth::EveryMove }
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options").field("positions", &self.limits.positions).finish_non_exhaustive()
    }
}

/// Why some points cannot be the target of a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TargetError {
    /// There is no point, one of them is empty, or the stones are of both colours.
    #[error("the target must be one or more stones of one colour")]
    NotStones,
    /// The goal is to connect or to cut, and the target is not a stone of each of two groups.
    #[error("the target must be one stone of each of two groups")]
    NotTwoGroups,
}

/// Reads the fight over `target` from where the game stands, whichever side is to move.
///
/// It reads under the usual rules, with no suicide, and of the game's past it knows only a ko ban.
pub fn solve(
    game: &Game,
    goal: Goal,
    target: PointSet,
    options: &Options,
) -> Result<Solution, TargetError> {
    let board = game.board();
    let defender = target.first().and_then(|stone| board.at(stone));
    let defender = defender
        .filter(|&colour| (target - board.stones(colour)).is_empty())
        .ok_or(TargetError::NotStones)?;
    if goal.is_link()
        && (target.len(), board.size().parts(board.groups_at(target)).count()) != (2, 2)
    {
        return Err(TargetError::NotTwoGroups);
    }
    let problem = Problem { goal, defender, target, region: None };
    Ok(Solver::new(board, problem, options.limits.clone())
        .solution(&Position::of(game), options.breadth))
}

use super::{Id, Line, Rating, Step};
use crate::rules::Move;
use crate::solver::{Position, Problem};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub id: Id,
    pub title: String,
    pub themes: Vec<String>,
    pub rating: Option<Rating>,
    pub credit: Option<String>,
    pub problem: Problem,
    pub position: Position,
    /// The variations of the file that it was imported from.
    pub key: Vec<Line>,
    /// If not, it is played from `key`.
    pub is_proved: bool,
    /// For one that comes from the learner's own game.
    pub missed: Option<Missed>,
    /// The same puzzle, as the tutor plays it.
    pub step: Step,
}

/// What was played in a game, in place of the puzzle's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Missed {
    pub number: usize,
    pub played: Move,
}

impl Puzzle {
    pub(crate) fn has_theme(&self, theme: &str) -> bool {
        self.themes.iter().any(|own| own.eq_ignore_ascii_case(theme))
    }
}

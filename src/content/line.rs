//! A teacher's own lines of play.

use super::Signs;
use crate::rules::{Colour, Move};

/// A move, with what is said and drawn once it is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Annotated {
    pub action: Move,
    pub comment: Option<String>,
    pub signs: Signs,
}

impl From<Move> for Annotated {
    fn from(action: Move) -> Self {
        Self { action, comment: None, signs: Signs::new() }
    }
}

/// From the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    Right,
    /// Good, but there is better.
    Good,
    Wrong,
}

impl Grade {
    pub(crate) const ALL: [Self; 3] = [Self::Right, Self::Good, Self::Wrong];

    /// The key that holds such lines.
    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Good => "good",
            Self::Wrong => "wrong",
        }
    }
}

/// One path through a question's tree: the learner's moves and the replies, in turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// Never empty.
    pub moves: Vec<Annotated>,
    pub grade: Grade,
}

impl Line {
    /// With one comment, at its end.
    pub(crate) fn new(moves: &[Move], comment: Option<String>, grade: Grade) -> Self {
        let mut moves: Vec<Annotated> = moves.iter().copied().map(Annotated::from).collect();
        if let Some(last) = moves.last_mut() {
            last.comment = comment;
        }
        Self { moves, grade }
    }

    pub(crate) fn is_right(&self) -> bool {
        self.grade == Grade::Right
    }

    pub(crate) fn first(&self) -> Move {
        self.moves[0].action
    }

    pub(crate) fn actions(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().map(|own| own.action)
    }

    /// All its comments, a paragraph to a line.
    pub(crate) fn comment(&self) -> Option<String> {
        let comments = self.moves.iter().filter_map(|own| own.comment.clone());
        comments.reduce(|earlier, later| format!("{earlier}\n{later}"))
    }
}

/// Moves to step through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Replay {
    pub moves: Vec<Annotated>,
    pub variations: Vec<Variation>,
    /// The number of the first move, if the stones show theirs.
    pub first_number: Option<u16>,
    /// The sides whose moves the learner guesses.
    pub guessed: Vec<Colour>,
}

/// Another way to go on. Variations that begin alike branch where they differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Variation {
    /// How many moves of the main line come before it: fewer than all.
    pub shared: usize,
    /// Never empty.
    pub moves: Vec<Annotated>,
}

impl Replay {
    /// The number of the move that follows so many.
    pub(crate) fn number_after(&self, moves: usize) -> usize {
        usize::from(self.first_number.unwrap_or(1)) + moves
    }

    /// The main line, and then each variation, all from the first move.
    pub(crate) fn paths(&self) -> Vec<Vec<&Annotated>> {
        let variations = self.variations.iter();
        let others = variations.map(|own| self.moves.iter().take(own.shared).chain(&own.moves));
        [self.moves.iter().collect()].into_iter().chain(others.map(Iterator::collect)).collect()
    }
}

/// As a file lists them: `D3 C4 pass`.
pub(crate) fn move_names(moves: &[Annotated]) -> String {
    moves.iter().map(|own| own.action.to_string()).collect::<Vec<_>>().join(" ")
}

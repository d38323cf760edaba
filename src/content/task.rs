//! What a step asks of the learner.

use super::{Line, Replay};
use crate::rules::{Colour, Move, Point, PointSet};
use crate::solver::{Fate, Goal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Explain,
    Replay(Replay),
    Play(Play),
    Select(Selection),
    Count(Quantity),
    Choose(Question),
    Try(Forbidden),
    Pass,
    Free,
    /// A game against the opponent.
    Game(GameKind),
    /// An unproved puzzle, played from its file's own variations.
    Keyed(Vec<Line>),
    /// A question that only its teacher can judge.
    Judgement(Vec<Line>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameKind {
    /// An ending, which the learner counts.
    Count,
    /// The same, but it must be won.
    Win,
    /// A whole game against the gentle level, which the tutor counts.
    Coached,
    FirstCapture,
}

impl GameKind {
    pub(crate) const fn is_ending(self) -> bool {
        matches!(self, Self::Count | Self::Win)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Play {
    At(Spot),
    Atari(PointSet),
    /// Make these stones one group with this very move.
    Join(PointSet),
    /// The goal `connect` where that is a fight, and otherwise the same as `Join`.
    Connect(Aim),
    /// Make this point one's own territory.
    Enclose(Point),
    /// The learner's moves and the opponent's replies, in turn.
    Line(Vec<Move>),
    /// Take the stones with this very move.
    CaptureNow(PointSet),
    Goal(Aim),
    /// The best move of an endgame in which the groups of these stones live.
    Biggest(PointSet),
}

/// A goal for the solver to judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Aim {
    pub goal: Goal,
    pub target: PointSet,
    pub region: Option<PointSet>,
    /// The best result, where the teacher says that it falls short of the goal.
    pub outcome: Option<Fate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    Anywhere,
    Corner,
    Edge,
    Star,
    Neutral,
    Listed(PointSet),
}

/// In these, a colour of `None` means both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Selection {
    Liberties(Point),
    Group(Point),
    Atari(Option<Colour>),
    Eyes(Point),
    FalseEyes(Point),
    Illegal(Colour),
    Dead(Option<Colour>),
    Territory(Colour),
    Neutral,
    Listed(PointSet),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quantity {
    Liberties(Point),
    Groups(Colour),
    Eyes(Point),
    Stones(Colour),
    Territory(Colour),
    Area(Colour),
    /// The area, counted row by row.
    Rows(Colour),
    Score(Colour),
    Margin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Legal(Point),
    Connected(PointSet),
    Eye(Point),
    Owner(Point),
    Status(Point),
    Winner,
    /// The teacher's own options. The step's `answer` names the right one.
    Options(Vec<OwnOption>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OwnOption {
    /// As the lesson's file has it. `answer`, `when` and the log go by this in every language.
    pub name: String,
    pub shown: String,
}

impl From<String> for OwnOption {
    fn from(name: String) -> Self {
        Self { shown: name.clone(), name }
    }
}

/// The refused move that a step invites.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Forbidden {
    Occupied,
    Suicide,
    Ko,
    Superko,
    Listed(PointSet),
}

impl Task {
    /// The keys of a step that give its task.
    pub(crate) const KEYS: [&str; 10] =
        ["play", "select", "count", "choose", "replay", "try", "pass", "free", "game", "right"];

    /// Whether only the teacher's words can say what is wanted.
    pub(crate) const fn needs_its_words(&self) -> bool {
        matches!(
            self,
            Self::Play(Play::At(Spot::Listed(_)) | Play::Line(_))
                | Self::Judgement(_)
                | Self::Select(Selection::Listed(_))
                | Self::Choose(Question::Options(_))
        )
    }

    /// Whether the learner has something to answer.
    pub(crate) const fn asks(&self) -> bool {
        !matches!(self, Self::Explain | Self::Replay(_) | Self::Free)
    }
}

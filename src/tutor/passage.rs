//! What stands around the board, as data: a title, a place, and the passages of the text.

use super::game::{Caption, Commentary, Terms};
use super::reason::Group;
use super::{MistakeKind, Quiz, Scorecard};
use crate::content::{Aim, Matter, Play, Puzzle, Quantity, Rating, Task};
use crate::rules::{Colour, Move, Score, Size};
use crate::solver::{Fate, Goal, Problem};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Title {
    /// In a file's own words.
    Written(String),
    Game(Terms, Size),
    Quiz(Quiz),
    /// A puzzle from this move of the learner's game.
    OwnGame(usize),
    /// In place of a puzzle's own, which may name its result.
    LifeAndDeath,
    Review,
    Today,
    Streak,
    Timed,
    Placement,
    GameReview,
}

/// Indexes count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Step {
        index: usize,
        total: usize,
    },
    Puzzle {
        index: usize,
        total: Option<usize>,
    },
    /// The moves played so far.
    Move(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Passage {
    /// A file's own paragraphs, one to a line.
    Written(String),
    Task(Brief),
    /// For a question of judgement that has no words.
    BestMove,
    Credit(String),
    Missed {
        goal: Goal,
        colour: Colour,
        played: Move,
    },
    /// A question on a finished game, or with no quantity, on a group's status.
    Question(Option<Quantity>),
    /// Why this puzzle comes now, and the title of the lesson that covers it.
    Recurring {
        kind: MistakeKind,
        theme: String,
        times: usize,
        lesson: Option<String>,
    },
    Caption(Caption),
    /// The question of a step whose own words are left out.
    Ask {
        task: Task,
        to_play: Colour,
        komi: Score,
    },
    /// These three hold a lesson's title.
    FromLesson(String),
    /// The puzzles are on a lesson that has not been taken.
    Ahead(String),
    Next(String),
    /// No new puzzle on this theme, or on any, is hard enough.
    Outgrown(Option<String>),
    /// A streak has ended with no slip.
    NoneHarder,
    /// How far a graded set has come. It is numbered from 1.
    Set {
        number: usize,
        solved: usize,
        total: usize,
    },
    Headline(Headline),
    Scorecard(Scorecard),
    /// What has been missed will be asked again.
    ComingBack,
    /// Those of a game's review.
    MomentsComeBack,
    /// Whom a puzzle suits.
    Band(Rating),
    DaysInARow(usize),
    DueTomorrow(usize),
    Timed {
        length: usize,
        best: usize,
    },
    Placed {
        knows_rules: bool,
    },
    /// The last two games went the same way.
    Pairing {
        after_wins: bool,
    },
    Replay(Commentary),
    Streak {
        length: usize,
        best: usize,
    },
    Rating {
        rating: Rating,
        is_settled: bool,
    },
}

/// What a page at the end of something leads with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Headline {
    /// The title of a lesson, or of a part.
    EndOf(String),
    EndOfPuzzles,
    EndOfReview,
    PracticeDone,
    TimeUp,
    NoResult,
    /// A game's winner, and the learner's side if there is just one learner.
    Result {
        winner: Option<Colour>,
        learner: Option<Colour>,
    },
}

/// What a puzzle asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Brief {
    pub problem: Problem,
    /// The target, if it is all in one group.
    pub group: Option<Group>,
    pub is_proved: bool,
    /// The best result, where that falls short of the goal.
    pub outcome: Option<Fate>,
    /// The best result is for the learner to find, so the words are the same whatever it is.
    pub is_open_ended: bool,
}

impl Passage {
    pub(super) const fn is_reason_for_card(&self) -> bool {
        matches!(self, Self::Recurring { .. })
    }

    pub(crate) fn of_puzzle(puzzle: &Puzzle) -> Vec<Self> {
        let Matter { problem, position, is_proved, .. } = **puzzle;
        let (said, credit) = (&puzzle.step.say, puzzle.credit.clone().map(Self::Credit));
        let Some(problem) = problem else {
            let task = if said.is_empty() { Self::BestMove } else { Self::Written(said.clone()) };
            return [task].into_iter().chain(credit).collect();
        };
        let group = Group::weakest(&position.board, problem.target)
            .filter(|group| (problem.target - group.stones).is_empty());
        let outcome = match puzzle.step.task {
            Task::Play(Play::Goal(Aim { outcome, .. })) => outcome,
            _ => None,
        };
        let missed = puzzle.missed.map(|missed| Self::Missed {
            goal: problem.goal,
            colour: position.to_play,
            played: missed.played,
        });
        let task = Self::Task(Brief { problem, group, is_proved, outcome, is_open_ended: false });
        let written = [task, Self::Written(said.clone())];
        written.into_iter().chain(missed).chain(credit).collect()
    }
}

//! How one pupil has fared with one step or puzzle.

use crate::trainer::Event;
use crate::tutor::{Mastery, MistakeKind, WrongAnswer};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Standing {
    FirstTry,
    /// After a mistake or a hint.
    Solved,
    /// The answer was shown, and the pupil found it on a later visit.
    SolvedLater,
    /// By the tutor, or by the last hint.
    Shown,
    /// Answered wrongly, and left.
    Stuck,
    /// Left with no answer.
    Skipped,
    #[default]
    NotMet,
}

impl Standing {
    pub(crate) const ALL: [Self; 7] = [
        Self::FirstTry,
        Self::Solved,
        Self::SolvedLater,
        Self::Shown,
        Self::Stuck,
        Self::Skipped,
        Self::NotMet,
    ];

    pub(super) const fn is_solved(self) -> bool {
        matches!(self, Self::FirstTry | Self::Solved | Self::SolvedLater)
    }

    /// Whether the pupil tried it and did not find the answer.
    pub(super) const fn is_beaten(self) -> bool {
        matches!(self, Self::SolvedLater | Self::Shown | Self::Stuck)
    }

    fn after(self, mastery: Mastery) -> Self {
        match (self, mastery) {
            (_, Mastery::Shown) => Self::Shown,
            (Self::Shown, Mastery::FirstTry | Mastery::Solved) => Self::SolvedLater,
            (Self::Stuck, Mastery::FirstTry) | (_, Mastery::Solved) => Self::Solved,
            (_, Mastery::FirstTry) => Self::FirstTry,
            (Self::NotMet, Mastery::Skipped) => Self::Skipped,
            _ => self,
        }
    }
}

/// All that happened until it was first solved. Later reviews do not change it.
#[derive(Clone, Default)]
pub(super) struct Effort<'a> {
    pub standing: Standing,
    pub mistakes: Vec<(MistakeKind, Option<&'a WrongAnswer>)>,
}

impl<'a> Effort<'a> {
    pub(super) fn absorb(&mut self, event: &'a Event) {
        let (has_erred, mastery) = match event {
            _ if self.standing.is_solved() => return,
            Event::Mistake { kind, wrong, .. } => {
                self.mistakes.push((*kind, wrong.as_deref()));
                (true, Mastery::Open)
            }
            &(Event::Step { outcome, mistakes, hints, .. }
            | Event::Recall { outcome, mistakes, hints, .. }
            | Event::Puzzle { outcome, mistakes, hints, .. }) => {
                (mistakes > 0, Mastery::of(outcome, mistakes, hints))
            }
            _ => return,
        };
        if has_erred && self.standing != Standing::Shown {
            self.standing = Standing::Stuck;
        }
        self.standing = self.standing.after(mastery);
    }
}

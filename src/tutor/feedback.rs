use super::purpose::{Purpose, Subject};
use super::reason::{Ending, Reason};
use super::scene::{Marks, Scene};
use crate::rules::{Game, Move};
use crate::solver::Fate;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Correct,
    /// Right, with more moves to find.
    SoFar,
    /// A good move, but the teacher knows a better one.
    Good,
    NotYet,
    Illegal,
}

impl Verdict {
    /// Whether the answer's line is only shown, and the question then stands again.
    pub(crate) const fn is_taken_back(self) -> bool {
        matches!(self, Self::Good | Self::NotYet)
    }
}

/// What the tutor answers. Only `words` turns it into sentences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Feedback {
    pub verdict: Option<Verdict>,
    pub reasons: Vec<Reason>,
    /// Boards to show in turn. The last one stays.
    pub frames: Vec<Scene>,
    /// The moves that they show.
    pub moves: Vec<Move>,
}

impl Feedback {
    pub(super) fn saying(reason: impl Into<Reason>) -> Self {
        Self { reasons: vec![reason.into()], ..Self::default() }
    }

    /// The reasons alone, without the verdict, the moves or the teacher's words.
    pub(crate) fn conclusion(&self) -> Vec<Reason> {
        let kept = |reason: &Reason| match reason {
            Reason::Purpose(purpose) if purpose.subject == Subject::JustTold => {
                Some(Purpose { subject: Subject::Named, ..purpose.clone() }.into())
            }
            Reason::Mistake(_) | Reason::Purpose(_) | Reason::Ending(_) | Reason::Fact(_) => {
                Some(reason.clone())
            }
            _ => None,
        };
        self.reasons.iter().filter_map(kept).collect()
    }

    /// Whether a fight has ended on a result that the board shows, and not on the solver's bare word.
    pub(crate) fn ends_visibly(&self) -> bool {
        self.reasons.iter().any(|reason| match reason {
            Reason::Ending(Ending::Found(.., finding)) => finding.fate == Fate::Seki,
            other => matches!(other, Reason::Ending(_)),
        })
    }
}

/// A judge's judgement of one answer.
pub(super) struct Ruling {
    pub verdict: Verdict,
    pub reasons: Vec<Reason>,
    pub marks: Marks,
    /// The game after the answer and whatever followed. A wrong answer's is shown, then dropped.
    pub game: Option<Game>,
    /// The line behind a right answer to a question. It is shown, and play does not go on from it.
    pub variation: Option<Game>,
}

impl Ruling {
    pub(super) const fn new(verdict: Verdict) -> Self {
        Self { verdict, reasons: Vec::new(), marks: Vec::new(), game: None, variation: None }
    }

    pub(super) fn because(mut self, reason: impl Into<Reason>) -> Self {
        self.reasons.push(reason.into());
        self
    }

    pub(super) fn showing(mut self, evidence: Evidence) -> Self {
        self.reasons.extend(evidence.reasons);
        self.marks.extend(evidence.marks);
        self
    }

    pub(super) fn leading_to(self, game: Game) -> Self {
        Self { game: Some(game), ..self }
    }
}

/// Reasons, and the marks that show them on the board.
#[derive(Clone, Debug, Default)]
pub(super) struct Evidence {
    pub reasons: Vec<Reason>,
    pub marks: Marks,
}

impl Evidence {
    pub(super) fn of(reason: impl Into<Reason>) -> Self {
        Self::default().and(reason)
    }

    pub(super) fn and(mut self, reason: impl Into<Reason>) -> Self {
        self.reasons.push(reason.into());
        self
    }

    pub(super) fn mark(
        mut self,
        mark: super::Mark,
        points: impl Into<crate::rules::PointSet>,
    ) -> Self {
        self.marks.push((mark, points.into()));
        self
    }

    pub(super) fn then(mut self, more: Self) -> Self {
        self.reasons.extend(more.reasons);
        self.marks.extend(more.marks);
        self
    }
}

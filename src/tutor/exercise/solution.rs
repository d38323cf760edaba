//! The whole answer to a step at once, as a book gives it.

use super::Exercise;
use super::help::MOST_ANSWERS_SHOWN;
use super::key_line::Defence;
use super::line::Line;
use crate::content::Signs;
use crate::rules::{Game, Move, Played, PointSet};
use crate::solver::Position;
use crate::tutor::purpose::{Purpose, Subject};
use crate::tutor::reason::{Event, Notice, Reason};
use crate::tutor::{Answer, Scene, Spelt, Unplayable, Verdict, narration, vocabulary};

pub(crate) struct Solution {
    pub answer: Spelt,
    /// The other first moves that are right.
    pub alternatives: Vec<Move>,
    /// The line that shows it, from the position of the question.
    pub moves: Vec<Played>,
    /// Why, without the telling of the moves.
    pub reasons: Vec<Reason>,
    /// The last position, with the marks that the reasons speak of.
    pub end: Option<Scene>,
}

impl Exercise {
    /// Leaves the step solved, as "show me" does.
    pub(crate) fn work_out(&mut self) -> Result<Solution, Unplayable> {
        let start = self.game.clone();
        // The line comes first, since what has been read before can change it.
        let mut solution = self.main_line().ok_or_else(|| {
            Unplayable::task("the tutor cannot solve this", "run `twoeyes check` on the file")
        })?;
        let alternatives = match solution.answer {
            Spelt::Move(main) => self.right_moves_but(&start, main),
            _ => Vec::new(),
        };
        if let Some(reader) = self.reader() {
            reader.annotate(&start, &solution.moves, &mut solution.reasons);
        }
        let plain = |reason: Reason| vocabulary::plainly(reason, &self.step.quiet);
        let reasons = solution.reasons.into_iter().filter_map(plain).collect();
        Ok(Solution { alternatives, reasons, ..solution })
    }

    pub(super) fn played_through(&mut self, defence: Defence) -> Option<Solution> {
        let (start, prompt, first) = (self.game.clone(), self.prompt(), self.solution()?);
        let (mut answer, mut reasons) = (first, Vec::new());
        for _ in 0..MOST_ANSWERS_SHOWN {
            if defence != Defence::MostTesting {
                self.choose_natural_reply(answer, defence);
            }
            let feedback = self.answer(answer)?;
            if self.outcome.is_none() {
                (feedback.verdict == Some(Verdict::SoFar)).then_some(())?;
                let is_teachers = |reason: &Reason| matches!(reason, Reason::Teacher(_));
                reasons.extend(feedback.reasons.into_iter().filter(is_teachers));
                answer = self.solution()?;
                continue;
            }
            // An answer in words leaves the game as it was, and may show a line beside it.
            let beside = Line::of(&start, PointSet::EMPTY, Signs::new(), &feedback);
            let beside = beside.filter(|_| self.game == start);
            let end = beside.map_or_else(|| self.game.clone(), |line| line.game_after(line.len()));
            let (ideas, result): (Vec<_>, Vec<_>) = untold(feedback.reasons).partition(is_idea);
            reasons.extend(ideas.into_iter().chain(result));
            let plain = |reason: Reason| vocabulary::plainly(reason, &self.step.quiet);
            return Some(Solution {
                answer: prompt.spell(first),
                alternatives: Vec::new(),
                moves: narration::moves_between(&start, &end),
                reasons: reasons.into_iter().filter_map(plain).collect(),
                end: feedback.frames.last().cloned(),
            });
        }
        None
    }

    fn right_moves_but(&mut self, game: &Game, main: Move) -> Vec<Move> {
        let Some(judge) = &mut self.judge else { return Vec::new() };
        let is_right = |&action: &Move| {
            let mut after = game.clone();
            if action == main || after.play(action).is_err() {
                return false;
            }
            // To refute every other move would take far longer.
            let may_work = judge.reader().is_none_or(|reader| {
                let role = reader.solver.problem().role(game.to_play());
                let best = reader.solver.fate(&Position::of(game));
                best.and_then(|best| reader.solver.secures(&Position::of(&after), role, best))
                    == Ok(true)
            });
            may_work
                && judge.judge(game, Answer::Move(action), &after).is_some_and(|ruling| {
                    matches!(ruling.verdict, Verdict::Correct | Verdict::SoFar)
                })
        };
        game.legal_moves().filter(is_right).collect()
    }
}

/// A book gives these before the result.
pub(super) fn is_idea(reason: &Reason) -> bool {
    reason.purpose().is_some()
}

/// The reasons as they stand beside a figure, which has told the moves.
fn untold(reasons: Vec<Reason>) -> impl Iterator<Item = Reason> {
    let last_told =
        reasons.iter().rposition(|reason| matches!(reason, Reason::Event(Event::Line(_))));
    reasons.into_iter().enumerate().filter_map(move |(index, reason)| match reason {
        // An atari or a ko may be gone by the end of the line.
        Reason::Event(_) if Some(index) <= last_told => None,
        Reason::Event(Event::Capture(_)) | Reason::Notice(Notice::Finishing) => None,
        Reason::Purpose(purpose) if purpose.subject == Subject::JustTold => {
            Some(Purpose { subject: Subject::Named, ..purpose }.into())
        }
        other => Some(other),
    })
}

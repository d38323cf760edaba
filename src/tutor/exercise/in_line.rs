//! When an exercise has a line to step through, and what goes to that line instead of the judge.

use super::Exercise;
use super::line::Line;
use super::stepping::Stepping;
use crate::rules::{Game, PointSet};
use crate::tutor::reason::Notice;
use crate::tutor::{Answer, Command, Feedback, Mark, Prompt, Verdict};

impl Exercise {
    pub(super) fn entered_line(&self) -> Option<&Stepping> {
        self.stepping.as_ref().filter(|stepping| stepping.is_entered())
    }

    pub(in crate::tutor) fn is_in_line(&self) -> bool {
        self.entered_line().is_some()
    }

    pub(in crate::tutor) const fn has_line(&self) -> bool {
        self.stepping.is_some()
    }

    /// Keeps the line that `feedback` shows, which answered `prompt` on `start`.
    pub(super) fn keep_line(&mut self, start: &Game, prompt: &Prompt, feedback: &Feedback) {
        let is_fight = self.reader().is_some();
        // A what-if would give the answer away, unless that is known or the first try is spent.
        let takes_what_ifs = is_fight && (self.outcome.is_some() || !self.mistakes.is_empty());
        let is_final =
            self.outcome.is_some() || feedback.verdict.is_some_and(Verdict::is_taken_back);
        // The learner's own move is no line by itself, unless something can be asked about it.
        let own_moves = usize::from(matches!(prompt, Prompt::Move(_)) && !takes_what_ifs);
        self.stepping = (is_final && feedback.moves.len() > own_moves)
            .then(|| Line::of(start, self.focus_on(start), self.signs_on(start), feedback))
            .flatten()
            .map(|line| Stepping::new(line, takes_what_ifs));
    }

    fn focus_on(&self, game: &Game) -> PointSet {
        let marks = self.judge.iter().flat_map(|judge| judge.marks(game));
        marks.filter(|&(mark, _)| mark == Mark::Focus).map(|(_, points)| points).collect()
    }

    /// `None` if the command is not for the line.
    pub(super) fn handle_in_line(&mut self, command: Command) -> Option<Feedback> {
        let stepping = self.stepping.as_mut()?;
        Some(match command {
            Command::StepBack => stepping.step_back(),
            Command::StepOn => stepping.step_on(),
            _ if !stepping.is_entered() => return None,
            Command::Stop => {
                stepping.leave();
                Feedback::default()
            }
            Command::Answer(answer) => {
                let reader = self.judge.as_mut().and_then(|judge| judge.reader());
                let (Answer::Move(action), Some(reader)) = (answer, reader) else {
                    return Some(Feedback::default());
                };
                match stepping.read(action, reader) {
                    _ if self.limits.is_interrupted() => Feedback::saying(Notice::Stopped),
                    Ok(what_if) => stepping.follow(what_if),
                    Err(refusal) => refusal,
                }
            }
            _ => return None,
        })
    }
}

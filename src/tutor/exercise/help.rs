//! Hints and "show me": nobody gets stuck.

use super::{Exercise, Outcome, actions};
use crate::rules::PointSet;
use crate::tutor::feedback::Evidence;
use crate::tutor::reason::{Clue, Event, Notice, Reason};
use crate::tutor::{Answer, Feedback, Mark, Verdict, narration};

/// Bounds "show me" in a fight that somehow does not end.
const MOST_ANSWERS_SHOWN: usize = 100;

impl Exercise {
    pub(super) fn hint(&mut self) -> Option<Feedback> {
        let (prompt, is_first_move) = (self.prompt(), self.moves_made() == 0);
        let judge = self.judge.as_mut()?;
        let evidence = match (self.hint_level, &self.step.hint) {
            (0, Some(hint)) if is_first_move => Evidence::of(Clue::Teacher(hint.clone())),
            (0, _) => Evidence::of(judge.idea(&self.game)),
            (1, _) => judge.area(&self.game, self.window),
            _ => match judge.solution(&self.game) {
                Some(answer) => Evidence::of(Clue::Answer(prompt.spell(answer)))
                    .mark(Mark::Hint, points_of(answer)),
                None => Evidence::of(Notice::Unknown),
            },
        };
        if self.limits.is_interrupted() {
            return Some(Feedback::saying(Notice::Stopped));
        }
        self.hint_level = self.hint_level.saturating_add(1);
        self.hints += 1;
        let reasons = [Notice::Hint.into()].into_iter().chain(evidence.reasons).collect();
        Some(Feedback {
            verdict: None,
            reasons,
            frames: self.scene().map(|scene| scene.marked(evidence.marks)).into_iter().collect(),
            moves: Vec::new(),
        })
    }

    pub(super) fn show_me(&mut self) -> Feedback {
        let (before, prompt) = (self.game.clone(), self.prompt());
        let mut reasons = Vec::new();
        for shown in 0..MOST_ANSWERS_SHOWN {
            let Some(answer) = self.solution().filter(|_| !self.limits.is_interrupted()) else {
                break;
            };
            let lead_up = self.game.clone();
            let Some(feedback) =
                self.answer(answer).filter(|feedback| feedback.verdict != Some(Verdict::NotYet))
            else {
                break;
            };
            if shown == 0 {
                reasons.push(Notice::Shown(prompt.spell(answer)).into());
                let is_capture = |reason: &&Reason| {
                    self.outcome.is_none() && matches!(reason, Reason::Event(Event::Capture(_)))
                };
                reasons.extend(feedback.reasons.iter().filter(is_capture).cloned());
            }
            if self.outcome.is_some() {
                self.outcome = Some(Outcome::Shown);
                // A longer solution is told as one line, without the remarks on each move.
                let is_told = |reason: &Reason| {
                    shown > 0
                        && matches!(
                            reason,
                            Reason::Event(Event::Line(_) | Event::Capture(_))
                                | Reason::Notice(Notice::Finishing)
                        )
                };
                reasons.extend((lead_up != before).then(|| {
                    Event::Line(narration::moves_between(&before, &self.game).split_off(1)).into()
                }));
                reasons.extend(feedback.reasons.into_iter().filter(|reason| !is_told(reason)));
                let is_numbered = self.game.moves().len() > before.moves().len() + 2;
                return Feedback {
                    verdict: None,
                    reasons,
                    frames: self.frames(&before, &self.game, self.marks.clone(), is_numbered),
                    moves: actions(&before, &self.game),
                };
            }
        }
        Feedback::saying(if self.limits.is_interrupted() {
            Notice::Stopped
        } else {
            Notice::Unknown
        })
    }
}

fn points_of(answer: Answer) -> PointSet {
    match answer {
        Answer::Move(action) => action.point().into_iter().collect(),
        Answer::Points(points) => points,
        Answer::Number(_) | Answer::Choice(_) => PointSet::EMPTY,
    }
}

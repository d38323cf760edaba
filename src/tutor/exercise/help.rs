//! Hints and "show me": nobody gets stuck.

use super::{Exercise, Outcome, actions};
use crate::rules::{Board, PointSet};
use crate::tutor::feedback::{Evidence, Ruling};
use crate::tutor::reason::{Clue, Event, Notice, Reason, Slip};
use crate::tutor::{Answer, Feedback, Mark, Prompt, Verdict, narration, purpose};

/// Bounds "show me" in a fight that somehow does not end.
pub(super) const MOST_ANSWERS_SHOWN: usize = 100;

impl Exercise {
    fn clue(&mut self, level: u8) -> Option<Evidence> {
        let (prompt, is_first_move) = (self.prompt(), self.moves_made() == 0);
        let judge = self.judge.as_mut()?;
        Some(match (level, &self.step.hint) {
            (0, Some(hint)) if is_first_move => Evidence::of(Clue::Teacher(hint.clone())),
            (0, _) => Evidence::of(judge.idea(&self.game)),
            (1, _) => judge.area(&self.game, self.window),
            _ => match judge.solution(&self.game) {
                Some(answer) => Evidence::of(Clue::Answer(prompt.spell(answer)))
                    .mark(Mark::Hint, points_of(answer)),
                None => Evidence::of(Notice::Unknown),
            },
        })
    }

    /// The second miss brings the idea, and later ones the area. None brings the answer. `shown` is the miss's board.
    pub(super) fn with_growing_help(&mut self, ruling: Ruling, shown: &Board) -> Ruling {
        self.misses = self.misses.saturating_add(1);
        // With only too much selected, there is nothing left to point to.
        let has_found_all = |reason: &Reason| matches!(reason, Reason::Slip(Slip::Found { found, total, .. }) if found == total);
        // With a few options, any narrowing would be the answer.
        let level = u8::from(self.misses > 2 && !matches!(self.prompt(), Prompt::Choice(_)));
        let Some(mut clue) = (self.misses > 1 && !ruling.reasons.iter().any(has_found_all))
            .then(|| self.clue(level))
            .flatten()
        else {
            return ruling;
        };
        self.hint_level = self.hint_level.max(level + 1);
        clue.reasons.retain(|reason| !ruling.reasons.contains(reason));
        if level > 0 {
            self.marks.clone_from(&clue.marks);
        }
        if shown != self.game.board() && clue.reasons.contains(&Clue::Area.into()) {
            // The stones of the miss may stand on the very point.
            clue = Evidence::of(Clue::AreaOnRetry);
        }
        let wrong: PointSet = ruling
            .marks
            .iter()
            .filter(|(mark, _)| *mark == Mark::Wrong)
            .map(|&(_, points)| points)
            .collect();
        clue.marks.iter_mut().for_each(|(_, points)| *points -= wrong);
        let ruling = if clue.reasons.is_empty() {
            ruling
        } else {
            ruling.because(Notice::Hint).showing(clue)
        };
        if self.misses > 3 { ruling.because(Notice::CanShow) } else { ruling }
    }

    pub(super) fn hint(&mut self) -> Option<Feedback> {
        let evidence = self.clue(self.hint_level)?;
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
                if shown == 0 && !matches!(answer, Answer::Move(_)) {
                    reasons.extend(feedback.reasons);
                    return Feedback { verdict: None, reasons, ..feedback };
                }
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
                let frames = self.frames(&before, &self.game, self.marks.clone(), is_numbered);
                return Feedback {
                    verdict: None,
                    frames: purpose::shown_on(frames, &reasons),
                    reasons,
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

//! The tutor's reasons, as paragraphs.

use super::catalogue::{Words, say};
use crate::tutor::game::Remark;
use crate::tutor::reason::{Notice, Reason};
use crate::tutor::{Feedback, Verdict};

impl Words {
    pub(crate) fn verdict(&self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Correct => say!(self, "verdict-correct"),
            Verdict::SoFar => say!(self, "verdict-so-far"),
            Verdict::Good => say!(self, "verdict-good"),
            Verdict::NotYet => say!(self, "verdict-not-yet"),
            Verdict::Illegal => say!(self, "verdict-illegal"),
        }
    }

    /// The engine's sentences run on. Each of the teacher's texts is a paragraph of its own.
    pub(crate) fn reasons(&self, reasons: &[Reason]) -> Vec<String> {
        let (mut paragraphs, mut was_remark) = (Vec::<String>::new(), false);
        for reason in reasons {
            let text = self.reason(reason);
            let stands_apart = match reason {
                _ if text.is_empty() => continue,
                Reason::Teacher(_)
                | Reason::Notice(
                    Notice::Hint
                    | Notice::Variations(_)
                    | Notice::MainLine
                    | Notice::VariationEnds
                    | Notice::Guess(_)
                    | Notice::Guessed { .. },
                ) => true,
                Reason::Game(remark) => {
                    !matches!(remark, Remark::OfferBack | Remark::Toggled { .. })
                }
                _ => was_remark,
            };
            let mut lines = text.lines().map(str::to_owned);
            if let Some(open) = paragraphs.pop_if(|_| !stands_apart) {
                paragraphs.push(self.paragraph([open].into_iter().chain(lines.next())));
            }
            paragraphs.extend(lines);
            was_remark = matches!(reason, Reason::Game(_));
        }
        paragraphs
    }

    /// Paragraphs, one to a line. The first starts with the verdict, if there is one.
    pub(crate) fn feedback(&self, feedback: &Feedback) -> String {
        let verdict = feedback.verdict.map(|verdict| self.verdict(verdict));
        self.paragraph(verdict.into_iter().chain([self.reasons(&feedback.reasons).join("\n")]))
    }

    fn reason(&self, reason: &Reason) -> String {
        match reason {
            Reason::Teacher(words) => words.clone(),
            Reason::Event(event) => self.event(event),
            Reason::Fact(fact) => self.fact(fact),
            Reason::Slip(slip) => self.slip(slip),
            Reason::Mistake(mistake) => self.mistake(mistake),
            Reason::Purpose(purpose) => self.purpose(purpose),
            Reason::Ending(ending) => self.ending(ending),
            Reason::Clue(clue) => self.clue(clue),
            Reason::Notice(notice) => self.notice(notice),
            Reason::Game(remark) => self.remark(remark),
        }
    }
}

#[cfg(test)]
impl Feedback {
    pub(crate) fn text(&self) -> String {
        Words::english().feedback(self)
    }
}

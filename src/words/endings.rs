//! The pages at the end of a lesson, a practice or a game, and the review.

use std::collections::BTreeSet;

use super::catalogue::{Words, say};
use crate::content::Rating;
use crate::rules::{Colour, Played};
use crate::tutor::game::{Commentary, Cost, TurningPoint};
use crate::tutor::reason::Event;
use crate::tutor::{Headline, Mastery, Scorecard};

impl Words {
    pub(super) fn headline(&self, headline: &Headline) -> String {
        match *headline {
            Headline::EndOf(ref title) => say!(self, "end-of-lesson", title),
            Headline::EndOfPuzzles => say!(self, "end-of-puzzles"),
            Headline::EndOfReview => say!(self, "review-end"),
            Headline::PracticeDone => say!(self, "end-of-practice"),
            Headline::TimeUp => say!(self, "end-of-time"),
            Headline::NoResult => say!(self, "game-no-result"),
            Headline::Result { winner: None, .. } => say!(self, "result-draw"),
            Headline::Result { winner: Some(colour), learner: None } => {
                say!(self, "game-winner", colour)
            }
            Headline::Result { winner, learner } if winner == learner => say!(self, "game-won"),
            Headline::Result { .. } => say!(self, "game-lost"),
        }
    }

    /// Nothing, if nothing was asked.
    pub(crate) fn scorecard(&self, card: Scorecard) -> String {
        let Scorecard { first_try: clean, solved, shown, skipped } = card;
        let sentences = [
            (card.total(), say!(self, "first-tries", clean, total = card.total())),
            (solved, say!(self, "later-tries", solved)),
            (shown, say!(self, "answers-shown", shown)),
            (skipped, say!(self, "steps-skipped", skipped)),
        ];
        self.paragraph(
            sentences.into_iter().filter_map(|(count, sentence)| (count > 0).then_some(sentence)),
        )
    }

    /// Each kind that is in a trail, from the best, with its name.
    pub(crate) fn trail_legend(&self, trail: &[Mastery]) -> Vec<(Mastery, String)> {
        let kinds: BTreeSet<Mastery> = trail.iter().copied().collect();
        kinds.into_iter().rev().map(|kind| (kind, self.mastery(kind))).collect()
    }

    fn mastery(&self, mastery: Mastery) -> String {
        match mastery {
            Mastery::Open => say!(self, "mastery-open"),
            Mastery::Skipped => say!(self, "mastery-skipped"),
            Mastery::Shown => say!(self, "mastery-shown"),
            Mastery::Read => say!(self, "mastery-read"),
            Mastery::Solved => say!(self, "mastery-solved"),
            Mastery::FirstTry => say!(self, "mastery-first-try"),
        }
    }

    /// Such as "25 to 20 kyu".
    pub(crate) fn band(&self, rating: Rating) -> String {
        let (weakest, strongest) = rating.kyu_band();
        say!(self, "kyu-band", weakest, strongest)
    }

    /// `lead` is Black's.
    pub(super) fn lead(&self, lead: i32) -> String {
        let colour = if lead > 0 { Colour::Black } else { Colour::White };
        match lead.unsigned_abs() {
            0 | 1 => say!(self, "lead-level"),
            points => say!(self, "lead-ahead", colour, points),
        }
    }

    pub(super) fn commentary(&self, commentary: Commentary) -> String {
        match commentary {
            Commentary::Opening(points) => say!(self, "review-opening", points),
            Commentary::Played(played) => self.event(&Event::Line(vec![played])),
            Commentary::Lead(lead) => self.lead(lead),
            Commentary::Listed(TurningPoint {
                played: Played { number, colour, action: point, .. },
                better,
                cost,
            }) => match cost {
                Cost::Proved(goal) => {
                    say!(self, "review-listed-proved", number, colour, point, goal)
                }
                Cost::Estimated(points) => {
                    say!(self, "review-listed-estimated", number, colour, point, points, better)
                }
            },
            Commentary::Reached(TurningPoint {
                played: Played { colour, action: point, .. },
                better,
                cost,
            }) => match cost {
                Cost::Proved(goal) => {
                    say!(self, "review-reached-proved", colour, point, goal, better)
                }
                Cost::Estimated(points) => {
                    say!(self, "review-reached-estimated", colour, point, points, better)
                }
            },
        }
    }
}

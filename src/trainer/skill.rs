//! The learner's rating (Glicko-2), from the first meeting with each rated puzzle.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::History;
use super::memory::Grade;
use crate::content::{Library, Rating};
use crate::tutor::Passage;

const START: Glicko2Rating = Glicko2Rating { rating: 750.0, deviation: 700.0, volatility: 0.06 };
const LOWEST: f64 = 100.0;
/// While the rating is unsure, one slip on an easy puzzle would otherwise cost most of it.
const LARGEST_STEP: f64 = 300.0;
/// A puzzle's rating is itself an estimate.
const PUZZLE_DEVIATION: f64 = 80.0;
/// A puzzle this far below the learner is solved three times in four.
const COMFORT: f64 = 195.0;
/// Until the deviation has fallen to this, puzzles are pitched nearer the rating, which finds it sooner.
const SETTLED: f64 = 130.0;

pub(crate) struct Skill {
    now: Glicko2Rating,
    /// The rating after each puzzle that counted.
    pub course: Vec<Rating>,
}

impl Skill {
    pub(crate) fn of(history: &History, library: &Library) -> Self {
        let mut skill = Self { now: START, course: Vec::new() };
        for (grade, Rating(rating)) in history.first_meetings(library) {
            let puzzle =
                Glicko2Rating { rating: rating.into(), deviation: PUZZLE_DEVIATION, ..START };
            let outcome = match grade {
                Grade::Missed => Outcomes::LOSS,
                Grade::Hinted => Outcomes::DRAW,
                Grade::Clean => Outcomes::WIN,
            };
            let before = skill.now.rating;
            skill.now =
                glicko2_rating_period(&skill.now, &[(puzzle, outcome)], &Glicko2Config::new());
            skill.now.rating =
                skill.now.rating.clamp(before - LARGEST_STEP, before + LARGEST_STEP).max(LOWEST);
            skill.course.push(skill.rating());
        }
        skill
    }

    pub(crate) fn rating(&self) -> Rating {
        Rating(self.now.rating.round() as u32)
    }

    /// `None` until a puzzle has counted.
    pub(crate) fn passage(&self) -> Option<Passage> {
        let is_settled = self.now.deviation <= SETTLED;
        (!self.course.is_empty()).then(|| Passage::Rating { rating: self.rating(), is_settled })
    }

    /// The rating of the puzzle that suits the learner now.
    pub(crate) fn aim(&self) -> Rating {
        let doubt = ((self.now.deviation - SETTLED) / (START.deviation - SETTLED)).clamp(0.0, 1.0);
        let comfort = if self.course.is_empty() { COMFORT } else { COMFORT * (1.0 - doubt.sqrt()) };
        Rating((self.now.rating - comfort) as u32)
    }
}

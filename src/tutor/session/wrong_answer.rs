//! A wrong answer as the learner's log keeps it, for a teacher's report.

use super::Session;
use crate::rules::{Move, Symmetry};
use crate::tutor::Answer;

/// As it would be typed on the teacher's own diagram, however the board was turned for the learner.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
pub(crate) struct WrongAnswer {
    pub answer: String,
    /// The moves of the step that came before it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub line: String,
}

impl Session {
    /// For the answer that has just been a `mistake`.
    pub(crate) fn wrong_answer(&self, answer: Answer) -> Option<WrongAnswer> {
        let exercise = self.exercise.as_ref().ok()?;
        let (game, turned) = (exercise.game(), self.item.step(self.index).turned_by);
        let size = game.board().size();
        let upright = turned.size(size);
        let back = Symmetry::all().find(|back| {
            let returns = |point| back.point(size, turned.point(upright, point)) == point;
            upright.points().iter().all(returns)
        })?;
        let action = |action: Move| {
            action.point().map_or(action, |point| Move::Place(back.point(size, point)))
        };
        let answer = match answer {
            Answer::Move(played) => Answer::Move(action(played)),
            Answer::Points(points) => Answer::Points(back.points(size, points)),
            other => other,
        };
        let earlier = game.moves().skip(exercise.start().moves().len());
        let line: Vec<String> = earlier.map(|played| action(played.action).to_string()).collect();
        Some(WrongAnswer {
            answer: exercise.prompt().spell(answer).to_string(),
            line: line.join(" "),
        })
    }
}

//! A reviewed game, to be stepped through.

use super::review::{Review, TurningPoint, after};
use crate::content::Window;
use crate::rules::{Played, PointSet};
use crate::tutor::{Command, Headline, Mark, Passage, Phase, Place, Prompt, Scene, Title, View};

/// What stands beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Commentary {
    /// How many turning points there are.
    Opening(usize),
    Listed(TurningPoint),
    /// The board shows the move, and marks the better one.
    Reached(TurningPoint),
    Played(Played),
    /// Black's estimated lead.
    Lead(i32),
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Graph {
    /// Black's estimated lead at the start, and after each move.
    pub leads: Vec<i32>,
    /// These count the moves made.
    pub shown: usize,
    pub turning_points: Vec<usize>,
}

pub(crate) struct Replay {
    review: Review,
    shown: usize,
    /// The last turning point has been left behind.
    pub is_finished: bool,
}

impl Replay {
    pub(crate) const fn new(review: Review) -> Self {
        Self { review, shown: 0, is_finished: false }
    }

    fn stops(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.review.turning_points.iter().map(|point| point.played.number)
    }

    pub(crate) fn handle(&mut self, command: Command) {
        let next = self.stops().find(|&stop| stop > self.shown);
        let earlier = self.stops().rfind(|&stop| stop < self.shown);
        match command {
            Command::Back if self.is_finished => self.is_finished = false,
            Command::Back => self.shown = earlier.unwrap_or(0),
            Command::Forward => self.shown = (self.shown + 1).min(self.review.game.moves().len()),
            Command::Undo => self.shown = self.shown.saturating_sub(1),
            Command::Next => {
                (self.shown, self.is_finished) = (next.unwrap_or(self.shown), next.is_none())
            }
            Command::Review => self.is_finished = true,
            _ => {}
        }
    }

    pub(crate) fn view(&self) -> View {
        if self.is_finished {
            let end = View::new(Phase::Finished, Title::GameReview, Place::Move(self.shown));
            return View {
                say: vec![Passage::Headline(Headline::EndOfReview)],
                commands: vec![Command::Back],
                ..end
            };
        }
        let (Review { game, leads, turning_points, .. }, shown) = (&self.review, self.shown);
        let (total, game) = (game.moves().len(), after(game, shown));
        let reached = turning_points.iter().find(|point| point.played.number == shown);
        let comments = match game.last_move() {
            None => [Commentary::Opening(turning_points.len())]
                .into_iter()
                .chain(turning_points.iter().copied().map(Commentary::Listed))
                .collect(),
            Some(played) => vec![
                reached.copied().map_or(Commentary::Played(played), Commentary::Reached),
                Commentary::Lead(leads[shown]),
            ],
        };
        let marks = [
            (Mark::Captured, game.last_move().map(|played| played.captured).unwrap_or_default()),
            (
                Mark::Better,
                reached.and_then(|point| point.better.point()).into_iter().collect::<PointSet>(),
            ),
        ];
        let commands = [
            (Command::Forward, shown < total),
            (Command::Undo, shown > 0),
            (Command::Back, shown > 0),
            (Command::Next, true),
            (Command::Review, !self.review.moments.is_empty()),
        ];
        View {
            say: comments.into_iter().map(Passage::Replay).collect(),
            prompt: Prompt::Replay { shown, total },
            scene: Some(Scene::of(&game, Window::whole(game.board().size())).marked(marks)),
            commands: commands
                .into_iter()
                .filter_map(|(command, works)| works.then_some(command))
                .collect(),
            shows_liberties: true,
            graph: Some(Graph {
                leads: leads.clone(),
                shown,
                turning_points: self.stops().collect(),
            }),
            ..View::new(Phase::Reviewing, Title::GameReview, Place::Move(shown))
        }
    }
}

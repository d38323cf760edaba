//! A position in the editor, and the solver's word on it.

use crate::content::{Window, two_groups};
use crate::rules::{Board, PointSet};
use crate::solver::{Breadth, Goal, Limits, Position, Problem, Solver};
use crate::tutor::{Mark, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sketch {
    pub board: Board,
    pub window: Window,
    /// A lesson step may have none.
    pub goal: Option<Goal>,
    pub target: PointSet,
    pub region: Option<PointSet>,
}

/// The solver's word on a sketch.
pub(crate) struct Survey {
    pub marks: Vec<(Mark, PointSet)>,
    pub summary: String,
}

impl Sketch {
    pub(super) fn problem(&self) -> Option<(Problem, Position)> {
        let (goal, defender) = (self.goal?, self.board.at(self.target.first()?)?);
        let to_play = goal.counterpart(defender);
        (!goal.is_link() || two_groups(&self.board, goal, self.target).is_ok()).then_some(())?;
        Some((
            Problem { goal, defender, target: self.target, region: self.region },
            Position::new(self.board, to_play),
        ))
    }

    pub(crate) fn scene(&self) -> Scene {
        Scene::new(self.board, self.window).marked([(Mark::Focus, self.target)])
    }

    pub(crate) fn survey(&self, limits: Limits) -> Survey {
        let Some((problem, position)) = self.problem() else {
            return Survey {
                marks: Vec::new(),
                summary: "Choose a goal and a target to see the solver's verdict.".into(),
            };
        };
        let solution =
            Solver::new(&self.board, problem, limits).solution(&position, Breadth::EveryMove);
        let elsewhere = solution.moves.last().and_then(|&(_, fate)| fate);
        let notable = solution
            .moves
            .iter()
            .filter(|&&(_, fate)| problem.goal.is_life_and_death() || fate != elsewhere);
        let marks = notable
            .filter_map(|&(action, fate)| Some((Mark::Fate(fate), action.point()?.into())))
            .collect();
        let verdict = match solution.outcome {
            None => "The position is too large for the solver.".to_owned(),
            Some(fate) if problem.goal.role().fails_with(fate) => {
                format!("There is no solution: the result is {fate}.")
            }
            Some(fate) if elsewhere == Some(fate) => {
                format!("No move is needed: the result is {fate} after a pass too.")
            }
            Some(fate) => format!(
                "The result is {fate}. Right: {}.",
                solution.correct.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
            ),
        };
        let frame = if solution.frame.is_empty() {
            ""
        } else {
            " The wall is open, so a frame is assumed."
        };
        Survey { marks, summary: format!("{} to play. {verdict}{frame}", position.to_play) }
    }
}

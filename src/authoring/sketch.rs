//! A position in the editor, and the solver's word on it.

use crate::content::{Sign, Signs, Window, two_groups};
use crate::rules::{Board, Colour, Point, PointSet};
use crate::solver::{Breadth, Goal, Limits, Position, Problem, Solver};
use crate::tutor::{Mark, Scene};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sketch {
    pub board: Board,
    pub window: Window,
    pub signs: Signs,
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

    /// The solver's marks give way to the teacher's signs.
    pub(crate) fn scene(&self, survey: Option<&Survey>) -> Scene {
        let verdicts = survey.iter().flat_map(|survey| survey.marks.clone()).collect::<Vec<_>>();
        let scene = Scene::new(self.board, self.window).marked([(Mark::Focus, self.target)]);
        scene.marked(verdicts).signed(&self.signs)
    }

    /// Whether it is the same but for the part of the board in view.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        Self { window: other.window, ..self.clone() } == *other
    }

    pub(super) fn next_letter(&self) -> Option<Sign> {
        let is_free = |letter: &char| {
            let spellings = [*letter, letter.to_ascii_lowercase()].map(Sign::Letter);
            !self.signs.values().any(|sign| spellings.contains(sign))
        };
        ('A'..='Z').find(is_free).map(Sign::Letter)
    }

    /// The number after the highest, and the side that would play it.
    pub(super) fn next_number(&self) -> (Sign, Colour) {
        let numbers = self.signs.iter().filter_map(|(&point, &sign)| match sign {
            Sign::Number(number) => Some((number, point)),
            _ => None,
        });
        let last: Option<(u16, Point)> = numbers.max();
        let colour = last.and_then(|(_, point)| self.board.at(point)).map(Colour::opponent);
        let number = last.map_or(1, |(number, _)| (number + 1).min(999));
        (Sign::Number(number), colour.unwrap_or(Colour::Black))
    }

    pub(crate) fn survey(&self, limits: Limits) -> Survey {
        let Some((problem, position)) = self.problem() else {
            return Survey {
                marks: Vec::new(),
                summary: if self.goal.is_some_and(Goal::is_link) {
                    "Choose two targets of one colour, a stone of each group.".into()
                } else {
                    "Choose a goal and a target to see the solver's verdict.".into()
                },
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

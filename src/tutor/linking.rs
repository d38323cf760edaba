//! `connect` where it is no fight: a solid join is right, and so is a link that cannot be cut.

use super::feedback::{Evidence, Ruling};
use super::judge::Judge;
use super::move_task::MoveTask;
use super::reason::{Clue, Notice};
use super::scene::{Mark, Marks};
use super::{Answer, Verdict, narration};
use crate::content::{Aim, Step};
use crate::rules::{Game, Move, Point, PointSet};
use crate::solver::{Limits, Position, Problem, Solver};

pub(super) struct Linking {
    join: MoveTask,
    solver: Solver,
    /// The lesson goes on from the solid join, whichever right move is played.
    needs_solid: bool,
}

impl Linking {
    pub(super) fn new(join: MoveTask, aim: Aim, step: &Step, game: &Game, limits: Limits) -> Self {
        let Aim { goal, target, region, .. } = aim;
        let problem = Problem { goal, defender: game.to_play(), target, region };
        let needs_solid = step.is_continued || step.reply.is_some();
        Self { join, solver: Solver::new(game.board(), problem, limits), needs_solid }
    }

    /// Whether the opponent, moving first, is proved unable to cut.
    fn holds(&mut self, position: &Position) -> bool {
        self.solver.verdict(position) == Ok(Some(self.solver.problem().goal.role().best()))
    }

    /// The points between the groups where, thanks to the stone at `point`, a cutting stone would be
    /// in atari or could not be played.
    fn mouths(&self, point: Point, after: &Game) -> PointSet {
        let (board, target) = (after.board(), self.solver.problem().target);
        let between = target
            .iter()
            .fold(board.size().neighbours(point), |shared, stone| shared & board.liberties(stone));
        let is_guarded = |&cut: &Point| {
            after.preview(Move::Place(cut)).ok().is_none_or(|own| own.liberties(cut).len() == 1)
        };
        between.iter().filter(is_guarded).collect()
    }

    /// Where the stones could not be cut before the move either, it must do something for them.
    fn loose_link(&mut self, game: &Game, point: Point, after: &Game) -> Option<Evidence> {
        let mouths = self.mouths(point, after);
        let ways = |game: &Game| {
            let liberties =
                self.solver.problem().target.iter().map(|own| game.board().liberties(own));
            liberties.reduce(|one, other| one & other).unwrap_or_default().len()
        };
        let is_shapely = !mouths.is_empty() || ways(after) > ways(game).max(1);
        let is_needed = |solver: &mut Solver| {
            let best = solver.problem().goal.role().best();
            solver
                .verdict(&Position::of(game).passed())
                .is_ok_and(|own| own.is_some_and(|fate| fate != best))
        };
        (self.holds(&Position::of(after)) && (is_shapely || is_needed(&mut self.solver))).then(
            || {
                let cutter = after.to_play();
                Evidence::of(Notice::CannotBeCut(cutter))
                    .mark(Mark::Focus, self.solver.problem().target)
            },
        )
    }
}

impl Judge for Linking {
    fn judge(&mut self, game: &Game, answer: Answer, after: &Game) -> Option<Ruling> {
        let solid = self.join.judge(game, answer, after)?;
        let (Verdict::NotYet, Answer::Move(Move::Place(point))) = (solid.verdict, answer) else {
            return Some(solid);
        };
        let Some(link) = self.loose_link(game, point, after) else { return Some(solid) };
        let ruling = Ruling::new(Verdict::Correct).showing(narration::own_move(after).then(link));
        match self.join.solution(game).filter(|_| self.needs_solid) {
            Some(Answer::Move(action)) => {
                let mut joined = game.clone();
                joined.play(action).ok()?;
                Some(ruling.because(Notice::GoesOnSolid(action)).leading_to(joined))
            }
            _ => Some(ruling.leading_to(after.clone())),
        }
    }

    fn solution(&mut self, game: &Game) -> Option<Answer> {
        self.join.solution(game)
    }

    fn idea(&mut self, game: &Game) -> Clue {
        self.join.idea(game)
    }

    fn marks(&self, game: &Game) -> Marks {
        self.join.marks(game)
    }
}

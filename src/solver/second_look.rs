//! Tests a verdict in the open by reading each move by itself.
//!
//! One search of them all is given up on its estimates, and can stop short of the move that works.

use super::claim::Reading;
use super::limits::Budget;
use super::{Basis, Breadth, Finding, Position, Solver, Unknown};
use crate::rules::Move;

impl Solver {
    /// As `finding`, but a verdict that needs a second look must also have a move that survives one.
    pub(crate) fn upheld(&mut self, position: &Position) -> Result<Finding, Unknown> {
        let finding = self.finding(position)?;
        let is_holder = self.problem().role(position.to_play) != self.problem().goal.challenger();
        if is_holder && self.needs_second_look(finding) {
            self.solution(position, Breadth::First);
        }
        self.finding(position)
    }

    /// `first`, or what the challenger gets by a move near the fight, if that is more.
    pub(super) fn second_look(
        &mut self,
        position: &Position,
        first: Reading,
        budget: &mut Budget,
    ) -> Result<Reading, Unknown> {
        let role = self.problem().role(position.to_play);
        if role != self.problem().goal.challenger() || !self.needs_second_look(first.finding) {
            return Ok(first);
        }
        let mut best = first;
        for action in self.nearby(&position.board).iter().map(Move::Place) {
            let Some(next) = position.after(action) else { continue };
            best = best.or_better(self.reading_within(&next, budget)?, role, action);
            if best.is_sure_win(role) {
                break;
            }
        }
        Ok(best)
    }

    /// A likely verdict gets one only in the learner's favour: the lines that refute wrong moves are
    /// full of such verdicts, and would take too long.
    fn needs_second_look(&self, Finding { fate, basis, .. }: Finding) -> bool {
        let goal = self.problem().goal;
        let holder = goal.challenger().other();
        !goal.is_life_and_death()
            && fate == holder.best()
            && (basis == Basis::Unrefuted || (basis == Basis::Likely && goal.role() == holder))
    }
}

//! The solver knows only the simple ko rule. Superko also forbids taking one stone back after giving two.

use super::Reader;
use crate::rules::{Game, Illegal, Move, Point};
use crate::solver::{Fate, Position, Unknown};

/// A capture of the stones just played, after which superko forbids the only answer.
pub(super) struct BrokenCycle {
    pub taken: Game,
    pub answer: Point,
    pub why: Illegal,
}

impl Reader {
    /// For a move that the solver holds to keep `fate`.
    pub(super) fn broken_cycle(
        &mut self,
        after: &Game,
        fate: Fate,
    ) -> Result<Option<BrokenCycle>, Unknown> {
        let Some(cycle) = cycle(after) else { return Ok(None) };
        let (position, role) = (Position::of(&cycle.taken), self.role(&cycle.taken));
        for action in self.solver.moves(&position) {
            if let (Ok(_), Some(next)) = (cycle.taken.preview(action), position.after(action))
                && self.solver.secures(&next, role, fate)?
            {
                return Ok(None);
            }
        }
        Ok(Some(cycle))
    }
}

fn cycle(after: &Game) -> Option<BrokenCycle> {
    let (stone, mut taken) = (after.last_move()?.action.point()?, after.clone());
    taken.play(Move::Place(after.board().liberties(stone).only()?)).ok()?;
    let answer = taken.refused(|why| matches!(why, Illegal::Superko { .. })).first()?;
    let why = taken.preview(Move::Place(answer)).err()?;
    Some(BrokenCycle { taken, answer, why })
}

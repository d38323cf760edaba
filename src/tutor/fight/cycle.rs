//! The solver knows only the simple ko rule. Superko also forbids taking one stone back after giving two.

use super::Reader;
use crate::rules::{Game, Illegal, Move, Point};
use crate::solver::{Fate, Unknown};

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
        Ok(self.legal_way(&cycle.taken, fate, [])?.is_none().then_some(cycle))
    }
}

fn cycle(after: &Game) -> Option<BrokenCycle> {
    let (stone, mut taken) = (after.last_move()?.action.point()?, after.clone());
    taken.play(Move::Place(after.board().liberties(stone).only()?)).ok()?;
    let answer = taken.refused(|why| matches!(why, Illegal::Superko { .. })).first()?;
    let why = taken.preview(Move::Place(answer)).err()?;
    Some(BrokenCycle { taken, answer, why })
}

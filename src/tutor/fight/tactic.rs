//! What the first move of a proof does, for a hint that stops short of the move.

use super::{Reader, reader};
use crate::rules::grid::Grid;
use crate::rules::{Game, Move};
use crate::solver::{Goal, Position};
use crate::tutor::reason::Tactic;

pub(super) fn of_best_move(reader: &mut Reader, game: &Game) -> Option<Tactic> {
    let point = reader.next_move(game, 0).ok()?.point()?;
    let mut after = game.clone();
    reader::play(&mut after, Move::Place(point));
    let (board, mover) = (after.board(), game.to_play());
    let neighbours = board.size().neighbours(point);
    let target = reader.target(game.board());
    let is_liberty = target.is_some_and(|group| group.liberties.contains(point));
    let is_inside =
        reader.solver.eye_space(&Position::of(game)).is_some_and(|room| room.contains(point));
    let joins = board.size().parts_meeting(game.board().stones(mover), neighbours).count() > 1;
    Some(match reader.solver.problem().goal {
        _ if !after.last_move()?.captured.is_empty() => Tactic::Capture,
        _ if board.liberties(point).len() == 1 => Tactic::Sacrifice,
        Goal::Capture if is_liberty && target?.liberties.len() == 2 => Tactic::Atari,
        Goal::Capture if is_liberty => Tactic::FillLiberty,
        Goal::Capture => Tactic::Net,
        Goal::Save if is_liberty && joins => Tactic::Connect,
        Goal::Save if is_liberty => Tactic::Extend,
        Goal::Save => Tactic::Counterattack,
        Goal::Kill if is_inside => Tactic::PlayInside,
        Goal::Kill => Tactic::Reduce,
        Goal::Live if is_inside => Tactic::Divide,
        Goal::Live => Tactic::Widen,
        Goal::Connect => Tactic::Bridge,
        Goal::Cut => Tactic::Block,
    })
}

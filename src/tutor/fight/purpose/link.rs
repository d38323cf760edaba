//! What a move does in a fight to join two groups, or to part them.

use super::{Ply, Reader};
use crate::rules::grid::Grid;
use crate::rules::{Move, Point};
use crate::solver::Solver;
use crate::tutor::purpose::Effect;

const MOST_TRIES_TOLD: usize = 2;

/// The name that the move has from the stones around it.
pub(super) fn shape(reader: &Reader, ply: &Ply) -> Option<Effect> {
    let (board, size) = (ply.board(), ply.board().size());
    let (others, problem) = (board.stones(ply.after.to_play), reader.solver.problem());
    let other_at =
        |right: i8, up: i8| ply.point.offset(right, up).filter(|&at| others.contains(at));
    if ply.mover() != problem.defender {
        let sides = other_at(-1, 0).zip(other_at(1, 0)).or(other_at(0, 1).zip(other_at(0, -1)));
        let is_alone = board.group(ply.point).len() == 1;
        return sides.filter(|_| is_alone).map(|(one, other)| Effect::Wedges(one, other));
    }
    let depth = size.depth(ply.point);
    let above = (size.neighbours(ply.point) & others).iter().find(|&at| size.depth(at) > depth);
    above.filter(|_| depth <= 1).map(Effect::Underneath)
}

/// The other side's tries beside the move that would work if ignored, each with its answer.
pub(super) fn answers(reader: &mut Reader, ply: &Ply) -> Option<Effect> {
    let (size, problem) = (ply.board().size(), *reader.solver.problem());
    let role = problem.role(ply.mover());
    let met = |tried: &Ply| {
        let is_threat = |solver: &mut Solver| {
            solver.secures(&tried.after.passed(), role, role.best()) == Ok(false)
        };
        reader.solver.hastily(is_threat).then_some(())?;
        let answer = reader.solver.briefly(|solver| solver.best_move(&tried.after)).ok()??;
        let Move::Place(answer) = answer else { return None };
        reader
            .plainly(&Ply::of(tried.after, answer)?.after, role.best())
            .then_some((tried.point, answer))
    };
    let beside = size.beside(ply.point.into());
    let points = beside.iter().chain(size.diagonals(ply.point).iter());
    let mut tries: Vec<Ply> = points.filter_map(|point| Ply::of(ply.after, point)).collect();
    // A stone that can only be captured is worth a word where it is the one way to cut.
    if ply.mover() != problem.defender || tries.iter().any(|tried| tried.sacrifice().is_none()) {
        tries.retain(|tried| tried.sacrifice().is_none());
    }
    let ways: Vec<(Point, Point)> = tries.iter().filter_map(met).take(MOST_TRIES_TOLD).collect();
    (!ways.is_empty()).then_some(Effect::Holds { ways, is_link: ply.mover() == problem.defender })
}

//! What a move does in a fight to capture stones.

use super::{Ply, Reader, shortage};
use crate::analysis::new_ataris;
use crate::rules::grid::Grid;
use crate::rules::{Board, Point, PointSet};
use crate::solver::{Fate, Position, Problem};
use crate::tutor::fight::race;
use crate::tutor::purpose::Effect;
use crate::tutor::reason::Group;

/// With fewer runs from atari than this, a chase is not yet a ladder.
const LADDER_RUNS: usize = 2;

pub(super) fn effect(reader: &mut Reader, line: &[Ply]) -> Option<Effect> {
    let ply = line.first()?;
    if ply.mover() == reader.solver.problem().defender {
        broken_ladder(reader, line).or_else(|| defence(reader, line))
    } else if reader.is_taken(ply.board()) {
        let before = &ply.before.board;
        let own = before.size().flood(ply.point.into(), before.stones(ply.mover()).with(ply.point));
        let is_breathless = (before.liberties_of(own) - own).is_empty();
        Some(Effect::Takes { stones: ply.captured().len(), is_breathless })
    } else {
        shortage::snapback(ply)
            .or_else(|| double_atari(reader, ply))
            .or_else(|| throw_in(reader, ply))
            .or_else(|| shortage::cannot_connect(ply).filter(|effect| is_on_target(reader, effect)))
            .or_else(|| is_ladder(reader, line).then_some(Effect::Ladder))
            // The count does not say which liberty to fill, so a cut is the better reason.
            .or_else(|| race::won_by(reader, line).map(|race| cut(reader, ply).unwrap_or(race)))
            .or_else(|| net(reader, ply))
            .or_else(|| cut(reader, ply))
            .or_else(|| shortage::rescue(ply))
            .or_else(|| atari(reader, ply))
            .or_else(|| block(reader, ply))
    }
}

fn is_on_target(reader: &Reader, effect: &Effect) -> bool {
    matches!(effect, Effect::CannotConnect(group) if group.stones.meets(reader.solver.problem().target))
}

/// A stone of another group that the move joins to this one.
fn friend(ply: &Ply, group: &Group) -> Option<Point> {
    let touched = ply.board().size().neighbours(ply.point) & ply.before.board.stones(group.colour);
    let liberties = |&stone: &Point| ply.before.board.liberties(stone).len();
    (touched - group.stones).iter().max_by_key(liberties).filter(|_| touched.meets(group.stones))
}

/// The target's group that the move touches, or else its weakest.
fn target_of(reader: &Reader, ply: &Ply) -> Option<Group> {
    let board = &ply.before.board;
    let touched =
        board.groups_at(reader.solver.problem().target) & board.size().neighbours(ply.point);
    let named = board.groups_at(touched) & reader.solver.problem().target;
    Group::weakest(board, named).or_else(|| reader.target(board))
}

fn defence(reader: &mut Reader, line: &[Ply]) -> Option<Effect> {
    let ply = line.first()?;
    let (board, target) = (ply.board(), target_of(reader, ply)?);
    let (had, has) = (target.liberties.len(), board.liberties(target.stone).len());
    if !ply.captured().is_empty() && has > had {
        return Some(Effect::BreaksOut(has - had));
    }
    let besiegers =
        board.size().beside(board.group(target.stone)) & board.stones(ply.after.to_play);
    let touched = board.groups_at(besiegers) & board.size().neighbours(ply.point);
    let pressed = Group::weakest(board, touched).filter(|group| group.liberties.len() < has);
    shortage::snapback(ply)
        .or_else(|| friend(ply, &target).map(Effect::Connects))
        .or_else(|| (has > had.max(2)).then(|| Effect::Runs(has - had)))
        .or_else(|| race::won_by(reader, line))
        .or_else(|| pressed.map(Effect::Counterattacks))
}

/// How many moves at the start of a line run straight out of atari, each after the other side's answer.
fn runs<'a>(reader: &Reader, flights: impl Iterator<Item = &'a Ply>) -> usize {
    let is_run = |ply: &&Ply| {
        let target = reader.target(&ply.before.board);
        ply.captured().is_empty()
            && ply.board().size().depth(ply.point) > 0
            && target.is_some_and(|group| group.liberties.only() == Some(ply.point))
    };
    flights.take_while(is_run).count()
}

fn is_ladder(reader: &Reader, line: &[Ply]) -> bool {
    let flights = || line.iter().skip(1).step_by(2);
    let is_from_atari = |ply: &Ply| {
        reader.target(&ply.before.board).is_some_and(|group| group.liberties.len() == 1)
    };
    runs(reader, flights()) >= LADDER_RUNS
        && flights().all(is_from_atari)
        && line.last().is_some_and(|last| reader.is_taken(last.board()))
}

/// The stone in the ladder's way: without it, the target would be caught.
fn broken_ladder(reader: &Reader, line: &[Ply]) -> Option<Effect> {
    let (start, problem) = (line.first()?.before, *reader.solver.problem());
    let (board, count) = (&start.board, runs(reader, line.iter().step_by(2)));
    let last = line.get(2 * count.checked_sub(1)?).filter(|_| count >= LADDER_RUNS)?;
    board.size().parts(board.groups_at(problem.target)).nth(1).is_none().then_some(())?;
    let others = board.stones(problem.defender) - board.groups_at(problem.target);
    // Stones that join others on the way are connecting, and in no ladder.
    let joins = |ply: &Ply| board.size().neighbours(ply.point).meets(others);
    (!line.iter().step_by(2).take(count - 1).any(joins)).then_some(())?;
    let near = board.size().around(board.size().around(last.point.into())) & others;
    let nearest =
        |group: PointSet| (group & near).iter().min_by_key(|stone| stone.distance(last.point));
    let mut stones: Vec<Point> =
        board.size().parts_meeting(others, near).filter_map(nearest).collect();
    stones.sort_by_key(|stone| stone.distance(last.point));
    let pair: PointSet = stones.iter().copied().take(2).collect();
    let breaks = |&stones: &PointSet| {
        let without = board.without(board.groups_at(stones));
        is_caught(reader, &without, problem, Position::new(without, start.to_play))
    };
    let singles = stones.into_iter().map(PointSet::from);
    singles.chain((pair.len() == 2).then_some(pair)).find(breaks).map(Effect::LadderBroken)
}

fn is_caught(reader: &Reader, board: &Board, problem: Problem, position: Position) -> bool {
    reader.solver.aside(board, problem).fate(&position) == Ok(Fate::Dead)
}

/// A stone offered where the target would join others, whose capture costs the target that liberty.
fn throw_in(reader: &Reader, ply: &Ply) -> Option<Effect> {
    let taken = shortage::bait_taken(ply).filter(|taken| taken.captured().len() == 1)?;
    let group = reader.target(taken.board())?;
    let is_between = ply.touches(group.colour).count() > 1;
    let is_short = group.liberties.len() <= 2 && group.liberties.contains(ply.point);
    (is_between && is_short && ply.sacrifice().is_some() && taken.after.ko.is_none())
        .then_some(Effect::Shortens { bait: taken.point, group })
}

fn double_atari(reader: &Reader, ply: &Ply) -> Option<Effect> {
    let target = reader.solver.problem().target;
    let ataris = new_ataris(&ply.before.board, ply.board(), ply.after.to_play);
    let mut named = ataris.iter().filter_map(|&(stones, _)| (stones & target).first());
    Some(Effect::DoubleAtari(named.next()?, named.next()?))
}

/// The move does not touch the target, and a run at either liberty is met by an atari that holds.
fn net(reader: &mut Reader, ply: &Ply) -> Option<Effect> {
    let (size, target) = (ply.board().size(), reader.target(ply.board())?);
    let is_aloof = !size.neighbours(ply.point).meets(target.stones)
        && size.beside(target.liberties).contains(ply.point)
        && shortage::rescue(ply).is_none();
    let mut stopper = |way: Point| {
        let run = Ply::of(ply.after, way)?;
        let left: PointSet = run.board().liberties(way);
        let holds = |&point: &Point| {
            Ply::of(run.after, point).is_some_and(|stop| reader.plainly(&stop.after, Fate::Dead))
        };
        (left.len() <= 2).then(|| left.iter().find(holds))?.map(|stop| (way, stop))
    };
    (is_aloof && target.liberties.len() == 2)
        .then(|| target.liberties.iter().map(&mut stopper).collect::<Option<_>>())?
        .map(Effect::Net)
}

fn cut(reader: &Reader, ply: &Ply) -> Option<Effect> {
    let (target, instead) = (reader.target(&ply.before.board)?, ply.instead()?);
    let gains = instead.board().liberties(ply.point).len() > 2;
    let is_atari = reader.target(ply.board())?.liberties.len() == 1;
    friend(&instead, &target).filter(|_| gains).map(|stone| Effect::Cuts { stone, is_atari })
}

/// A count does not say which liberty to fill. This does, where the target needs that one.
pub(super) fn of_liberty(reader: &Reader, ply: &Ply) -> Option<Effect> {
    (ply.mover() != reader.solver.problem().defender).then_some(())?;
    bar(reader, ply).or_else(|| block(reader, ply))
}

fn bar(reader: &Reader, ply: &Ply) -> Option<Effect> {
    let idle = ply.instead()?.after.passed();
    let (target, left) = (reader.target(&idle.board)?, reader.target(ply.board())?);
    let reached = |point: Point| {
        let joined = Ply::of(idle, point)?;
        let stone = friend(&joined, &target)?;
        (joined.board().liberties(point).len() > target.liberties.len()
            && !ply.board().liberties(stone).meets(left.liberties))
        .then_some(stone)
    };
    (target.liberties - left.liberties).iter().find_map(reached).map(Effect::Bars)
}

pub(super) fn atari(reader: &Reader, ply: &Ply) -> Option<Effect> {
    let (size, flight) = (ply.board().size(), reader.target(ply.board())?.liberties.only()?);
    let run = Ply::of(ply.after, flight);
    let liberties = run.as_ref().map_or(0, |run| run.board().liberties(flight).len());
    let captures = run.is_some_and(|run| !run.captured().is_empty());
    let is_to_edge = size.depth(flight) < size.depth(ply.point) && size.depth(flight) <= 1;
    (liberties <= 2).then_some(Effect::Atari { flight, liberties, is_to_edge, captures })
}

fn block(reader: &Reader, ply: &Ply) -> Option<Effect> {
    let target = reader.target(&ply.before.board)?;
    let liberties = ply.instead()?.board().liberties(target.stone).len();
    let is_way_out =
        target.liberties.contains(ply.point) && liberties >= target.liberties.len().max(3);
    is_way_out.then(|| Effect::Blocks(ply.board().liberties(target.stone).len()))
}

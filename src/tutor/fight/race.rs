//! Capturing races: how they are counted, and how the loser fights on.

use super::Reader;
use crate::rules::grid::Grid;
use crate::rules::{Board, Game, Move, Point, PointSet};
use crate::solver::{Fate, Goal, Position, Problem};
use crate::tutor::Ply;
use crate::tutor::purpose::{Effect, Race};
use crate::tutor::reason::Group;

/// A group with no more empty points than this just beyond its liberties cannot run.
const SHUT_IN: usize = 2;
/// A side that is more liberties ahead than this is in no race.
const LEAD: usize = 1;

/// The empty points just beyond a group's liberties.
pub(crate) fn room_to_run(board: &Board, stones: PointSet) -> PointSet {
    let liberties = board.liberties_of(stones);
    board.liberties_of(liberties) - liberties
}

pub(super) fn is_shut_in(board: &Board, stones: PointSet) -> bool {
    room_to_run(board, stones).len() <= SHUT_IN
}

/// The liberties for the side to move to fill, outside ones first. None unless the target is in a race.
pub(super) fn moves(game: &Game, target: &Group) -> Vec<Point> {
    let (board, size) = (game.board(), game.board().size());
    let around = size.beside(target.stones | target.liberties);
    let rivals = size.parts_meeting(board.stones(target.colour.opponent()), around);
    let rival = rivals
        .filter(|&stones| stones.len() > 1 && is_shut_in(board, stones))
        .min_by_key(|&stones| board.liberties_of(stones).len())
        .filter(|_| is_shut_in(board, target.stones));
    let Some(rival) = rival else { return Vec::new() };
    let (own, other) = if game.to_play() == target.colour {
        (target.stones, rival)
    } else {
        (rival, target.stones)
    };
    let is_sound = |&point: &Point| {
        game.preview(Move::Place(point)).is_ok_and(|after| after.liberties(point).len() > 1)
    };
    let liberties: PointSet = board.liberties_of(other).iter().filter(is_sound).collect();
    let outside = liberties - board.liberties_of(own);
    if outside.is_empty() { liberties } else { outside }.iter().collect()
}

/// The count of a race that a line's first move wins, if it fills a liberty and the count explains the result.
pub(super) fn won_by(reader: &Reader, line: &[Ply]) -> Option<Effect> {
    let (ply, end) = (line.first()?, line.last()?.after.board);
    let (board, size) = (&ply.before.board, ply.before.board.size());
    let target = reader.target(board).filter(|group| group.stones.len() > 1)?;
    let attacker = target.colour.opponent();
    let rivals = size.parts_meeting(board.stones(attacker), size.beside(target.stones));
    let mut rivals: Vec<Group> =
        rivals.filter_map(|stones| Group::weakest(board, stones)).collect();
    rivals.retain(|rival| rival.stones.len() > 1);
    // To count a stronger group would leave out the one that is at risk.
    let fewest = rivals.iter().map(|rival| rival.liberties.len()).min()?;
    rivals.into_iter().filter(|rival| rival.liberties.len() == fewest).find_map(|rival| {
        let is_attack = ply.before.to_play == attacker;
        let race =
            if is_attack { count(board, rival, target) } else { count(board, target, rival) };
        let race = race.filter(|race| race.loser.liberties.contains(ply.point))?;
        // A move that joins other stones of its side is about those.
        let joined: Vec<PointSet> = ply.touches(ply.mover()).collect();
        if joined.len() > 1 && !joined.contains(&race.winner.stones) {
            return None;
        }
        // Stones that are saved by running are in no race.
        let right = reader.lesson.first().and_then(|(_, action)| action.point());
        let is_rescue = reader.solver.problem().goal == Goal::Save;
        if is_rescue && right.is_some_and(|point| !size.neighbours(point).meets(rival.stones)) {
            return None;
        }
        // It is a race only if the besiegers can be caught too, given time.
        let problem =
            Problem { goal: Goal::Capture, defender: attacker, target: rival.stones, region: None };
        let is_plain = is_shut_in(board, rival.stones)
            && is_shut_in(board, target.stones)
            && race.winner.liberties.len() > 2
            && (is_attack || end.at(rival.stone) != Some(attacker));
        let is_caught = || {
            reader.solver.aside(board, problem).fate(&Position::new(*board, target.colour))
                == Ok(Fate::Dead)
        };
        (is_plain || is_caught()).then(|| Effect::Race(Box::new(race)))
    })
}

/// `None` unless the count favours `winner`, who is to move, and narrowly enough to be a race.
fn count(board: &Board, winner: Group, loser: Group) -> Option<Race> {
    let eye_of = |group: &Group| {
        let is_eye = |&point: &Point| (board.size().neighbours(point) - group.stones).is_empty();
        group.liberties.iter().find(is_eye)
    };
    let shared = winner.liberties & loser.liberties;
    let eye = eye_of(&winner).filter(|_| !shared.is_empty() && eye_of(&loser).is_none());
    let filled = |board: &Board, point: Point| {
        Some(Ply::of(Position::new(*board, loser.colour), point)?.after.board)
    };
    let needs_approach = |&point: &Point| {
        let support = filled(board, point).and_then(|after| after.liberties(point).only());
        // No move is lost where the support is a liberty that has to be filled anyway.
        let is_free = |support: Point| {
            let first = filled(board, support).filter(|first| first.liberties(support).len() > 1);
            let both = first.and_then(|first| filled(&first, point));
            winner.liberties.contains(support)
                && both.is_some_and(|both| both.liberties(point).len() > 1)
        };
        support.is_some_and(|support| !is_free(support))
    };
    let approach = (winner.liberties - shared).iter().find(needs_approach);
    let (own, other) = (winner.liberties.len(), loser.liberties.len());
    // Shared liberties count only for a side with an eye. With none, whoever fills them pays for all but the last.
    let needed = match (eye, eye_of(&loser)) {
        (Some(_), _) => other - shared.len(),
        (None, Some(_)) => other + shared.len(),
        (None, None) => other + shared.len().saturating_sub(1),
    };
    let approach = approach.filter(|_| own < needed);
    (own + usize::from(approach.is_some()) >= needed
        && own.min(other) >= 2
        && own <= needed.max(other) + LEAD)
        .then_some(Race { winner, loser, eye, approach })
}

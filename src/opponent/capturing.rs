//! Takes dead stones off the board after a dispute, with any sacrifice that this needs.

use std::cmp::Reverse;

use super::field::{Cell, Field};
use super::standing::{self, Standing};
use crate::analysis::pass_alive;
use crate::rules::grid::Grid;
use crate::rules::{Game, Move, Point, PointSet};
use crate::solver::{Fate, Limits, Position, Role};
use crate::status::Status;

/// The ways to get nearer to a capture, the most direct first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    Capture,
    FillLiberty,
    /// Backs up stones that are too weak to fill a liberty.
    Approach,
    Sacrifice,
}

/// A move toward capturing one of the enemy groups in `prey`. It lets none live that it can read.
pub(super) fn next_move(
    game: &Game,
    standing: &Standing,
    prey: PointSet,
    limits: &Limits,
) -> Option<Point> {
    let board = game.board();
    let mut groups: Vec<PointSet> =
        board.size().parts(prey & board.stones(game.to_play().opponent())).collect();
    groups.sort_by_key(|&group| board.liberties_of(group).len());
    groups.into_iter().find_map(|group| {
        let mut steps = steps(game, group);
        let Some((mut reading, position)) =
            standing::read(&Position::of(game), &standing.outlook, group, limits)
        else {
            return steps.first().copied();
        };
        if reading.status != Status::Dead {
            // The point that kills need not be a liberty.
            let kill = reading.solver.best_move(&position).ok().flatten();
            steps.extend(kill.filter(|&kill| game.preview(kill).is_ok()).and_then(Move::point));
        }
        // Bent four in the corner is dead, and yet is taken only by way of a ko.
        [Fate::Dead, Fate::Ko].into_iter().find_map(|fate| {
            steps.iter().copied().find(|&point| {
                position.after(Move::Place(point)).is_some_and(|next| {
                    reading.solver.secures(&next, Role::Attacker, fate) != Ok(false)
                })
            })
        })
    })
}

/// The legal moves that work toward capturing `group`, in the order to try them.
fn steps(game: &Game, group: PointSet) -> Vec<Point> {
    let (board, colour, field) = (game.board(), game.to_play(), Field::of(game));
    let (size, own, liberties) = (board.size(), board.stones(colour), board.liberties_of(group));
    let weak: PointSet = size
        .parts_meeting(own, size.beside(group | liberties))
        .filter(|&stones| (board.liberties_of(stones) - liberties).len() <= 1)
        .collect();
    let immortal = pass_alive(board, colour).stones;
    let rank = |point: Point| {
        let after = game.preview(Move::Place(point)).ok()?;
        let room = after.liberties(point).len();
        let step = match (liberties.contains(point), room) {
            (true, _) if !after.occupied().meets(group) => Step::Capture,
            (true, 1) => Step::Sacrifice,
            (true, 2..) => Step::FillLiberty,
            (false, 2..)
                if !field.is_own_eye(Cell::of(point))
                    && (immortal - pass_alive(&after, colour).stones).is_empty() =>
            {
                Step::Approach
            }
            _ => return None,
        };
        Some((step, Reverse(room), point))
    };
    let near = liberties | board.liberties_of(weak | liberties);
    let mut ranked: Vec<_> = near.iter().filter_map(rank).collect();
    ranked.sort_by_key(|&(step, room, _)| (step, room));
    ranked.into_iter().map(|(.., point)| point).collect()
}

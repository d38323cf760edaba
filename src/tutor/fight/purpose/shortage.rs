//! Ideas that turn on a shortage of liberties, in any kind of fight.

use super::Ply;
use crate::analysis::{groups_in_atari, new_ataris};
use crate::rules::grid::Grid;
use crate::rules::{Point, PointSet};
use crate::tutor::purpose::Effect;
use crate::tutor::reason::Group;

/// The capture that the move invites, if it leaves its own stones in atari.
pub(super) fn bait_taken(ply: &Ply) -> Option<Ply> {
    Ply::of(ply.after, ply.board().liberties(ply.point).only()?)
}

pub(super) fn snapback(ply: &Ply) -> Option<Effect> {
    let taken = bait_taken(ply).filter(|taken| taken.captured().len() == 1)?;
    let stones = Ply::of(taken.after, ply.point)?.captured().len();
    (stones > 1).then_some(Effect::Snapback { bait: taken.point, stones })
}

/// A new atari on stones that would still be in atari if they joined their friends.
pub(super) fn cannot_connect(ply: &Ply) -> Option<Effect> {
    let (board, other) = (ply.board(), ply.after.to_play);
    let ataris = new_ataris(&ply.before.board, board, other).into_iter();
    ataris.filter(|_| bait_taken(ply).is_none()).find_map(|(stones, liberty)| {
        let joins = board.size().neighbours(liberty).meets(board.stones(other) - stones);
        let is_no_help = Ply::of(ply.after, liberty).is_none_or(|joined| {
            joined.captured().is_empty() && joined.board().liberties(liberty).len() == 1
        });
        let can_capture = groups_in_atari(board, ply.mover())
            .any(|(own, _)| board.size().beside(own).meets(stones));
        Group::weakest(board, stones)
            .filter(|_| joins && is_no_help && !can_capture)
            .map(Effect::CannotConnect)
    })
}

/// The move's group has two liberties, and to fill either the other side would put a group of its own in atari.
pub(super) fn cannot_approach(ply: &Ply) -> Option<Effect> {
    let liberties: PointSet = ply.board().liberties(ply.point);
    let is_self_atari = |point: Point| {
        Ply::of(ply.after, point).is_some_and(|tried| {
            let board = tried.board();
            board.liberties(point).len() == 1
                && board.group(point).len() > 1
                && tried.captured().is_empty()
        })
    };
    let is_shut_in =
        ply.board().size().beside(liberties).meets(ply.board().stones(ply.after.to_play));
    (liberties.len() == 2 && is_shut_in && liberties.iter().all(is_self_atari))
        .then_some(Effect::CannotApproach(liberties))
}

/// The move joins or extends stones that were in atari, and gets them out of it.
pub(super) fn rescue(ply: &Ply) -> Option<Effect> {
    let before = &ply.before.board;
    let (stones, _) =
        groups_in_atari(before, ply.mover()).find(|&(_, liberty)| liberty == ply.point)?;
    Group::weakest(before, stones)
        .filter(|_| ply.board().liberties(ply.point).len() > 1)
        .map(Effect::Rescues)
}

//! What a pass leaves undone.

use super::coach::{CONTESTED, SURE};
use super::remark::Remark;
use crate::analysis::path_to_stone;
use crate::opponent::{Chance, Standing, chances};
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Game, Move, Point, PointSet, Territory};
use crate::solver::Limits;
use crate::tutor::Mark;
use crate::tutor::feedback::Evidence;
use crate::tutor::reason::Group;

/// The part of `neutral` that lies behind open borders, rather than between two walls.
pub(super) fn open_area(board: &Board, neutral: PointSet) -> PointSet {
    let size = board.size();
    let [near_black, near_white] = Colour::BOTH.map(|colour| size.around(board.stones(colour)));
    size.parts_meeting(neutral, neutral - (near_black & near_white)).collect()
}

/// What is still to be had on a board where `passer` has just passed.
pub(super) fn on_pass(game: &Game, passer: Colour, limits: &Limits) -> Evidence {
    if game.board().occupied().len() < game.board().size().points().len() / 5 {
        return Evidence::of(Remark::WideOpen).and(Remark::OfferBack);
    }
    let standing = Standing::during(game, limits);
    let (outlook, size) = (&standing.outlook, game.board().size());
    let board = game.board().without(standing.dead);
    let shared: PointSet = standing.sekis.iter().map(|seki| seki.shared).collect();
    let neutral = Territory::of(&board).neutral() - shared;
    let fight = chances(game, standing.in_seki() | standing.proved)
        .into_iter()
        .find(|chance| outlook.mean_share(chance.owner, chance.stones) > 1.0 - SURE)
        .and_then(|Chance { owner, stones, .. }| {
            let group = Group::weakest(game.board(), stones)?;
            Some(
                Evidence::of(Remark::Undecided { group, is_own: owner == passer })
                    .mark(Mark::Focus, stones),
            )
        });
    // A row of neutral points between two walls is no open area.
    let open = neutral - size.beside(board.stones(passer.opponent()));
    let remoteness = |&point: &Point| {
        (
            (outlook.share(passer, point) * 20.0) as u8,
            path_to_stone(&board, point, passer.opponent()).map(|(path, _)| path.len()),
        )
    };
    let border = open
        .iter()
        .filter(|&point| {
            game.board().at(point).is_none() && outlook.share(passer, point) > CONTESTED
        })
        .max_by_key(remoteness)
        .and_then(|inside| {
            let (path, stone) = path_to_stone(game.board(), inside, passer.opponent())
                .filter(|&(_, stone)| board.at(stone).is_some())?;
            let gap = (path & size.neighbours(stone)).first()?;
            Some(
                Evidence::of(Remark::OpenBorder { inside, gap, stone, colour: passer.opponent() })
                    .mark(Mark::Path, path)
                    .mark(Mark::Focus, stone),
            )
        });
    let is_free = |&point: &Point| {
        game.with_turn(passer)
            .preview(Move::Place(point))
            .is_ok_and(|after| after.liberties(point).len() > 1)
    };
    let free: PointSet = (neutral - game.board().occupied()).iter().filter(is_free).collect();
    let unclosed = open_area(&board, neutral);
    let left = match unclosed.len() {
        0 => (!free.is_empty()).then(|| {
            let remark = Remark::NeutralsLeft(free.len(), game.rules().scoring);
            Evidence::of(remark).mark(Mark::Neutral, free)
        }),
        points => Some(Evidence::of(Remark::OpenArea(points))),
    };
    fight
        .into_iter()
        .chain(border.or(left))
        .reduce(Evidence::then)
        .map(|evidence| evidence.and(Remark::OfferBack))
        .unwrap_or_default()
}

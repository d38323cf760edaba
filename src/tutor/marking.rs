//! The marks that a teacher asks for, worked out from the board.

use super::scene::{Mark, Marks};
use super::stage::{Unplayable, group_at, on_board};
use crate::analysis::{Eyes, groups_in_atari};
use crate::content::{Annotated, MarkRule, Signs, Step, Task};
use crate::rules::{Board, Colour, Game, Illegal, PointSet, Territory};

pub(super) fn sides(side: Option<Colour>) -> impl Iterator<Item = Colour> {
    Colour::BOTH.into_iter().filter(move |&colour| side.is_none_or(|side| side == colour))
}

pub(super) fn stones_in_atari(board: &Board, side: Option<Colour>) -> PointSet {
    sides(side)
        .flat_map(|colour| groups_in_atari(board, colour))
        .map(|(stones, _)| stones)
        .collect()
}

pub(super) fn territory(board: &Board, side: Option<Colour>) -> Marks {
    let territory = Territory::of(board);
    sides(side).map(|colour| (Mark::Territory(colour), territory.owned_by(colour))).collect()
}

pub(super) fn eyes(eyes: &Eyes) -> Marks {
    vec![(Mark::Eye, eyes.real().collect()), (Mark::FalseEye, eyes.false_points())]
}

/// The marks on `game`. Those on named points last only while the points are as on `start`.
pub(super) fn of_rule(rule: MarkRule, start: &Board, game: &Game, dead: PointSet) -> Marks {
    let board = game.board();
    let unchanged = |points: PointSet| -> PointSet {
        points.iter().filter(|&point| board.at(point) == start.at(point)).collect()
    };
    match rule {
        MarkRule::Points(points) => vec![(Mark::Focus, unchanged(points))],
        MarkRule::Group(stones) => vec![(Mark::Focus, board.groups_at(unchanged(stones)))],
        MarkRule::Liberties(stones) => {
            vec![(Mark::Liberty, board.liberties_of(board.groups_at(unchanged(stones))))]
        }
        MarkRule::Atari(side) => vec![(Mark::Atari, stones_in_atari(board, side))],
        MarkRule::Eyes(stone) => {
            let marks = start
                .at(stone)
                .map(|colour| eyes(&Eyes::of(board, colour, stone.into())))
                .unwrap_or_default();
            marks.into_iter().map(|(mark, points)| (mark, points & board.empty_points())).collect()
        }
        MarkRule::Illegal(colour) => {
            let mut game = game.clone();
            game.resume();
            game.set_to_play(colour);
            vec![
                (Mark::Forbidden, game.refused(|_| true)),
                (Mark::Ko, game.refused(|why| matches!(why, Illegal::Ko { .. }))),
            ]
        }
        MarkRule::Territory(side) => territory(&board.without(dead), side),
        MarkRule::Neutral => vec![(Mark::Neutral, Territory::of(&board.without(dead)).neutral())],
        MarkRule::Dead => vec![(Mark::Dead, dead & board.occupied())],
        MarkRule::Drawn(sign, points) => vec![(Mark::Drawn(sign), unchanged(points))],
    }
}

pub(super) fn validate(rule: MarkRule, board: &Board) -> Result<(), Unplayable> {
    let all_stones =
        |stones: PointSet| stones.iter().try_for_each(|stone| group_at(board, stone).map(drop));
    let result = match rule {
        MarkRule::Points(points) => on_board(board, points),
        MarkRule::Group(stones) | MarkRule::Liberties(stones) => all_stones(stones),
        MarkRule::Eyes(stone) => all_stones(stone.into()),
        _ => Ok(()),
    };
    result.map_err(|fault| fault.in_key(&["mark"]))
}

/// Those of a step's signs whose points are as on `start`.
pub(super) fn standing(signs: &Signs, start: &Board, board: &Board) -> Signs {
    let unchanged = signs.iter().filter(|&(&point, _)| board.at(point) == start.at(point));
    unchanged.map(|(&point, &sign)| (point, sign)).collect()
}

/// Every sign of a step, and of its lines, must be on the board.
pub(super) fn validate_signs(step: &Step, board: &Board) -> Result<(), Unplayable> {
    let check = |signs: &Signs| on_board(board, signs.keys().copied().collect());
    step.signs.iter().try_for_each(check).map_err(|fault| fault.in_key(&["labels", "mark"]))?;
    let moves: Vec<&Annotated> = match &step.task {
        Task::Replay(replay) => replay.paths().concat(),
        Task::Keyed(lines) | Task::Judgement(lines) => {
            lines.iter().flat_map(|line| &line.moves).collect()
        }
        _ => step.quoted.iter().flat_map(|line| &line.moves).collect(),
    };
    moves.iter().try_for_each(|own| check(&own.signs))
}

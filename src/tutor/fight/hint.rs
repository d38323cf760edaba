//! Hints that stop short of the move: what to notice, and then a few candidates.

use std::cmp::Reverse;

use super::purpose;
use super::{Reader, reader};
use crate::rules::grid::Grid;
use crate::rules::{Game, Move, Point, PointSet};
use crate::solver::{Goal, Position};
use crate::tutor::Ply;
use crate::tutor::purpose::Effect;
use crate::tutor::reason::{Clue, Feature, Tactic};

const MOST_DECOYS: usize = 2;

/// The feature of the board that the right move turns on, and the kind of move that it is.
pub(super) fn what_to_notice(reader: &mut Reader, game: &Game) -> Option<Clue> {
    let ply = Ply::of(Position::of(game), reader.next_move(game, 0).ok()?.point()?)?;
    let effect = purpose::of(reader, &[ply]).map(|purpose| purpose.effect);
    let tactic = match effect {
        Some(Effect::GuardsEye(_) | Effect::SpoilsEye(_)) => Tactic::Corners,
        Some(Effect::DeniesEyes | Effect::DeniesDivision | Effect::DeniesJoin) => Tactic::Foresee,
        Some(Effect::CompletesEye(_)) => Tactic::Complete,
        Some(Effect::Joins) => Tactic::Connect,
        _ => tactic(reader, game, ply.point)?,
    };
    let feature = feature(reader, &ply, effect.as_ref());
    Some(feature.map_or(Clue::Tactic(tactic), |feature| Clue::Notice(feature, tactic)))
}

fn feature(reader: &Reader, ply: &Ply, effect: Option<&Effect>) -> Option<Feature> {
    let (board, problem) = (&ply.before.board, reader.solver.problem());
    let (owner, target) = (problem.defender, reader.target(board)?);
    Some(match effect {
        Some(&(Effect::GuardsEye(point) | Effect::SpoilsEye(point))) => Feature::DoubtfulEye(point),
        Some(&(Effect::HoldsBorder(points) | Effect::Reduces(points))) => {
            Feature::OpenSide(owner, (points - ply.point.into()).first()?)
        }
        Some(&(Effect::Connects(stone) | Effect::Cuts { stone, .. })) => {
            Feature::Friend(target, stone)
        }
        Some(Effect::Race(race)) => Feature::Race(race.winner, race.loser),
        _ if problem.goal.is_chase() => Feature::Liberties(target),
        _ => match (reader.named_space(&ply.before, ply.point), &reader.real_eyes(board)[..]) {
            (Some((shape, _)), []) => Feature::Shape(owner, shape),
            (_, &[eye]) if eye.len() <= 2 => Feature::Eye(owner, eye),
            _ => Feature::Room(owner, reader.solver.eye_space(&ply.before)?.len()),
        },
    })
}

/// The right move, and one or two wrong ones that a player would consider. Some are always left out.
pub(super) fn candidates(reader: &mut Reader, game: &Game) -> Option<PointSet> {
    let (position, role, board) = (Position::of(game), reader.role(game), game.board());
    let (right, best) = (reader.next_move(game, 0).ok()?.point()?, reader.fate(game).ok()?);
    let liberties = board.liberties_of(board.groups_at(reader.survivors(board)));
    let heart = reader.solver.eye_space(&position).unwrap_or(liberties);
    let near = (reader.solver.nearby(board) | board.size().around(liberties) | liberties)
        & game.legal_points();
    let mut others: Vec<Ply> =
        (near - right.into()).iter().filter_map(|point| Ply::of(position, point)).collect();
    others.sort_by_key(|&Ply { point, after, .. }| {
        let is_sound = after.board.liberties(point).len() > 1;
        let is_close = board.size().around(heart).contains(point) && liberties.contains(point);
        (
            Reverse((heart.contains(point) || is_close, is_sound, heart.contains(point))),
            point.distance(right),
        )
    });
    let count = others.len().saturating_sub(1).clamp(1, MOST_DECOYS);
    let fails = |ply: &&Ply| {
        reader.solver.briefly(|solver| solver.secures(&ply.after, role, best)) != Ok(true)
    };
    Some(others.iter().filter(fails).take(count).map(|ply| ply.point).chain([right]).collect())
}

fn tactic(reader: &Reader, game: &Game, point: Point) -> Option<Tactic> {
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

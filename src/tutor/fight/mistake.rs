//! Names a wrong move, from the line that refutes it. A move that fits no name gets none.

use super::Reader;
use super::purpose;
use crate::analysis::{Eyes, Shape, groups_in_atari};
use crate::rules::grid::Grid;
use crate::rules::{Game, Illegal, Move, Played, Point, PointSet};
use crate::solver::{Fate, Goal, Position, Role, Unknown};
use crate::tutor::Ply;
use crate::tutor::narration::moves_between;
use crate::tutor::purpose::Effect;
use crate::tutor::reason::{Group, Mistake};

/// A move more steps than this from the right one has nothing to do with a gap.
const FAR: u8 = 4;

/// `after` follows the wrong move, and `end` follows its refutation.
pub(super) fn name(
    reader: &mut Reader,
    before: &Game,
    after: &Game,
    end: &Game,
) -> Result<Option<Mistake>, Unknown> {
    let goal = reader.solver.problem().goal;
    let reply = moves_between(after, end).first().copied();
    Ok(match reader.fate(after)? {
        Fate::Ko => Some(Mistake::OnlyKo),
        Fate::Seki => Some(Mistake::OnlySeki),
        Fate::Alive | Fate::Dead if goal.is_life_and_death() => own_eye(reader, before, after)
            .or_else(|| off_vital_point(reader, before, after))
            .or_else(|| eye_to_be(reader, before, after))
            .or_else(|| false_eye(reader, after, end))
            // A stone given up is how groups are killed, so only the defender is warned of it.
            .or_else(|| self_atari(before, after, reply).filter(|_| goal == Goal::Live))
            .or_else(|| shortage(after, end).filter(|_| goal == Goal::Live))
            .or_else(|| own_space(reader, before, after))
            .or_else(|| too_soon(reader, before, after))
            .or_else(|| is_slow(reader, before, after).then_some(Mistake::TooSlow(goal)))
            .or_else(|| vital_point(reader, before, reply)),
        Fate::Alive | Fate::Dead => self_atari(before, after, reply)
            .or_else(|| left_in_atari(reader, before, after, reply))
            .or_else(|| short_run(reader, before, after))
            .or_else(|| missed_double_atari(reader, before))
            .or_else(|| wrong_side(reader, before, after))
            .or_else(|| shortage(after, end))
            .or_else(|| vital_point(reader, before, reply))
            .or_else(|| is_slow(reader, before, after).then_some(Mistake::TooSlow(goal))),
    })
}

/// The point of the learner's move, and the part of the eye space that held it.
fn played_inside(reader: &Reader, before: &Game, after: &Game) -> Option<(Point, PointSet)> {
    let point = after.last_move()?.action.point()?;
    let room =
        reader.solver.eye_space(&Position::of(before)).filter(|room| room.contains(point))?;
    Some((point, before.board().size().flood(point.into(), room)))
}

/// The defender plays in an eye of one or two points, and captures nothing there.
fn own_eye(reader: &Reader, before: &Game, after: &Game) -> Option<Mistake> {
    let (point, part) = played_inside(reader, before, after)?;
    let is_walled_in = (before.board().size().neighbours(point)
        - before.board().stones(before.to_play()))
    .is_empty();
    let is_own = reader.role(before) == Role::Defender
        && reader.real_eyes(before.board()).contains(&part)
        && after.last_move()?.captured.is_empty();
    match part.len() {
        1 if is_walled_in
            && !purpose::has_false_corners(before.board(), point, before.to_play()) =>
        {
            Some(Mistake::FillsOwnEye)
        }
        2 if is_own => Some(Mistake::InsideOwnEye),
        _ => None,
    }
}

/// The defender plays on the point that the right move, just beside it, makes into an eye.
fn eye_to_be(reader: &mut Reader, before: &Game, after: &Game) -> Option<Mistake> {
    let (point, _) =
        played_inside(reader, before, after).filter(|_| reader.role(before) == Role::Defender)?;
    let right = Ply::of(Position::of(before), reader.next_move(before, 0).ok()?.point()?)?;
    (right.point.distance(point) == 1
        && after.last_move()?.captured.is_empty()
        && reader.real_eyes(&right.after.board).contains(&point.into()))
    .then_some(Mistake::FillsEyeToBe)
}

fn off_vital_point(reader: &mut Reader, before: &Game, after: &Game) -> Option<Mistake> {
    let (point, _) = played_inside(reader, before, after)?;
    let (shape, space) = reader.named_space(&Position::of(before), point)?;
    let vital = Shape::of(before.board().size(), space)?.1?;
    is_right(reader, before, vital).then_some(Mistake::OffVitalPoint(shape, vital))
}

fn own_space(reader: &Reader, before: &Game, after: &Game) -> Option<Mistake> {
    let (point, part) = played_inside(reader, before, after)?;
    let is_whole = before.board().size().parts(part - point.into()).count() <= 1;
    (reader.role(before) == Role::Defender && is_whole && after.last_move()?.captured.is_empty())
        .then_some(Mistake::ShrinksOwnSpace)
}

/// The attacker plays inside, where the right move shrinks that same space from outside.
fn too_soon(reader: &mut Reader, before: &Game, after: &Game) -> Option<Mistake> {
    let (_, part) = played_inside(reader, before, after)?;
    let right = Ply::of(Position::of(before), reader.next_move(before, 0).ok()?.point()?)?;
    matches!(purpose::of(reader, &[right])?.effect, Effect::Reduces(lost) if lost.meets(part) && (part - lost).len() > 2)
        .then_some(Mistake::InsideTooSoon)
}

fn missed_double_atari(reader: &mut Reader, before: &Game) -> Option<Mistake> {
    let groups = before.board().groups_at(reader.solver.problem().target);
    before.board().size().parts(groups).nth(1)?;
    let right = Ply::of(Position::of(before), reader.next_move(before, 0).ok()?.point()?)?;
    matches!(purpose::of(reader, &[right])?.effect, Effect::DoubleAtari(..))
        .then_some(Mistake::MissedDoubleAtari(right.point))
}

/// The learner runs with the target, and gets no more than three liberties.
fn short_run(reader: &Reader, before: &Game, after: &Game) -> Option<Mistake> {
    let point = after.last_move().filter(|played| played.captured.is_empty())?.action.point()?;
    let group = reader.target(after.board()).filter(|group| group.stones.contains(point))?;
    let is_running =
        reader.role(before) == Role::Defender && !reader.solver.problem().goal.is_link();
    (is_running && group.liberties.len() <= 3).then_some(Mistake::ShortRun(group))
}

/// The target was in atari, the move is elsewhere, and the reply takes it.
fn left_in_atari(
    reader: &Reader,
    before: &Game,
    after: &Game,
    reply: Option<Played>,
) -> Option<Mistake> {
    let group = reader.target(after.board()).filter(|group| group.colour == before.to_play())?;
    reply?.captured.meets(group.stones).then_some(Mistake::LeftInAtari(group))
}

fn self_atari(before: &Game, after: &Game, reply: Option<Played>) -> Option<Mistake> {
    let group = Group::at(after.board(), after.last_move()?.action.point()?)?;
    let was_in_atari =
        groups_in_atari(before.board(), group.colour).any(|(stones, _)| stones.meets(group.stones));
    let name = if was_in_atari { Mistake::StillInAtari } else { Mistake::SelfAtari };
    (group.liberties.len() == 1 && reply?.captured.meets(group.stones)).then(|| name(group))
}

/// The move gives atari, and so does a right one.
fn wrong_side(reader: &mut Reader, before: &Game, after: &Game) -> Option<Mistake> {
    let wrong = after.last_move()?.action.point()?;
    let target =
        reader.target(before.board()).filter(|_| reader.solver.problem().goal == Goal::Capture)?;
    let right =
        (target.liberties - wrong.into()).only().filter(|_| target.liberties.contains(wrong))?;
    let size = before.board().size();
    // Atari at one liberty sends the stones running to the other.
    let is_sacrifice = before.preview(Move::Place(right)).ok()?.liberties(right).len() == 1;
    is_right(reader, before, right).then(|| Mistake::WrongSide {
        to_edge: size.depth(wrong) < size.depth(right) && size.depth(wrong) <= 1 && !is_sacrifice,
    })
}

fn is_right(reader: &mut Reader, before: &Game, point: Point) -> bool {
    let (role, next) = (reader.role(before), Position::of(before).after(Move::Place(point)));
    reader.fate(before).is_ok_and(|best| {
        next.is_some_and(|next| reader.solver.secures(&next, role, best) == Ok(true))
    })
}

/// In the line, the group of the learner's new stone is put in atari, and joining others is no way out.
fn shortage(after: &Game, end: &Game) -> Option<Mistake> {
    let (mut game, stone) = (after.clone(), after.last_move()?.action.point()?);
    let learner = after.board().at(stone).filter(|_| after.board().liberties(stone).len() > 1)?;
    moves_between(after, end).into_iter().find_map(|played| {
        super::reader::play(&mut game, played.action);
        let board = game.board();
        let group = Group::at(board, stone)
            .filter(|group| game.to_play() == learner && group.colour == learner)?;
        let liberty = group.liberties.only().filter(|_| group.stones.len() > 1)?;
        let joins = board.size().neighbours(liberty).meets(board.stones(learner) - group.stones);
        let is_no_help = match game.preview(Move::Place(liberty)) {
            Ok(joined) => joined.liberties(liberty).len() == 1,
            Err(why) => matches!(why, Illegal::Suicide { .. }),
        };
        (joins && is_no_help).then_some(Mistake::ShortOfLiberties(liberty))
    })
}

/// The learner's move closes a space that ends as a false eye.
fn false_eye(reader: &Reader, after: &Game, end: &Game) -> Option<Mistake> {
    let (problem, point) = (reader.solver.problem(), after.last_move()?.action.point()?);
    let false_eyes = Eyes::of(end.board(), problem.defender, problem.target).false_points();
    (false_eyes & after.board().size().neighbours(point))
        .first()
        .filter(|_| problem.goal == Goal::Live)
        .map(Mistake::FalseEye)
}

/// The opponent answers on a point where the learner would have won.
fn vital_point(reader: &mut Reader, before: &Game, reply: Option<Played>) -> Option<Mistake> {
    let point = reply?.action.point().filter(|_| !reader.solver.problem().goal.is_chase())?;
    is_right(reader, before, point).then_some(Mistake::MissedVitalPoint(point))
}

/// The move leaves what matters as it was: the eye space, or on an open board the liberties.
fn is_slow(reader: &mut Reader, before: &Game, after: &Game) -> bool {
    let played = after.last_move().and_then(|played| played.action.point());
    let best = reader.next_move(before, 0).ok().and_then(Move::point);
    let [room, left] = [before, after].map(|game| reader.solver.eye_space(&Position::of(game)));
    let liberties = |game: &Game| reader.target(game.board()).map(|group| group.liberties);
    match room {
        Some(room) => {
            left == Some(room)
                && played.is_none_or(|point| {
                    // To join stones of the wall is to work on the space.
                    let own = before.board().stones(before.to_play())
                        & before.board().groups_at(reader.survivors(before.board()));
                    let joins = before
                        .board()
                        .size()
                        .parts_meeting(own, before.board().size().neighbours(point))
                        .count()
                        > 1;
                    !joins
                        && !room.contains(point)
                        && !before.board().size().neighbours(point).meets(room)
                })
        }
        None if reader.solver.problem().goal.is_link() => {
            played.is_some_and(|point| best.is_some_and(|best| best.distance(point) > FAR))
        }
        // A net takes no liberty either, so the remark fits only where the right move does.
        None => {
            let is_contact = liberties(before)
                .zip(best)
                .is_some_and(|(liberties, best)| liberties.contains(best));
            reader.solver.enclosure().is_none()
                && is_contact
                && liberties(before) == liberties(after)
        }
    }
}

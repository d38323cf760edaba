//! What a move does to a group's eyes.

use super::{Ply, Reader, shortage};
use crate::analysis::{Eyes, Shape};
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Point, PointSet};
use crate::solver::{Fate, Position};
use crate::tutor::purpose::Effect;
use crate::tutor::reason::Group;

pub(super) fn effect(reader: &mut Reader, ply: &Ply) -> Option<Effect> {
    let is_living = ply.mover() == reader.solver.problem().defender;
    let found = if is_living { living(reader, ply) } else { killing(reader, ply) };
    found.or_else(|| {
        let (first, second) =
            reader.miai(&ply.after, reader.solver.problem().role(ply.mover()).best())?;
        Some(Effect::Miai(first, second))
    })
}

/// For a key move that has no other idea, and gets `fate`.
pub(super) fn of_key(reader: &mut Reader, ply: &Ply, fate: Fate) -> Option<Effect> {
    match fate {
        Fate::Ko => shortage::bait_taken(ply)
            .filter(|taken| taken.after.ko.is_some())
            .map(|taken| Effect::OffersKo(taken.point)),
        Fate::Seki => None,
        Fate::Alive | Fate::Dead => ply
            .sacrifice()
            .map(|stones| Effect::Offers(stones.len()))
            .or_else(|| middle(reader, ply, fate))
            .or_else(|| threat(reader, ply, fate)),
    }
    .or_else(|| {
        let lost = reader.solver.problem().role(ply.mover()).other().best();
        let is_key_point = reader.plainly(&ply.instead()?.after, lost);
        is_key_point.then_some(Effect::Forestalls { lives: lost == Fate::Alive })
    })
}

fn middle(reader: &mut Reader, ply: &Ply, fate: Fate) -> Option<Effect> {
    let (inside, size) = (room(reader, &ply.before), ply.board().size());
    let is_amid = inside.contains(ply.point) && (size.neighbours(ply.point) & inside).len() > 1;
    let lost = if fate == Fate::Dead { Fate::Alive } else { Fate::Dead };
    (is_amid && reader.plainly(&ply.instead()?.after, lost)).then_some(Effect::TakesMiddle)
}

/// The move that would make the result plain, if the other side did not answer this one.
fn threat(reader: &mut Reader, ply: &Ply, fate: Fate) -> Option<Effect> {
    let idle = Some(ply.after.passed()).filter(|_| !reader.looks(&ply.after, fate))?;
    let near = reader.close_by(ply.board());
    let mut nexts: Vec<Ply> = near.iter().filter_map(|point| Ply::of(idle, point)).collect();
    nexts.retain(|next| !reader.is_taken(next.board()) && reader.looks(&next.after, fate));
    nexts.sort_by_key(|next| next.point.distance(ply.point));
    let next = nexts.iter().find(|next| reader.plainly(&next.after, fate))?.point;
    Some(Effect::Threatens { next, lives: fate == Fate::Alive })
}

fn living(reader: &mut Reader, ply: &Ply) -> Option<Effect> {
    shortage::snapback(ply)
        .or_else(|| division(reader, ply).map(Effect::Divides))
        .or_else(|| shortage::cannot_connect(ply))
        .or_else(|| guarded_eye(reader, ply).map(Effect::GuardsEye))
        .or_else(|| new_eye(reader, ply).map(Effect::CompletesEye))
        .or_else(|| shortage::rescue(ply))
        .or_else(|| trap(reader, ply))
        .or_else(|| held_room(reader, ply).map(Effect::HoldsBorder))
        .or_else(|| vital_point(reader, ply))
        .or_else(|| joins(reader, ply).then_some(Effect::Joins))
}

fn killing(reader: &mut Reader, ply: &Ply) -> Option<Effect> {
    sacrifice(reader, ply)
        .or_else(|| vital_point(reader, ply))
        .or_else(|| spoilt_eye(reader, ply).map(Effect::SpoilsEye))
        // A stone that was about to be captured is the reason for the move, whatever else it does.
        .or_else(|| shortage::rescue(ply).and_then(|_| links_up(reader, ply)).map(Effect::LinksUp))
        .or_else(|| shortage::cannot_connect(ply))
        .or_else(|| breaks_in(reader, ply).then_some(Effect::BreaksIn))
        .or_else(|| links_up(reader, ply).map(Effect::LinksUp))
        .or_else(|| lost_room(reader, ply).map(Effect::Reduces))
        .or_else(|| denial(reader, ply))
        .or_else(|| shortage::cannot_approach(ply))
}

fn room(reader: &Reader, position: &Position) -> PointSet {
    reader.solver.eye_space(position).unwrap_or_default()
}

/// The part of the eye space that holds this point.
fn part_at(reader: &Reader, position: &Position, point: Point) -> PointSet {
    let room = room(reader, position);
    position.board.size().flood(room & point.into(), room)
}

fn vital_point(reader: &Reader, ply: &Ply) -> Option<Effect> {
    let (shape, space) = reader.named_space(&ply.before, ply.point).filter(|&(_, space)| {
        Shape::of(ply.board().size(), space).is_some_and(|(_, vital)| vital == Some(ply.point))
    })?;
    is_only_space(reader, ply).then(|| Effect::VitalPoint(shape, space - ply.point.into()))
}

/// The parts into which the defender's move splits the space that it is played in.
fn division(reader: &Reader, ply: &Ply) -> Option<Vec<PointSet>> {
    let whole = part_at(reader, &ply.before, ply.point);
    let parts: Vec<PointSet> =
        ply.board().size().parts_meeting(room(reader, &ply.after), whole).collect();
    let sides = parts.iter().filter(|part| part.meets(ply.board().size().neighbours(ply.point)));
    // A stone that has taken a ko may be taken back, and divides nothing yet.
    (sides.count() > 1 && ply.after.ko.is_none()).then_some(parts)
}

/// A real eye that the defender's move closes, where there was none.
fn new_eye(reader: &Reader, ply: &Ply) -> Option<PointSet> {
    let old: PointSet = reader.real_eyes(&ply.before.board).into_iter().collect();
    let near = ply.board().size().around(ply.point.into());
    reader
        .real_eyes(ply.board())
        .into_iter()
        .find(|eye| eye.len() <= 2 && eye.meets(near) && !eye.meets(old))
}

/// Whether the other side holds enough of a point's corners to make an eye there false.
pub(in crate::tutor::fight) fn has_false_corners(
    board: &Board,
    point: Point,
    owner: Colour,
) -> bool {
    let corners = board.size().diagonals(point);
    (corners & board.stones(owner.opponent())).len() >= if corners.len() == 4 { 2 } else { 1 }
}

fn guarded_eye(reader: &Reader, ply: &Ply) -> Option<Point> {
    spoilt_eye(reader, &ply.instead()?).filter(|&eye| {
        ply.captured().is_empty() && !has_false_corners(ply.board(), eye, ply.mover())
    })
}

/// A point that could have been an eye, until the attacker's move took one of its corners.
fn spoilt_eye(reader: &Reader, ply: &Ply) -> Option<Point> {
    let (board, size, attacker) = (ply.board(), ply.board().size(), ply.mover());
    let lost = room(reader, &ply.before) - room(reader, &ply.after);
    let is_spoilt = |&point: &Point| {
        // At the end of a larger space, the loss is told as a reduction.
        let is_lone =
            part_at(reader, &ply.before, point) - ply.point.into() - lost == PointSet::EMPTY;
        has_false_corners(board, point, attacker.opponent())
            && !size.neighbours(point).meets(board.stones(attacker))
            && (is_lone || (size.neighbours(point) - board.stones(attacker.opponent())).is_empty())
    };
    let gaps = |&point: &Point| (size.neighbours(point) - board.stones(attacker.opponent())).len();
    (lost & size.diagonals(ply.point) & board.empty_points())
        .iter()
        .filter(is_spoilt)
        .min_by_key(gaps)
}

/// The points that the attacker's move, made from the outside, takes from the eye space.
fn lost_room(reader: &Reader, ply: &Ply) -> Option<PointSet> {
    let before = room(reader, &ply.before);
    let lost = (before - reader.solver.eye_space(&ply.after)?) & ply.board().empty_points();
    (!before.contains(ply.point) && !lost.is_empty()).then_some(lost)
}

/// Stones in the eye space that the attacker, playing here, would have joined to stones outside it.
fn trap(reader: &Reader, ply: &Ply) -> Option<Effect> {
    let (board, inside) = (ply.board(), room(reader, &ply.after));
    let beside = board.size().neighbours(ply.point) & board.stones(ply.after.to_play);
    let group = Group::weakest(board, beside & inside)
        .filter(|group| (group.stones - inside).is_empty())?;
    (!(beside - room(reader, &ply.before)).is_empty()).then_some(Effect::Traps(group))
}

/// A group in the eye space that the attacker's move joins to stones outside it.
fn links_up(reader: &Reader, ply: &Ply) -> Option<Group> {
    let inside = room(reader, &ply.before);
    let (inner, outer): (Vec<_>, Vec<_>) =
        ply.touches(ply.mover()).partition(|own| own.meets(inside));
    let stone = (*inner.first()? & ply.board().size().neighbours(ply.point)).first()?;
    let is_out = !outer.is_empty() && !room(reader, &ply.after).contains(stone);
    Group::at(&ply.before.board, stone).filter(|_| is_out)
}

fn held_room(reader: &Reader, ply: &Ply) -> Option<PointSet> {
    let kept =
        lost_room(reader, &ply.instead()?)? & room(reader, &ply.after) & ply.board().empty_points();
    kept.meets(ply.board().size().around(ply.point.into())).then_some(kept)
}

fn breaks_in(reader: &Reader, ply: &Ply) -> bool {
    let captured = ply.before.board.occupied() - ply.board().occupied();
    ply.board().size().beside(captured).meets(room(reader, &ply.before))
        && !reader.is_taken(ply.board())
}

/// Whether all the room for eyes is in the one space that holds the move. If not, to divide it is not the point.
fn is_only_space(reader: &Reader, ply: &Ply) -> bool {
    part_at(reader, &ply.before, ply.point) == room(reader, &ply.before)
}

/// What the defender would have made on the same point.
fn denial(reader: &mut Reader, ply: &Ply) -> Option<Effect> {
    let instead = ply.instead().filter(|instead| reader.plainly(&instead.after, Fate::Alive))?;
    let eyes = reader.real_eyes(instead.board());
    if eyes.len() >= 2 {
        Some(Effect::DeniesEyes)
    } else {
        let divides = division(reader, &instead)
            .filter(|_| is_only_space(reader, ply))
            .map(|_| Effect::DeniesDivision);
        divides.or_else(|| joins(reader, &instead).then_some(Effect::DeniesJoin))
    }
}

/// Whether the defender's move joins groups that the attacker could part, by cutting or capturing there.
fn joins(reader: &Reader, ply: &Ply) -> bool {
    let (board, size) = (&ply.before.board, ply.before.board.size());
    let joined = size.parts_meeting(board.stones(ply.mover()), size.neighbours(ply.point));
    joined.count() > 1
        && ply.board().group(ply.point).meets(reader.survivors(board))
        && ply
            .instead()
            .is_some_and(|cut| shortage::bait_taken(&cut).is_none() || !cut.captured().is_empty())
}

/// Why it does the defender no good to take the stone that is offered.
fn sacrifice(reader: &mut Reader, ply: &Ply) -> Option<Effect> {
    let (taken, owner) = (shortage::bait_taken(ply)?, ply.after.to_play);
    shortage::snapback(ply).or_else(|| {
        let is_false =
            Eyes::of(taken.board(), owner, taken.point.into()).false_points().contains(ply.point);
        if is_false && !room(reader, &taken.after).contains(ply.point) {
            return Some(Effect::ThrowIn(taken.point));
        }
        let (shape, space) = reader.named_space(&taken.after, ply.point)?;
        // With room for an eye elsewhere, to keep this space to one eye would not kill.
        (space == room(reader, &taken.after) && reader.plainly(&taken.after, Fate::Dead))
            .then_some(Effect::Feeds { bait: taken.point, shape })
    })
}

impl Reader {
    /// The eye space that holds this point, if the group walls it in and its shape has a name.
    pub(in crate::tutor::fight) fn named_space(
        &self,
        position: &Position,
        point: Point,
    ) -> Option<(Shape, PointSet)> {
        let (board, space) = (&position.board, part_at(self, position, point));
        let gaps =
            board.size().beside(space) - space - board.stones(self.solver.problem().defender);
        Shape::of(board.size(), space).filter(|_| gaps.is_empty()).map(|(shape, _)| (shape, space))
    }
}

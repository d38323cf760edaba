//! How bent four in the corner comes to its ko.

use crate::rules::{Board, Colour, Point, PointSet};
use crate::solver::Position;
use crate::tutor::Ply;
use crate::tutor::reason::BentFour;

/// With fewer of the four in place, the shape cannot yet be seen.
const LEAST_IN_PLACE: usize = 2;

/// The stones that the attacker can give up in a corner of `room`, if the ko does follow from them.
pub(super) fn of(board: &Board, attacker: Colour, room: PointSet) -> Option<BentFour> {
    let size = board.size();
    let corner = (size.corners() & room).first()?;
    size.neighbours(corner).iter().find_map(|vital| {
        let beyond = |point: &Point| *point != corner && size.depth(*point) == 0;
        let stones =
            size.neighbours(corner).with(corner).with(size.neighbours(vital).iter().find(beyond)?);
        let is_begun = (stones & board.stones(attacker)).len() >= LEAST_IN_PLACE;
        let bent = BentFour { stones, vital, corner };
        (is_begun && (stones - room).is_empty()).then(|| played(board, attacker, bent))?
    })
}

/// `None` unless the four are captured, and the moves at the vital point and in the corner make a ko.
fn played(board: &Board, attacker: Colour, bent: BentFour) -> Option<BentFour> {
    let add =
        |board: Board, point: Point| Some(*Ply::of(Position::new(board, attacker), point)?.board());
    let given = (bent.stones & board.empty_points()).iter().try_fold(*board, add)?;
    let capture =
        Ply::of(Position::new(given, attacker.opponent()), given.liberties(bent.corner).only()?)?;
    let throw_in = Ply::of(Ply::of(capture.after, bent.vital)?.after, bent.corner)?;
    let ko = Ply::of(throw_in.after, throw_in.board().liberties(bent.corner).only()?)?.after.ko;
    (capture.captured() == bent.stones && ko == Some(bent.corner)).then_some(bent)
}

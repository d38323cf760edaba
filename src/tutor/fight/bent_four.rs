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
        (is_begun && (stones - room).is_empty() && bent.played(board, attacker).is_some())
            .then_some(bent)
    })
}

impl BentFour {
    /// With the four in place: their capture, the moves at the vital point and in the corner, and
    /// the taking of the ko. `None` if it does not go so.
    pub(crate) fn played(self, board: &Board, attacker: Colour) -> Option<[Ply; 4]> {
        let add = |board: Board, point: Point| {
            Some(*Ply::of(Position::new(board, attacker), point)?.board())
        };
        let given = (self.stones & board.empty_points()).iter().try_fold(*board, add)?;
        let capture = Ply::of(
            Position::new(given, attacker.opponent()),
            given.liberties(self.corner).only()?,
        )?;
        let placement = Ply::of(capture.after, self.vital)?;
        let throw_in = Ply::of(placement.after, self.corner)?;
        let ko = Ply::of(throw_in.after, throw_in.board().liberties(self.corner).only()?)?;
        (capture.captured() == self.stones && ko.after.ko == Some(self.corner))
            .then_some([capture, placement, throw_in, ko])
    }
}

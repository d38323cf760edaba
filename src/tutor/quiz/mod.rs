//! Questions about a board that stays as it is, and the facts that settle them.

mod choose;
mod select;
mod status;
mod tally;

pub(super) use choose::Choose;
pub(super) use select::Select;
pub(super) use tally::Tally;

use super::feedback::Evidence;
use super::reason::{Fact, Group};
use super::stage::group_at;
use super::{Mark, Unplayable};
use crate::analysis::{EyeKind, Eyes, path_to_stone};
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Point, PointSet, Territory};

/// Whether the stones are one group, and what shows it.
pub(super) fn connection(board: &Board, stones: PointSet) -> (bool, Evidence) {
    let Some(group) = Group::weakest(board, stones.first().into_iter().collect()) else {
        return (false, Evidence::default());
    };
    let (joined, fact) = match (stones - group.stones).first() {
        Some(other) => (false, Fact::Apart(group.stone, other)),
        None => (true, Fact::Joined(stones, group.stones.len())),
    };
    (joined, Evidence::of(fact).mark(Mark::Focus, group.stones))
}

/// Whose territory an empty point is, and what shows it.
pub(super) fn ownership(board: &Board, point: Point) -> (Option<Colour>, Evidence) {
    let territory = Territory::of(board);
    match Colour::BOTH.into_iter().find(|&colour| territory.owned_by(colour).contains(point)) {
        Some(colour) => {
            let area = board.size().flood(point.into(), board.empty_points());
            (
                Some(colour),
                Evidence::of(Fact::Territory(point, colour)).mark(Mark::Territory(colour), area),
            )
        }
        None if board.occupied().is_empty() => (None, Evidence::default()),
        None => {
            let paths =
                Colour::BOTH.into_iter().filter_map(|colour| path_to_stone(board, point, colour));
            (
                None,
                paths.fold(Evidence::of(Fact::Neutral(point)), |evidence, (path, stone)| {
                    evidence.mark(Mark::Path, path).mark(Mark::Focus, stone)
                }),
            )
        }
    }
}

/// The way from an empty point to a stone of the side that keeps it from being `owner`'s.
pub(super) fn leak(board: &Board, point: Point, owner: Colour) -> Evidence {
    let colour = owner.opponent();
    let shown = |(path, stone): (PointSet, Point)| {
        Evidence::of(Fact::Reaches { point, stone, colour })
            .mark(Mark::Path, path)
            .mark(Mark::Focus, stone)
    };
    path_to_stone(board, point, colour).map(shown).unwrap_or_default()
}

/// Whether a point is a real eye of the group, a false one or neither, and what shows it.
pub(super) fn eye_at(eyes: &Eyes, point: Point) -> Evidence {
    match eyes.at(point).map(|eye| (eye.points, eye.kind)) {
        Some((points, EyeKind::Real)) => {
            Evidence::of(Fact::RealEye(points)).mark(Mark::Eye, points)
        }
        Some((_, EyeKind::False { spoilers })) => {
            let fact = Fact::FalseEye { point, owner: eyes.colour, spoilers };
            Evidence::of(fact).mark(Mark::FalseEye, point).mark(Mark::Focus, spoilers)
        }
        Some((_, EyeKind::Unsettled)) => Evidence::default(),
        None => Evidence::of(Fact::NotAnEye(point)),
    }
}

/// The eyes of a stone's group, if each is plainly real or plainly false.
fn settled_eyes(board: &Board, stone: Point) -> Result<Eyes, Unplayable> {
    let group = group_at(board, stone)?;
    let eyes = Eyes::of(board, group.colour, group.stones);
    eyes.unsettled().first().map_or(Ok(eyes), |point| Err(unsettled_eye(point)))
}

fn unsettled_eye(point: Point) -> Unplayable {
    Unplayable::task(
        format!("the eye at {point} is neither plainly real nor plainly false"),
        "add stones on its diagonals to settle it",
    )
}

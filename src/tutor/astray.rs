//! What can be said of a move that is not among those that the teacher has listed.

use super::feedback::Evidence;
use super::reason::{Fact, Group, Slip};
use crate::rules::{Board, Colour, Point, PointSet};

/// `named` holds the points that the step's text names.
pub(super) fn describe(board: &Board, point: Point, wanted: PointSet, named: PointSet) -> Evidence {
    if let Some(only) = wanted.only().filter(|&only| named.contains(only)) {
        return Evidence::of(Slip::Misread(point, only));
    }
    let size = board.size();
    let groups = Colour::BOTH.into_iter().flat_map(|colour| board.groups(colour));
    let mut groups = groups.filter_map(|stones| Group::weakest(board, stones));
    if let Some(group) = groups.find(|group| group.liberties == wanted && wanted.len() > 1) {
        return Evidence::of(Fact::off_the_lines(board, point, group));
    }
    let line_of = |point: Point| usize::from(size.depth(point)) + 1;
    let line = line_of(point);
    let is_too_high = wanted.iter().all(|right| line_of(right) < line);
    let steps = wanted.iter().map(|right| usize::from(right.distance(point))).min();
    match steps {
        None => Evidence::of(Slip::NeedsPass),
        Some(_) if is_too_high || wanted.iter().all(|right| line_of(right) > line) => {
            Evidence::of(Slip::WrongLine { point, line, is_too_high })
        }
        Some(steps) => Evidence::of(Slip::Astray { point, line, steps }),
    }
}

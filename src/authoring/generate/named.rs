//! The corner and side groups that have names.

use super::Theme;
use super::candidate::Candidate;
use crate::content::parse_points;
use crate::rules::{PointSet, Symmetry};

/// Each as it stands in the lower left. A side shape can stand anywhere along its edge.
const SHAPES: [(Theme, &str); 7] = [
    // The L, the J and the straight J.
    (Theme::CornerShapes, "B3 C3 D3 D2"),
    (Theme::CornerShapes, "B3 C3 D3 E2 D1"),
    (Theme::CornerShapes, "B3 C3 D3 E2 E1"),
    // The door, and the notchers of one, two and three spaces.
    (Theme::SideShapes, "C2 C3 C4 D4 E4 F4 F3 F2"),
    (Theme::SideShapes, "C2 D2 D3 E3 F3 F2 G2"),
    (Theme::SideShapes, "C2 C3 D3 E3 F3 F2"),
    (Theme::SideShapes, "C2 C3 D3 E3 F3 G3 G2"),
];

/// The theme of a group that is one of these shapes, with a leg, a hane or an exchange added.
/// With more than half as many stones again, nobody would know it.
pub(super) fn theme(candidate: &Candidate) -> Option<Theme> {
    let size = candidate.board.size();
    let own = candidate
        .board
        .stones(candidate.defender().filter(|_| candidate.goal.is_life_and_death())?);
    let turned: Vec<PointSet> =
        Symmetry::all().map(|symmetry| symmetry.points(size, own)).collect();
    let is_it = |&(theme, names): &(Theme, &str)| {
        let shape = parse_points(names).unwrap_or_default();
        let shifts = if theme == Theme::SideShapes { size.width() as i8 - 7 } else { 1 };
        (0..shifts).any(|right| {
            let placed: PointSet =
                shape.iter().filter_map(|point| point.offset(right, 0)).collect();
            turned
                .iter()
                .any(|&own| (placed - own).is_empty() && (own - placed).len() <= shape.len() / 2)
        })
    };
    SHAPES.iter().find(|shape| is_it(shape)).map(|&(theme, _)| theme)
}

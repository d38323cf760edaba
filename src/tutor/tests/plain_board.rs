//! Plain ways to look at a board, point by point, that share nothing with the explainer.

use std::collections::BTreeSet;

use crate::analysis::Shape;
use crate::rules::{Board, Colour, Point, PointSet, Suicide};

/// `*` is the vital point.
const SHAPES: [(Shape, &str); 7] = [
    (Shape::StraightThree, "o*o"),
    (Shape::BentThree, "*o o."),
    (Shape::SquareFour, "oo oo"),
    (Shape::PyramidFour, "o*o .o."),
    (Shape::BulkyFive, "o*o oo."),
    (Shape::CrossedFive, ".o. o*o .o."),
    (Shape::RabbitySix, ".o. o*o oo."),
];

/// The points that can be walked to from `start` without crossing a stone of `colour`.
pub(super) fn region(board: &Board, start: Point, colour: Colour) -> PointSet {
    let (mut seen, mut open) = (PointSet::EMPTY, vec![start]);
    while let Some(point) = open.pop() {
        if board.at(point) != Some(colour) && !seen.contains(point) {
            seen = seen.with(point);
            open.extend(board.size().neighbours(point).iter());
        }
    }
    seen
}

/// The regions of at most seven points that `colour` walls in.
pub(super) fn small_regions(board: &Board, colour: Colour) -> Vec<PointSet> {
    let mut regions: Vec<PointSet> = Vec::new();
    for point in board.size().points().iter() {
        if !regions.iter().any(|region| region.contains(point)) {
            regions.push(region(board, point, colour));
        }
    }
    regions.retain(|region| (1..=7).contains(&region.len()));
    regions
}

/// Whether the other side holds enough of a point's corners to make an eye there false.
pub(super) fn is_false(board: &Board, point: Point, owner: Colour) -> bool {
    let corners = board.size().diagonals(point);
    let held = corners.iter().filter(|&corner| board.at(corner) == Some(owner.opponent())).count();
    held >= if corners.len() == 4 { 2 } else { 1 }
}

/// Whether `space`, with this vital point if one is given, is a turn or a mirror image of the shape's drawing.
pub(super) fn has_shape(space: PointSet, vital: Option<Point>, shape: Shape) -> bool {
    type Cells = BTreeSet<(i32, i32, bool)>;
    let cornered = |cells: Vec<(i32, i32, bool)>| -> Cells {
        let left = cells.iter().map(|cell| cell.0).min().unwrap();
        let low = cells.iter().map(|cell| cell.1).min().unwrap();
        cells.into_iter().map(|(x, y, is_vital)| (x - left, y - low, is_vital)).collect()
    };
    let place = |point: Point| (point.column().into(), point.row().into(), Some(point) == vital);
    let cells = cornered(space.iter().map(place).collect());
    let drawing = SHAPES.iter().find(|(named, _)| *named == shape).unwrap().1;
    (0..8).any(|turn| {
        let signs = drawing
            .split(' ')
            .zip(0..)
            .flat_map(|(row, y)| row.chars().zip(0..).map(move |(sign, x)| (sign, x, y)));
        let turned =
            signs.filter(|&(sign, ..)| sign != '.').map(|(sign, x, y): (char, i32, i32)| {
                let (x, y) = if turn & 4 == 0 { (x, y) } else { (y, x) };
                let flip = |at: i32, bit: i32| if turn & bit == 0 { at } else { -at };
                (flip(x, 1), flip(y, 2), sign == '*' && vital.is_some())
            });
        cornered(turned.collect()) == cells
    })
}

/// The board after a move, unless it is suicide or the point is taken.
pub(super) fn played(board: &Board, colour: Colour, point: Point) -> Option<Board> {
    board.after(colour, point, Suicide::Forbidden).ok()
}

/// How many stones of `colour` are on `before` and not on `after`.
pub(super) fn lost(before: &Board, after: &Board, colour: Colour) -> usize {
    before.stones(colour).iter().filter(|&stone| after.at(stone) != Some(colour)).count()
}

#[test]
fn a_shape_is_known_in_any_turn_and_only_with_its_own_vital_point() {
    let [a1, a2, a3, b2] = ["A1", "A2", "A3", "B2"].map(crate::rules::testing::point);
    let pyramid: PointSet = [a1, a2, a3, b2].into_iter().collect();
    assert!(has_shape(pyramid, Some(a2), Shape::PyramidFour));
    assert!(!has_shape(pyramid, Some(b2), Shape::PyramidFour));
    assert!(!has_shape(pyramid, None, Shape::SquareFour));
}

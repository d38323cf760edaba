use super::cases::{CAPTURES, Case, ENCLOSED};
use super::solver;
use crate::rules::{Board, Colour, Move, Point, PointSet};

/// One of the eight symmetries of a 9×9 board.
fn turned(point: Point, symmetry: u8) -> Point {
    let flip = |at: u8, bit: u8| if symmetry & bit == 0 { at } else { 8 - at };
    let (x, y) = (flip(point.column(), 1), flip(point.row(), 2));
    if symmetry & 4 == 0 { Point::new(x, y) } else { Point::new(y, x) }.unwrap()
}

#[test]
fn fates_are_the_same_under_all_eight_symmetries_and_a_colour_swap() {
    let (enclosed, captures) = (Case::all(ENCLOSED), Case::all(CAPTURES));
    for case in enclosed.iter().step_by(3).chain(captures.iter().step_by(3)) {
        let (mut upright, position) = case.start();
        let (problem, board) = (*upright.problem(), position.board);
        let nearby: Vec<Point> = upright.nearby(&board).iter().collect();
        for variant in 1..16 {
            let turn = |points: PointSet| -> PointSet {
                points.iter().map(|point| turned(point, variant)).collect()
            };
            let [black, white] = Colour::BOTH.map(|colour| {
                turn(board.stones(if variant & 8 == 0 { colour } else { colour.opponent() }))
            });
            let (mut other, start) = solver(
                Board::with_stones(board.size(), black, white).unwrap(),
                problem.goal,
                turn(problem.target),
            );
            for &point in &nearby {
                let expected =
                    position.after(Move::Place(point)).map(|next| upright.fate(&next).unwrap());
                let found = start
                    .after(Move::Place(turned(point, variant)))
                    .map(|next| other.fate(&next).unwrap());
                assert_eq!(found, expected, "{point}, variant {variant}, on {board:?}");
            }
        }
    }
}

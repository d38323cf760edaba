use super::cases::{CAPTURES, Case, ENCLOSED};
use super::solver;
use crate::rules::{Colour, Move, Point, Symmetry};

#[test]
fn fates_are_the_same_under_all_eight_symmetries_and_a_colour_swap() {
    let (enclosed, captures) = (Case::all(ENCLOSED), Case::all(CAPTURES));
    for case in enclosed.iter().step_by(3).chain(captures.iter().step_by(3)) {
        let (mut upright, position) = case.start();
        let (problem, board) = (*upright.problem(), position.board);
        let nearby: Vec<Point> = upright.nearby(&board).iter().collect();
        for variant in 1..16 {
            let (symmetry, size) = (Symmetry::nth(variant), board.size());
            let turned = symmetry.board(&board, Colour::BOTH[variant / 8]);
            let (mut other, start) =
                solver(turned, problem.goal, symmetry.points(size, problem.target));
            for &point in &nearby {
                let expected =
                    position.after(Move::Place(point)).map(|next| upright.fate(&next).unwrap());
                let found = start
                    .after(Move::Place(symmetry.point(size, point)))
                    .map(|next| other.fate(&next).unwrap());
                assert_eq!(found, expected, "{point}, variant {variant}, on {board:?}");
            }
        }
    }
}

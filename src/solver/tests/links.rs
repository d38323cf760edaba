//! The connections and cuts that every book names.

use super::{corner, fate_after, solver};
use crate::rules::testing::points;
use crate::solver::{Fate, Goal};

/// For White's two stones: the fate with Black to move, and then after each of these moves by White.
fn fates<const N: usize>(diagram: &str, target: &str, moves: [&str; N]) -> (Fate, [Fate; N]) {
    let (mut solver, start) = solver(corner(diagram, 13), Goal::Connect, points(target));
    let mut after = |moves: &str| fate_after(&mut solver, &start, moves).unwrap();
    (after("pass"), moves.map(after))
}

#[test]
fn a_diagonal_and_a_bamboo_joint_cannot_be_cut() {
    assert_eq!(fates("..... ...O. ..O.. ..... .....", "C3 D4", []).0, Fate::Alive);
    assert_eq!(fates("...OO... ..X..X.. ...OO... ........ ........", "D3 D5", []).0, Fate::Alive);
}

/// GNU Go finds no cut either.
#[test]
fn a_one_point_jump_on_an_open_board_is_soon_proved_to_hold() {
    let diagram = "...O....X.X.. ............. ............. ............. ............. \
                   ...X....XOO.. .XOOX...XXO.. ..XXOOO...XO. ....XO....... .............";
    let (mut solver, start) = solver(corner(diagram, 13), Goal::Cut, points("J10 L10"));
    assert_eq!(solver.within(40_000, |solver| solver.verdict(&start)), Ok(Some(Fate::Alive)));
}

#[test]
fn a_tigers_mouth_guards_a_cutting_point() {
    let diagram = "...XX... ..OXX... ..OOXX.. ....OO.. .X...... ....X... ........";
    let (cut, tries) = fates(diagram, "D5 E4", ["D4", "D3", "C4", "H1"]);
    assert_eq!((cut, tries), (Fate::Dead, [Fate::Alive, Fate::Alive, Fate::Alive, Fate::Dead]));
}

#[test]
fn groups_connect_underneath_along_the_edge() {
    let diagram = "..O.XXX.O.. ..O.XXX.O.. ..OOXXXOO.. ...O...O... ...........";
    let (cut, tries) = fates(diagram, "D2 H2", ["E1", "B5"]);
    assert_eq!((cut, tries), (Fate::Dead, [Fate::Alive, Fate::Dead]));
}

#[test]
fn capturing_the_cutting_stone_connects() {
    let diagram = "....XX... ..OOXX... ...XOO... ......... .........";
    let (mut solver, start) = solver(corner(diagram, 13), Goal::Connect, points("D4 E3"));
    assert_eq!(solver.fate(&start), Ok(Fate::Alive));
    assert_eq!(fate_after(&mut solver, &start, "N13"), Some(Fate::Dead));
}

#[test]
fn joining_only_to_be_captured_is_no_connection() {
    assert_eq!(fates("XXXXXXX XO.O.XX", "B1 D1", ["C1"]).1, [Fate::Dead]);
}

/// KataGo gives the group to White after E2.
#[test]
fn a_stone_that_is_safe_only_until_it_is_joined_is_no_friend() {
    let board = corner(".OOO.... .OXO.XX. .OXOO... .OX.OOXX .OX..... .....X..", 13);
    let (mut solver, start) = solver(board, Goal::Kill, points("C3"));
    assert_eq!(fate_after(&mut solver, &start, "E2"), Some(Fate::Dead));
    assert_eq!(solver.fate(&start), Ok(Fate::Dead));
}

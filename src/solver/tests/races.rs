//! Capturing races, against the way that players count them.

use rayon::prelude::*;

use super::{corner, fate_after, solver};
use crate::rules::testing::points;
use crate::rules::{Board, Move};
use crate::solver::{Fate, Goal, Solver};

/// Black's group on row 3 and White's on row 5, with shared liberties between them and outside ones
/// beyond. An eye, where there is one, is at the left edge.
fn race([black, white]: [usize; 2], shared: usize, eyes: [bool; 2]) -> Board {
    let row = |left: &str, empty: usize, rest: &str| {
        format!("{left}{}{}", ".".repeat(empty), rest.repeat(10 - left.len() - empty))
    };
    let spine = |has_eye: bool, stone: &str| row(if has_eye { "." } else { stone }, 0, stone);
    let rows = [
        row("", 0, "X") + "XX",
        row("OO", white, "X") + "XX",
        spine(eyes[1], "O") + "XX",
        row("OO", 0, "O") + "XX",
        row("XX", shared, "X") + "OO",
        spine(eyes[0], "X") + "OO",
        row("XX", black, "O") + "OO",
        row("", 0, "O") + "OO",
    ];
    corner(&format!("{} ............ ............ ............", rows.join(" ")), 19)
}

/// The fate of White's group with Black to play, by the classical count.
fn counted([black, white]: [usize; 2], shared: usize, eyes: [bool; 2]) -> Fate {
    // The moves that each side needs to capture, with the shared liberties that it must fill itself.
    let (to_take_white, to_take_black) = match eyes {
        [true, false] => (white, black + shared + 1),
        [false, true] => (white + shared + 1, black),
        [true, true] => {
            let kills = |own: usize, other: usize| own >= other + shared;
            return match (kills(black, white), kills(white, black + 1)) {
                (true, _) => Fate::Dead,
                (_, true) => Fate::Alive,
                _ => Fate::Seki,
            };
        }
        [false, false] => {
            let burden = shared.saturating_sub(1);
            return match (black >= white + burden, white > black + burden) {
                (true, _) => Fate::Dead,
                (_, true) => Fate::Alive,
                _ => Fate::Seki,
            };
        }
    };
    if to_take_white <= to_take_black { Fate::Dead } else { Fate::Alive }
}

#[test]
fn races_of_up_to_eight_liberties_come_out_as_players_count_them() {
    let shapes = (0..4 * 8 * 8 * 4).into_par_iter().map(|nth: usize| {
        ([nth % 8 + 1, nth / 8 % 8 + 1], nth / 64 % 4, [nth / 256 % 2 == 1, nth / 512 == 1])
    });
    let seen: Vec<Fate> = shapes
        .filter(|&([black, white], shared, _)| black.max(white) + shared <= 8)
        .map(|(outside, shared, eyes)| {
            let board = race(outside, shared, eyes);
            let (mut solver, start) = solver(board, Goal::Capture, points("C8"));
            let expected = counted(outside, shared, eyes);
            assert_eq!(solver.fate(&start), Ok(expected), "{board:?}");
            expected
        })
        .collect();
    assert!([Fate::Dead, Fate::Seki, Fate::Alive].iter().all(|fate| seen.contains(fate)));
}

#[test]
fn in_a_race_of_eight_against_eight_only_an_outside_liberty_wins() {
    let (mut solver, start) = solver(race([7, 7], 1, [false; 2]), Goal::Capture, points("C8"));
    let moves = solver.moves(&start).into_iter();
    let wins = |&action: &Move| {
        let fate = |solver: &mut Solver| solver.fate(&start.after(action).unwrap());
        solver.within(50_000, fate).unwrap() == Fate::Dead
    };
    let winning: Vec<String> = moves.filter(wins).map(|action| action.to_string()).collect();
    assert_eq!(winning.join(" "), "C10 D10 E10 F10 G10 H10 J10");
}

#[test]
fn an_approach_move_is_worth_a_liberty() {
    // Two liberties each: White's are its eye at F1, and H1. Where K1 is open, a stone at H1
    // would be captured with J1, so Black must first connect.
    let fate = |foot: &str| {
        let diagram = format!("OOOOXXXXXXX OOXXOOOOOXX O.XXOOOOOXX O.XXO.O.X{foot}");
        let (mut solver, start) = solver(corner(&diagram, 15), Goal::Capture, points("E2"));
        fate_after(&mut solver, &start, "")
    };
    assert_eq!(["XX", ".X"].map(fate), [Fate::Dead, Fate::Alive].map(Some));
}

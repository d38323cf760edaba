//! The shapes that trip solvers up, and the limits.

use std::sync::Arc;

use super::{corner, fate_after, solver};
use crate::rules::testing::{point, points};
use crate::rules::{Board, Colour, Move, PointSet, Size};
use crate::solver::{Basis, Fate, Goal, Limits, Position, Problem, Solver, Unknown};

/// The fate with Black, who attacks, to move; then with White to move.
fn both_ways(diagram: &str, goal: Goal, target: &str) -> [Option<Fate>; 2] {
    let (mut solver, position) = solver(corner(diagram, 11), goal, points(target));
    ["", "pass"].map(|moves| fate_after(&mut solver, &position, moves))
}

#[test]
fn bent_four_in_the_corner_is_dead_because_only_the_attacker_can_start_the_ko() {
    let (mut solver, position) =
        solver(corner("XXX.. OOX.. .OXXX XOOOX XX.OX", 11), Goal::Kill, points("B2"));
    for start in [position, position.passed()] {
        let finding = solver.finding(&start).unwrap();
        assert_eq!((finding.fate, finding.is_by_waiting), (Fate::Dead, true));
    }
    // Once it is started, with the threats still on the board, it is a ko like any other.
    assert_eq!(fate_after(&mut solver, &position, "A3 C1 A2"), Some(Fate::Ko));
}

#[test]
fn an_eye_and_a_double_ko_live() {
    let diagram = "XXXXXXXXXX OOOOOOOOOX OOXXXOO.OX O.OX.XOOOX";
    assert_eq!(both_ways(diagram, Goal::Kill, "A2"), [Some(Fate::Alive); 2]);
}

#[test]
fn a_ten_thousand_year_ko_is_a_ko_and_filling_it_dies() {
    let (mut solver, position) =
        solver(corner("XXXXXXX OOOOOOX .O.OOOX OXXX.OX", 9), Goal::Live, points("A3"));
    assert_eq!(
        ["", "pass", "A2"].map(|moves| fate_after(&mut solver, &position, moves)),
        [Fate::Ko, Fate::Ko, Fate::Dead].map(Some)
    );
}

#[test]
fn sending_two_and_returning_one_does_not_break_a_seki() {
    let (mut solver, position) =
        solver(corner("XXXXXXX OOOOOOX OOXXOOX .X.X.OX", 9), Goal::Kill, points("A2"));
    assert_eq!(
        ["", "A1", "A1 C1", "A1 C1 B1"].map(|moves| fate_after(&mut solver, &position, moves)),
        [Some(Fate::Seki); 4]
    );
}

#[test]
fn a_stone_beside_the_frame_keeps_the_liberty_that_it_has_on_the_board() {
    // With A7 taken to be Black's, A5 would capture the stone at A6, and leave a seki.
    let (mut solver, position) =
        solver(corner(".XXX XOOX .OXX .OOX .XOX .OO.", 9), Goal::Kill, points("C1"));
    let line = "A2 A6 A4 A3";
    assert_eq!(fate_after(&mut solver, &position, &format!("{line} A5")), Some(Fate::Dead));
    assert_eq!(fate_after(&mut solver, &position, &format!("{line} A4")), Some(Fate::Alive));
}

#[test]
fn a_group_lives_under_the_stones_that_it_gave_up() {
    let (mut solver, position) =
        solver(corner("XXXXXXXX .OOOOXXX OOOO.OOX .OOOXOOX", 9), Goal::Kill, points("F1"));
    assert_eq!(
        ["E2", "E2 F2", "E2 pass"].map(|moves| fate_after(&mut solver, &position, moves)),
        [Fate::Alive, Fate::Alive, Fate::Dead].map(Some)
    );
}

#[test]
fn a_ko_that_can_never_be_filled_does_not_save_a_false_eye() {
    assert_eq!(both_ways("XXXXX OOOXX .O.OX", Goal::Kill, "A2"), [Some(Fate::Dead); 2]);
}

#[test]
fn outside_liberties_decide_the_corner_six() {
    let with = |liberties: &str| {
        both_ways(&format!("XXXXX {liberties}XXX OOOOX ...OX ...OX"), Goal::Kill, "A3")[0]
    };
    assert_eq!(["XX", "X.", ".."].map(with), [Fate::Dead, Fate::Ko, Fate::Alive].map(Some));
}

#[test]
fn a_wall_that_is_short_of_liberties_is_not_taken_for_safe() {
    // White has one eye, but can capture E1 and E2, whose only liberty is D1.
    assert_eq!(
        both_ways("XXXXXXX OOOOOOX OOOOXOX .OO.XOX", Goal::Kill, "A2")[1],
        Some(Fate::Alive)
    );
}

#[test]
fn joining_a_living_group_is_life() {
    assert_eq!(
        both_ways("XXXXXXXXXX XXXXOOOOOX XOO.O.O.OX", Goal::Kill, "B1"),
        [Fate::Dead, Fate::Alive].map(Some)
    );
}

#[test]
fn a_group_that_only_a_friend_parts_from_the_open_board_lives_by_joining_it() {
    let board = corner(".O.... .O.... .O.XX. OOOX.. XXOX.. .X.X..", 13);
    let (mut solver, position) = solver(board, Goal::Live, points("B1"));
    solver.set_positions(100);
    let fates = ["C1", "A1", "pass"].map(|action| fate_after(&mut solver, &position, action));
    assert_eq!(fates, [Fate::Alive, Fate::Dead, Fate::Dead].map(Some));
}

#[test]
fn an_open_position_is_framed_and_a_sealed_one_is_not() {
    let frame = |diagram: &str| {
        solver(corner(diagram, 19), Goal::Kill, points("A2")).0.enclosure().unwrap().frame
    };
    assert!(frame("XXXXX OOOOX ...OX").is_empty());
    assert!(!frame("XXXXX OOOOX ...O.").is_empty());
    assert_eq!(
        both_ways("XXXXX OOOOX ...O.", Goal::Kill, "A2"),
        [Fate::Dead, Fate::Alive].map(Some)
    );
}

#[test]
fn moves_outside_the_wall_are_read_and_not_taken_for_passes() {
    // White has one eye, but its stones outside can leave the wall in atari.
    let (mut solver, position) = solver(corner("XXXXX OOOOX ...OX", 11), Goal::Live, points("A2"));
    let outside = "pass B1 F1 pass F2 pass F3 pass E4 pass D4 pass C4 pass B4 pass";
    assert_eq!(fate_after(&mut solver, &position, "pass B1 L11 pass"), Some(Fate::Dead));
    assert_eq!(fate_after(&mut solver, &position, outside), Some(Fate::Alive));
}

#[test]
fn a_frame_is_widened_until_the_verdict_stays() {
    let board = corner(".X... .XXX. .OOX. ..OX. .O.X. .....", 13);
    let (mut widening, position) = solver(board, Goal::Live, points("B4"));
    let region = widening.enclosure().map(|narrowest| narrowest.region);
    let problem = Problem { region, ..*widening.problem() };
    let narrow = Solver::new(&board, problem, Limits::default()).fate(&position);
    assert_eq!([narrow, widening.fate(&position)], [Fate::Dead, Fate::Alive].map(Ok));
}

#[test]
fn territory_is_never_framed_even_where_the_wall_has_a_gap() {
    let diagram = "XXXXXXX. OOOOOOX. .....OX. .....OX. .....OX. .....O..";
    let enclosure = *solver(corner(diagram, 19), Goal::Kill, points("A5")).0.enclosure().unwrap();
    assert!(!enclosure.frame.is_empty());
    assert_eq!(Size::new(5, 4).unwrap().points() - enclosure.region, PointSet::EMPTY);
}

#[test]
fn a_wall_that_leans_on_a_liberty_behind_a_weak_stone_is_part_of_the_fight() {
    // Taking F1 leaves G2 in atari, and the ko for it decides.
    let diagram = "XX...XXX... OXXXXX.XXXX OOOOOOXOO.X ..XOOX..O.X";
    let (mut solver, position) = solver(corner(diagram, 13), Goal::Live, points("A2"));
    assert_eq!(fate_after(&mut solver, &position, "G1"), Some(Fate::Ko));
}

#[test]
fn a_ladder_across_19x19_is_broken_only_by_a_stone_on_its_path() {
    let fate = |breaker: &str| {
        let board = Board::with_stones(
            Size::square(19).unwrap(),
            points("B3 C2 D2 C4 E3"),
            points(&format!("C3 D3 {breaker}")),
        )
        .unwrap();
        let (mut solver, position) = solver(board, Goal::Save, points("C3"));
        solver.fate(&position)
    };
    assert_eq!(["", "Q16", "Q4"].map(fate), [Fate::Dead, Fate::Alive, Fate::Dead].map(Ok));
}

#[test]
fn a_snapback_is_found() {
    let (mut solver, position) =
        solver(corner("XXX... OOXOO. ..OO..", 9), Goal::Capture, points("A2"));
    assert_eq!(solver.best_move(&position), Ok(Some(Move::Place(point("B1")))));
}

#[test]
fn a_race_that_neither_side_can_win_is_seki() {
    assert_eq!(
        both_ways("XXXXXXXXX XOOOOOOOX XO.XXX.OX", Goal::Capture, "B1"),
        [Some(Fate::Seki); 2]
    );
}

#[test]
fn past_a_limit_the_answer_is_unknown() {
    let board = corner("XXXXXXX OOOOOX. .....X. .....X.", 9);
    let problem =
        Problem { goal: Goal::Kill, defender: Colour::White, target: points("A3"), region: None };
    let fate = |limits: Limits| {
        Solver::new(&board, problem, limits).fate(&Position::new(board, Colour::Black))
    };
    assert!(fate(Limits::default()).is_ok());
    assert_eq!(fate(Limits { positions: 10, ..Limits::default() }), Err(Unknown));
    assert_eq!(
        fate(Limits { interrupt: Some(Arc::new(|| true)), ..Limits::default() }),
        Err(Unknown)
    );
}

#[test]
fn stones_that_cannot_get_out_by_one_margin_are_attacked_by_the_widest() {
    // After D5 E2 F2 D2 C3 they have four liberties and room, and are captured all the same.
    let board = corner("....X.... ..XOOXO.. ...XOX.O. ......... .........", 9);
    let (mut solver, position) = solver(board, Goal::Capture, points("D4"));
    let finding = solver.finding(&position.after("D5".parse().unwrap()).unwrap()).unwrap();
    assert_eq!((finding.fate, finding.basis), (Fate::Dead, Basis::Proof));
}

#[test]
fn a_friend_outside_a_sound_wall_adds_little_to_the_reading() {
    let board = corner("....OOOO. ..OOOXOXX ..OXXX... ...X.XO..", 9);
    let (mut solver, position) = solver(board, Goal::Live, points("D1"));
    let after = position.after("E7".parse().unwrap()).unwrap();
    assert_eq!(solver.within(10_000, |solver| solver.verdict(&after)), Ok(Some(Fate::Dead)));
}

#[test]
fn a_stone_at_the_end_of_a_chase_for_the_wall_can_still_be_captured() {
    // J4 has one liberty, at J5, which lies outside the first region.
    let board = corner(".....OOO. ..OOOOXXO ..OXXXX.. ..O......", 9);
    let (mut solver, position) = solver(board, Goal::Live, points("D2"));
    for line in ["H1 J2", "H1 J2 J4", "H1 J2 J4 J5"] {
        assert_eq!(fate_after(&mut solver, &position, line), Some(Fate::Dead), "{line}");
    }
}

#[test]
fn stones_that_are_only_taken_to_be_out_are_not_left_alone() {
    let board = corner("..X.X.... ...O..... .XOO..... .XOX..... .XX...... .........", 9);
    let (mut solver, position) = solver(board, Goal::Save, points("C3"));
    let start = Position::new(position.board, Colour::White);
    assert_ne!(solver.finding(&start).unwrap().basis, Basis::Proof);
    let chosen = solver.best_move(&start).unwrap().and_then(Move::point).unwrap();
    assert!(board.group(point("C3")).iter().any(|stone| stone.distance(chosen) <= 2), "{chosen}");
}

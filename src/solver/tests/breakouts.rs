//! Groups that push out past the end of a wall, and that only a frame would stop.

use rayon::prelude::*;

use crate::content::Library;
use crate::solver::{Basis, Fate, Finding, Limits, Position, Solver, Unknown};

const CASES: &str = include_str!("../../../tests/cases/breakouts.txt");
const THINNER: &[u8] = include_bytes!("../../../tests/cases/breakouts.toml");

/// A fresh solver, and the position after each move, from a puzzle's id and some moves.
fn played(library: &Library, case: &str) -> (Solver, Vec<Position>) {
    let (id, moves) = case.split_once(' ').unwrap();
    let thinner = Library::of_bytes("breakouts.toml", THINNER);
    let mut puzzles = thinner.puzzles.iter().chain(&library.puzzles);
    let puzzle = puzzles.find(|puzzle| puzzle.id.as_str() == id).unwrap();
    let mut at = puzzle.position;
    let solver = Solver::new(&at.board, puzzle.problem.unwrap(), Limits::default());
    let play = |action: &str| {
        at = at.after(action.parse().unwrap()).unwrap();
        at
    };
    (solver, moves.split(' ').map(play).collect())
}

/// A solver that knows only the end of the line, and that position.
fn afresh(library: &Library, case: &str) -> (Solver, Position) {
    let (followed, line) = played(library, case);
    let end = *line.last().unwrap();
    (Solver::new(&end.board, *followed.problem(), Limits::default()), end)
}

fn found(library: &Library, case: &str) -> Result<Finding, Unknown> {
    let (mut solver, line) = played(library, case);
    solver.finding(line.last().unwrap())
}

#[test]
fn a_group_that_lives_beyond_the_usual_frame_is_not_called_dead() {
    let library = Library::built_in();
    let is_called_dead = |case: &&str| {
        found(&library, case).is_ok_and(|it| it.fate == Fate::Dead && it.basis != Basis::Doubtful)
    };
    let cases = CASES.par_lines().filter(|line| !line.starts_with('#'));
    assert_eq!(cases.filter(is_called_dead).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn such_a_group_gets_its_exact_fate_or_no_verdict() {
    let library = Library::built_in();
    for (case, fate, basis) in [
        ("reduction-764a203e A8 B9 A4 C7 B3 B1 C8 C9 C3 A9", Fate::Alive, Basis::Proof),
        ("shortage-8d7d09f3 B9 D8 C9", Fate::Alive, Basis::Proof),
        ("seki-7ead9f71 C1 A2 A1 A3 G1 B1 H2 J2", Fate::Ko, Basis::Tested),
        ("five-points-56f8c131 C3 B3 A1 B6 D1", Fate::Alive, Basis::Proof),
        ("three-points-c7d42ab1 G9 E9 J6 D9 C9 D8 C8 C7 B8", Fate::Alive, Basis::Proof),
        ("throw-in-83251c78 B1 A3 A4 H2 J2", Fate::Ko, Basis::Doubtful),
        ("corner-shapes-2dcbe165 A2 E1 A3 F1 A4 B2 A1", Fate::Dead, Basis::Doubtful),
    ] {
        let finding = found(&library, case).unwrap();
        assert_eq!((finding.fate, finding.basis), (fate, basis), "{case}");
    }
}

/// The frame of the puzzle's own board calls each of these dead. KataGo gives each to the defender.
#[test]
fn stones_played_near_the_first_frame_are_not_taken_for_safe() {
    let library = Library::built_in();
    for case in [
        "ko-ca274d4a C9 B3 B8 A3 A6 C2 C1 D2 D1",
        "placement-6f3b5c7c B1 A7 C1 B8 A8 C8 C9 D8 D9 E8",
        "under-the-stones-348cd6d2 E1 J4 D1 C1 C2 B2 C3 B3 B4 B1",
    ] {
        assert_eq!(found(&library, case).map(|finding| finding.fate), Ok(Fate::Alive), "{case}");
    }
}

/// Each threatens a part of the wall, which is caught only after a run.
#[test]
fn a_first_move_that_lives_by_a_long_chase_of_the_wall_is_right() {
    let library = Library::built_in();
    for case in [
        "five-points-064eb2ac B11",
        "four-points-03bcd7d0 M11",
        "reduction-3690351f C2",
        "reduction-aa3738f0 B11",
        "six-points-fd70a996 H2",
        "two-eyes-now-1043d0fc D8",
        "two-eyes-now-433a86f0 D2",
        "two-eyes-now-8c43a4cd E8",
        "under-the-stones-f89ab5aa B6",
    ] {
        assert_eq!(found(&library, case).map(|finding| finding.fate), Ok(Fate::Alive), "{case}");
    }
}

#[test]
fn a_ko_beyond_the_frame_is_seen_on_the_attackers_turn_too() {
    let library = Library::built_in();
    for case in ["reduction-3a8ae936 B3", "reduction-3a8ae936 B3 C7", "reduction-500f79b2 D8"] {
        assert_eq!(found(&library, case).map(|finding| finding.fate), Ok(Fate::Ko), "{case}");
    }
}

#[test]
fn a_frame_that_was_drawn_earlier_in_a_line_does_not_hide_a_way_out() {
    let library = Library::built_in();
    for case in
        ["corner-d960bf45 F9 A7 G8 A8 H7 E9", "reduction-e4d231a9 M2 M6 L1 M5 K1 N6 J2 N1 H2 J1"]
    {
        let (mut solver, line) = played(&library, case);
        let fates: Vec<_> = line.iter().map(|position| solver.fate(position)).collect();
        assert_eq!(fates.last(), Some(&Ok(Fate::Alive)), "{case}");
    }
}

/// In the first, Black gets out with G7. In the second, H5 is caught only after it has had four liberties.
#[test]
fn a_group_given_afresh_behind_a_weak_stone_is_not_called_dead() {
    let library = Library::built_in();
    for case in [
        "under-the-stones-7511d796 F2 E2 E1 J5 G4 H6 J6 J4 J1",
        "placement-6b27ac10 G1 G2 F1 H4 J4 J3 D1",
    ] {
        let (mut solver, end) = afresh(&library, case);
        let verdict = solver.within(200_000, |solver| solver.verdict(&end));
        assert_ne!(verdict, Ok(Some(Fate::Dead)), "{case}");
    }
}

#[test]
fn a_group_that_can_jump_into_the_open_lives() {
    let (mut solver, end) = afresh(&Library::built_in(), "throw-in-080a90fa E1 F1 H1 K1 D3");
    assert_eq!(solver.verdict(&end), Ok(Some(Fate::Alive)));
}

#[test]
fn life_is_found_where_the_usual_frame_is_too_tight_and_the_far_one_too_roomy() {
    let case = "centre-01b68c08 H11 J6 G12 F12 J12 H12 H13 K12 F11 E12 K13 H6 L12 L11";
    let finding = found(&Library::built_in(), case).unwrap();
    assert_eq!((finding.fate, finding.basis), (Fate::Alive, Basis::Proof));
}

/// In each, a stone in the gap could join one outside, by a ko, while the marked group died.
#[test]
fn a_group_is_not_saved_by_a_stray_stone_that_slips_out() {
    let library = Library::built_in();
    for case in [
        "corner-6fd1b5c7 F2",
        "reduction-522bdd3e G8",
        "placement-49ef6231 H4 J4 G4 E4 B1 D2",
        "shortage-a1e5fb3a G5 H6 H3",
    ] {
        assert_eq!(found(&library, case).map(|finding| finding.fate), Ok(Fate::Dead), "{case}");
    }
}

#[test]
fn a_wall_that_held_against_one_try_is_tested_again_for_the_next() {
    let library = Library::built_in();
    let (mut solver, idle) = played(&library, "two-eyes-now-086f8e8c F6");
    let (_, net) = played(&library, "two-eyes-now-086f8e8c G6");
    assert_eq!([solver.fate(&idle[0]), solver.fate(&net[0])], [Ok(Fate::Dead), Ok(Fate::Alive)]);
}

/// In each, the marked stones are lost, and others near them have run out.
#[test]
fn a_position_given_afresh_does_not_live_by_its_runners() {
    let library = Library::built_in();
    for case in [
        "throw-in-d370dd0e A6 C8 B5 A3 C4",
        "reduction-27cb3216 J5 G7 H4 H3 G3 H2 F3 G2 E4",
        "ko-eb840e42 N4 N8 M3 N10 L3 M1 K2 N6",
    ] {
        let (mut solver, end) = afresh(&library, case);
        let followed = found(&library, case).map(|finding| finding.fate);
        assert_eq!([followed, solver.fate(&end)], [Ok(Fate::Dead); 2], "{case}");
    }
}

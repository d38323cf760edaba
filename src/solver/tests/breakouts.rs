//! Groups that push out past the end of a wall, and that only a frame would stop.

use crate::content::Library;
use crate::solver::{Basis, Fate, Limits, Solver};

/// What a fresh solver for a built-in puzzle finds after these moves.
fn found(library: &Library, id: &str, moves: &str) -> (Fate, Basis) {
    let puzzle = library.puzzles.iter().find(|puzzle| puzzle.id.as_str() == id).unwrap();
    let start = puzzle.position;
    let end = moves.split(' ').fold(start, |at, action| at.after(action.parse().unwrap()).unwrap());
    let mut solver = Solver::new(&start.board, puzzle.problem.unwrap(), Limits::default());
    let finding = solver.finding(&end).unwrap();
    (finding.fate, finding.basis)
}

#[test]
fn a_group_that_makes_two_eyes_just_beyond_the_usual_frame_lives() {
    let library = Library::built_in();
    for (id, moves) in [
        ("reduction-764a203e", "A8 B9 A4 C7 B3 B1 C8 C9 C3 A9"),
        ("shortage-8d7d09f3", "B9 D8 C9"),
        ("throw-in-c8488215", "A4 A11 A2 B12 B13"),
        ("placement-b96d982a", "A8 A11 B8 A3 B7 B12 C10 A2 A12"),
    ] {
        assert_eq!(found(&library, id, moves), (Fate::Alive, Basis::Proof), "{id}");
    }
}

#[test]
fn one_that_gets_a_ko_there_is_not_called_dead() {
    let library = Library::built_in();
    for (id, moves) in [
        ("seki-7ead9f71", "C1 A2 A1 A3 G1 B1 H2 J2"),
        ("reduction-a362b809", "M8 N8 M11 N3 N11 M2 M1"),
    ] {
        assert_eq!(found(&library, id, moves), (Fate::Ko, Basis::Tested), "{id}");
    }
}

#[test]
fn one_that_cannot_be_killed_there_gets_no_verdict_until_its_fate_is_read() {
    let (fate, basis) = found(&Library::built_in(), "five-points-56f8c131", "C3 B3 A1 B6 D1");
    assert_eq!((fate > Fate::Dead, basis), (true, Basis::Doubtful));
}

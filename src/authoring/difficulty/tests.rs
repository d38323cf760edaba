use rayon::prelude::*;

use super::*;
use crate::content::Library;

fn puzzle(fields: &str, board: &str) -> Puzzle {
    let text = format!("size = 9\n{fields}\nboard = '''\n{board}\n'''");
    Library::of_bytes("own.toml", text.as_bytes()).puzzles.remove(0)
}

#[test]
fn a_puzzle_that_is_not_proved_is_rated_by_its_own_lines() {
    let rated = |lines: &str| {
        let board = "X X X X X .\nO O O X X .\n. . O O X .\n. . . O X .";
        let fields = format!("goal = 'kill'\nproved = false\ncorner = 'bottom-left'\n{lines}");
        rate(&puzzle(&fields, board), &Limits::default()).unwrap()
    };
    assert!(rated("right = ['B1']") < rated("right = ['A1']"));
    assert!(rated("right = ['B1']") < rated("right = ['B1 B2 A2']"));
    assert!(rated("right = ['B1']") < rated("right = ['B1']\nwrong = ['B2 B1']"));
}

#[test]
fn a_reading_that_accepts_a_wrong_move_is_too_hasty_to_rate_by() {
    let is_enough = |care: Care, lines: &str| {
        let fields = format!("goal = 'save'\ntarget = 'B6'\ncorner = 'top-left'\n{lines}");
        let own = puzzle(&fields, ". . .\n. X .\n. O O\n. X O");
        let limits = Limits { care, ..Limits::default() };
        let solver = &mut Solver::new(&own.position.board, own.problem.unwrap(), limits);
        gets_right(solver, &own.position, Fate::Alive, &Book::new(own.position, &own.key))
    };
    assert!(is_enough(Care::Hasty, "right = ['B5']"));
    assert!(!is_enough(Care::Hasty, "right = ['B5']\nwrong = ['A6']"));
    assert!(is_enough(Care::Usual, "right = ['B5']\nwrong = ['A6']"));
}

#[test]
fn a_puzzle_has_the_rating_that_it_would_be_given_now() {
    let library = Library::built_in();
    let sample: Vec<&Puzzle> = library.puzzles.iter().step_by(25).collect();
    let is_stale = |puzzle: &&Puzzle| rate(puzzle, &Limits::default()) != puzzle.rating;
    let stale: Vec<&str> =
        sample.into_par_iter().filter(is_stale).map(|own| own.id.as_str()).collect();
    assert_eq!(stale, [""; 0]);
}

//! The line and the words that a printed key gives.

use crate::content::Library;
use crate::solver::Limits;
use crate::tutor::Exercise;
use crate::words::Words;

/// The moves, and the words.
fn key(id: &str) -> (String, String) {
    let library = Library::built_in();
    let puzzle = library.puzzles.iter().find(|puzzle| puzzle.id.as_str() == id).unwrap();
    let solution =
        Exercise::new(&puzzle.step, None, Limits::default()).unwrap().work_out().unwrap();
    let moves: Vec<String> = solution.moves.iter().map(|own| own.action.to_string()).collect();
    (moves.join(" "), Words::english().reasons(&solution.reasons).join(" "))
}

#[test]
fn the_line_has_the_defence_that_a_player_would_try_and_ends_when_the_point_is_made() {
    for (id, line) in [
        // The stone that can be saved is saved.
        ("double-atari-38c456b4", "F3 H3 F1"),
        // The stones run at the net.
        ("net-ae8c1e21", "E7 E6 D6 F7 F8"),
        // Black could still make two more forcing moves.
        ("under-the-stones-1e65607b", "D9 A7 E7 E9 D8 C8 D9"),
        // White's most testing move is not one of the cuts that the words answer.
        ("underneath-feb73048", "F9"),
        // Black's answer to G2 is one that the result needs, so the exchange stays in.
        ("placement-6b27ac10", "G1 G2 D1 H1 F1 F2 H4"),
        // Two exchanges that it does not need are left out, one after the other.
        ("reduction-82a31e5e", "M6 N7 N8"),
        // White cannot even run.
        ("cut-85203ae4", "C4"),
        // A snapback that is set up is taken.
        ("snapback-c85a5a98", "H7 J7 J4 G4 J8 J9 J8"),
    ] {
        assert_eq!(key(id).0, line, "{id}");
    }
}

#[test]
fn the_words_give_the_reason_for_this_move_and_no_other() {
    for (id, said) in [
        ("long-race-210a6aa2", "White 1 keeps Black from reaching the stone at G9. It is a race"),
        // A6 has more liberties, and is not the group at risk.
        ("long-race-5199028b", "White's group at C7 has 2 liberties"),
        ("underneath-e223258b", "can answer E9 with D9 and G9 with H9"),
        (
            "throw-in-58d2a306",
            "White 3 is a throw-in: if Black captures at A5, A4 is only a false eye. White 5 reduces",
        ),
        ("reduction-e457ffe5", "from the outside. This leaves N6 and N7 as miai"),
        ("cut-0b954478", "at C4. This is atari toward the edge: running to B6"),
        ("false-eye-36ac750d", "Black 3 saves"),
        ("ko-b09d007a", "that starts a ko"),
        ("false-eye-e994dbbf", " 1 takes a corner of A6"),
        ("centre-61fd4488", "Black 1 links the black stone at D9"),
    ] {
        let (_, words) = key(id);
        assert!(words.contains(said), "{id}: {words}");
    }
}

#[test]
fn no_race_is_counted_in_a_chase_or_for_a_group_that_is_not_the_one_at_risk() {
    for id in ["cut-be0e4b72", "cut-b2c98a78", "long-race-d4a5c682", "cut-dd2c78aa"] {
        let (_, words) = key(id);
        assert!(words.contains(" 1 ") && !words.contains("race"), "{words}");
    }
}

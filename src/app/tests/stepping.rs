use std::sync::Arc;

use crate::app::testing::{Machine, Window};
use crate::app::{Action, Body, Direction, Input, Key, Material, Phase};
use crate::content::Library;
use crate::rules::Colour;
use crate::rules::testing::point;
use crate::tutor::{self, Mastery, Verdict};

const LOG: &str = "home/progress.jsonl";
const UNSOLVED: Phase = Phase::Tutor(tutor::Phase::Unsolved);

/// B1 kills. After A1 or C1, White takes B1 and lives.
fn three_in_a_row(machine: &Arc<Machine>) -> Window {
    let file = include_bytes!("../../../tests/formats/1/puzzle.toml");
    machine.open(&Library::of_bytes("test.toml", file), Material::Puzzles(None))
}

pub(super) fn lesson(rows: &str, keys: &str) -> Window {
    let rows = rows.replace(' ', "\n");
    let text = format!("title = 'T'\n[[step]]\nsay = 'S'\nboard = '''\n{rows}\n'''\n{keys}");
    let library = Library::of_bytes("test.toml", text.as_bytes());
    assert_eq!(library.faults, []);
    Machine::new().open(&library, Material::Lesson(0))
}

#[track_caller]
fn assert_says(window: &Window, words: &str) {
    let reply = window.step().reply.join(" ");
    assert!(reply.contains(words), "{reply}");
}

fn stone_at(window: &Window, at: &str) -> Option<Colour> {
    window.step().scene.unwrap().board.at(point(at))
}

fn offers_stepping(window: &Window) -> bool {
    window.screen().offers.iter().any(|offer| offer.action == Action::StepBack)
}

#[test]
fn a_refutation_is_stepped_back_and_forward_and_stops_at_its_ends() {
    let mut window = three_in_a_row(&Machine::new());
    assert_says(window.keys("a1\n,"), "Move 1 of 2: Black plays A1.");
    assert_eq!([stone_at(&window, "A1"), stone_at(&window, "B1")], [Some(Colour::Black), None]);
    assert_says(window.keys(",,,"), "Move 0 of 2");
    assert_eq!(stone_at(&window, "A1"), None);
    assert_says(
        window.keys("...."),
        "Move 2 of 2: White captures 1 stone with B1. This divides the eye space. White has two",
    );
    assert_says(window.keys("⎋c1\n."), "Move 1 of 2: Black plays C1.");
}

#[test]
fn a_what_if_is_no_answer_even_when_it_is_the_right_move() {
    let machine = Machine::new();
    let mut window = three_in_a_row(&machine);
    window.keys("a1\n");
    let log = machine.text(LOG);
    assert!(log.contains("mistake"), "{log}");
    assert_says(window.keys(",,b1\n"), "What if Black plays B1?");
    assert_says(&window, "dead");
    assert_eq!((window.step().verdict, window.screen().phase), (None, UNSOLVED));
    assert_says(window.keys(",,c1\n"), "White has two eyes");
    window.keys("⎋");
    assert_eq!((machine.text(LOG), stone_at(&window, "B1")), (log, None));
    assert_eq!(window.keys("b1\n").step().verdict.unwrap().0, Verdict::Correct);
    assert_eq!(window.screen().trail, [Mastery::Solved]);
}

#[test]
fn until_the_learner_steps_in_a_move_is_another_try() {
    let mut window = three_in_a_row(&Machine::new());
    assert_eq!(window.keys("a1\nb1\n").step().verdict.unwrap().0, Verdict::Correct);
}

#[test]
fn either_side_can_be_tried_and_stepping_back_finds_the_first_line_again() {
    let mut window = three_in_a_row(&Machine::new());
    assert_says(window.keys("a1\n,x"), "What if White passes? That changes the result.");
    assert_says(window.keys(","), "in your what-if: White passes.");
    assert_says(window.keys(",."), "Move 2 of 2: White captures");
    assert_says(window.keys("x"), "What if Black passes?");
    assert_eq!(window.keys("a1\n").step().verdict.unwrap().0, Verdict::Illegal);
    assert_says(window.keys("h8\n"), "H8 is outside this fight");
}

#[test]
fn a_solved_or_shown_fight_takes_what_ifs_and_stays_as_it_was() {
    for (keys, mastery) in [("b1\n", Mastery::FirstTry), ("v", Mastery::Shown)] {
        let mut window = three_in_a_row(&Machine::new());
        let solved = window.keys(keys).step().scene;
        assert_says(window.keys(",a1\n"), "White has two eyes");
        assert_eq!(window.keys("⎋").step().scene, solved);
        assert_eq!(window.screen().trail, [mastery]);
        assert!(offers_stepping(&window) && !offers_stepping(window.keys("p")));
    }
}

#[test]
fn a_fight_that_is_still_going_well_has_no_line_to_read_ahead_in() {
    let mut window = lesson("..... ..... ..... XXXX. ..O..", "play = { capture = 'C1' }");
    assert!(!offers_stepping(&window) && !offers_stepping(window.keys("i")));
    assert_eq!(window.keys("d1\n").step().verdict.unwrap().0, Verdict::SoFar);
    assert!(!offers_stepping(&window));
    assert_eq!(window.keys(",.").step().verdict.unwrap().0, Verdict::SoFar);
}

#[test]
fn the_keys_are_in_the_bar_and_the_help_only_while_a_line_is_on_the_board() {
    let is_in_help = |window: &mut Window| {
        let Body::Definitions(keys) = window.keys("?").screen().body else { panic!() };
        window.keys("?");
        keys.iter().any(|(key, _)| key == ",")
    };
    let mut window = three_in_a_row(&Machine::new());
    for (keys, is_shown) in
        [("", false), ("a1\n", true), ("\n", false), ("c1\n,", true), ("⎋", false)]
    {
        assert_eq!(offers_stepping(window.keys(keys)), is_shown, "{keys}");
        assert_eq!(is_in_help(&mut window), is_shown, "{keys}");
    }
}

#[test]
fn a_line_outside_a_fight_is_only_stepped_through() {
    let mut window =
        lesson("..... ..X.. .XO.. ..... .....", "play = { atari = 'C3' }\nreply = 'C2'");
    assert_says(window.keys("d3\n,"), "Move 1 of 2: Black plays D3.");
    assert_eq!(stone_at(window.send(Input::Touch(point("A1"))), "A1"), None);
    assert_says(window.send(Input::Key(Key::Arrow(Direction::Left))), "Move 0 of 2");
    assert_says(window.keys("\n\n"), "Move 2 of 2: White plays C2.");
    assert_eq!(window.keys("\n").screen().phase, Phase::Tutor(tutor::Phase::Solved));
}

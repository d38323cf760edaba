//! What only a teacher can say: trees of answers, words for them, variations and guesses.

use super::Class;
use crate::authoring::check;
use crate::content::{Library, Sign};
use crate::rules::testing::{board, point};
use crate::tutor::{Card, Command, Exercise, Item, Mark, Phase, Prompt, Session};
use crate::words::Words;

const EMPTY: &str = "..... ..... ..... ..... .....";
const TREE: &str = "right = [['C3: The centre.', 'C2: A probe.', 'B2: Done.'], 'C3 C4 B4', 'D3 B3']\n\
    good = [{ moves = 'B2 C3', say = 'White takes the centre.', labels = { A = 'D4' } }]\n\
    wrong = ['A1: Too low.', 'C3 C2 E5 B2: Too far.']\nwhen = { other = 'Think of the centre.' }";

fn open(text: &str, step: usize) -> Class {
    let mut library = Library::of_bytes("test.toml", text.as_bytes());
    assert_eq!(library.faults, []);
    Class(Session::new(Item::Lesson(library.lessons.remove(0)), step, Default::default()))
}

fn warnings(text: &str) -> Vec<String> {
    let library = Library::of_bytes("test.toml", text.as_bytes());
    let faults = check(&library, &Default::default());
    faults
        .into_iter()
        .map(|fault| format!("{}; {}", fault.flaw.message, fault.flaw.remedy))
        .collect()
}

#[test]
fn a_tree_has_a_reply_and_a_comment_for_each_answer() {
    let mut class = Class::new(EMPTY, TREE);
    let good = class.answer("B2");
    assert!(good.starts_with("Good, but there is better.") && good.ends_with("takes the centre."));
    let view = class.view();
    let shown = view.feedback.frames.last().unwrap();
    assert_eq!(shown.mark_at(point("D4")), Some(Mark::Drawn(Sign::Letter('A'))));
    assert_eq!((view.phase, view.scene.unwrap().board), (Phase::Unsolved, board(EMPTY)));
    assert_eq!(class.answer("A1"), "Not yet. Too low.");
    assert!(class.answer("E1").starts_with("Not yet. Think of the centre."));
    assert_eq!(class.answer("C3"), "Correct so far. White plays C2.\nThe centre.\nA probe.");
    assert!(class.answer("E5").contains("Too far."));
    assert_eq!(class.answer("B2"), "Correct. Done.");

    // A second try meets the other reply.
    class.ask(Command::Retry);
    assert!(class.answer("C3").contains("C4") && class.answer("B4").starts_with("Correct."));
    class.ask(Command::Retry);
    assert!(class.answer("D3").starts_with("Correct.") && class.view().phase == Phase::Solved);
}

#[test]
fn a_puzzle_of_judgement_has_no_goal_and_no_label_and_a_good_move_is_no_mistake() {
    let text = format!("size = 5\nboard = '.'\n{TREE}");
    let puzzle = Library::of_bytes("test.toml", text.as_bytes()).puzzles.remove(0);
    assert_eq!(Words::english().passages(&Card::of(&puzzle, 0).say), ["Find the best move."]);
    assert_eq!(warnings(&text), [""; 0]);
    let mut exercise = Exercise::new(&puzzle.step, None, Default::default()).unwrap();
    let mut play = |at: &str| {
        exercise.handle(Command::Answer(exercise.prompt().read(at).unwrap()));
        exercise.mistakes().len()
    };
    assert_eq!([play("B2"), play("A1")], [0, 1]);
}

#[test]
fn either_block_is_accepted_and_other_spellings_are_pointed_to_right() {
    let text = include_str!("../../../tests/cases/teaching/branches.toml");
    let steps: Vec<&str> = text.split("[[step]]").collect();
    let only = |nth: usize| format!("{}[[step]]{}", steps[0], steps[nth]);
    for [block, next] in [["D3", "D5"], ["C4", "E4"]] {
        let mut class = open(&only(1), 0);
        assert!(class.answer(block).starts_with("Correct so far."));
        assert!(class.answer(next).starts_with("Correct."));
    }
    for nth in [2, 3] {
        assert!(warnings(&only(nth))[0].contains("write right = ["), "{:?}", warnings(&only(nth)));
    }
}

#[test]
fn a_proof_silences_the_comments_of_a_line_that_it_refutes() {
    let text = "goal = 'kill'\nright = ['A1: False praise.', 'B1: True praise.']\n\
        wrong = ['C1 B1: True blame.', 'B1: False blame.']\nboard = '''\n.....\nXXXXX\nOOOOX\n...OX\n'''";
    let puzzle = Library::of_bytes("test.toml", text.as_bytes()).puzzles.remove(0);
    let mut exercise = Exercise::new(&puzzle.step, None, Default::default()).unwrap();
    let said = ["A1", "C1", "B1"]
        .map(|at| exercise.handle(Command::Answer(exercise.prompt().read(at).unwrap())).text());
    assert!(said.iter().all(|text| !text.contains("False")), "{said:?}");
    assert!(said[1].contains("True blame.") && said[2].contains("True praise."), "{said:?}");
}

#[test]
fn when_takes_several_points_any_other_and_the_tutors_place() {
    let text = include_str!("../../../tests/cases/teaching/when-anything-else.toml");
    for (at, last) in [("D4", "diag"), ("B4", "diag"), ("A1", "No.")] {
        let said = open(text, 0).answer(at);
        assert!(said.contains("liberties") && said.ends_with(&format!("\n{last}")), "{said}");
    }
    assert!(!open(text, 0).answer("D3").contains("No."));
    let instead = text.replace("other = \"No.\"", "D4 = { instead = 'Mine.' }");
    assert_eq!(open(&instead, 0).answer("D4"), "Not yet. Mine.");
    let options =
        "choose = { options = ['One', 'Other', 'Third'] }\nanswer = 'One'\nwhen = { other = 'W' }";
    let said = ["Other", "Third"].map(|option| Class::new(EMPTY, options).answer(option));
    assert_eq!(said.map(|text| text.ends_with('W')), [true, false]);
}

#[test]
fn an_option_is_understood_however_its_accents_and_width_are_typed() {
    let text = include_str!("../../../tests/cases/teaching/decomposed-accent.toml");
    let before_the_ladder = text.rsplit_once("[[step]]").unwrap().0;
    assert_eq!(warnings(before_the_ladder), [""; 0]);
    for typed in ["Sí", "Si\u{301}", "SI", "si", "１", "Ｓｉ"] {
        assert!(open(text, 2).answer(typed).starts_with("Correct"), "{typed}");
    }
    assert!(open(text, 0).answer("２").starts_with("Correct"));
    let near = "choose = { options = ['sí', 'si', 'か', 'が'] }\nanswer = 'si'";
    let prompt = Class::new(EMPTY, near).view().prompt;
    let read = ["SI\u{301}", "SI", "か", "か\u{3099}"].map(|typed| prompt.read(typed).unwrap());
    assert_eq!(read, [0, 1, 2, 3].map(crate::tutor::Answer::Choice));
    assert!(prompt.read("sì").is_err());
}

#[test]
fn a_tigers_mouth_connects_and_a_move_elsewhere_does_not() {
    let text = include_str!("../../../tests/cases/teaching/connect-loosely.toml");
    for (at, is_right) in
        [("C3", true), ("D4", true), ("E4", true), ("C2", true), ("H8", false), ("E2", false)]
    {
        let said = open(text, 0).answer(at);
        assert_eq!(said.starts_with("Correct"), is_right, "{at}: {said}");
    }
    // Here there is one cutting point, and the next step needs the solid connection.
    let keys = "play = { connect = 'C4 D3' }\n[[step]]\nsay = 'S'\ncount = { groups = 'black' }";
    let rows = "....... ....... ...O... ..XO... ...X... ....... .......";
    let mut class = Class::new(rows, keys);
    assert!(class.answer("G7").starts_with("Not yet"));
    let said = class.answer("C2");
    assert!(said.contains("White cannot cut") && said.contains("solid connection, C3"), "{said}");
    class.ask(Command::Next);
    assert!(class.answer("1").starts_with("Correct"));
}

#[test]
fn letters_stay_for_the_next_step_while_their_points_do() {
    let keys = "labels = { A = 'A1', B = 'B2' }\nplay = { at = 'B2' }\nwhen = { a = 'Low.' }\nanswer = 'B'\n\
        [[step]]\nsay = 'Kept'\n[[step]]\nsay = 'Gone'\nlabels = {}";
    let mut class = Class::new(EMPTY, keys);
    assert!(class.answer("A1").ends_with("Low."));
    let letters = |class: &mut Class| {
        class.ask(Command::Next);
        let scene = class.view().scene.unwrap();
        [scene.lettered("a"), scene.lettered("b")]
    };
    assert_eq!(letters(&mut class), [Some(point("A1")), None]);
    assert_eq!(letters(&mut class), [None, None]);
}

const REPLAY: &str = "numbers = 11\nreplay = ['C3', 'C2: Main.', 'B2']\nafter = 'The end.'\n\
    variations = [{ from = 12, replay = [{ moves = 'C4', say = 'Or so.', mark = { cross = 'A1' } }, 'B4'] }, \
    { from = 12, replay = 'C4 D4: Deeper.' }]";

#[test]
fn a_variation_takes_the_place_of_a_move_and_leads_back_to_it() {
    let mut class = Class::new(EMPTY, &format!("{REPLAY}\n[[step]]\nsay = 'S'"));
    class.ask(Command::Forward);
    assert!(!class.view().allows(Command::Variation));
    assert!(class.ask(Command::Forward).ends_with("Main.\nThere is a variation at this move."));
    assert!(class.ask(Command::Variation).contains("in place of move 12"));
    let scene = class.view().scene.unwrap();
    assert_eq!(scene.numbers, [(point("C3"), 11), (point("C4"), 12)]);
    assert_eq!(scene.mark_at(point("A1")), Some(Mark::Drawn(Sign::Cross)));
    assert!(class.ask(Command::Forward).contains("The variation ends here."));
    assert!(class.ask(Command::Variation).contains("Deeper."));
    assert!(class.ask(Command::Forward).contains("Back in the main line"));
    assert!(class.ask(Command::Forward).ends_with("The end."));
    class.ask(Command::Undo);
    class.ask(Command::Variation);
    class.ask(Command::Next);
    assert_eq!(class.view().scene.unwrap().board, board("..... ..... ..X.. .XO.. ....."));
}

#[test]
fn a_guess_is_answered_by_the_move_that_was_played() {
    let mut class = Class::new(EMPTY, &format!("guess = 'both'\n{REPLAY}"));
    assert!(class.answer("C3").starts_with("Yes, that is the move."));
    assert!(class.answer("C3").starts_with("Illegal"));
    let missed = class.answer("C4");
    assert!(
        missed.contains("Or so.") && missed.contains("C2") && !missed.contains("Not yet"),
        "{missed}"
    );
    assert!(class.ask(Command::ShowMe).contains("You guessed 1 of 2."));

    let mut class = Class::new(EMPTY, &format!("guess = 'black'\n{REPLAY}"));
    assert!(class.answer("A5").ends_with("Guess Black's next move."));
    assert_eq!(class.view().prompt, Prompt::Free(crate::rules::Colour::Black));
    assert_eq!(class.view().scene.unwrap().board.occupied().len(), 2);
}

#[test]
fn only_a_replay_follows_other_rules() {
    let suicide = "title = 'T'\n[[step]]\nsay = 'S'\nboard = '''\nOO.\nX.O\n'''\nreplay = 'B1'";
    assert!(warnings(suicide)[0].contains("illegal"));
    assert_eq!(warnings(&format!("{suicide}\nrules = 'New Zealand'")), [""; 0]);
}

#[test]
fn check_warns_of_what_would_not_work_as_meant() {
    let puzzle =
        |keys: &str| warnings(&format!("size = 5\nboard = '.'\nright = 'C3 C2 B2'\n{keys}"));
    for (keys, part) in [
        ("wrong = 'C3 D3: Never.'", "never shown"),
        ("good = 'C3'", "never shown"),
        ("turn = true\nsay = '黒はC3に。'", "`C3` will be false"),
        ("turn = true\nhint = 'White is weak at {C3}.'", "`White` will be false"),
        ("say = 'Near {C3}.'", "add turn = true"),
        ("labels = { A = 'F6' }", "off the 5x5 board"),
        ("wrong = 'A1 A1'", "in \"A1 A1\", move 2"),
    ] {
        assert!(
            matches!(&puzzle(keys)[..], [only] if only.contains(part)),
            "{keys}: {:?}",
            puzzle(keys)
        );
    }
    let lesson = "title = 'T'\n[[step]]\nsay = 'S'\nsize = 5\nlabels = { A = 'A1' }\n\
        choose = { options = ['A', 'B'] }\nanswer = 'A'";
    assert!(warnings(lesson)[0].contains("the option `B`"));
}

#[test]
fn practice_leaves_a_teachers_prose_true() {
    let text = include_bytes!("../../../tests/cases/teaching/turned-prose.toml");
    let puzzle = &Library::of_bytes("test.toml", text).puzzles[0];
    assert!((0..28).all(|nth| puzzle.turned(crate::content::Turn::nth(nth)) == *puzzle));
}

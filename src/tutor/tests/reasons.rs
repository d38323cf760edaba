//! The reason that is chosen, the line that is shown, and the hints.

use rayon::prelude::*;

use super::Class;
use crate::content::Library;
use crate::rules::grid::Grid;
use crate::rules::testing::point;
use crate::rules::{Move, PointSet};
use crate::solver::{Limits, Position, Solver};
use crate::tutor::reason::{Clue, Feature, Reason};
use crate::tutor::{Answer, Command, Exercise, Feedback, Mark};

fn reply(id: &str, command: Command) -> Feedback {
    let library = Library::built_in();
    let puzzle = library.puzzles.iter().find(|puzzle| puzzle.id.to_string() == id).unwrap();
    Exercise::new(&puzzle.step, None, Limits::default()).unwrap().handle(command)
}

fn play(at: &str) -> Command {
    Command::Answer(Answer::Move(Move::Place(point(at))))
}

#[test]
fn a_wrong_move_is_told_the_reason_that_matters() {
    for (id, wrong, said, unsaid) in [
        ("three-points-2c64ee18", "G13", "bent three, and that misses its vital point", "atari"),
        ("snapback-d310bf62", "A6", "Black plays B6. This connects", "edge"),
        ("two-eyes-now-664d9ecc", "H2", "fills your own eye", "key point"),
        (
            "six-points-1f27d28f",
            "F2",
            "false eye at E2. White plays G1. Black's eye space is a bulky five",
            "key point",
        ),
        ("false-eye-ac2472e9", "H9", "reduce the eye space from outside first", "key point"),
        ("four-points-11cfc5a4", "E9", "C8 (a) and D9 (b) are miai", "key point"),
        (
            "corner-f7699a6e",
            "F1",
            "seki, because neither side can fill F2 (a) or J1 (b)",
            "key point",
        ),
        ("net-5bfcd8a9", "D5", "The ladder is broken by Black at", "extends"),
        (
            "race-b938f50f",
            "C6",
            "Black's group at D7 has 2 liberties and White's at G7 has 2",
            "slow",
        ),
        ("double-atari-9635f5ac", "F3", "That misses the double atari at", "slow"),
    ] {
        let text = reply(id, play(wrong)).text();
        assert!(text.contains(said) && !text.contains(unsaid), "{id}: {text}");
    }
}

#[test]
fn a_line_holds_no_pass() {
    for (id, command) in [
        ("reduction-f361775c", play("A8")),
        ("placement-a96185e0", play("G9")),
        ("two-eyes-now-1088bee9", play("G1")),
        ("four-points-fb21d68b", Command::ShowMe),
    ] {
        let moves = reply(id, command).moves;
        assert!(moves.len() > 1 && !moves.contains(&Move::Pass), "{id}: {moves:?}");
    }
}

#[test]
fn miai_are_lettered_and_a_purpose_is_marked_on_the_board_of_its_move() {
    let frames = reply("four-points-11cfc5a4", play("E9")).frames;
    let marks = ["C8", "D9"].map(|at| frames.last().unwrap().mark_at(point(at)));
    assert_eq!(marks, [Some(Mark::LetterA), Some(Mark::LetterB)]);
    let frames = reply("race-b938f50f", play("C6")).frames;
    assert_eq!(frames[1].mark_at(point("G9")), Some(Mark::Liberty));
}

#[test]
fn a_solved_puzzle_ends_with_its_own_idea() {
    let text = reply("ladder-577801fd", Command::ShowMe).text();
    assert!(text.contains("The idea: G6 starts a ladder"), "{text}");
}

#[test]
fn a_race_counts_shared_liberties_and_eyes() {
    let rows = "OOOOXXXXX XXXXOOOOX .XXX.O..X";
    let said = Class::new(rows, "size = 9\nplay = { capture = 'E2' }").ask(Command::ShowMe);
    assert!(
        said.contains("counting 1 shared") && said.contains("Only Black has an eye, at A1"),
        "{said}"
    );
}

const STATUS: &str = "size = 9\nchoose = { status = 'A2' }";

#[test]
fn a_status_shows_its_variation_and_leaves_the_board_as_it_was() {
    let mut class = Class::new("XXXXXX OOOOOX ....OX", STATUS);
    let said = class.answer("alive");
    assert!(said.contains("miai"), "{said}");
    let mut class = Class::new("XXXXX OOOOX ...OX", STATUS);
    let said = class.ask(Command::ShowMe);
    assert!(said.contains("Suppose that Black goes first. Black plays B1."), "{said}");
    let view = class.view();
    assert_eq!(view.feedback.frames.last().unwrap().number_at(point("B1")), Some(1));
    assert_eq!(view.scene.unwrap().board.at(point("B1")), None);
    assert!(class.ask(Command::StepOn).starts_with("Move 1 of 1: Black plays B1"));
}

#[test]
fn the_opponent_and_show_me_follow_the_line_that_a_step_names() {
    let rows = ".XXXXXXXXX .XOOOOOOOX .X.......X";
    let keys = "size = 13\nplay = { kill = 'C2' }\nline = ['J1 H1 C1 D1 F1', 'C1 D1 J1 H1 F1']";
    let said = Class::new(rows, keys).ask(Command::ShowMe);
    let line =
        "The answer is J1. White plays H1, Black plays C1, White plays D1, and Black plays F1.";
    assert!(said.starts_with(line), "{said}");
    assert!(Class::new(rows, keys).answer("C1").contains("White plays D1"));
}

#[test]
fn hints_name_a_true_feature_and_then_a_few_candidates_with_the_move_among_them() {
    let first_hints = Library::built_in().puzzles.into_par_iter().map(|puzzle| {
        let mut exercise = Exercise::new(&puzzle.step, None, Limits::default()).unwrap();
        let (board, id) = (puzzle.position.board, &puzzle.id);
        let first = exercise.handle(Command::Hint);
        if let Some(&Reason::Clue(Clue::Notice(feature, _))) = first.reasons.last() {
            super::purposes::assert_feature(feature, &board, puzzle.problem.unwrap().defender);
            if let Feature::DoubtfulEye(at) | Feature::OpenSide(_, at) = feature {
                assert_ne!(exercise.solution(), Some(Answer::Move(Move::Place(at))), "{id}");
            }
        }
        let mut second = exercise.handle(Command::Hint);
        if second.reasons.contains(&Clue::NoChoice.into()) {
            let target = board.groups_at(puzzle.problem.unwrap().target);
            let playable = board.liberties_of(target) & exercise.game().legal_points();
            assert!(playable.len() <= 1, "{id}");
            return first.text();
        }
        let scene = second.frames.remove(0);
        let marked: PointSet = board
            .empty_points()
            .iter()
            .filter(|&at| scene.mark_at(at) == Some(Mark::Hint))
            .collect();
        let mut judge = Solver::new(&board, puzzle.problem.unwrap(), Limits::default());
        let best = judge.fate(&puzzle.position);
        let after = |at| puzzle.position.after(Move::Place(at)).unwrap();
        let is_right = |position: &Position| judge.fate(position) == best;
        let right = marked.iter().map(after).filter(is_right).count();
        assert!(
            (2..=3).contains(&marked.len()) && (1..marked.len()).contains(&right),
            "{id}: {marked:?}"
        );
        let stones = board.occupied();
        assert!((marked - board.size().around(board.size().beside(stones))).is_empty(), "{id}");
        first.text()
    });
    let mut hints: Vec<String> = first_hints.collect();
    hints.sort();
    let commonest = hints.chunk_by(|a, b| a == b).max_by_key(|same| same.len()).unwrap();
    println!(
        "{} of {} share the commonest first hint: {}",
        commonest.len(),
        hints.len(),
        commonest[0]
    );
    assert!(commonest.len() * 20 < hints.len());
}

#[test]
fn stones_that_connect_their_way_out_have_broken_no_ladder() {
    let rows =
        "......... ..OOX.... ..O.OX... ..XOOX... .....X... ..XOOX... ...XX.... ......... .........";
    let told = Class::new(rows, "play = { capture = 'D4' }").answer("E5");
    assert!(told.contains("room to run") && !told.contains("ladder"), "{told}");
}

#[test]
fn a_liberty_that_is_filled_on_the_way_is_no_approach_move() {
    let rows = "......... ......... XXXXO.OO. XOOOXXXO. X..O...O.";
    let told =
        Class::new(rows, "to_play = 'white'\nplay = { capture = 'E2' }").ask(Command::ShowMe);
    assert!(told.contains("The answer is F3") && !told.contains("extra move"), "{told}");
}

#[test]
fn an_eye_that_the_line_fills_is_not_the_idea() {
    let library = Library::built_in();
    let puzzle =
        library.puzzles.iter().find(|own| own.id.as_str() == "reduction-30b6874a").unwrap();
    let mut exercise = Exercise::new(&puzzle.step, None, Limits::default()).unwrap();
    let told = exercise.handle(Command::ShowMe).text();
    assert!(told.contains("1 stone with A6") && !told.contains("eye at A6"), "{told}");
}

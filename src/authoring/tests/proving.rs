use std::path::Path;

use rayon::prelude::*;

use crate::authoring::check;
use crate::content::{Library, Puzzle, Task};
use crate::solver::{Breadth, Limits, Solver};

const LESSON: &str = include_str!("../../../tests/formats/1/lesson.toml");
const PUZZLE: &str = include_str!("../../../tests/formats/1/puzzle.toml");

pub(super) fn report(library: &Library) -> String {
    check(library, &Default::default()).iter().map(|fault| format!("{fault}\n")).collect()
}

#[track_caller]
fn assert_refused(text: &str, part: &str) {
    let report = report(&Library::of_bytes("test.toml", text.as_bytes()));
    assert!(report.contains(part), "expected `{part}` in:\n{report}");
}

fn puzzle(goal: &str, keys: &str, rows: &str) -> String {
    format!("goal = '{goal}'\nsize = 9\n{keys}\nboard = '''\n{}\n'''", rows.replace(' ', "\n"))
}

fn step(keys: &str, rows: &str) -> String {
    format!(
        "title = 'T'\n[[step]]\nsay = 'S'\nboard = '''\n{}\n'''\n{keys}",
        rows.replace(' ', "\n")
    )
}

#[test]
fn all_built_in_content_is_proved() {
    assert_eq!(report(&Library::built_in()), "");
}

#[test]
fn a_puzzle_has_one_first_move_unless_its_idea_is_that_there_are_more() {
    let has_several = |puzzle: &&Puzzle| match &puzzle.step.answer {
        // `check` holds these to the solver's.
        Some(moves) => moves.contains(' '),
        None => {
            Solver::new(&puzzle.position.board, puzzle.problem.unwrap(), Limits::default())
                .solution(&puzzle.position, Breadth::EveryMove)
                .correct()
                .len()
                > 1
        }
    };
    let library = Library::built_in();
    let offered = library.puzzles.par_iter().filter(|puzzle| !puzzle.is_withdrawn);
    let mut several: Vec<&str> = offered.filter(has_several).map(|own| own.id.as_str()).collect();
    several.sort_unstable();
    // Races in which any outside liberty will do, and rows that can be started from either end.
    assert_eq!(
        several.join(" "),
        "four-in-the-corner long-row one-eye-wins open-end seven-in-a-row three-against-three \
         two-against-two"
    );
}

#[test]
fn the_line_that_a_step_names_is_proved() {
    let lesson = |line: &str| {
        let keys = format!("size = 13\nplay = {{ kill = 'C2' }}\nline = {line}");
        step(&keys, ".XXXXXXXXX .XOOOOOOOX .X.......X")
    };
    for sound in ["'C1 D1 J1 H1 F1'", "['C1', 'D1', 'J1']", "['C1 D1', 'J1 H1']"] {
        assert_eq!(report(&Library::of_bytes("test.toml", lesson(sound).as_bytes())), "");
    }
    assert_refused(&lesson("'C1 D1 A1'"), "A1, move 3 of `C1 D1 A1`, does not work");
    assert_refused(&lesson("'C1 C1'"), "C1, move 2 of `C1 C1`, is illegal");
    assert_refused(&lesson("'C1 D1 J1 H1 F1 E1'"), "comes after the fight is decided");
    assert_refused(&step("line = 'A1 B1'", "..."), "`line` has no effect");
}

#[test]
fn content_in_format_1_opens_whole() {
    let library = crate::store::open_library(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/1"),
        &Default::default(),
    );
    assert_eq!(report(&library), "");
    assert_eq!(
        (
            library.lessons.iter().map(|lesson| lesson.steps.len()).collect::<Vec<_>>(),
            library.puzzles.len()
        ),
        (vec![11, 1, 1, 3], 3)
    );
}

#[test]
fn built_in_ids_stay() {
    let library = Library::built_in();
    let ids: Vec<&str> = library
        .lessons
        .iter()
        .map(|lesson| lesson.id.as_str())
        .chain(library.puzzles.iter().map(|puzzle| puzzle.id.as_str()))
        .collect();
    let lost: Vec<&str> = include_str!("../../../tests/formats/ids.txt")
        .split_whitespace()
        .filter(|id| !ids.contains(id))
        .collect();
    assert_eq!(lost, [""; 0]);
}

#[test]
fn the_course_keeps_its_house_rules() {
    let library = Library::built_in();
    for lesson in &library.lessons {
        let active = lesson
            .steps
            .iter()
            .filter(|step| !matches!(step.task, Task::Explain | Task::Replay(_)))
            .count();
        assert!(active * 3 >= lesson.steps.len() * 2, "{} asks too little", lesson.id);
        assert!(lesson.steps[0].task.asks(), "{} does not start with a question", lesson.id);
        for step in &lesson.steps {
            assert!(
                step.say.split_whitespace().count() <= 55 && step.say.is_ascii(),
                "{}: {}",
                lesson.id,
                step.say
            );
        }
    }
    assert!(library.lessons.iter().map(|lesson| lesson.steps.len()).sum::<usize>() >= 400);
    assert!(
        library.puzzles.iter().all(|puzzle| puzzle.rating.is_some() && !puzzle.themes.is_empty())
    );
}

#[test]
fn a_step_must_be_solvable_and_not_solved_already() {
    assert_refused(&step("play = { atari = 'B2' }", "... .O. ..."), "no single move by Black");
    assert_refused(&step("play = { atari = 'A1' }", "... ... OX."), "met before the learner moves");
    assert_refused(&step("select = { atari = 'both' }", "... .O. ..."), "nothing of this kind");
    assert_refused(&step("count = { liberties = 'A1' }", "... .O. ..."), "A1 is an empty point");
    assert_refused(&step("try = 'A1'", "... .O. ..."), "no rule forbids it");
    assert_refused(&step("replay = 'A1 A1'", "... .O. ..."), "White's A1, is illegal");
    assert_refused("title = 'T'\n[[step]]\nsay = 'S'\npass = true", "needs a board");
}

#[test]
fn a_step_must_work_after_every_accepted_answer_to_the_one_before() {
    for (liberty, other) in [("C2", "D3"), ("D3", "C2")] {
        let report = report(&Library::of_bytes(
            "test.toml",
            format!("{LESSON}[[step]]\nsay = 'S'\nplay = {{ at = '{liberty}' }}").as_bytes(),
        ));
        assert!(
            report.contains(&format!("cannot play {liberty}")) && !report.contains(other),
            "{report}"
        );
    }
    assert_refused(&format!("{LESSON}reply = 'C2'"), "the reply C2 is illegal after Black's C2");
    assert_refused(
        &step("free = true\n[[step]]\nsay = 'N'\npass = true", "..."),
        "carries on from free play",
    );
}

#[test]
fn a_fault_in_reading_one_step_does_not_hide_a_fault_in_playing_another() {
    let text = step(
        "replay = 'B2'\n[[step]]\nsai = 'S'\n[[step]]\nsay = 'N'\nsize = 3\npass = true\nwhen = { G9 = 'W' }",
        "... .O. ...",
    );
    for part in ["B2, is illegal", "unknown key `sai`", "`G9` is not an answer"] {
        assert_refused(&text, part);
    }
    assert_refused(&format!("right = 'A1'\n{PUZZLE}"), "warning: the solver finds that A1 fails");
}

#[test]
fn a_stated_answer_is_held_against_the_engine() {
    assert_refused(&format!("answer = 'A1'\n{PUZZLE}"), "White captures 1 stone with B1");
    assert_refused(&format!("{LESSON}answer = 'C2'"), "warning: this has 1 further solution: D3");
    let thin_wall = "OOOO. XXXO. X.XXO O..XO";
    let keys = "target = 'A2'\nanswer = 'B1'";
    assert_refused(&puzzle("live", keys, thin_wall), "3 further solutions: E3 F2 F3");
    assert_refused(
        &step("count = { liberties = 'B2' }\nanswer = 3", "... .O. ..."),
        "the engine's answer is 4",
    );
    assert_refused(
        &step("pass = true\ndead = 'A2'", "..... ..... OOOO. .O.O."),
        "listed as dead, but it is alive",
    );
}

#[test]
fn a_puzzle_needs_a_solution_and_a_move_and_must_own_up_to_a_ko() {
    assert_refused(&puzzle("kill", "", "XXXXXX OOOOOX ....OX"), "there is no solution");
    assert_refused(&puzzle("kill", "", "XXXX OOOX ..OX"), "no move is needed");
    assert_refused(&puzzle("capture", "", "XXX.. O.X.."), "no move is needed");
    let corner_six = "XXXXX X.XXX OOOOX ...OX ...OX";
    assert_refused(&puzzle("kill", "", corner_six), "say so with outcome = \"ko\"");
    assert_eq!(
        report(&Library::of_bytes(
            "test.toml",
            puzzle("kill", "outcome = 'ko'", corner_six).as_bytes()
        )),
        ""
    );
}

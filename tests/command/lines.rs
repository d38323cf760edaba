use serde_json::json;
use tempfile::tempdir;

use crate::{json, run, steps_done};

const LESSON: &str = "tests/formats/1/lesson.toml";
const PUZZLE: &str = "tests/formats/1/puzzle.toml";

fn verdicts(output: &str) -> Vec<&str> {
    output
        .lines()
        .filter_map(|line| {
            ["Correct", "Not yet", "Illegal"].into_iter().find(|verdict| line.starts_with(verdict))
        })
        .collect()
}

#[test]
fn a_lesson_is_taken_line_by_line() {
    let answers = "\nD4\nhint\nc2 d3\nwhat\n3\n2\nC3\nI3\nA1\nD3\n";
    let lesson = run(tempdir().unwrap().path(), &["learn", LESSON, "--plain"], answers);
    assert_eq!(
        verdicts(&lesson.out),
        ["Not yet", "Correct", "Not yet", "Correct", "Illegal", "Not yet", "Correct"]
    );
    assert!(
        lesson.status == 0
            && lesson.out.contains("no column I")
            && lesson.out.contains("That is the end")
    );
}

#[test]
fn a_solved_puzzle_can_be_played_out() {
    let puzzle =
        run(tempdir().unwrap().path(), &["puzzles", PUZZLE], "A1\nB1\nout\nA1\nA1\nA1\nexplore\n");
    assert_eq!(verdicts(&puzzle.out), ["Not yet", "Correct"]);
    assert!(
        puzzle.out.contains("A1 captures 7 stones") && puzzle.out.contains("(dead: B1)"),
        "{}",
        puzzle.out
    );
}

#[test]
fn a_line_is_stepped_through_and_a_what_if_gets_no_verdict() {
    let typed = "A1\nearlier\nlater\nlater\nearlier\nearlier\nB1\nreturn\nB1\nearlier\nC1\nout\n";
    let puzzle = run(tempdir().unwrap().path(), &["puzzles", PUZZLE], typed);
    assert_eq!(verdicts(&puzzle.out), ["Not yet", "Correct"]);
    let mut rest = puzzle.out.as_str();
    for said in [
        "Type earlier or later",
        "Move 1 of 2: Black plays A1.",
        "Move 2 of 2: White captures 1 stone with B1.",
        "The line ends here.",
        "What if Black plays B1?",
        "Correct",
        "== Back to",
        "What if Black plays C1?",
        "Play on as Black",
    ] {
        rest = rest.split_once(said).unwrap_or_else(|| panic!("{said}\n{}", puzzle.out)).1;
    }
}

#[test]
fn end_of_input_quits_and_the_next_run_resumes() {
    let home = tempdir().unwrap();
    assert_eq!(run(home.path(), &[], "E5\nD4\n").status, 0);
    assert_eq!(steps_done(home.path(), 1), 2);
    assert!(run(home.path(), &["learn"], "").out.contains("Step 3 of"));
}

#[test]
fn with_nowhere_to_save_it_says_so_and_teaches() {
    let lesson = run(&std::path::Path::new(LESSON).join("home"), &["learn", "board"], "E5\n");
    assert!(lesson.out.contains("Progress is not being saved"));
    assert_eq!((lesson.status, verdicts(&lesson.out)), (0, vec!["Correct"]));
}

#[test]
fn a_teachers_words_never_pass_for_a_verdict() {
    let home = tempdir().unwrap();
    let file = home.path().join("lesson.toml");
    std::fs::write(&file, "title = 'T'\n[[step]]\nsay = 'Correct moves are rare.'").unwrap();
    assert_eq!(verdicts(&run(home.path(), &["learn", file.to_str().unwrap()], "").out), [""; 0]);
}

#[test]
fn the_status_tells_faults_from_wrong_usage() {
    let home = tempdir().unwrap();
    let file = home.path().join("broken.toml");
    std::fs::write(&file, std::fs::read_to_string(PUZZLE).unwrap().replace("A2", "B1")).unwrap();
    let broken = file.to_str().unwrap();
    let status = |args: &[&str]| run(home.path(), args, "").status;
    assert_eq!(
        [
            status(&["check", LESSON, PUZZLE]),
            status(&["check", broken]),
            status(&["puzzles", broken]),
            status(&["solve", broken])
        ],
        [0, 1, 1, 1]
    );
    assert_eq!(
        [
            status(&["learn", "no-such-lesson"]),
            status(&["--no-such-flag"]),
            status(&["solve", PUZZLE, "--time-limit", "soon"])
        ],
        [2; 3]
    );
    assert!(
        run(home.path(), &["check", broken], "")
            .out
            .starts_with(&format!("{broken}:4:10: error: "))
    );
    assert!(run(home.path(), &["learn", broken], "").err.contains(":4:10: "));
    assert_eq!(
        json(&run(home.path(), &["check", broken, "--json"], "").out)["faults"][0]["line"],
        4
    );
}

#[test]
fn solve_gives_every_fate_or_one_move_or_unknown() {
    let solve = |flags: &[&str]| {
        json(
            &run(tempdir().unwrap().path(), &[&["solve", PUZZLE, "--json"], flags].concat(), "")
                .out,
        )
    };
    let all = solve(&[]);
    assert_eq!(
        [&all["goal"], &all["to_play"], &all["outcome"], &all["correct"]],
        [&json!("kill"), &json!("black"), &json!("dead"), &json!(["B1"])]
    );
    assert_eq!(all["moves"], json!({"A1": "alive", "B1": "dead", "C1": "alive", "pass": "alive"}));
    assert_eq!(all["proved"], true);
    assert_eq!(solve(&["--first"])["moves"], json!({"B1": "dead"}));
    let hurried = solve(&["--time-limit", "0"]);
    assert_eq!([&hurried["outcome"], &hurried["correct"]], [&json!("unknown"), &json!([])]);
}

#[test]
fn list_names_every_lesson_and_puzzle() {
    let listing = json(&run(tempdir().unwrap().path(), &["list", "--json"], "").out);
    assert_eq!(
        listing["lessons"][1],
        json!({"id": "liberties", "title": "Liberties", "steps": 11, "done": 0})
    );
    let puzzle = &listing["puzzles"][0];
    assert!(
        puzzle["id"].is_string()
            && puzzle["goal"] == "capture"
            && puzzle["themes"].is_array()
            && puzzle["rating"].is_u64()
    );
}

use std::fs;

use tempfile::tempdir;

use crate::run;
use crate::terminal::Terminal;

#[test]
fn a_preview_follows_each_save_on_the_same_step_and_records_nothing() {
    let home = tempdir().unwrap();
    let (file, spare) = (home.path().join("lesson.toml"), home.path().join("spare"));
    run(home.path(), &["new", "lesson", file.to_str().unwrap()], "");
    let text = fs::read_to_string(&file).unwrap();
    let save =
        |text: String| fs::write(&spare, text).and_then(|()| fs::rename(&spare, &file)).unwrap();
    let mut terminal = Terminal::start(home.path(), &["preview", file.to_str().unwrap()]);
    terminal.wait_for("Step 1 of 2").send("]").wait_for("Put it in atari.");
    save(text.replace("atari = ", "atary = "));
    terminal.wait_for("did you mean `atari`?");
    save(text.replace("Put it in atari.", "Now give atari."));
    terminal.wait_for("Now give atari.").wait_for("Step 2 of 2").send("c2\r").wait_for("Correct");
    assert!(!home.path().join("progress.jsonl").exists());
}

#[test]
fn a_puzzle_is_drawn_from_nothing_in_the_editor() {
    let home = tempdir().unwrap();
    let file = home.path().join("new.toml");
    let mut terminal = Terminal::start(home.path(), &["edit", file.to_str().unwrap()]);
    // From A1: along the white row, down to D1, and back over the top in black.
    terminal.wait_for("Choose a goal").send("kotlololojolxkxkxhxhxhxhx").wait_for("Right: B1.");
    terminal.send("q").wait_for("unsaved changes").send("s").wait_for("Saved.");
    assert!(
        run(home.path(), &["check", file.to_str().unwrap()], "")
            .out
            .contains("1 puzzle: no errors")
    );
}

#[test]
fn a_course_is_added_once_and_a_broken_file_hides_no_other() {
    let home = tempdir().unwrap();
    let course = home.path().join("club");
    let name = course.to_str().unwrap();
    run(home.path(), &["new", "course", name], "");
    fs::write(course.join("0-broken.toml"), "title =").unwrap();
    assert_eq!(
        [run(home.path(), &["add", name], "").status, run(home.path(), &["add", name], "").status],
        [0, 0]
    );
    let mut terminal = Terminal::start(home.path(), &[]);
    terminal
        .wait_for("Start:")
        .send("j")
        .wait_for("From /")
        .send("\r")
        .wait_for("Start: My lesson")
        .wait_for("left out");
    terminal.send("\rv").wait_for("The answer is");
    assert!(run(home.path(), &["list", name], "").out.contains("1/2"));
    assert_eq!(
        [
            run(home.path(), &["remove", "club"], "").status,
            run(home.path(), &["remove", "club"], "").status
        ],
        [0, 2]
    );
}

#[test]
fn an_unproved_sgf_is_played_from_its_key_and_labelled_if_it_has_a_goal() {
    let home = tempdir().unwrap();
    let file = home.path().join("open.sgf");
    let lines = "(;B[jj];W[kk];B[ll]C[Correct. Well done.])(;B[aa];W[bb])";
    for (task, is_labelled, unlisted) in
        [("C[Black to kill]", true, "not in the file's key"), ("", false, "had in mind")]
    {
        fs::write(&file, format!("(;AB[dd]AW[pp]{task}{lines})")).unwrap();
        let path = file.to_str().unwrap();
        let played = run(home.path(), &["puzzles", path], "A19\nC3\nK10\nM8\n").out;
        assert_eq!(played.contains("is unproved"), is_labelled, "{played}");
        for part in
            ["Not yet. White plays B18", unlisted, "Correct so far. White plays L9", "Well done."]
        {
            assert!(played.contains(part), "{part}: {played}");
        }
        let solved = run(home.path(), &["solve", path, "--json"], "").out;
        assert!(solved.contains(r#""outcome":"unknown""#));
    }
}

#[test]
#[ignore = "needs GNU Go"]
fn gnu_go_loads_an_export() {
    let home = tempdir().unwrap();
    let file = home.path().join("out.sgf");
    run(
        home.path(),
        &["export", "tests/formats/1/puzzle.toml", "--out", file.to_str().unwrap()],
        "",
    );
    let mut gnugo = crate::gtp::Gtp::gnu_go(&["--simple-ko"]);
    gnugo.ask(&format!("loadsgf {}", file.display()));
    assert_eq!(
        [gnugo.ask("list_stones white").trim(), gnugo.ask("color B1").trim()],
        ["A2 B2 C2 D2 D1", "black"]
    );
}

#[test]
fn solve_gives_a_line_for_a_puzzle_with_no_goal() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("opening.toml");
    std::fs::write(&file, "size = 9\nboard = '.'\nright = 'E5'").unwrap();
    let line = crate::json(&run(home.path(), &["solve", file.to_str().unwrap(), "--json"], "").out);
    assert_eq!((line["goal"].as_str(), line["outcome"].as_str()), (Some("judge"), Some("unknown")));
}

#[test]
fn solve_gives_a_main_line_where_the_result_shows_before_the_move() {
    let home = tempdir().unwrap();
    let file = home.path().join("cut.toml");
    let board = "....O..\n..OX.O.\n.OOXXOO\n.XXXX.O";
    let keys = "size = 9\ncorner = 'top-left'\ngoal = 'cut'\ntarget = 'C7 F7'";
    fs::write(&file, format!("{keys}\nboard = '''\n{board}\n'''")).unwrap();
    let solved = run(home.path(), &["solve", file.to_str().unwrap()], "").out;
    assert!(solved.contains("Main line: Black D9"), "{solved}");
}

//! Files that keep the solver busy.

use std::fs;

use tempfile::tempdir;

use crate::run;
use crate::terminal::Terminal;

#[test]
fn a_slow_file_shows_that_it_is_being_opened_and_esc_or_q_gives_it_up() {
    let home = tempdir().unwrap();
    let book = home.path().join("book.sgf");
    fs::write(&book, include_str!("../waits/open-corners.sgf").repeat(200)).unwrap();
    for (command, label, key) in [("puzzles", "Opening", "\x1b"), ("preview", "Checking", "q")] {
        let mut terminal = Terminal::start(home.path(), &[command, book.to_str().unwrap()]);
        terminal.wait_for(label).wait_for(" of 1000").send(key).assert_restored();
    }
}

#[test]
fn steps_that_each_go_on_from_any_move_are_checked() {
    let checked =
        run(tempdir().unwrap().path(), &["check", "tests/waits/carried-on-steps.toml"], "");
    assert!(checked.out.contains("(10 steps)") && checked.status == 0, "{}", checked.out);
}

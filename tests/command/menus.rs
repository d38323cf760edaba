//! Every menu, line by line.

use std::fs;

use tempfile::tempdir;

use crate::run;

#[track_caller]
fn assert_in_order(output: &str, parts: &[&str]) {
    parts.iter().fold(output, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no `{part}` in:\n{rest}")).1
    });
}

#[test]
fn a_setting_is_changed_by_its_name_and_kept() {
    let home = tempdir().unwrap();
    let said = run(home.path(), &[], "menu\nsettings\ncontrast purple\ncontrast high\nback\n").out;
    assert_in_order(
        &said,
        &["Step 1 of", "Settings", "Contrast can be", "Contrast: high", "Part 1"],
    );
    assert!(fs::read_to_string(home.path().join("settings.toml")).unwrap().contains("\"high\""));
}

#[test]
fn a_new_profile_takes_a_lesson_and_has_its_own_progress() {
    let home = tempdir().unwrap();
    let said = run(home.path(), &[], "menu\nprofile\nnew\nहिन्दी\n1\nE5\nmenu\nprogress\n").out;
    assert_in_order(&said, &["Profile: हिन्दी", "Correct", "Continue: Board", "Rating"]);
    assert!(run(home.path(), &["--profile", "हिन्दी"], "").out.contains("Step 2 of"));
    assert!(run(home.path(), &["--profile", "default"], "").out.contains("Step 1 of"));
}

#[test]
fn a_game_is_set_up_left_and_taken_up_again() {
    let typed = "menu\nplay a game\nboard 7\nopponent a friend\nstart\nD4\nmenu\ngo on\nC3\n";
    let said = run(tempdir().unwrap().path(), &[], typed).out;
    assert_in_order(&said, &["A game on 7x7", "Go on with your game", "A game on 7x7", "C3"]);
}

#[test]
fn a_puzzle_is_found_by_its_theme() {
    let said = run(tempdir().unwrap().path(), &[], "menu\n999\npuzzles\nsnapback\n1\nshow\n").out;
    assert_in_order(&said, &["Nothing here has that number", "Snapback", "The answer is"]);
}

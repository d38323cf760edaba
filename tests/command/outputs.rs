//! Commands that write files: none is lost, and no failure passes for a success.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use crate::{Run, command, finish, run};

const PROBLEM: &str = "(;SZ[9]AB[ag][bg][cg][dg][eg][eh][ei]AW[ah][bh][ch][dh][di];B[bi]C[Right])";

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
    }
    folder
}

fn run_in(folder: &Path, args: &[&str]) -> Run {
    finish(command(folder, args).current_dir(folder), "")
}

/// The status of a run whose output nobody reads, as after `| head -1`.
fn status_unheard(folder: &Path, args: &[&str]) -> Option<i32> {
    let (_, unread) = std::io::pipe().unwrap();
    command(folder, args).current_dir(folder).stdout(unread).output().unwrap().status.code()
}

fn names_in(folder: &Path) -> Vec<String> {
    let name = |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string();
    let mut names: Vec<String> = fs::read_dir(folder).unwrap().flat_map(name).collect();
    names.sort();
    names
}

#[test]
fn a_reader_that_leaves_stops_neither_an_import_nor_the_status_of_a_check() {
    let book = PROBLEM.repeat(50);
    let folder = folder_of(&[("book.sgf", &book), ("broken.toml", "title =")]);
    assert_eq!(status_unheard(folder.path(), &["import", "book.sgf", "--out", "new"]), Some(0));
    assert_eq!(names_in(&folder.path().join("new")).len(), 50);
    assert_eq!(status_unheard(folder.path(), &["check", "broken.toml"]), Some(1));
}

#[test]
fn files_of_one_name_in_two_folders_are_both_imported() {
    let folder = folder_of(&[("a/1.sgf", PROBLEM), ("b/1.sgf", PROBLEM)]);
    assert_eq!(run_in(folder.path(), &["import", "a/1.sgf", "b/1.sgf", "--out", "new"]).status, 0);
    assert_eq!(names_in(&folder.path().join("new")), ["1.toml", "b-1.toml"]);
    assert!(run_in(folder.path(), &["check", "new"]).out.contains("2 puzzles: no errors"));
}

#[test]
fn a_worksheet_goes_where_it_is_sent_and_replaces_no_other() {
    let folder = folder_of(&[("one.sgf", PROBLEM), ("out/report.pdf", "mine")]);
    for out in ["out/week.1", "out/week.2", "out/report.docx", "out/Test.PDF", "out/new/", "out"] {
        assert_eq!(run_in(folder.path(), &["print", "one.sgf", "--out", out]).status, 0, "{out}");
    }
    let out = folder.path().join("out");
    let mut names = names_in(&out);
    names.retain(|name| !name.contains("-answers"));
    assert_eq!(
        names.join(" "),
        "Test.pdf new report.docx.pdf report.pdf week.1.pdf week.2.pdf worksheet.pdf"
    );
    assert_eq!(names_in(&out.join("new")), ["worksheet-answers.pdf", "worksheet.pdf"]);
    assert_eq!(fs::read_to_string(out.join("report.pdf")).unwrap(), "mine");
}

#[test]
fn an_export_with_no_progress_in_it_is_a_failure_and_so_is_its_import() {
    let folder = folder_of(&[("empty.jsonl", "")]);
    let export = run_in(folder.path(), &["progress", "export", "mine.jsonl"]);
    assert!(export.status == 1 && export.err.contains("no progress"), "{}", export.err);
    let import = run_in(folder.path(), &["progress", "import", "empty.jsonl"]);
    assert!(import.status == 1 && import.err.contains("empty.jsonl"), "{}", import.err);
    assert_eq!(names_in(folder.path()), ["empty.jsonl"]);
}

#[test]
fn a_game_is_kept_though_its_second_file_cannot_be_written() {
    let home = folder_of(&[("file", "")]);
    let under_a_file = home.path().join("file/game.sgf");
    let arguments = ["play", "--two-players", "--save", under_a_file.to_str().unwrap()];
    assert!(run(home.path(), &arguments, "E5\nC3\n").out.contains("not saved"));
    assert!(fs::read_to_string(home.path().join("game.sgf")).unwrap().contains("W[cg]"));
}

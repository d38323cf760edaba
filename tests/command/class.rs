//! A course that is handed out, and the report on what comes back.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use tempfile::{TempDir, tempdir};
use zip::write::SimpleFileOptions;

use crate::terminal::Terminal;
use crate::{Run, command, finish, json};

const FIXTURES: &str = "tests/formats/course-1";
const LESSONS: [&str; 2] = ["1-atari.toml", "2-three.toml"];
const WHOLE: [&str; 3] = ["course.toml", "1-atari.toml", "2-three.toml"];

/// A folder in which commands are typed.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempdir().unwrap())
    }

    fn at(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.at(name).parent().unwrap()).unwrap();
        fs::write(self.at(name), bytes).unwrap();
    }

    fn course(&self, folder: &str, files: &[&str]) {
        for file in files {
            self.put(&format!("{folder}/{file}"), fixture(&format!("club/{file}")));
        }
    }

    fn zip(&self, name: &str, files: &[&str]) {
        let mut zip = zip::ZipWriter::new(fs::File::create(self.at(name)).unwrap());
        for file in files {
            zip.start_file(*file, SimpleFileOptions::default()).unwrap();
            zip.write_all(&fs::read(self.at(file)).unwrap()).unwrap();
        }
        zip.finish().unwrap();
    }

    fn on(&self, machine: &str, args: &[&str], input: &str) -> Run {
        finish(command(&self.at(machine), args).current_dir(self.0.path()), input)
    }

    fn run(&self, args: &[&str], input: &str) -> Run {
        self.on("home", args, input)
    }

    /// The steps done in the lesson, and whether the puzzle is solved.
    fn progress(&self, course: &str) -> (u64, bool) {
        let list = json(&self.run(&["list", course, "--json"], "").out);
        (list["lessons"][0]["done"].as_u64().unwrap(), list["puzzles"][0]["solved"] == true)
    }

    /// A pupil answers the lesson and the puzzle, and hands in the file.
    fn pupil(&self, name: &str, lesson: &str, puzzle: &str, file: &str) {
        self.run(&["learn", "club/1-atari.toml", "--profile", name], lesson);
        self.run(&["puzzles", "club", "--profile", name], puzzle);
        assert_eq!(self.run(&["progress", "export", file, "--profile", name], "").status, 0);
    }

    fn csv(&self, args: &[&str]) -> Vec<String> {
        let run = self.run(&[&["report", "--csv"], args].concat(), "");
        assert_eq!(run.status, 0, "{}", run.err);
        run.out.lines().map(str::to_owned).collect()
    }
}

fn fixture(name: &str) -> String {
    fs::read_to_string(Path::new(FIXTURES).join(name)).unwrap()
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no `{part}` in:\n{text}"));
}

#[test]
fn progress_follows_the_id_through_a_move_a_download_and_an_update() {
    let desk = Desk::new();
    desk.course("club", &WHOLE);
    desk.run(&["learn", "club/1-atari.toml"], "2\n");
    desk.zip("club (1).zip", &["club/course.toml", "club/1-atari.toml", "club/2-three.toml"]);
    desk.run(&["puzzles", "club (1).zip"], "B1\n");
    fs::rename(desk.at("club"), desk.at("elsewhere")).unwrap();
    desk.put("elsewhere/9-new.toml", "title = 'New'\n[[step]]\nsay = 'Hello.'");
    assert_eq!([desk.progress("elsewhere"), desk.progress("club (1).zip")], [(1, true); 2]);

    desk.course("rival", &LESSONS);
    assert_eq!(desk.progress("rival"), (0, false));
    desk.put("rival/course.toml", "id = 'rival'");
    assert_eq!(desk.progress("rival"), (0, false));
}

#[test]
fn progress_by_path_carries_over_when_the_course_gains_an_id() {
    let desk = Desk::new();
    desk.course("mine", &LESSONS);
    desk.run(&["learn", "mine/1-atari.toml"], "2\n");
    assert_has(&desk.run(&["check", "mine"], "").out, &["twoeyes new course mine", "no warnings"]);
    assert_has(&desk.run(&["new", "course", "mine"], "").out, &["gives the course an id"]);
    assert_eq!(fs::read_dir(desk.at("mine")).unwrap().count(), 3);
    assert_eq!(desk.run(&["check", "mine"], "").out.lines().count(), 1);
    desk.run(&["learn", "mine"], "");
    fs::rename(desk.at("mine"), desk.at("moved")).unwrap();
    assert_eq!([desk.progress("moved"), desk.progress("moved")], [(1, false); 2]);
    let log = fs::read_to_string(desk.at("home/progress.jsonl")).unwrap();
    assert_eq!(log.matches("carried").count(), 1);
}

#[test]
fn a_log_from_before_ids_carries_over_to_a_new_download_and_to_no_other_course() {
    let desk = Desk::new();
    desk.put("home/progress.jsonl", fixture("by-path.jsonl"));
    desk.put("other/club/course.toml", "id = 'other'");
    desk.put("other/club/1-atari.toml", "title = 'T'\n[[step]]\nsay = 'Hello.'");
    assert_eq!(desk.progress("other/club"), (0, false));
    assert_eq!(
        fs::read_to_string(desk.at("home/progress.jsonl")).unwrap(),
        fixture("by-path.jsonl")
    );
    desk.course("club (1)", &WHOLE);
    assert_eq!(desk.progress("club (1)"), (1, true));
    assert_has(&desk.run(&["learn", "club (1)/1-atari.toml"], "").out, &["Step 2 of 2"]);
}

#[test]
fn a_log_with_ids_and_wrong_answers_opens() {
    let desk = Desk::new();
    desk.course("here", &WHOLE);
    desk.put("home/progress.jsonl", fixture("by-id.jsonl"));
    assert_eq!(desk.progress("here"), (2, false));
    desk.put("class/ben.jsonl", fixture("by-id.jsonl"));
    assert_eq!(
        desk.csv(&["class", "--course", "here", "--questions"])[1..],
        [
            "Riverside Go Club,\"Atari, step 1\",1,0,0,0,0,0,0,,",
            "Riverside Go Club,\"Atari, step 2\",0,0,0,1,0,0,0,D4,1",
            "Riverside Go Club,Three in a row,0,0,0,0,1,0,0,\"F1, after B1 C1\",1",
        ]
    );
    desk.put("ana.jsonl", fixture("by-path.jsonl"));
    let old = desk.run(&["report", "ana.jsonl", "--course", "here"], "").out;
    assert_has(&old, &["1. Atari, step 1", "not recorded; diagonal (1 pupil)"]);
    assert_has(&desk.run(&["report", "class"], "").err, &["`riverside-2027`", "add --course"]);
}

#[test]
fn an_update_takes_the_place_of_the_course_on_the_home_screen() {
    let desk = Desk::new();
    desk.course("club", &WHOLE);
    desk.zip("club (1).zip", &["club/course.toml", "club/1-atari.toml"]);
    let listed = || desk.run(&["--plain"], "menu\n").out.matches("Riverside Go Club").count();
    for copy in ["club", "club (1).zip"] {
        assert_eq!((desk.run(&["add", copy], "").status, listed()), (0, 1));
    }
    fs::rename(desk.at("club (1).zip"), desk.at("moved.zip")).unwrap();
    assert_eq!(listed(), 0);
    desk.run(&["learn", "moved.zip"], "");
    assert_eq!(listed(), 1);
    assert_eq!((desk.run(&["remove", "riverside go club"], "").status, listed()), (0, 0));
}

#[test]
fn every_command_that_takes_a_folder_takes_a_zip_and_names_what_it_passes_over() {
    let desk = Desk::new();
    desk.course("club", &WHOLE);
    desk.put("club/games/short.sgf", "(;SZ[9];B[ee];W[cc])");
    desk.put("club/games/lesson.toml.txt", fixture("club/1-atari.toml"));
    desk.put("club/plan.docx", "");
    let files = [&WHOLE[..], &["games/short.sgf", "games/lesson.toml.txt", "plan.docx"]].concat();
    let files: Vec<String> = files.iter().map(|file| format!("club/{file}")).collect();
    desk.zip("club.ZIP", &files.iter().map(String::as_str).collect::<Vec<_>>());
    for path in ["club", "club.ZIP"] {
        let lines = "learn|puzzles|practice --from|preview|list|check|solve|add|export|print";
        for line in lines.split('|') {
            let run = desk.run(&line.split(' ').chain([path]).collect::<Vec<_>>(), "");
            assert_eq!(run.status, 0, "{line} {path}: {}", run.err);
            let said = run.out + &run.err;
            assert_has(&said, &["lesson.toml.txt:1:1: warning", "rename it to `lesson.toml`"]);
            assert_eq!(said.contains("plan.docx"), line == "check");
        }
        assert_has(
            &desk.run(&["import", path, "--out", &format!("from-{path}")], "").out,
            &["short.toml"],
        );
    }
}

#[test]
fn a_report_names_the_step_that_beat_the_class_and_tells_solved_from_shown() {
    let desk = Desk::new();
    desk.course("club", &WHOLE);
    desk.pupil("Ana", "2\nC2\n", "B1\n", "class/ana.jsonl");
    desk.pupil("Ben", "2\nD4\nshow\n", "hint\nhint\nhint\nB1\n", "class/ben.jsonl");
    desk.pupil("Cy", "4\n2\nD4\n", "", "class/cy.jsonl");
    desk.pupil("Di", "2\nA1\nA1\nA1\nD3\n", "B1\n", "class/di.jsonl");
    let text = desk.run(&["report", "class", "--course", "club"], "").out;
    assert_has(
        &text,
        &[
            "1. Atari, step 2\n   Of 4 who reached it: 1 first try, 1 solved, 1 shown, 1 stuck\n   Commonest wrong answer: D4 (2 pupils)\n",
            "Step  1  2\nAna   +  +\nBen   +  S\nCy    o  x\nDi    +  o\n",
        ],
    );
    let csv = desk.csv(&["class", "--course", "club"]);
    let columns = "Learner,Days idle,Lessons,Stuck at,Rating,Solved,Missed,Weakest theme,Commonest mistake,Shown,";
    assert!(csv[0].starts_with(columns) && csv[0].ends_with(",Riverside Go Club: Three in a row"));
    assert!(csv[1].ends_with(",1,0,,,0,first try,first try,first try"), "{csv:?}");
    assert!(csv[2].ends_with(",0,1,,counting diagonals (1),1,first try,shown,shown"), "{csv:?}");
}

#[test]
fn wrong_answers_that_tie_are_all_named_with_the_teachers_letters() {
    let desk = Desk::new();
    desk.course("club", &WHOLE);
    let board = "board = '''\n.....\n..X..\n.XOa.\n.b...\n.....\n'''";
    let step = format!("[[step]]\nsay = 'Which?'\n{board}\nplay = {{ atari = 'C3' }}");
    desk.put("club/1-atari.toml", format!("title = 'T'\n{step}"));
    desk.pupil("Ana", "b\nshow\n", "", "class/ana.jsonl");
    desk.pupil("Ana", "a\n", "", "class/later.jsonl");
    desk.pupil("Ben", "E5\nE5\n", "", "class/ben.jsonl");
    assert_has(
        &desk.run(&["report", "class", "--course", "club"], "").out,
        &["1 shown then solved, 1 stuck", "b at B2 / E5 (1 pupil each)"],
    );
}

#[test]
fn a_wrong_answer_on_a_turned_board_is_reported_as_on_the_teachers_diagram() {
    let desk = Desk::new();
    desk.course("club", &["course.toml"]);
    let board = "board = '''\n.......\n.......\nXXXXX..\nOOOOX..\n...OX..\n'''";
    desk.put("club/wide.toml", format!("goal = 'kill'\n{board}"));
    // Each meeting turns it another way. Of these points, the four corners are on the board.
    for _ in 0..7 {
        desk.run(&["practice", "--from", "club", "--streak"], "A1\nA5\nG1\nG5\nA7\nE1\nE7\nshow\n");
    }
    let log = fs::read_to_string(desk.at("home/progress.jsonl")).unwrap();
    let answers =
        log.lines().map(json).filter_map(|line| line["answer"].as_str().map(String::from));
    let answers: Vec<String> = answers.collect();
    for corner in ["A1", "A5", "G1", "G5"] {
        assert_eq!(answers.iter().filter(|&answer| answer == corner).count(), 7, "{answers:?}");
    }
    // Only at the teacher's A1 does Black's stone touch the group.
    let kinds = |corner: &str| {
        let lines = log.lines().map(json).filter(|line| line["answer"] == corner);
        lines.map(|line| line["kind"].to_string()).collect::<std::collections::BTreeSet<_>>()
    };
    assert!(kinds("A1").is_disjoint(&kinds("G5")), "{log}");
}

#[test]
fn two_exports_of_one_pupil_are_one_row_and_two_pupils_are_two() {
    let desk = Desk::new();
    desk.course("club", &WHOLE);
    desk.pupil("Ana", "8\n", "", "class/ana.jsonl");
    desk.pupil("Ana", "2\n", "", "class/week 2.jsonl");
    desk.on("school", &["puzzles", "club", "--profile", "ANA"], "B1\n");
    desk.on("school", &["progress", "export", "class/x.jsonl", "--profile", "ANA"], "");
    for (machine, file) in [("b", "ben/progress"), ("c", "cy/progress"), ("b", "cy/later")] {
        desk.on(machine, &["learn", "club/1-atari.toml"], "8\n");
        desk.on(machine, &["progress", "export", &format!("class/{file}.jsonl")], "");
    }
    let csv = desk.csv(&["class", "--course", "club"]);
    let names: Vec<_> = csv[1..].iter().map(|row| row.split(',').next().unwrap()).collect();
    assert_eq!(names, ["Ana", "later", "progress"]);
    assert!(csv[1].ends_with(",solved,,first try"), "{csv:?}");
    let alone = desk.csv(&["class/week 2.jsonl", "--course", "club"]);
    assert_eq!(alone, desk.csv(&["class/week 2.jsonl", "class/ana.jsonl", "--course", "club"]));
    let same_name = desk.csv(&["class/ben", "class/cy/progress.jsonl"]);
    assert!(same_name[1].starts_with("ben/progress,") && same_name[2].starts_with("cy/progress,"));

    desk.put("class/di.jsonl.txt", "");
    desk.zip("class.zip", &["class/ana.jsonl", "class/x.jsonl", "class/di.jsonl.txt"]);
    let zipped = desk.run(&["report", "class.zip"], "");
    assert_has(&zipped.err, &["Merged as Ana: ana.jsonl, x.jsonl.", "rename it to `di.jsonl`"]);
}

#[test]
fn the_page_stands_alone_and_keeps_everyones_text_as_text() {
    let desk = Desk::new();
    desk.course("club", &WHOLE);
    let hostile = "<script>alert(1)</script>";
    let lesson = fixture("club/1-atari.toml").replace("Atari", hostile).replace("Put it", hostile);
    desk.put("club/1-atari.toml", lesson);
    desk.put("ben.jsonl", fixture("by-id.jsonl").replace("Ben", hostile).replace("D4", hostile));
    for _ in 0..2 {
        let run = desk.run(&["report", "ben.jsonl", "--course", "club", "--out", "class.html"], "");
        assert_eq!((run.status, run.out.as_str()), (0, "Wrote class.html\n"), "{}", run.err);
    }
    let page = fs::read_to_string(desk.at("class.html")).unwrap();
    assert_has(&page, &["<!DOCTYPE html>", "<svg", "Hardest for the class", "&lt;script&gt;"]);
    assert!(["<script", "src=", "href=", "url("].iter().all(|fetch| !page.contains(fetch)));
    assert_eq!(desk.run(&["report", "ben.jsonl", "--out", "ben.jsonl"], "").status, 1);
    assert_eq!(desk.run(&["report", "ben.jsonl", "--html", "new.html"], "").status, 2);
}

#[test]
fn a_course_opened_from_the_home_screen_has_its_title_and_names_a_file_passed_over() {
    let desk = Desk::new();
    desk.course("club", &WHOLE);
    desk.put("club/lesson.toml.txt", "");
    desk.zip("club.zip", &["club/course.toml", "club/1-atari.toml", "club/lesson.toml.txt"]);
    desk.run(&["add", "club.zip"], "");
    let mut terminal = Terminal::start(&desk.at("home"), &[]);
    terminal.wait_for("Start:").send("j").wait_for("From /").send("\r");
    terminal.wait_for("Start: Atari").wait_for("Riverside Go Club");
    terminal.wait_for("The file lesson.toml.txt is passed over");
}

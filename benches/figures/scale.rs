//! Starting up with a large log and a large library, and checking the built-in one.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use criterion::Criterion;

use crate::terminal::Terminal;
use crate::{measure, process_figure};

/// Copies of the lessons and the puzzles under other ids. Returns the puzzles' ids.
fn write_library(folder: &Path, copies: usize) -> Vec<String> {
    let mut ids = Vec::new();
    for copy in 0..copies {
        for source in ["lessons", "puzzles", "puzzles/generated"] {
            for path in fs::read_dir(source)
                .unwrap()
                .map(|entry| entry.unwrap().path())
                .filter(|path| path.extension().is_some_and(|ending| ending == "toml"))
            {
                let text = format!("\n{}", fs::read_to_string(&path).unwrap())
                    .replace("\nid = \"", &format!("\nid = \"{}", "x".repeat(copy)));
                let named =
                    text.lines().filter_map(|line| line.strip_prefix("id = \"")?.strip_suffix('"'));
                ids.extend(named.filter(|_| source != "lessons").map(str::to_owned));
                fs::write(
                    folder.join(format!("{copy}-{}", path.file_name().unwrap().display())),
                    text,
                )
                .unwrap();
            }
        }
    }
    ids
}

/// One attempt in four has a mistake, which is a line of its own.
fn write_log(home: &Path, folder: Option<&Path>, ids: &[String], attempts: u64) {
    let (mut random, mut log) = (fastrand::Rng::with_seed(1), String::new());
    for attempt in 0..attempts {
        let (puzzle, mistakes, at) = (
            random.choice(ids).unwrap(),
            u8::from(attempt % 4 == 0),
            1_700_000_000_000_000 + attempt * 600_000_000,
        );
        let wrong = serde_json::json!({"format": 1, "at": at, "folder": folder, "event": "mistake", "kind": "too-slow", "puzzle": puzzle});
        let done = serde_json::json!({"format": 1, "at": at + 1, "folder": folder, "event": "puzzle", "puzzle": puzzle, "outcome": "solved", "mistakes": mistakes, "hints": 0});
        log += &if mistakes > 0 { format!("{wrong}\n{done}\n") } else { format!("{done}\n") };
    }
    fs::write(home.join("progress.jsonl"), log).unwrap();
}

pub fn figures(criterion: &mut Criterion) {
    for (name, copies, is_new) in [
        ("first frame, 10,000 attempts", 1, false),
        ("first frame, ten times both", 10, false),
        ("first frame, ten times both, never opened before", 10, true),
    ] {
        let (home, library) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let folder = Some(library.path().canonicalize().unwrap()).filter(|_| copies > 1);
        write_log(
            home.path(),
            folder.as_deref(),
            &write_library(library.path(), copies),
            10_000 * copies as u64,
        );
        let arguments: Vec<&str> =
            folder.iter().flat_map(|folder| ["learn", folder.to_str().unwrap()]).collect();
        let mut peak = None;
        measure(criterion, name, || {
            let indexes = home.path().join("indexes");
            if is_new && indexes.exists() {
                fs::remove_dir_all(indexes).unwrap();
            }
            let start = Instant::now();
            let mut terminal = Terminal::start(home.path(), &arguments);
            terminal.wait_for("due");
            let time = start.elapsed();
            peak = process_figure(
                &format!("/proc/{}/status", terminal.child.process_id().unwrap()),
                "VmHWM",
            );
            vec![time]
        });
        peak.into_iter().for_each(|peak| println!("{name}: peak memory {} MB\n", peak / 1024));
    }
    let start = Instant::now();
    assert!(Command::new(env!("CARGO_BIN_EXE_twoeyes")).arg("check").status().unwrap().success());
    println!("check of the built-in content: {:.1?}\n", start.elapsed());
}

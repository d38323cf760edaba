//! Files past the limits, kills in mid-save, and a disk with no room.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::time::Duration;

use tempfile::tempdir;

use crate::{command, json, run};

#[test]
fn a_file_past_a_limit_gets_a_short_refusal_that_names_it() {
    let home = tempdir().unwrap();
    for (name, text, limit) in [
        ("large.toml", "#".repeat(9 << 20), "larger than 8 MB"),
        ("deep.toml", format!("title = {}", "[".repeat(100_000)), "nested"),
        (
            "steps.toml",
            format!("title = 'T'\n{}", "[[step]]\nsay = 'S'\n".repeat(2_001)),
            "more than 2000 steps",
        ),
        ("pack.toml", "[[puzzle]]\n".repeat(20_001), "more than 20000 puzzles"),
        ("wide.toml", format!("goal = 'kill'\nboard = '{}'", "X".repeat(100_000)), "19"),
        ("deep.sgf", format!("(;SZ[9]{}", "(;B[]".repeat(100_001)), "more than 100000 nodes"),
        ("many.sgf", "(;B[aa])".repeat(20_001), "more than 20000 games"),
        ("long.sgf", format!("(;SZ[9]{})", ";B[];W[]".repeat(5_001)), "more than 10000 moves"),
        ("board.sgf", "(;SZ[52];B[aa])".into(), "19x19"),
    ] {
        let file = home.path().join(name);
        fs::write(&file, text).unwrap();
        let refused = run(home.path(), &["check", file.to_str().unwrap()], "");
        assert!(
            refused.status == 1
                && refused.out.contains(name)
                && refused.out.contains(limit)
                && refused.out.len() < 900,
            "{name}: {:.900}",
            refused.out
        );
    }
    let nested = home.path().join("ordinary.sgf");
    fs::write(&nested, format!("(;SZ[9]{}{}", "(;B[](;W[]".repeat(500), ")".repeat(1_001)))
        .unwrap();
    assert_eq!(run(home.path(), &["check", nested.to_str().unwrap()], "").status, 0);
}

/// Each time, every step that the learner had seen the end of must be in the log.
fn kill_while_saving(kills: u64) {
    let (home, folder) = (tempdir().unwrap(), tempdir().unwrap());
    let lesson = folder.path().join("long.toml");
    fs::write(
        &lesson,
        (0..2_000).fold("title = 'T'\n".to_owned(), |text, step| {
            text + &format!("[[step]]\nsay = 'S{step}'\n")
        }),
    )
    .unwrap();
    let mut random = fastrand::Rng::with_seed(kills);
    for kill in 0..kills {
        // A new profile now and then, before the lesson runs out.
        let profile = format!("p{}", kill / 4);
        let arguments = ["--profile", &profile, lesson.to_str().unwrap()];
        let mut child = command(home.path(), &["learn"]).args(arguments).spawn().unwrap();
        let mut steps = BufReader::new(child.stdout.take().unwrap()).lines().filter_map(|line| {
            line.ok()?.strip_prefix("== T: Step ")?.split(' ').next()?.parse::<u64>().ok()
        });
        let first = steps.next().unwrap();
        child.stdin.as_mut().unwrap().write_all(&[b'\n'; 450]).unwrap();
        std::thread::sleep(Duration::from_micros(random.u64(..3_000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let finished = steps.last().unwrap_or(first) - 1;
        let listed = run(home.path(), &[&["list", "--json"], &arguments[..]].concat(), "");
        assert!(
            json(&listed.out)["lessons"][0]["done"].as_u64().unwrap() >= finished,
            "kill {kill}"
        );
    }
}

#[test]
fn a_kill_loses_no_finished_step() {
    kill_while_saving(8);
}

#[test]
#[ignore = "takes a while"]
fn two_hundred_kills_lose_no_finished_step() {
    kill_while_saving(200);
}

/// A limit on the size of files fails a write just as a full disk does, and needs no privilege.
#[cfg(unix)]
fn with_no_room(home: &Path, arguments: &str, input: &str) -> String {
    let script = format!("trap '' XFSZ; ulimit -f 0; printf '{input}' | \"$0\" {arguments} 2>&1");
    let output = std::process::Command::new("sh")
        .args(["-c", &script, crate::PROGRAM])
        .current_dir(home)
        .env("TWOEYES_HOME", home)
        .output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

#[cfg(unix)]
#[test]
fn a_full_disk_gives_a_message_and_harms_nothing() {
    let home = tempdir().unwrap();
    run(home.path(), &["learn", "board"], "E5\n");
    run(home.path(), &["play"], "E5\n");
    fs::copy("tests/formats/1/puzzle.toml", home.path().join("puzzle.toml")).unwrap();
    fs::write(home.path().join("worksheet.pdf"), "last week's").unwrap();
    let files = || {
        let mut files: Vec<_> = fs::read_dir(home.path())
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .map(|path| (fs::read(&path).ok(), path))
            .collect();
        files.sort();
        files
    };
    let before = files();
    for (arguments, input, message) in [
        ("learn board", "D4\\n", "Progress is not being saved"),
        ("play", "A1\\n", "The game is not saved"),
        ("print puzzle.toml", "", "cannot write worksheet.pdf"),
        ("progress export mine.jsonl", "", "cannot write mine.jsonl"),
    ] {
        let said = with_no_room(home.path(), arguments, input);
        assert!(said.contains(message), "{said}");
        assert_eq!(files(), before, "{arguments}");
    }
}

//! Signals, job control, a closed terminal, and what must not outlive the program.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use tempfile::tempdir;

use crate::terminal::Terminal;
use crate::{PROGRAM, command, json, run};

fn signal(name: &str, process: u32) {
    let kill = format!("kill -s {name} {process}");
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// Runs a script in `home`, with the program as `$0`.
fn shell(script: &str, home: &Path) -> CommandBuilder {
    let mut shell = CommandBuilder::new("sh");
    shell.args(["-c", script, PROGRAM]);
    shell.cwd(home);
    shell.env("TWOEYES_HOME", home);
    shell.env("TERM", "xterm");
    shell
}

/// The minute only bounds a test that has already failed.
#[track_caller]
fn wait_until(mut has_happened: impl FnMut() -> bool) {
    let looks = std::iter::repeat_with(|| sleep(Duration::from_millis(10)));
    assert!(looks.take(6_000).any(|()| has_happened()), "it never happened");
}

#[test]
fn sigterm_gives_the_terminal_back() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), &[]);
    signal("TERM", terminal.wait_for("Part 1").child.process_id().unwrap());
    terminal.assert_restored();
}

#[test]
fn ctrl_z_lends_the_terminal_to_the_shell_until_fg() {
    let home = tempdir().unwrap();
    let script = "set -m; \"$0\" learn board; echo Suspended; read line; fg";
    let mut terminal = Terminal::running("sh", home.path(), &["-c", script, PROGRAM]);
    terminal.wait_for("Step 1 of").send("\x1a").wait_for("Suspended");
    assert!(!terminal.parser.screen().alternate_screen());
    terminal.send("\r").wait_for("Step 1 of").send("\r").wait_for("Correct");
    terminal.send("q").assert_restored();
}

#[test]
fn a_closed_terminal_ends_the_program_quietly_with_or_without_a_signal() {
    // Only the leader of the session is sent SIGHUP.
    for script in ["exec \"$0\" 2>errors", "trap '' HUP; \"$0\" 2>errors"] {
        let home = tempdir().unwrap();
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut child = pty.slave.spawn_command(shell(script, home.path())).unwrap();
        let mut parts = BufReader::new(pty.master.try_clone_reader().unwrap()).split(b':');
        assert!(parts.any(|part| part.unwrap().ends_with(b"Start")));
        drop((parts, pty));
        wait_until(|| child.try_wait().unwrap().is_some());
        assert!(child.wait().unwrap().success(), "{script}");
        assert_eq!(fs::read_to_string(home.path().join("errors")).unwrap(), "");
    }
}

/// A hang-up sends SIGCONT as well as SIGHUP, and either may be seen first. Here the keys stay on
/// a terminal that is open, so that SIGCONT is the only news.
#[test]
fn to_be_continued_on_a_closed_terminal_ends_the_program_quietly() {
    let home = tempdir().unwrap();
    let [keys, screen] = [(); 2].map(|()| native_pty_system().openpty(PtySize::default()).unwrap());
    let mut script = shell("exec \"$0\" >\"$1\" 2>errors", home.path());
    script.arg(screen.master.tty_name().unwrap());
    let mut child = keys.slave.spawn_command(script).unwrap();
    let mut parts = BufReader::new(screen.master.try_clone_reader().unwrap()).split(b':');
    assert!(parts.any(|part| part.unwrap().ends_with(b"Start")));
    drop((parts, screen));
    signal("CONT", child.process_id().unwrap());
    wait_until(|| child.try_wait().unwrap().is_some());
    assert_eq!(fs::read_to_string(home.path().join("errors")).unwrap(), "");
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_engine_and_its_children_end_with_the_program_however_that_ends() {
    for ending in ["quit", "TERM", "KILL"] {
        let home = tempdir().unwrap();
        let pipe = home.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let engine =
            r#"sh -c 'exec 3>pipe; sleep 600 & while read line; do printf "=\n\n"; done; wait'"#;
        let mut game = command(home.path(), &["play", "--engine", engine]);
        let mut child = game.current_dir(home.path()).spawn().unwrap();
        let mut held = fs::File::open(&pipe).unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().contains("A game on 9x9")));
        if ending != "quit" {
            signal(ending, child.id());
        }
        child.wait().unwrap();
        // The pipe comes to its end once no process holds it open.
        let reader = std::thread::spawn(move || held.read(&mut [0]).unwrap());
        wait_until(|| reader.is_finished());
    }
}

#[test]
fn an_interrupted_generate_keeps_what_it_has_found() {
    let puzzles = |home: &Path, pack: &Path| {
        let listed = run(home, &["list", "--json", pack.to_str().unwrap()], "");
        json(&listed.out)["puzzles"].as_array().unwrap().len()
    };
    for ending in ["INT", "KILL"] {
        let home = tempdir().unwrap();
        let pack = home.path().join("pack.toml");
        let mut generate =
            command(home.path(), &["generate", "--theme", "three-points", "--count", "1000"]);
        let mut child = generate.arg("--out").arg(&pack).spawn().unwrap();
        wait_until(|| pack.exists());
        signal(ending, child.id());
        assert!(!child.wait().unwrap().success());
        assert!((1..1000).contains(&puzzles(home.path(), &pack)));
    }
}

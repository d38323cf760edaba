//! The real binary, as its users run it.

mod class;
#[cfg(unix)]
mod endings;
#[cfg(unix)]
mod engines;
mod game_files;
mod games;
#[path = "../support/gtp.rs"]
mod gtp;
mod hardship;
mod languages;
mod lines;
mod menus;
mod outputs;
mod paper;
mod screen;
mod sgf;
mod sharing;
mod teaching;
#[path = "../support/terminal.rs"]
mod terminal;
mod training;
mod waits;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

struct Run {
    status: i32,
    out: String,
    err: String,
}

const PROGRAM: &str = env!("CARGO_BIN_EXE_twoeyes");

fn command(home: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(args).env("TWOEYES_HOME", home);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(home: &Path, args: &[&str], input: &str) -> Run {
    finish(&mut command(home, args), input)
}

fn finish(command: &mut Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    // The program may have ended without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn json(text: &str) -> serde_json::Value {
    serde_json::from_str(text).unwrap()
}

/// The steps done in the lesson with this number, as `list` reports them.
fn steps_done(home: &Path, number: usize) -> u64 {
    json(&run(home, &["list", "--json"], "").out)["lessons"][number - 1]["done"].as_u64().unwrap()
}

//! A twoeyes binary, run with a home of its own.

use std::io::{BufRead, BufReader, Lines};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use serde::Deserialize;
use tempfile::TempDir;

#[derive(Deserialize)]
pub struct Solved {
    pub outcome: String,
    pub correct: Vec<String>,
}

pub struct Program {
    path: PathBuf,
    home: TempDir,
}

impl Program {
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), home: tempfile::tempdir().unwrap() }
    }

    pub fn ours() -> Self {
        Self::at(env!("CARGO_BIN_EXE_twoeyes"))
    }

    /// The path of a file with this text.
    pub fn file(&self, text: &str) -> String {
        let path = self.home.path().join("pack.toml");
        std::fs::write(&path, text).unwrap();
        path.display().to_string()
    }

    pub fn spawn(&self, args: &[&str]) -> (Child, Lines<BufReader<ChildStdout>>) {
        let mut child = Command::new(&self.path)
            .args(args)
            .env("TWOEYES_HOME", self.home.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        (child, lines)
    }

    /// Each puzzle's answer, with the time since the answer before it.
    pub fn solve(&self, args: &[&str]) -> Vec<(Solved, Duration)> {
        let (mut child, lines) = self.spawn(&[&["solve", "--json", "--first"], args].concat());
        let mut last = Instant::now();
        let timed: Vec<(String, Duration)> = lines
            .map(|line| (line.unwrap(), std::mem::replace(&mut last, Instant::now()).elapsed()))
            .collect();
        child.wait().unwrap();
        timed.into_iter().map(|(line, time)| (serde_json::from_str(&line).unwrap(), time)).collect()
    }
}

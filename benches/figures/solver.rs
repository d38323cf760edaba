use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use criterion::Criterion;
use serde::Deserialize;
use twoeyes::rules::Point;

use crate::gtp::Gtp;
use crate::{measure, process_figure};

#[derive(Deserialize)]
struct Case {
    board: Vec<String>,
    to_play: String,
    goal: String,
    target: String,
    moves: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct Solved {
    id: String,
    outcome: String,
    correct: Vec<String>,
}

impl Case {
    fn toml(&self) -> String {
        let Self { board, to_play, goal, target, .. } = self;
        format!(
            "[[puzzle]]\ngoal = '{goal}'\nto_play = '{to_play}'\ntarget = '{target}'\nboard = '''\n{}\n'''\n",
            board.join("\n")
        )
    }

    /// Whether a claim to win outright with this move, or to have no such move, is right.
    /// `None` where the case records only a ko, which leaves the truth open.
    fn upholds(&self, claim: Option<&str>) -> Option<bool> {
        let (win, has) = (if self.goal == "kill" { "dead" } else { "safe" }, |verdict: &str| {
            self.moves.values().any(|given| given == verdict)
        });
        let verdict = |action: &str| self.moves.get(action).unwrap_or(&self.moves["pass"]);
        (has(win) || !has("ko")).then(|| claim.map_or(!has(win), |action| verdict(action) == win))
    }
}

fn spawn(home: &Path, args: &[&str]) -> (Child, Lines<BufReader<ChildStdout>>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_twoeyes"));
    let mut child = command
        .args(args)
        .env("TWOEYES_HOME", home)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    (child, lines)
}

/// Each puzzle's answer, with the time since the answer before it.
fn solve(home: &Path, args: &[&str]) -> Vec<(Solved, Duration)> {
    let (mut child, lines) = spawn(home, &[&["solve", "--json"], args].concat());
    let mut last = Instant::now();
    let timed: Vec<(String, Duration)> = lines
        .map(|line| (line.unwrap(), std::mem::replace(&mut last, Instant::now()).elapsed()))
        .collect();
    child.wait().unwrap();
    timed.into_iter().map(|(line, time)| (serde_json::from_str(&line).unwrap(), time)).collect()
}

/// The reply to every legal first move of a puzzle, in a shuffled order.
fn reply_times(puzzle: &str) -> Vec<Duration> {
    let home = tempfile::tempdir().unwrap();
    let (mut child, lines) = spawn(home.path(), &["puzzles", puzzle, "--plain"]);
    let (mut lines, mut input) = (lines.map(Result::unwrap), child.stdin.take().unwrap());
    let mut moves: Vec<String> = (0..169)
        .map(|index| Point::new(index / 13, index % 13).unwrap().to_string())
        .chain(["pass".into()])
        .collect();
    fastrand::Rng::with_seed(1).shuffle(&mut moves);
    let (mut times, mut reset) = (Vec::new(), "");
    for action in moves {
        // A word that the glossary lacks marks the end of the output so far.
        writeln!(input, "{reset}words zzz").unwrap();
        lines.find(|line| line.starts_with("No such word"));
        let start = Instant::now();
        writeln!(input, "{action}").unwrap();
        let verdict = lines.next().unwrap();
        times.extend((!verdict.starts_with("Illegal")).then(|| start.elapsed()));
        reset = [("Correct so far", "retry\n"), ("Correct", "back\n"), ("", "")]
            .into_iter()
            .find(|(word, _)| verdict.starts_with(word))
            .unwrap()
            .1;
    }
    child.kill().unwrap();
    child.wait().unwrap();
    times
}

fn owl(gnugo: &mut Gtp, case: &Case) -> (Option<String>, Duration) {
    gnugo.ask("boardsize 9");
    gnugo.ask("clear_board");
    for (row, y) in case.board.iter().rev().zip(0..) {
        for (symbol, x) in row.chars().zip(0..).filter(|&(symbol, _)| symbol != '.') {
            gnugo.ask(&format!(
                "play {} {}",
                if symbol == 'X' { "black" } else { "white" },
                Point::new(x, y).unwrap()
            ));
        }
    }
    let start = Instant::now();
    let reply = gnugo.ask(&format!(
        "{} {}",
        if case.goal == "kill" { "owl_attack" } else { "owl_defend" },
        case.target
    ));
    let time = start.elapsed();
    (
        reply
            .trim()
            .strip_prefix("1 ")
            .and_then(|rest| rest.split_whitespace().next())
            .map(|action| action.replace("PASS", "pass")),
        time,
    )
}

fn print_accuracy(name: &str, cases: &[Case], claims: &[Option<String>]) {
    let scored: Vec<bool> = cases
        .iter()
        .zip(claims)
        .filter_map(|(case, claim)| case.upholds(claim.as_deref()))
        .collect();
    if !scored.is_empty() {
        println!(
            "{name}: right in {} of {} cases\n",
            scored.iter().filter(|&&is_right| is_right).count(),
            scored.len()
        );
    }
}

fn beside_gnu_go(criterion: &mut Criterion, home: &Path) {
    let cases: Vec<Case> = include_str!("../../tests/cases/enclosed.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let pack = home.join("enclosed.toml");
    // The first answer's time includes starting up, so the first case is given twice.
    std::fs::write(&pack, cases[..1].iter().chain(&cases).map(Case::toml).collect::<String>())
        .unwrap();
    let (mut claims, mut times) = (Vec::new(), Vec::new());
    measure(criterion, "solve --first", || {
        let claim = |(solved, case): (Solved, &Case)| {
            let wins = if case.goal == "kill" {
                solved.outcome == "dead"
            } else {
                ["alive", "seki"].contains(&solved.outcome.as_str())
            };
            solved.correct.into_iter().next().filter(|_| wins)
        };
        let answers = solve(home, &["--first", pack.to_str().unwrap()]).into_iter().skip(1);
        (claims, times) =
            answers.zip(&cases).map(|((solved, time), case)| (claim((solved, case)), time)).unzip();
        times.clone()
    });
    print_accuracy("twoeyes", &cases, &std::mem::take(&mut claims));
    measure(criterion, "GNU Go owl", || {
        let mut gnugo = Gtp::gnu_go(&["--simple-ko"]);
        (claims, times) = cases.iter().map(|case| owl(&mut gnugo, case)).unzip();
        times.clone()
    });
    print_accuracy("GNU Go", &cases, &claims);
}

/// Runs the solver for 30 s on a position that is far too large for it.
fn print_peak_memory(home: &Path, goal: &str, rows: &str) {
    let file = home.join("large.toml");
    std::fs::write(
        &file,
        format!(
            "goal = '{goal}'\nsize = 19\ntarget = 'A5'\nboard = '''\n{}\n'''\nregion = 'A1-J5'",
            rows.replace(' ', "\n")
        ),
    )
    .unwrap();
    let (mut child, mut lines) =
        spawn(home, &["solve", file.to_str().unwrap(), "--json", "--time-limit", "30"]);
    let mut peak = 0;
    while child.try_wait().unwrap().is_none() {
        peak = process_figure(&format!("/proc/{}/status", child.id()), "VmHWM").unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(20));
    }
    let solved: Solved = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
    println!("a position too large to {goal}: {}, peak memory {} MB", solved.outcome, peak / 1024);
}

pub fn figures(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    measure(criterion, "reply to a move", || {
        solve(home, &["--first", "puzzles"])
            .iter()
            .flat_map(|(puzzle, _)| reply_times(&puzzle.id))
            .collect()
    });
    beside_gnu_go(criterion, home);
    print_peak_memory(
        home,
        "kill",
        "XXXXXXXXXX OO.......X .........X .........X .........X .........X",
    );
    print_peak_memory(
        home,
        "capture",
        "XXXXXXXXXX OOOOOOOOOX .........X .........X XXXXXXXXXX ..........",
    );
}

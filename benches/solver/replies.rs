//! How long the tutor takes to answer a move.

use std::io::Write;
use std::time::{Duration, Instant};

use twoeyes::rules::Point;

use crate::print_spread;
use crate::program::Program;

const TARGET: Duration = Duration::from_millis(250);

/// The reply to every legal first move of a puzzle, in a shuffled order.
fn reply_times(puzzle: &str) -> Vec<(Duration, String)> {
    let program = Program::ours();
    let (mut child, lines) = program.spawn(&["puzzles", puzzle, "--plain"]);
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
        if verdict.contains("cannot read") {
            println!("{puzzle} {action}: no verdict");
        }
        times.extend(
            (!verdict.starts_with("Illegal"))
                .then(|| (start.elapsed(), format!("{puzzle} {action}"))),
        );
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

/// `EVERY=7` times one puzzle in seven. All of them take about 15 minutes.
pub fn built_in() {
    let every = std::env::var("EVERY").map_or(1, |every| every.parse().unwrap());
    let (mut child, mut lines) = Program::ours().spawn(&["list", "--json"]);
    let listed: serde_json::Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
    child.wait().unwrap();
    let puzzles = listed["puzzles"].as_array().unwrap().iter().step_by(every);
    print_replies(puzzles.map(|puzzle| puzzle["id"].as_str().unwrap().to_owned()));
}

/// Races with up to eight liberties a side, each decided by one move.
pub fn races() {
    in_folder("benches/races");
}

/// Fights in which one move outside the wall starts another, which is far larger.
pub fn thin_walls() {
    in_folder("benches/thin-walls");
}

fn in_folder(folder: &str) {
    let files = std::fs::read_dir(folder).unwrap();
    print_replies(files.map(|file| file.unwrap().path().display().to_string()));
}

fn print_replies(puzzles: impl Iterator<Item = String>) {
    let replies: Vec<_> = puzzles.flat_map(|puzzle| reply_times(&puzzle)).collect();
    for (time, name) in replies.iter().filter(|(time, _)| *time > TARGET) {
        println!("{name}: {time:.0?}");
    }
    print_spread("reply to a move", &replies.iter().map(|&(time, _)| time).collect::<Vec<_>>());
}

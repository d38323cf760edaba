//! `solve --first` on sets of problems, beside GNU Go and an earlier twoeyes.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Deserialize;
use twoeyes::rules::Move;

use crate::case::Case;
use crate::gtp::Gtp;
use crate::print_spread;
use crate::program::{Program, Solved};

/// Seconds for each problem. One that is not settled counts as taking this long.
const TIME_LIMIT: &str = "5";

type Answers = (Vec<Solved>, Vec<Duration>);

fn answers(program: &Program, cases: &[Case]) -> Answers {
    // The first answer's time includes starting up, so the first case is given twice.
    let pack = program.file(&cases[..1].iter().chain(cases).map(Case::toml).collect::<String>());
    program.solve(&["--time-limit", TIME_LIMIT, &pack]).into_iter().skip(1).unzip()
}

fn owl_claims(cases: &[Case]) -> Vec<Option<Move>> {
    let mut gnugo = Gtp::gnu_go(&["--simple-ko"]);
    let (claims, times): (_, Vec<_>) = cases.iter().map(|case| case.owl(&mut gnugo)).unzip();
    print_spread("GNU Go's owl", &times);
    claims
}

fn print_score(name: &str, scored: impl Iterator<Item = Option<bool>>) {
    let scored: Vec<bool> = scored.flatten().collect();
    println!(
        "{name} in {} of {}",
        scored.iter().filter(|&&is_right| is_right).count(),
        scored.len()
    );
}

fn print_speed(name: &str, (solved, times): &Answers) {
    print_spread(name, times);
    let is_quick = |(solved, time): (&Solved, &Duration)| {
        Some(solved.outcome != "unknown" && *time <= Duration::from_secs(1))
    };
    print_score("  settled within a second", solved.iter().zip(times).map(is_quick));
    print_score("  settled at all", solved.iter().map(|each| Some(each.outcome != "unknown")));
}

#[derive(Deserialize)]
struct Recorded {
    board: Vec<String>,
    to_play: String,
    goal: String,
    target: String,
    moves: BTreeMap<String, String>,
}

impl Recorded {
    /// Whether a claim to win outright with this move, or to have no such move, is right.
    /// `None` where the case records only a ko, which leaves the truth open.
    fn upholds(&self, claim: Option<Move>) -> Option<bool> {
        let win = if self.goal == "kill" { "dead" } else { "safe" };
        let has = |verdict: &str| self.moves.values().any(|given| given == verdict);
        let verdict =
            |action: Move| self.moves.get(&action.to_string()).unwrap_or(&self.moves["pass"]);
        (has(win) || !has("ko")).then(|| claim.map_or(!has(win), |action| verdict(action) == win))
    }
}

/// Small problems, whose answers come from another program.
pub fn enclosed() {
    let lines = include_str!("../../tests/cases/enclosed.jsonl").lines();
    let records: Vec<Recorded> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    let case = |record: &Recorded| {
        let rows: Vec<&str> = record.board.iter().map(String::as_str).collect();
        Case::new(&rows, 9, &record.to_play, &record.target)
    };
    let cases: Vec<Case> = records.iter().map(case).collect();
    let (solved, times) = answers(&Program::ours(), &cases);
    print_spread("twoeyes", &times);
    let claims = solved.iter().zip(&cases).map(|(solved, case)| {
        solved.correct.first().filter(|_| case.is_won_by(&solved.outcome))?.parse().ok()
    });
    print_score("  right", records.iter().zip(claims).map(|(each, claim)| each.upholds(claim)));
    let claims = owl_claims(&cases);
    print_score("  right", records.iter().zip(claims).map(|(each, claim)| each.upholds(claim)));
}

#[derive(Deserialize)]
struct Pack {
    puzzle: Vec<Puzzle>,
}

#[derive(Deserialize)]
struct Puzzle {
    board: String,
    size: u8,
    to_play: String,
    target: String,
}

/// Large problems, with no recorded answers. Our proofs judge GNU Go, and the baseline's judge ours.
pub fn sealed(pack: &str) {
    let case = |Puzzle { board, size, to_play, target }: &Puzzle| {
        Case::new(&board.lines().collect::<Vec<_>>(), *size, to_play, target)
    };
    let cases: Vec<Case> = toml::from_str::<Pack>(pack).unwrap().puzzle.iter().map(case).collect();
    let ours = answers(&Program::ours(), &cases);
    print_speed("twoeyes", &ours);
    let claims = owl_claims(&cases);
    let verdicts = cases.iter().zip(&ours.0).zip(claims);
    print_score("  right", verdicts.map(|((case, solved), claim)| upholds(case, solved, claim)));

    let Some(baseline) = std::env::var_os("BASELINE") else { return };
    let theirs = answers(&Program::at(baseline), &cases);
    print_speed("the baseline", &theirs);
    let agrees = |(ours, theirs): (&Solved, &Solved)| {
        let are_settled = ours.outcome != "unknown" && theirs.outcome != "unknown";
        are_settled.then(|| ours.outcome == theirs.outcome)
    };
    print_score("  the same outcome", ours.0.iter().zip(&theirs.0).map(agrees));
    let gains = ours.1.iter().zip(&theirs.1).map(|(ours, theirs)| theirs.div_duration_f64(*ours));
    let mean = (gains.map(f64::ln).sum::<f64>() / cases.len() as f64).exp();
    println!("  {mean:.1} times slower, as a geometric mean");
}

/// As `Recorded::upholds`, by proof. `None` where that is not found in time.
fn upholds(case: &Case, solved: &Solved, claim: Option<Move>) -> Option<bool> {
    let can_win = (solved.outcome != "unknown").then(|| case.is_won_by(&solved.outcome))?;
    let Some(action) = claim.filter(|_| can_win) else { return Some(claim.is_some() == can_win) };
    let program = Program::ours();
    let pack = program.file(&case.after(action)?.toml());
    let (next, _) = program.solve(&["--time-limit", TIME_LIMIT, &pack]).pop()?;
    (next.outcome != "unknown").then(|| case.is_won_by(&next.outcome))
}

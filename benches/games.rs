//! The opponent's figures in docs/playing.md. Every player is a GTP process, and the rules engine referees.
//!
//! `cargo bench --bench games` runs them all; `-- gnugo`, `-- levels`, `-- endings` or `-- reviews` runs one.

#[path = "../tests/support/gtp.rs"]
mod gtp;

use std::process::Command;
use std::time::{Duration, Instant};

use gtp::Gtp;
use twoeyes::rules::{Board, Colour, Game, Move, Played, Point, PointSet, Ruleset, Size};

const LONGEST_GAME: usize = 1_000;

fn ours(level: &str, seed: usize) -> Gtp {
    Gtp::start(
        env!("CARGO_BIN_EXE_twoeyes"),
        &["gtp", "--level", level, "--seed", &seed.to_string()],
    )
}

fn gnu_go(seed: usize) -> Gtp {
    Gtp::gnu_go(&[
        "--level",
        "10",
        "--chinese-rules",
        "--positional-superko",
        "--never-resign",
        "--seed",
        &seed.to_string(),
    ])
}

/// Plays to two passes, and panics at an illegal move. Returns each side's longest thought.
fn play(players: &mut [Gtp; 2], side: u8) -> (Game, [Duration; 2]) {
    let (mut game, mut longest) = (
        Game::new(Board::empty(Size::square(side).unwrap()), Ruleset::default()),
        [Duration::ZERO; 2],
    );
    for command in [
        format!("boardsize {side}"),
        "clear_board".into(),
        format!("komi {}", game.rules().komi_for(game.board().size())),
    ] {
        players.iter_mut().for_each(|player| drop(player.ask(&command)));
    }
    while !game.is_over() {
        let (colour, start) = (game.to_play(), Instant::now());
        let action: Move =
            players[colour as usize].ask(&format!("genmove {colour}")).trim().parse().unwrap();
        longest[colour as usize] = longest[colour as usize].max(start.elapsed());
        assert!(
            game.play(action).is_ok() && game.moves().len() < LONGEST_GAME,
            "{action} on {:?}",
            game.board()
        );
        players[colour.opponent() as usize].ask(&format!("play {colour} {action}"));
    }
    (game, longest)
}

fn dead_stones(judge: &mut Gtp) -> PointSet {
    judge
        .ask("final_status_list dead")
        .split_whitespace()
        .map(|stone| stone.parse::<Point>().unwrap())
        .collect()
}

/// Colours alternate, and the second player says which stones are dead.
fn contest(name: &str, games: usize, first: impl Fn(usize) -> Gtp, second: impl Fn(usize) -> Gtp) {
    let (mut wins, mut longest) = (0, Duration::ZERO);
    for seed in 1..=games {
        let (mut players, own) =
            ([first(seed), second(seed)], [Colour::White, Colour::Black][seed % 2]);
        players.rotate_left(own as usize);
        let (game, thoughts) = play(&mut players, 9);
        let count = game.count(dead_stones(&mut players[own.opponent() as usize]));
        (wins, longest) =
            (wins + usize::from(count.winner() == Some(own)), longest.max(thoughts[own as usize]));
        eprintln!(
            "{name}, game {seed}: {} to {} in {} moves",
            count.score(own),
            count.score(own.opponent()),
            game.moves().len()
        );
    }
    println!("{name}: won {wins} of {games}; longest thought {longest:.2?}");
}

fn endings() {
    let mut lengths = Vec::new();
    for seed in 0..200 {
        let levels = ["gentle", "steady"];
        let mut players = [ours(levels[seed % 2], seed), ours(levels[seed / 2 % 2], seed + 1000)];
        let side = [9, 9, 7, 9, 5, 9, 6, 9, 9, 13][seed / 4 % 10];
        let (game, _) = play(&mut players, side);
        let count = game.count(dead_stones(&mut players[0]));
        let winner =
            count.winner().map_or("", |winner| if winner == Colour::Black { "B" } else { "W" });
        assert_eq!(players[0].ask("final_score").trim(), format!("{winner}+{}", count.margin()));
        lengths.extend((side == 9).then_some(game.moves().len()));
    }
    lengths.sort();
    println!(
        "200 games ended in two passes and a count; on 9x9, median {} moves, longest {}",
        lengths[lengths.len() / 2],
        lengths[lengths.len() - 1]
    );
}

/// From starting `twoeyes review` on the gentle side's moves until it has said what it found.
fn reviews() {
    let home = tempfile::tempdir().unwrap();
    let time = |seed: usize| {
        let (game, _) = play(&mut [ours("gentle", seed), ours("casual", seed)], 9);
        let node = |played: Played| {
            let at = played
                .action
                .point()
                .map(|point| [point.column(), 8 - point.row()].map(|line| char::from(b'a' + line)));
            format!(
                ";{}[{}]",
                ["B", "W"][played.colour as usize],
                String::from_iter(at.into_iter().flatten())
            )
        };
        let file = home.path().join("game.sgf");
        std::fs::write(
            &file,
            format!("(;SZ[9]KM[5.5]{})", game.moves().map(node).collect::<String>()),
        )
        .unwrap();
        let (mut review, start) = (Command::new(env!("CARGO_BIN_EXE_twoeyes")), Instant::now());
        review.args(["review", "--colour", "black"]).arg(file).env("TWOEYES_HOME", home.path());
        assert!(
            String::from_utf8(review.output().unwrap().stdout)
                .unwrap()
                .contains("The review found")
        );
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..40).map(time).collect();
    times.sort();
    println!("40 reviews on 9x9: median {:.1?}, the slowest {:.1?}", times[20], &times[35..]);
}

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |name: &str| wanted.is_empty() || wanted.iter().any(|word| word == name);
    if is_wanted("endings") {
        endings();
    }
    if is_wanted("reviews") {
        reviews();
    }
    if is_wanted("levels") {
        for (stronger, weaker, games) in
            [("casual", "gentle", 40), ("steady", "casual", 40), ("strong", "steady", 20)]
        {
            contest(
                &format!("{stronger} against {weaker}"),
                games,
                |seed| ours(stronger, seed),
                |seed| ours(weaker, seed),
            );
        }
    }
    if is_wanted("gnugo") {
        contest("strong against GNU Go", 40, |seed| ours("strong", seed), gnu_go);
    }
}

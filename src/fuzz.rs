//! Feeds each reader that we wrote with damaged copies of good input. None may panic or hang.
//! `TWOEYES_FUZZ_SECONDS` turns the quick seeded run into a long one.

use std::path::Path;
use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::app::Material;
use crate::app::testing::Machine;
use crate::content::Library;
use crate::opponent::{Player, Strength};
use crate::rules::Ruleset;
use crate::sgf;
use crate::solver::Limits;
use crate::trainer::{Export, Plan, Pupil, Results};

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/1").join(name)).unwrap()
}

/// `words` are parted by `|`. `read` says whether the input was taken as sound.
fn fuzz(name: &str, rounds: usize, seeds: &[&[u8]], words: &str, read: impl Fn(&[u8]) -> bool) {
    let time = std::env::var("TWOEYES_FUZZ_SECONDS")
        .map_or(Duration::ZERO, |seconds| Duration::from_secs(seconds.parse().unwrap()));
    let words: Vec<&str> = words
        .split('|')
        .chain([
            "0",
            "19",
            "20",
            "255",
            "256",
            "-1",
            "99999999999999999999",
            "é",
            "●",
            "\u{1b}",
            "\n",
            "\r",
            " ",
        ])
        .collect();
    let (mut random, start, mut tried, mut sound) = (Rng::with_seed(7), Instant::now(), 0, 0);
    let mut corpus: Vec<Vec<u8>> = seeds.iter().map(|seed| seed.to_vec()).collect();
    while tried < rounds || start.elapsed() < time {
        // Bred input drifts toward the trivial, so half the rounds start afresh.
        let parents = if random.bool() { &corpus[..seeds.len()] } else { &corpus[..] };
        let mut input = random.choice(parents).unwrap().clone();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..=input.len());
            let end = (at + random.usize(..12)).min(input.len());
            let donor = random.choice(&corpus).unwrap();
            let from = random.usize(..=donor.len());
            let new = match random.u8(..5) {
                0 => Vec::new(),
                1 => vec![random.u8(..)],
                2 => donor[from..(from + random.usize(..40)).min(donor.len())].to_vec(),
                _ => random.choice(&words).unwrap().as_bytes().to_vec(),
            };
            input.splice(at..if random.bool() { at } else { end }, new);
        }
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| read(&input)));
        let is_sound =
            outcome.unwrap_or_else(|_| panic!("{name}: {:?}", String::from_utf8_lossy(&input)));
        (tried, sound) = (tried + 1, sound + usize::from(is_sound));
        // Sound input breeds, so that damage builds up deep inside it.
        if is_sound && input.len() < 4_000 {
            corpus.push(input);
            if corpus.len() > 200 {
                corpus.swap_remove(random.usize(seeds.len()..corpus.len()));
            }
        }
    }
    println!("{name}: {tried} inputs, {sound} sound");
    assert!(sound > 0 && sound < tried, "{name} reaches only one side of its reader");
}

#[test]
fn diagrams() {
    let seeds = [
        "XXXXX\nOOOOX\n...OX",
        "  A B C\n3 . X .\n2 X O .\n1 . . .",
        "$$Bc9 Title\n$$ | . X O .\n$$ | X O , .\n$$ +--------",
    ];
    fuzz("diagram", 3_000, &seeds.map(str::as_bytes), "X|O|.|$$|-|+|A B|1 |○|W|m7", |diagram| {
        let keys = ["", "size = 9\n", "size = 19\ncorner = 'top-right'\n"][diagram.len() % 3];
        let library = Library::of_bytes(
            "fuzz.toml",
            &[
                format!("title = 'T'\n[[step]]\nsay = 'S'\n{keys}board = '''\n").as_bytes(),
                diagram,
                b"\n'''",
            ]
            .concat(),
        );
        library.faults.iter().all(|fault| fault.to_string().is_empty())
    });
}

#[test]
fn translations() {
    let lesson =
        Library::of_bytes("ko.toml", include_bytes!("../tests/formats/translation-1/ko.toml"));
    let seed = include_bytes!("../tests/formats/translation-1/ko.es.toml");
    let pieces = "[step.ko]|[[step]]|[course]|when.|option.|source|{|}|=|\"|C3|5,5|三|\n";
    fuzz("translation", 1_000, &[seed], pieces, |bytes| {
        let (read, spanish) = (Library::of_bytes("ko.es.toml", bytes), "es".parse().unwrap());
        let mut library = Library { translations: read.translations, ..lesson.clone() };
        let contents = vec![("ko.es.toml".into(), bytes.to_vec())];
        let files = crate::loading::Files { contents, ..Default::default() };
        let _ = crate::authoring::translating::update_course(&library, &files, spanish);
        let faults = crate::authoring::check(&library, &Default::default());
        library.reword(spanish, &[], |_| ());
        read.faults.is_empty() && faults.is_empty()
    });
}

#[test]
fn sgf_files() {
    let problem = b"(;SZ[7]CA[UTF-8]AB[ae:ee][ef][eg]AW[af:df][dg]TR[af]C[Black to play \\] kill](;B[bg]C[Correct])(;B[ag];W[bg]))";
    let limits = Limits { positions: 200, ..Limits::default() };
    fuzz(
        "SGF",
        1_500,
        &[problem, &fixture("game.sgf")],
        "(|)|;|[|]|\\|:|B[]|W[tt]|B[aa]|W[cg]|AE[af]|SZ[19:2]|PL[W]|HA[9]|KM[1e9]|CA[GB2312]|XT[",
        |bytes| {
            let imported = sgf::import("fuzz.sgf", "fuzz", bytes, &limits, &Default::default());
            imported
                .iter()
                .flatten()
                .for_each(|game| drop(Library::of_bytes("fuzz.toml", game.toml.as_bytes())));
            let game = sgf::read_game("fuzz.sgf", bytes);
            game.inspect(|game| {
                assert_eq!(
                    sgf::read_game("again.sgf", sgf::write_game(game).as_bytes())
                        .unwrap()
                        .game
                        .board(),
                    game.game.board()
                )
            })
            .is_ok()
        },
    );
}

#[test]
fn gtp_commands() {
    let session = b"boardsize 5\nkomi 0.5\n1 set_free_handicap A1 B2\nplay w C3\ngenmove b\nundo\nfinal_status_list seki\nshowboard\nclear_board\nplace_free_handicap 3\n";
    fuzz(
        "GTP",
        150,
        &[session],
        "\nboardsize 1|\nboardsize 2|\nplay b pass|\ngenmove w|\nundo|\nfixed_handicap 9|\nfinal_score|#|\t|nan|T19",
        |commands| {
            let mut output = Vec::new();
            crate::gtp::serve(
                &mut { commands },
                &mut output,
                Ruleset::TROMP_TAYLOR,
                Player::new(Strength::Gentle, 1),
            )
            .unwrap();
            let output = String::from_utf8(output).unwrap();
            assert!(
                output.split_terminator("\n\n").all(|response| response.starts_with(['=', '?']))
            );
            output.starts_with("= ") && !output.contains("unknown")
        },
    );
}

#[test]
fn progress_logs() {
    let puzzle = [b"rating = 4000000000\n", &fixture("puzzle.toml")[..]].concat();
    let (machine, library) = (Machine::new(), Library::of_bytes("three.toml", &puzzle));
    fuzz(
        "progress log",
        1_000,
        &[&fixture("progress.jsonl")],
        "\"|{|}|,|:|null|\"three\"|\"mistake\"|18446744073709551615|4294967295",
        |log| {
            machine.put("home/progress.jsonl", log);
            let (learner, now) = (machine.learner(), machine.learner().now());
            machine.home(&library).choose("Progress").screen();
            machine.open(&library, Material::Practice(Plan::Today)).screen();
            let pupils = Pupil::all(vec![("log.jsonl".into(), Export::read(log))], now);
            Results::of(&pupils, &library, &[], now).hardest();
            learner.progress.unreadable == 0
        },
    );
}

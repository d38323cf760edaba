use std::fs;
use std::path::Path;

use tempfile::tempdir;

use crate::gtp::Gtp;
use crate::terminal::Terminal;
use crate::{PROGRAM, json, run};

const GAME: &str = "tests/formats/1/game.sgf";

fn in_hand(home: &Path) -> String {
    fs::read_to_string(home.join("game.sgf")).unwrap()
}

#[test]
fn a_game_survives_quitting_and_a_new_one_does_not_lose_it() {
    let home = tempdir().unwrap();
    run(
        home.path(),
        &["play", "--size", "7", "--handicap", "2", "--colour", "white", "--ko", "simple"],
        "D4\n",
    );
    let resumed = run(home.path(), &["play"], "D4\n").out;
    assert!(
        resumed.contains("A game on 7x7: Move 2")
            && resumed.contains("You are White. Komi is 0.5.")
            && resumed.contains("\nIllegal"),
        "{resumed}"
    );
    let before = in_hand(home.path());
    run(home.path(), &["play", "--two-players"], "");
    assert_eq!(in_hand(home.path()), before);
    run(home.path(), &["play", "--two-players"], "E5\nresign\n");
    assert_eq!(fs::read_to_string(home.path().join("games/game-1.sgf")).unwrap(), before);
    assert!(fs::read_to_string(home.path().join("games/game-2.sgf")).unwrap().contains("RE[B+R]"));
    assert!(!home.path().join("game.sgf").exists());
}

#[test]
fn a_saved_game_in_format_1_opens_whole_and_is_saved_with_rules_that_katago_reads() {
    let home = tempdir().unwrap();
    let copy = home.path().join("Copy of it.sgf");
    let opened =
        run(home.path(), &["play", GAME], &format!("save {0}\nsave {0}\n", copy.display())).out;
    assert!(
        opened.contains("You are White. Komi is 2.5.") && opened.contains("is there already"),
        "{opened}"
    );
    let (old, new) = ("Chinese, situational superko, suicide allowed", "NZ");
    let expected = fs::read_to_string(GAME).unwrap().replace(old, new);
    assert_eq!(fs::read_to_string(copy).unwrap(), expected);
}

#[test]
fn a_review_of_a_game_from_elsewhere_becomes_a_review_in_practice() {
    let home = tempdir().unwrap();
    let file = home.path().join("mine.sgf");
    fs::write(&file, "(;SZ[7]KM[3.75];B[ae];W[af];B[be];W[bf];B[ce];W[cf];B[de];W[df];B[ef];W[dg];B[ee];W[];B[eg];W[];B[eb];W[bg])").unwrap();
    for _ in 0..2 {
        assert!(
            run(home.path(), &["review", file.to_str().unwrap(), "--colour", "black"], "")
                .out
                .contains("Black played E6 here, and missed a kill")
        );
    }
    assert!(run(home.path(), &["progress"], "").out.contains("1 due now"));
    assert!(
        run(home.path(), &["practice"], "")
            .out
            .contains("== Review: Puzzle 1 of 11 ==\nFind the best result against")
    );
    fs::write(&file, "(;SZ[7];B[aa]\n;W[aa])").unwrap();
    let refused = run(home.path(), &["play", file.to_str().unwrap()], "");
    assert!(
        refused.status == 1
            && refused.err.contains("mine.sgf:2:1: error: move 2, White's A7, is illegal"),
        "{}",
        refused.err
    );
}

#[test]
fn a_game_is_set_up_played_and_counted_on_the_screen() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), &[]);
    terminal
        .wait_for("Play a game")
        .send("j\r")
        .wait_for("A new game")
        .send("jhhjhh")
        .wait_for("7x7")
        .wait_for("a friend");
    terminal.send("kk\r").wait_for("A game on 7x7").send("d4\r=").wait_for("1 stone + 48 enclosed");
    terminal.send("xx").wait_for("Enter agree").send("\r\r\r\r\r").wait_for("Black wins by 43.5");
}

#[test]
fn a_game_in_a_lesson_is_counted_by_the_learner_and_ends_on_the_teachers_words() {
    let home = tempdir().unwrap();
    let file = home.path().join("ending.toml");
    let board = ".XO..\n".repeat(5);
    fs::write(&file, format!("title = 'T'\n[[step]]\nsay = 'S'\nkomi = 0.5\ngame = 'count'\nafter = 'Well finished.'\nboard = '''\n{board}'''")).unwrap();
    let told = run(home.path(), &["learn", file.to_str().unwrap()], "pass\nagree\n5\n10\n\n\n").out;
    for part in [
        "What is Black's score?",
        "\nNot yet",
        "\nCorrect",
        "White wins by 5.5 points",
        "Well finished.",
        "That is the end",
    ] {
        assert!(told.contains(part), "{part}: {told}");
    }
}

#[test]
#[ignore = "needs gnugo"]
fn games_are_counted_by_japanese_rules_as_gnu_go_counts_them() {
    let mut gnugo = Gtp::gnu_go(&[]);
    let mut own = Gtp::start(PROGRAM, &["gtp", "--rules", "japanese"]);
    for line in include_str!("../cases/finished-games.jsonl").lines().take(12) {
        let case = json(line);
        let moves = case["moves"].as_str().unwrap().split(' ').zip(["b", "w"].into_iter().cycle());
        let plays = moves.map(|(action, colour)| format!("play {colour} {action}"));
        for command in
            ["boardsize 9", "clear_board", "komi 6.5"].map(String::from).into_iter().chain(plays)
        {
            assert_eq!(own.ask(&command), gnugo.ask(&command));
        }
        assert_eq!(own.ask("final_score"), gnugo.ask("final_score"), "{line}");
    }
}

#[test]
fn a_game_under_japanese_rules_is_resumed_and_saved_under_them() {
    let home = tempdir().unwrap();
    run(home.path(), &["play", "--rules", "japanese", "--two-players"], "A2\nA1\nB1\n");
    let resumed = run(home.path(), &["play"], "pass\npass\nagree\n").out;
    assert!(resumed.contains("Black: 79 territory + 1 prisoner = 80"), "{resumed}");
    let saved = fs::read_to_string(home.path().join("games/game-1.sgf")).unwrap();
    assert!(saved.contains("KM[5.5]RU[Japanese]RE[B+74.5]"), "{saved}");
}

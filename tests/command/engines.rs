//! Other programs as the opponent.

use std::fs;

use tempfile::tempdir;

use crate::{command, finish, run};

/// It has the optional commands in its arguments, always passes, and notes what it is sent.
const MOCK: &str = r#"while read -r name rest; do
  case $name in
    known_command) case " $* " in *" $rest "*) answer=true ;; *) answer=false ;; esac ;;
    protocol_version) answer=2 ;;
    *genmove*) answer=pass; echo "$name $rest" >>"$HOME/sent" ;;
    *) answer=; echo $name $rest >>"$HOME/sent" ;;
  esac
  printf '= %s\n\n' "$answer"
done"#;

/// The commands that the mock gets in a game, from a home folder with a space in its name.
fn sent(known: &str, options: &str, typed: &str) -> String {
    let folder = tempdir().unwrap();
    let home = folder.path().join("my home");
    fs::create_dir(&home).unwrap();
    fs::write(home.join("mock.sh"), MOCK).unwrap();
    let engine = format!("sh ~/mock.sh {known}");
    let mut play = command(&home, &["play", "--engine", &engine]);
    let played = finish(play.args(options.split_whitespace()).env("HOME", &home), typed);
    assert!(
        played.status == 0 && !played.out.contains("The engine"),
        "{}{}",
        played.out,
        played.err
    );
    fs::read_to_string(home.join("sent")).unwrap().trim().replace('\n', "; ")
}

#[test]
fn a_handicap_and_the_rules_are_sent_as_the_engine_can_take_them() {
    for (known, rules, expected) in [
        ("", "usual", "komi 2.5; play black C3; play black G7"),
        ("set_free_handicap", "usual", "komi 0.5; set_free_handicap C3 G7"),
        ("kgs-rules", "japanese", "kgs-rules japanese; komi 0.5; play black C3; play black G7"),
        (
            "set_free_handicap kgs-rules kata-set-rules",
            "usual",
            "kata-set-rules chinese-ogs; komi 0.5; set_free_handicap C3 G7",
        ),
    ] {
        assert_eq!(
            sent(known, &format!("--handicap 2 --rules {rules}"), ""),
            format!("boardsize 9; clear_board; {expected}; genmove white")
        );
    }
}

#[test]
fn clean_up_moves_are_asked_for_where_dead_stones_must_be_captured() {
    let (clean_up, typed) = ("kgs-genmove_cleanup", "E5\npass\nundo\nC3\n");
    for (known, rules, expected) in [
        (clean_up, "usual", ["genmove", clean_up]),
        (clean_up, "japanese", ["genmove"; 2]),
        ("", "usual", ["genmove"; 2]),
    ] {
        // Black has passed second, so it is White who plays on.
        let sent = sent(known, &format!("--rules {rules}"), typed);
        let asked = sent.split([';', ' ']).filter(|word| word.contains("genmove"));
        assert_eq!(asked.take(2).collect::<Vec<_>>(), expected, "{sent}");
    }
    assert!(sent(clean_up, "--rules tromp-taylor", "E5\n").ends_with("kgs-genmove_cleanup white"));
    assert!(sent("kata-set-rules", "", typed).contains("whb0fpok0; komi 5.5; play black E5"));
}

#[test]
fn an_engine_that_cannot_start_has_the_end_of_its_errors_shown() {
    let engine = r#"sh -c 'seq 100000 >&2; printf "\033[2Jno model file" >&2'"#;
    let failed = run(tempdir().unwrap().path(), &["play", "--engine", engine], "");
    let expected = "Its last messages were: `99998 | 99999 | 100000 | \u{FFFD}[2Jno model file`.";
    assert!(failed.status == 1 && failed.err.contains(expected), "{}", failed.err);
}

#[test]
fn an_engine_that_fails_in_any_way_is_named_and_the_game_is_kept() {
    let mock = |genmove: &str| {
        format!(
            "sh -c 'while read command rest; do if [ $command = genmove ]; then {genmove}; else printf \"=\\n\\n\"; fi; done'"
        )
    };
    for (engine, message) in [
        (mock("exit"), "quit before it had answered `genmove white`"),
        (
            mock("true"),
            "gave no answer to `genmove white` in 2 seconds. If it is only slow, give it longer with `--engine-timeout",
        ),
        (mock("printf \"= E5\\n\\n\""), "played E5, which is illegal"),
        (mock("printf \"= \\033[2Jx\\n\\n\""), "which is not a move"),
        (mock("printf \"? tired\\n\\n\""), "refused `genmove white` (tired)"),
    ] {
        let home = tempdir().unwrap();
        let played =
            run(home.path(), &["play", "--engine", &engine, "--engine-timeout", "2"], "E5\n");
        assert!(
            played.out.contains(message) && !played.out.contains('\x1b'),
            "{}{}",
            played.out,
            played.err
        );
        let missing = run(home.path(), &["play", "--engine", "no-such-engine --gtp"], "");
        assert!(
            missing.status == 1
                && missing.err.contains("`no-such-engine --gtp` could not be started")
        );
        assert!(run(home.path(), &["play"], "").out.contains("White plays"));
    }
}

#[test]
#[ignore = "needs gnugo"]
fn gnu_go_plays_on_after_an_undo() {
    let engine =
        format!("{} --mode gtp --level 1", std::env::var("GNUGO").unwrap_or("gnugo".into()));
    let played = run(
        tempdir().unwrap().path(),
        &["play", "--handicap", "2", "--engine", &engine],
        "A1\nundo\nA9\n",
    )
    .out;
    assert!(
        played.matches("White plays").count() == 3 && !played.contains("The engine"),
        "{played}"
    );
}

#[test]
#[ignore = "needs gnugo"]
fn gnu_go_captures_dead_stones_after_play_on() {
    let home = tempdir().unwrap();
    let file = home.path().join("end.sgf");
    fs::write(&file, "(;SZ[7]AB[ca:cg][fd]AW[da:dg];B[];W[])").unwrap();
    let engine = format!("{} --mode gtp", std::env::var("GNUGO").unwrap_or("gnugo".into()));
    let typed = format!("undo\n{}", "pass\n".repeat(20));
    let told = run(home.path(), &["play", file.to_str().unwrap(), "--engine", &engine], &typed).out;
    assert!(told.contains("captures") && told.contains("No stone looks dead"), "{told}");
}

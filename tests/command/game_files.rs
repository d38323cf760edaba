//! Playing on from game files as servers and editors write them.

use std::fs;

use tempfile::tempdir;

use crate::run;

/// What two players are told, and the file that `save` then writes.
fn opened(sgf: &str, typed: &str) -> (String, String) {
    let home = tempdir().unwrap();
    let [file, copy] = ["game file.sgf", "copy.sgf"].map(|name| home.path().join(name));
    fs::write(&file, sgf).unwrap();
    let typed = format!("{typed}save {}\n", copy.display());
    let played = run(home.path(), &["play", file.to_str().unwrap(), "--two-players"], &typed);
    assert_eq!(played.status, 0, "{}", played.err);
    (played.out, fs::read_to_string(copy).unwrap().replace('\n', ""))
}

#[test]
fn a_dialect_is_mended_and_the_player_is_told() {
    let four = "AB[dp][dd][pp][pd]KM[0]RU[Chinese]HA[4]";
    for (sgf, note, saved) in [
        ("KM[375]HA[0]AP[foxwq];B[pd];B[dp];B[pp];B[dd];W[qf]", "read as a handicap", four),
        ("KM[0]HA[4]RU[Chinese]AP[foxwq];W[qf];B[nc]", "put on the usual points", four),
        ("KM[350]RU[Chinese];B[pd]", "read as a komi of 7", "KM[7]RU[Chinese]"),
        ("KM[6目半]RU[日本];B[pd]", "read as a komi of 6.5", "KM[6.5]RU[Japanese]"),
        ("RU[House];B[pd]", "RU[House] names no rules", "RU[Chinese]"),
        (
            "RU[AGA];B[bs];W[dr];B[cr];W[er];B[ds];W[fs];B[es];W[cs];B[ds];W[];B[es];W[cs]",
            "Move 11 repeats a board",
            "RU[Chinese]",
        ),
    ] {
        let (told, copy) = opened(&format!("(;SZ[19]{sgf})"), "");
        assert!(told.contains(note) && copy.contains(saved), "{told}{copy}");
    }
}

#[test]
fn stones_are_set_up_in_any_node_and_saved_there() {
    for (sgf, saved) in [
        ("HA[2](;AB[cg][gc];W[ee];B[eg])(;B[ee])", "PL[W]AB[cg][gc]"),
        (";B[ee];W[cc];AB[gg]AE[cc];W[cc];B[cg]", ";W[cc];AB[gg]AE[cc];W[cc];B[cg])"),
        (";B[ee];W[cc]AB[gg];AW[ee]PL[W]", ";B[ee];AB[gg];W[cc];AW[ee];PL[W])"),
    ] {
        let (_, copy) = opened(&format!("(;SZ[9]{sgf})"), "");
        assert!(copy.contains(saved), "{copy}");
        assert_eq!(opened(&copy, "").1, copy);
    }
}

#[test]
fn dead_stones_that_a_file_clears_are_prisoners() {
    let start = "(;SZ[7]KM[0.5]RU[Japanese]AB[da:dg]AW[ea:eg];W[bc]";
    for (ending, typed) in [(";B[];W[];AE[bc])", "agree\n"), (";AE[bc])", "pass\npass\nagree\n")] {
        let (told, copy) = opened(&format!("{start}{ending}"), typed);
        assert!(told.contains("Black: 21 territory + 1 prisoner = 22"), "{told}");
        assert!(copy.contains("RE[B+7.5]"), "{copy}");
    }
}

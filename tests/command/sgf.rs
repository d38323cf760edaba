//! SGF files as a teacher brings them, and as they go out again.

use super::run;

fn sample(name: &str) -> String {
    format!("tests/sgf/{name}.sgf")
}

#[test]
fn every_sample_imports_and_passes_its_check() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("club").to_string_lossy().into_owned();
    let import = run(home.path(), &["import", "tests/sgf", "--out", &folder], "");
    assert_eq!((import.status, import.out.matches("Wrote").count()), (0, 20), "{}", import.err);
    assert!(import.out.contains("  A semicolon is missing"), "{}", import.out);
    let check = run(home.path(), &["check", &folder], "");
    assert_eq!(check.status, 0, "{}{}", check.out, check.err);
}

#[test]
fn the_losing_move_of_a_key_is_never_called_correct() {
    for (name, losing, winning) in [("key-korean", "A1", "B1"), ("key-chinese", "A19", "B19")] {
        let answer = |point: &str| {
            let home = tempfile::tempdir().unwrap();
            run(home.path(), &["puzzles", &sample(name), "--plain"], &format!("{point}\n")).out
        };
        let (lost, won) = (answer(losing), answer(winning));
        assert!(lost.contains("Not yet") && !won.contains("Not yet"), "{lost}\n{won}");
    }
}

#[test]
fn a_game_is_exported_with_its_marks_and_variations() {
    let home = tempfile::tempdir().unwrap();
    let export = run(home.path(), &["export", &sample("game-with-variations")], "");
    for part in ["TR[gg]LB[cc:A][ee:B]", "(;W[ee]C[Variation: B is too early.]", "RE[B+R]"] {
        assert!(export.out.contains(part), "{}{}", export.out, export.err);
    }
}

//! Setup wherever it stands, and the rules that a game names.

use super::keys::lines;
use super::{SEALED, games, load, puzzle, sample};
use crate::authoring::check;
use crate::content::{Library, Step, Task};
use crate::rules::testing::points;
use crate::rules::{Colour, PointSet};

/// The steps of a game, all of which the tutor can play.
pub(super) fn steps(bytes: &[u8]) -> (Vec<Step>, String) {
    let (mut library, notes) = load(bytes);
    assert_eq!(check(&library, &Default::default()), []);
    (library.lessons.remove(0).steps, notes)
}

fn moves(step: &Step) -> String {
    let Task::Replay(replay) = &step.task else { return String::new() };
    replay.moves.iter().map(|own| own.action.to_string()).collect::<Vec<_>>().join(" ")
}

fn stones(step: &Step) -> [PointSet; 2] {
    Colour::BOTH.map(|colour| step.setup.unwrap().board.stones(colour))
}

#[test]
fn a_book_gives_each_of_its_problems() {
    let read = |bytes: &[u8]| -> Vec<(String, String, Vec<String>)> {
        let each = games(bytes).into_iter().map(|game| {
            let game = game.unwrap();
            let puzzle = Library::of_bytes("a.toml", game.toml.as_bytes()).puzzles.remove(0);
            assert!(puzzle.is_proved, "{}", game.toml);
            (puzzle.title.clone(), puzzle.step.say.clone(), lines(&puzzle))
        });
        each.collect()
    };
    let problem =
        |title: &str, say: &str, line: &str| (title.into(), say.into(), vec![line.into()]);
    assert_eq!(
        read(&sample("book-variations")),
        [problem("test-1", "Problem 1", "right B19"), problem("test-2", "Problem 2", "right S19")]
    );
    let chapters = format!(
        "(;C[Go first.](;N[Kills](;{SEALED}N[One];B[ba]C[RIGHT])(;C[Two];{SEALED};W[ba]))(;{SEALED}B[ba]))"
    );
    assert_eq!(
        read(chapters.as_bytes()),
        [
            problem("One", "Go first.", "right B19"),
            problem("test-2", "Two", "right B19"),
            problem("test-3", "Go first.", "right B19")
        ]
    );
}

#[test]
fn a_line_with_setup_in_it_is_no_answer() {
    let file = sample("setup-in-variation");
    let (library, notes) = load(&file);
    assert_eq!((games(&file).len(), lines(&library.puzzles[0])), (1, vec!["right B19".into()]));
    assert!(notes.contains("another position"));
    let later = "(;B[aa];W[ba];AE[ba];B[ba]C[Correct])(;B[ba]C[Correct])";
    assert_eq!(lines(&puzzle(&format!("(;{SEALED}{later})")).0), ["right B19"]);
}

#[test]
fn a_game_has_its_stones_set_up_where_the_file_says() {
    let (mid, _) = steps(&sample("setup-in-mid-game"));
    assert_eq!(mid.iter().map(moves).collect::<Vec<_>>(), ["E5 C7", "C7 C3"]);
    assert_eq!(stones(&mid[1]), [points("E5 G3"), PointSet::EMPTY]);
    assert_eq!(mid[1].to_play, Some(Colour::White));

    let (branch, notes) = steps(&sample("setup-first-branch"));
    assert_eq!(branch.iter().map(moves).collect::<Vec<_>>(), ["E5 E3", "E5"]);
    assert_eq!([stones(&branch[0])[0], stones(&branch[1])[0]], [points("C3 G7"), PointSet::EMPTY]);
    assert!(branch[1].say.contains("A variation") && notes.contains("a step of its own"));

    let (last, _) = steps(b"(;SZ[9];B[ee];W[aa];AE[aa]C[Without it.])");
    assert_eq!((last[1].say.as_str(), stones(&last[1])[1]), ("Without it.", PointSet::EMPTY));
}

#[test]
fn a_variation_out_of_turn_is_a_step_of_its_own() {
    let (all, _) = steps(b"(;SZ[9];B[ee](;W[cc];B[gg])(;W[dd];W[de]C[Twice.]))");
    assert_eq!(all.iter().map(moves).collect::<Vec<_>>(), ["E5 C7 G3", "D5"]);
    assert_eq!(stones(&all[1]), [points("E5"), points("D6")]);
}

#[test]
fn a_replay_goes_by_the_files_rules() {
    let japanese = String::from_utf8(sample("repetition-under-japanese-rules")).unwrap();
    for (rules, is_noted) in
        [("Japanese", false), ("Korean", false), ("chinese-ogs", true), ("", true)]
    {
        let (all, notes) = steps(japanese.replace("Japanese", rules).as_bytes());
        assert_eq!(
            (moves(&all[0]).split(' ').count(), notes.is_empty()),
            (17, !is_noted),
            "{rules}"
        );
    }
    let suicide = ";B[aa];W[ba];B[ee];W[bb];B[ff];W[ac];B[ab])";
    assert!(moves(&steps(format!("(;SZ[9]RU[NZ]{suicide}").as_bytes()).0[0]).ends_with("A8"));
    assert!(steps(format!("(;SZ[9]{suicide}").as_bytes()).1.contains("stops before move 7"));
}

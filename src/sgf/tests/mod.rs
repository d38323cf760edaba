mod dialects;
mod keys;
mod positions;
mod round_trips;

use super::{Imported, import};
use crate::content::{Library, Puzzle, Task};
use crate::rules::testing::points;
use crate::rules::{Colour, Move};
use crate::solver::{Goal, Limits};

/// Three in a row, in the top left corner, with a gap in the wall.
const STONES: &str = "AB[ac:ec][eb]AW[ab:db][da]";
/// The same with no gap, where a proof assumes nothing.
const SEALED: &str = "AB[ac:ec][ea][eb]AW[ab:db][da]";

fn games(bytes: &[u8]) -> Vec<Result<Imported, String>> {
    import("test.sgf", "test", bytes, &Limits::default(), &Default::default())
        .into_iter()
        .map(|game| game.map_err(|fault| fault.to_string()))
        .collect()
}

fn load(bytes: &[u8]) -> (Library, String) {
    let game = games(bytes).remove(0).unwrap();
    let library = Library::of_bytes("test.toml", game.toml.as_bytes());
    assert_eq!(library.faults, [], "{}", game.toml);
    (library, game.notes.join("\n"))
}

fn puzzle(text: &str) -> (Puzzle, String) {
    let (mut library, notes) = load(text.as_bytes());
    (library.puzzles.remove(0), notes)
}

#[test]
fn bare_stones_get_a_side_a_goal_and_a_target_and_say_so() {
    let (killing, notes) = puzzle(&format!("(;{STONES})"));
    assert_eq!(
        (killing.problem.unwrap().goal, killing.problem.unwrap().target, killing.is_proved),
        (Goal::Kill, points("A18"), true)
    );
    assert!(notes.contains("Black is to play") && notes.contains("`kill`, with the target A18"));
    assert_eq!(puzzle(&format!("(;PL[W]{STONES})")).0.problem.unwrap().goal, Goal::Live);
    assert_eq!(puzzle(&format!("(;C[White to play.]{STONES})")).0.position.to_play, Colour::White);
}

#[test]
fn a_reading_that_needs_no_move_gives_way_to_the_next_unless_the_comment_names_it() {
    // The large white group is alive already. The small one on the right can be killed.
    let stones = "AB[ac:fc][fb][fa][oc:sc][ob][oa]AW[ab:eb][ba][da][ea][pb:sb][pa]";
    let (inferred, _) = puzzle(&format!("(;{stones})"));
    assert!(inferred.is_proved && inferred.problem.unwrap().target.meets(points("Q18 Q19")));
    let (told, _) = puzzle(&format!("(;C[Black to live.]{STONES})"));
    assert_eq!((told.problem.unwrap().goal, told.is_proved), (Goal::Live, false));
}

#[test]
fn a_group_that_must_join_a_larger_one_is_the_target_and_its_key_is_not_overruled() {
    let stones = "SZ[13]AB[al][bl][bm][dj:dm][ej]AW[ak:ck][cl][bh:bj]";
    let (joining, _) = puzzle(&format!("(;{stones}C[Black to live.];B[cm]C[Correct])"));
    let problem = joining.problem.unwrap();
    assert!(joining.is_proved && problem.target.meets(points("A2 B1 B2")));
    let (disputed, _) = puzzle(&format!("(;{stones}TR[bm]C[Black to live.];B[am]C[Correct])"));
    assert!(!disputed.is_proved);
}

#[test]
fn comments_and_credit_are_kept_and_a_wrong_key_is_reported() {
    let (kept, notes) = puzzle(&format!(
        "(;SO[A club]C[Look\\] and kill.]{SEALED}(;B[ba]C[Correct])(;B[aa]C[Correct, I think]))"
    ));
    assert_eq!(
        (kept.credit.as_deref(), kept.step.say.as_str()),
        (Some("A club"), "Look] and kill.")
    );
    assert_eq!(kept.key[1].comment().as_deref(), Some("Correct, I think"));
    assert!(notes.contains("has A19 as right, but the solver finds that it fails"), "{notes}");
}

#[test]
fn a_line_that_is_called_wrong_is_never_the_right_one() {
    for (first, second) in [
        ("Wrong", "Black kills"),
        ("Right side is safe.", "Good, it dies"),
        ("Incorrect. Not RIGHT", "That's right!"),
    ] {
        let (read, _) = puzzle(&format!("(;{STONES}(;B[aa];W[ba]C[{first}])(;B[ba]C[{second}]))"));
        assert!(
            read.is_proved
                && read.key[0].is_right()
                && read.key[0].actions().eq(["B19".parse().unwrap()]),
            "{first}"
        );
    }
}

#[test]
fn only_a_sealed_position_overrules_a_key_that_calls_a_move_wrong() {
    let lines = "(;B[ba]C[Correct])(;B[ea]C[Wrong])";
    let (sealed, notes) = puzzle(&format!("(;AB[ac:fc][fb][fa]AW[ab:eb]{lines})"));
    assert!(sealed.is_proved && notes.contains("has E19 as wrong"), "{notes}");
    let (open, notes) = puzzle(&format!("(;AB[ac:fc][fb][hb]AW[ab:eb]{lines})"));
    assert!(!open.is_proved, "{notes}");
}

#[test]
fn a_problem_that_cannot_be_proved_goes_by_its_own_lines() {
    let (unproved, notes) =
        puzzle("(;C[Black to kill]AB[ac:dc][db][da]AW[ab:cb][ca](;B[jj];W[kk]C[RIGHT])(;B[aa]))");
    assert!(
        notes.contains("Unproved")
            && matches!(&unproved.step.task, Task::Keyed(lines) if lines.len() == 2 && lines[0].is_right())
    );
}

#[test]
fn a_game_becomes_a_replay_in_any_dialect() {
    let old = "From: a friend (by mail)\r\n(;FF[3]SiZe[9]AddBlack[cc];White[dd]Comment[Soft\\\r\nbreak];B[tt];W[](;B[ee])(;B[ff]))";
    let (library, notes) = load(old.as_bytes());
    let step = &library.lessons[0].steps[0];
    let moves = [("D6", Some("Softbreak")), ("pass", None), ("pass", None), ("E5", None)];
    let Task::Replay(replay) = &step.task else { panic!("{step:?}") };
    let read: Vec<_> =
        replay.moves.iter().map(|own| (own.action, own.comment.as_deref())).collect();
    assert_eq!(read, moves.map(|(action, comment)| (action.parse::<Move>().unwrap(), comment)));
    assert_eq!(
        (step.to_play, replay.variations.len(), notes.as_str()),
        (Some(Colour::White), 1, "")
    );
}

#[test]
fn text_is_decoded_by_its_charset_or_by_a_guess() {
    // The second byte of 表 in Shift JIS is a backslash.
    let name = "囲碁の問題と答えの表";
    for (encoding, charset) in [
        (encoding_rs::SHIFT_JIS, "CA[Shift_JIS]"),
        (encoding_rs::SHIFT_JIS, ""),
        (encoding_rs::UTF_8, ""),
    ] {
        let text = format!("(;{charset}GN[{name}];B[aa])");
        assert_eq!(load(&encoding.encode(&text).0).0.lessons[0].title, name);
    }
    assert_eq!(load("\u{FEFF}(;GN[é];B[aa])".as_bytes()).0.lessons[0].title, "é");
}

#[test]
fn each_game_of_a_collection_opens_or_says_why_not() {
    let all = games(b"(;B[aa])\n(;GM[2])\n(;SZ[25])\n(;C[nothing])\n(;SZ[9];B[ss])");
    assert_eq!(all[0].as_ref().unwrap().name, "test-1");
    for (game, why) in all[1..].iter().zip([
        "test.sgf:2:2: error: this records a game other",
        "board size",
        "no puzzle or game",
        "not a point of a 9x9",
    ]) {
        assert!(game.as_ref().unwrap_err().contains(why), "{game:?}");
    }
    assert!(
        games(b"(;B[aa]C[cut short")[0]
            .as_ref()
            .unwrap_err()
            .contains("1:9: error: this value has no closing")
    );
}

#[test]
fn nesting_once_a_move_needs_no_stack() {
    let text = format!("(;{}{}", "(;B[](;W[]".repeat(5_000), ")".repeat(10_001));
    assert_eq!(load(text.as_bytes()).0.lessons[0].steps.len(), 500);
}

#[test]
fn damaged_files_never_panic() {
    let mut random = fastrand::Rng::with_seed(2);
    let sample =
        format!("(;SZ[19]PL[B]{STONES}AB[ea]C[é](;B[ba];W[aa]C[Correct])(;B[aa]))(;B[aa];W[bb])");
    for _ in 0..1500 {
        let mut bytes = sample.clone().into_bytes();
        let at = random.usize(..bytes.len());
        bytes[at] = *random.choice(b"()[];:\\\xFFtBW9 ").unwrap();
        let limits = Limits {
            positions: 0,
            interrupt: Some(std::sync::Arc::new(|| true)),
            ..Limits::default()
        };
        for game in
            import("test.sgf", "test", &bytes, &limits, &Default::default()).into_iter().flatten()
        {
            assert_eq!(
                Library::of_bytes("test.toml", game.toml.as_bytes()).faults,
                [],
                "{}",
                game.toml
            );
        }
    }
}

/// A file of `tests/sgf`.
fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/sgf/{name}.sgf", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

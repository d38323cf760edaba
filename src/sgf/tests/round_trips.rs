//! Markup and variations, in and out again.

use super::keys::lines;
use super::positions::steps;
use super::{SEALED, load, puzzle, sample};
use crate::authoring::{replays_to_sgf, to_sgf};
use crate::content::{Annotated, Lesson, Replay, Signs, Step, Task};
use crate::sgf::write::OWN_KEYS;
use crate::words::Words;

fn spelt(signs: &Signs) -> String {
    signs.iter().map(|(at, sign)| format!("{sign}@{at}")).collect::<Vec<_>>().join(" ")
}

fn drawn(step: &Step) -> String {
    spelt(step.signs.as_ref().unwrap())
}

fn replay(step: &Step) -> &Replay {
    let Task::Replay(replay) = &step.task else { panic!("{step:?}") };
    replay
}

fn exported(lesson: &Lesson) -> String {
    replays_to_sgf(lesson).unwrap().unwrap()
}

#[test]
fn a_problem_keeps_its_signs_even_without_our_own_property() {
    for (name, signs) in
        [("labels", "triangle@A18 A@A19 B@B19"), ("which-is-best", "C@A1 B@E5 A@G3")]
    {
        let first = load(&sample(name)).0.puzzles.remove(0);
        assert_eq!(drawn(&first.step), signs);
        let text = to_sgf(&first, Words::english()).unwrap();
        let again = puzzle(&text).0;
        assert_eq!((&again.key, &again.step.signs), (&first.key, &first.step.signs));
        let bare = puzzle(&text.replace(&format!("{OWN_KEYS}["), "ZZ[")).0;
        assert_eq!((drawn(&bare.step).as_str(), bare.problem), (signs, first.problem));
        assert!(first.key.iter().all(|line| bare.key.contains(line)), "{text}");
    }
    let labelled = load(&sample("labels")).0.puzzles.remove(0);
    assert_eq!(spelt(&labelled.key[0].moves[0].signs), "C@C19");
}

#[test]
fn lines_that_begin_alike_are_exported_as_a_tree_with_their_grades() {
    let tree = "(;B[qf]C[Low.];W[nc](;B[pj]C[RIGHT])(;B[qi]C[Good, but there is better.])(;B[qg]))";
    let first = puzzle(&format!("(;AW[pd]{tree})")).0;
    let text = to_sgf(&first, Words::english()).unwrap();
    assert_eq!(text.matches(";B[qf]").count(), 1, "{text}");
    let bare = puzzle(&text.replace(&format!("{OWN_KEYS}["), "ZZ[")).0;
    assert_eq!(lines(&bare), ["right R14 O17 Q10", "good R14 O17 R11", "wrong R14 O17 R13"]);
}

#[test]
fn a_line_that_the_proof_refutes_is_not_exported_as_correct() {
    let first = puzzle(&format!("(;C[Kill]{SEALED}(;B[ba]C[Correct])(;B[aa]C[Correct]))")).0;
    let text = to_sgf(&first, Words::english()).unwrap();
    let bare = puzzle(&text.replace(&format!("{OWN_KEYS}["), "ZZ[")).0;
    assert_eq!(bare.key.iter().filter(|line| line.is_right()).count(), 1, "{text}");
}

#[test]
fn a_game_keeps_its_marks_and_variations() {
    let (all, notes) = steps(&sample("game-with-variations"));
    let Replay { moves, variations, .. } = replay(&all[0]);
    let said = |own: &Annotated| own.comment.clone().unwrap();
    assert_eq!((moves.len(), notes.as_str()), (7, ""));
    assert_eq!([2, 5].map(|at| spelt(&moves[at].signs)), ["A@C7 B@E5 triangle@G3", "square@D6"]);
    assert_eq!((variations.len(), variations[0].shared), (1, 3));
    let words: Vec<String> = variations[0].moves.iter().map(said).collect();
    assert_eq!(words, ["Variation: B is too early.", "Black takes the corner."]);
}

#[test]
fn older_and_odder_markup_is_drawn_or_reported() {
    let text = "(;SZ[9]L[aa][ba]M[ca]SL[da];B[ee]CR[ee];W[ff]LB[aa:A][ba:ア][ca:△][da:１２][ss:Z]AR[aa:bb])";
    let (all, notes) = steps(text.as_bytes());
    assert_eq!(drawn(&all[0]), "a@A9 b@B9 cross@C9 square@D9");
    let moves = &replay(&all[0]).moves;
    assert_eq!([0, 1].map(|at| spelt(&moves[at].signs)), ["", "A@A9 B@B9 triangle@C9 12@D9"]);
    assert_eq!(moves[1].comment.as_deref(), Some("B = ア"));
    assert!(["Arrows", "off the board", "does not fit"].iter().all(|said| notes.contains(said)));
}

/// Distinct points, so that every move is legal whatever comes before it.
fn random_tree(
    random: &mut fastrand::Rng,
    spare: &mut Vec<String>,
    is_blacks: bool,
    depth: usize,
) -> String {
    let Some(at) = spare.pop().filter(|_| depth > 0) else { return String::new() };
    let extra = ["", "", "C[a \\] \\\\ é\n\nb]", "LB[ab:A][ad:7]", "TR[ab]SQ[ad]CR[af]MA[ah]C[x]"];
    let node = format!(";{}[{at}]{}", if is_blacks { "B" } else { "W" }, extra[random.usize(..5)]);
    let mut next = |random: &mut fastrand::Rng| random_tree(random, spare, !is_blacks, depth - 1);
    let first = next(random);
    let second = if random.u8(..6) == 0 { next(random) } else { String::new() };
    if second.is_empty() { node + &first } else { format!("{node}({first})({second})") }
}

#[test]
fn any_game_imports_again_as_it_was_exported() {
    let mut random = fastrand::Rng::with_seed(5);
    let code = |at: u8| char::from(b'a' + 2 * at);
    let mut files: Vec<Vec<u8>> = [
        "game-with-variations",
        "setup-in-mid-game",
        "handicap-as-moves",
        "repetition-under-japanese-rules",
    ]
    .map(sample)
    .into();
    for _ in 0..40 {
        let mut spare: Vec<String> =
            (0..100).map(|at| String::from_iter([code(at / 10), code(at % 10)])).collect();
        random.shuffle(&mut spare);
        let tree = random_tree(&mut random, &mut spare, true, 26);
        files.push(format!("(;C[Root]SO[Us]LB[bb:Z]{tree})").into_bytes());
    }
    let mut forks = 0;
    for file in files {
        let (first, notes) = load(&file);
        let text = exported(&first.lessons[0]);
        let again = load(text.as_bytes()).0.lessons.remove(0);
        let gist = |step: &Step| {
            (
                step.say.clone(),
                step.after.clone(),
                step.setup,
                step.signs.clone(),
                step.task.clone(),
                step.rules,
                step.komi,
            )
        };
        let [before, after] = [&first.lessons[0], &again]
            .map(|lesson| lesson.steps.iter().map(gist).collect::<Vec<_>>());
        assert_eq!(before, after, "{text}\n{notes}");
        let count = |text: &[u8]| {
            text.windows(3).filter(|at| [b";B[", b";W["].iter().any(|sign| sign == at)).count()
        };
        assert!(notes.contains("handicap") || count(&file) == count(text.as_bytes()), "{text}");
        forks += again.steps.iter().map(|step| replay(step).variations.len()).sum::<usize>();
    }
    assert!(forks > 100, "{forks}");
}

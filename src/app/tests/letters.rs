//! Answering by a teacher's letters, and on a keyboard that types full-width.

use super::stepping::lesson;
use crate::app::{Input, Key};
use crate::rules::testing::point;
use crate::tutor::Verdict;

const EMPTY: &str = "..... ..... ..... ..... .....";
/// A is a column of this board, and G is none.
const LABELS: &str = "labels = { A = 'C3', g = 'D4', C = 'A1' }";

fn verdict(task: &str, inputs: impl IntoIterator<Item = Input>) -> Option<Verdict> {
    let mut window = lesson(EMPTY, &format!("{LABELS}\n{task}"));
    for input in inputs {
        window.send(input);
    }
    window.step().verdict.map(|(verdict, _)| verdict)
}

fn typed(text: &str) -> Vec<Input> {
    text.chars().map(Key::Letter).chain([Key::Enter]).map(Input::Key).collect()
}

#[test]
fn a_letter_stands_for_its_point_and_still_starts_a_points_name() {
    let verdicts =
        ["a", "G", "Ｃ３", "a1", "c"].map(|text| verdict("right = ['C3', 'D4']", typed(text)));
    assert_eq!(verdicts.map(|own| own == Some(Verdict::Correct)), [true, true, true, false, false]);
    assert_eq!(verdicts[3..], [Some(Verdict::NotYet); 2]);
}

#[test]
fn an_option_is_picked_by_its_letter_its_number_or_its_point() {
    let task = "choose = { options = ['A', 'G', 'C'] }\nanswer = 'G'";
    for inputs in [typed("g"), typed("２"), vec![Input::Touch(point("D4"))]] {
        assert_eq!(verdict(task, inputs), Some(Verdict::Correct));
    }
    assert_eq!(verdict(task, [Input::Touch(point("A1"))]), Some(Verdict::NotYet));
    assert_eq!(verdict(task, [Input::Touch(point("B2"))]), None);
}

#[test]
fn a_replay_offers_its_variation_on_a_key() {
    let mut window = lesson(EMPTY, "replay = 'C3'\nvariations = [{ from = 1, replay = 'B2' }]");
    window.send(Input::Key(Key::Enter)).keys("/");
    assert_eq!(window.step().scene.unwrap().board.occupied(), point("B2").into());
}

#[test]
fn an_options_name_is_typed_without_its_letters_acting_as_keys() {
    let task = "choose = { options = ['Sí', 'Sin vida', 'Todavía no', 'Libre'] }\nanswer = ";
    for (right, text) in
        [("Todavía no", "todavia no"), ("Sí", "si"), ("Sin vida", "sin v"), ("Libre", "libre")]
    {
        assert_eq!(
            verdict(&format!("{task}'{right}'"), typed(text)),
            Some(Verdict::Correct),
            "{text}"
        );
    }
    // Half a name that fits two, and a slip, are no answer and no "show me".
    for text in ["s", "todvia no"] {
        let mut window = lesson(EMPTY, &format!("{task}'Sí'"));
        for input in typed(text) {
            window.send(input);
        }
        let page = window.step();
        assert!(page.verdict.is_none() && page.reply.is_empty() && page.nudge.is_some(), "{text}");
    }
}

//! A teacher's letters, numbers and marks, in each way that they can be written.

use toml_edit::{DocumentMut, value};

use super::writing::{keys_of, set_board, set_replay, set_signs};
use crate::content::{Library, Step, Task};
use crate::rules::Colour;
use crate::rules::testing::{board, point};

fn load(text: &str) -> Library {
    Library::of_bytes("test.toml", text.as_bytes())
}

fn lesson(keys: &str, diagram: &str) -> String {
    format!("title = 'T'\n[[step]]\nsay = 'S'\n{keys}\nboard = '''\n{diagram}\n'''")
}

#[track_caller]
fn first_step(text: &str) -> Step {
    let mut library = load(text);
    assert_eq!(library.faults, []);
    library.lessons.remove(0).steps.remove(0)
}

/// As `sign@point`, in the alphabet's order.
fn signs(step: &Step) -> String {
    let all = step.signs.iter().flatten().map(|(point, sign)| format!("{sign}@{point}"));
    let mut all: Vec<String> = all.collect();
    all.sort();
    all.join(" ")
}

fn moves(step: &Step) -> String {
    step.moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn said(text: &str) -> Vec<String> {
    let faults = load(text).faults;
    faults.iter().map(|fault| format!("{}; {}", fault.flaw.message, fault.flaw.remedy)).collect()
}

#[test]
fn every_spelling_of_a_label_is_read_or_pointed_to_the_one_that_is() {
    let text = include_str!("../../tests/cases/teaching/labels-and-numbers.toml");
    let faults = said(text);
    assert!(
        matches!(&faults[..], [only] if only.contains("labels = { A = \"C3\" }")),
        "{faults:?}"
    );
    let mended = text.replace("mark = { labels = { A = \"C3\", B = \"G7\" } }", "");
    let steps = load(&mended).lessons.remove(0).steps;
    assert_eq!(
        steps.iter().map(signs).collect::<Vec<_>>(),
        [
            "a@G7 b@H2 c@A1",
            "1@G7 2@C7 3@C3",
            "",
            "A@C3 B@G7",
            "1@G7 2@C7 3@C3 a@G3 b@G2",
            "triangle@C3"
        ]
    );
    assert_eq!(steps[0].setup.unwrap().board.occupied().len(), 2);
    assert_eq!([moves(&steps[1]), moves(&steps[4])], ["G7 C7 C3"; 2]);
}

#[test]
fn senseis_marks_and_numbers_are_kept() {
    let marked = first_step(include_str!("../../tests/cases/teaching/sensei-marks.toml"));
    assert_eq!(signs(&marked), "a@C19 circle@C18");
    let all = first_step(&lesson(
        "",
        "$$Wm21\n$$ -----\n$$ | B # Y Z . |\n$$ | W @ Q P 1 |\n$$ | C S T M 3 |\n$$ -----",
    ));
    assert_eq!(all.setup.unwrap().board, board("XXXX. OOOO. ....."));
    assert_eq!(
        signs(&all),
        "21@E2 23@E1 circle@A1 circle@A2 circle@A3 cross@D1 cross@D2 cross@D3 \
         square@B1 square@B2 square@B3 triangle@C1 triangle@C2 triangle@C3"
    );
    assert_eq!((all.to_play, moves(&all)), (Some(Colour::White), "E2 pass E1".into()));
}

#[test]
fn the_first_line_is_a_title_however_short() {
    let text = include_str!("../../tests/cases/teaching/sensei-title.toml");
    let plain = first_step(&text.replace("$$ Ko\n", "")).setup;
    for title in ["Ko", "X", "1", "a", "A B", "黒先", "Q1.", "Dia. 2", "O O W O X"] {
        assert_eq!(first_step(&text.replace("Ko", title)).setup, plain, "{title}");
    }
    let untitled = first_step(&lesson("size = 3", "$$ X O X\n$$ . . .\n$$ . . ."));
    assert_eq!(untitled.setup.unwrap().board, board("XOX ... ..."));
    assert!(said(&lesson("", "$$ X .\n$$ . . .\n$$ . . ."))[0].contains("this row has 2 points"));
}

#[test]
fn digits_at_the_edge_are_coordinates_where_they_can_be_and_else_moves() {
    for (diagram, played) in [
        ("3 . . .\n2 . X .\n1 . . .", ""),
        ("1 . .\n. X .\n. . 2", "A3 C1"),
        ("3 1 . .\n2 . X .\n1 . . 2", "A3 C1"),
        ("12.\n.X.\n...", "A3 B3"),
    ] {
        let step = first_step(&lesson("", diagram));
        assert_eq!((step.setup.unwrap().board, &*moves(&step)), (board("... .X. ..."), played));
    }
    assert_eq!(first_step(&lesson("", ". 10 .\n. 1 .")).moves.len(), 10);
}

#[test]
fn what_could_be_misread_is_refused() {
    assert_eq!(first_step(&lesson("", "b . w")).setup.unwrap().board, board("X.O"));
    assert_eq!(first_step(&lesson("", "B a O .")).setup.unwrap().board, board("X.O."));
    for (keys, diagram, part) in [
        ("", "a . b . w", "could be a letter or a black stone"),
        ("", "a . b . b", "could be a letter or a black stone"),
        ("", "X . d", "letters go a, b, c in order"),
        ("", ". 1 . 1 .", "move 1 is in the diagram twice"),
        ("", ". 0 .", "that is a zero"),
        ("", ". O 1 O .", "move 1 of the diagram, Black's C1, is illegal"),
        ("labels = { C3 = 'A' }", "...", "the letter comes first"),
        ("labels = { 'イ' = 'A1' }", "...", "does not fit on a point"),
        ("labels = { A = 'A1' }\nmark = { cross = 'A1' }", "...", "A1 has two signs"),
        ("replay = [{ move = 'A1' }]", "...", "did you mean `moves`?"),
        ("replay = 'A1'\nvariations = [{ from = 2, replay = 'B1' }]", "...", "no move 2"),
        ("connect = 'A1 C1'\nafter = 'Good.'", "X.X", "play = { connect = "),
        ("replay = 'A1'\nnumbers = yes", "...", "write true or false"),
        ("labels = { A = 'A1' }\nright = ['A: Yes.']", "...", "in place of its letter"),
        ("guess = 'black'", "...", "no effect without `replay`"),
        ("wrong = 'A1'", "...", "no effect without `right`"),
        ("play = { at = 'A1' }\nreply = { A1 = 'B1' }", "...", "write right = ["),
    ] {
        let faults = said(&lesson(keys, diagram));
        assert!(matches!(&faults[..], [only] if only.contains(part)), "{diagram}: {faults:?}");
    }
    let accented = said(include_str!("../../tests/cases/teaching/accented-key.toml"));
    assert!(accented[0].contains("put quotes round it"), "{accented:?}");
}

#[test]
fn a_puzzle_starts_after_the_moves_of_its_diagram() {
    let puzzle = |keys: &str| {
        load(&format!("{keys}\nright = 'Ｃ１'\nboard = '''\nO 1 .\n3 . .\n'''")).puzzles.remove(0)
    };
    let usual = puzzle("");
    assert_eq!((usual.position.board, usual.position.to_play), (board(".X. X.."), Colour::White));
    assert_eq!(usual.key[0].first().point(), Some(point("C1")));
    assert_eq!(puzzle("to_play = 'black'").position.board, board("OO. O.."));
}

#[test]
fn what_is_written_is_read_back() {
    let moves = "['A1 B1: One: two.', { moves = 'C1', say = 'Three', labels = { a = 'A2 B2', 7 = 'A1' } }, \
        { moves = 'pass', mark = { square = 'C1' } }, 'A3']";
    let keys = format!(
        "labels = {{ 'é' = 'C3' }}\nmark = {{ circle = 'B3' }}\nnumbers = 5\nguess = 'white'\n\
         replay = {moves}\nvariations = [{{ from = 6, replay = ['B2: No.', 'B1'] }}]"
    );
    let step = first_step(&lesson(&keys, "...\n...\n..."));
    let (Task::Replay(replay), mut table) = (&step.task, DocumentMut::new()) else { panic!() };
    table["say"] = value("S");
    set_board(&mut table, &board("... ... ..."));
    set_signs(&mut table, step.signs.as_ref().unwrap());
    set_replay(&mut table, replay);
    let again = first_step(&format!("title = 'T'\n[[step]]\n{table}"));
    assert_eq!(
        (&again.task, &again.signs, replay.variations[0].shared),
        (&step.task, &step.signs, 1)
    );

    let diagram = "board = '''\n...\n...\n...\n'''";
    let text = format!(
        "turn = true\nsay = '{{C3}}'\nright = [{moves}]\ngood = 'B2'\n\
         when = {{ other = {{ instead = 'No.' }} }}\n{diagram}"
    );
    let puzzle = load(&text).puzzles.remove(0);
    let again = load(&format!("{}{diagram}", keys_of(&puzzle))).puzzles.remove(0);
    assert_eq!(
        (&again.key, &again.step.when, &again.templates),
        (&puzzle.key, &puzzle.step.when, &puzzle.templates)
    );
}

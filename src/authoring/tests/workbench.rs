use std::collections::BTreeSet;
use std::fs;

use super::proving::report;
use crate::authoring::examples::Example;
use crate::authoring::{Draft, to_sgf};
use crate::content::{Library, Puzzle};
use crate::format::schema;
use crate::rules::Colour;
use crate::rules::testing::point;
use crate::sgf;
use crate::solver::Limits;
use crate::store::{EditedFile, write_example};
use crate::words::Words;

const PUZZLE: &str = include_str!("../../../tests/formats/1/puzzle.toml");
const DOCS: [&str; 2] =
    [include_str!("../../../docs/format.md"), include_str!("../../../docs/teaching.md")];

fn puzzle(text: &str) -> Puzzle {
    Library::of_bytes("test.toml", text.as_bytes()).puzzles.remove(0)
}

#[test]
fn every_example_to_start_from_is_sound_and_nothing_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    for (kind, name) in
        [(Example::Lesson, "a.b"), (Example::Puzzle, "c.toml"), (Example::Course, "d")]
    {
        let path = write_example(kind, &folder.path().join(name)).unwrap();
        assert_eq!(report(&crate::store::open_library(&path, &Default::default())), "");
        assert!(
            write_example(kind, &folder.path().join(name))
                .unwrap_err()
                .to_string()
                .contains("is there already")
        );
    }
}

#[test]
fn every_example_in_the_docs_is_sound() {
    let examples: Vec<&str> = DOCS
        .iter()
        .flat_map(|page| page.split("```toml\n").skip(1))
        .filter_map(|rest| rest.split("```").next())
        .collect();
    assert!(examples.len() >= 4);
    for example in examples {
        assert_eq!(report(&Library::of_bytes("example.toml", example.as_bytes())), "");
    }
}

#[test]
fn the_schema_and_the_reference_have_exactly_the_loaders_keys() {
    let schema = schema();
    let step = "/anyOf/0/properties/step/items";
    let in_step = |keys: &str| format!("title = 'T'\n[[step]]\nsay = 'S'\n{keys}");
    let mut tables = vec![
        ("/anyOf/0".to_owned(), "zzzzzz = 1\n[[step]]".to_owned()),
        ("/anyOf/1".into(), "zzzzzz = 1\ngoal = 'kill'".into()),
        (step.into(), in_step("zzzzzz = 1")),
    ];
    tables.extend(["mark", "play", "select", "count", "choose"].map(|key| {
        (format!("{step}/properties/{key}"), in_step(&format!("{key} = {{ zzzzzz = 1 }}")))
    }));
    for (pointer, text) in tables {
        // The loader lists the keys that it knows when it meets one that it does not.
        let faults = Library::of_bytes("test.toml", text.as_bytes()).faults;
        let listed = faults
            .iter()
            .find_map(|fault| fault.flaw.remedy.strip_prefix("the keys here are "))
            .unwrap()
            .replace(" or ", ", ");
        let known: BTreeSet<&str> = listed.split(", ").collect();
        assert_eq!(
            schema.pointer(&pointer).unwrap()["properties"]
                .as_object()
                .unwrap()
                .keys()
                .map(String::as_str)
                .collect::<BTreeSet<_>>(),
            known
        );
        for key in known {
            assert!(
                [format!("`{key}`"), format!("{key} = "), format!("[[{key}]]")]
                    .iter()
                    .any(|form| DOCS[0].contains(form)),
                "{key} is not in the reference"
            );
        }
    }
}

#[test]
fn every_puzzle_imports_again_as_it_was_exported() {
    let odd = puzzle(&format!(
        "say = '''A ] and a \\\n\nSecond.'''\nwhen = {{ A1 = 'No.' }}\ncredit = '囲碁'\n{PUZZLE}"
    ));
    for original in Library::built_in().puzzles.into_iter().step_by(4).chain([odd]) {
        let text = to_sgf(&original, Words::english()).unwrap();
        assert!(text.contains("C[Correct.") && text.contains("C[Wrong."), "{text}");
        let mut again = puzzle(
            &sgf::import(
                "other.sgf",
                "other",
                text.as_bytes(),
                &Limits::default(),
                &Default::default(),
            )
            .remove(0)
            .unwrap()
            .toml,
        );
        let step = &mut again.step;
        (step.places, step.setup) = (original.step.places.clone(), original.step.setup);
        // Whether practice offers it is no part of an SGF problem.
        assert_eq!(Puzzle { is_withdrawn: original.is_withdrawn, ..again }, original);
    }
}

fn edit(file: &std::path::Path) -> (Draft, EditedFile) {
    let edited = EditedFile::open(file).unwrap();
    (Draft::open(file, &edited.bytes, 1).unwrap(), edited)
}

fn save(draft: &mut Draft, file: &mut EditedFile) {
    draft.save(|bytes| file.write(bytes).map_err(|error| error.to_string())).unwrap();
}

#[test]
fn an_edit_is_solved_undone_and_saved_with_the_comments_kept() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("puzzle.toml");
    fs::write(&file, format!("# Mine.\n{PUZZLE}")).unwrap();
    let (mut draft, mut edited) = edit(&file);
    let summary = |draft: &Draft| draft.sketch.survey(Limits::default()).summary;
    assert!(summary(&draft).contains("Right: B1."));
    draft.put(point("B1"), Some(Colour::White)).unwrap();
    assert!(
        summary(&draft).contains("no solution")
            && draft.put(point("A1"), Some(Colour::Black)).is_err()
    );
    draft.undo();
    draft.put(point("G5"), Some(Colour::Black)).unwrap();
    draft.next_goal();
    save(&mut draft, &mut edited);
    let text = fs::read_to_string(&file).unwrap();
    assert!(
        text.starts_with("# Mine.\n")
            && text.contains("\"live\"            # capture, save")
            && text.contains("\"\"\"\n"),
        "{text}"
    );
    assert_eq!(
        (puzzle(&text).position.board, puzzle(&text).position.to_play),
        (draft.sketch.board, Colour::White)
    );

    fs::write(&file, "changed elsewhere").unwrap();
    save(&mut draft, &mut edited);
    assert_eq!(fs::read_to_string(&file).unwrap(), "changed elsewhere");
    assert_eq!(fs::read_to_string(folder.path().join("puzzle.edited.toml")).unwrap(), text);
}

#[test]
fn editing_a_step_changes_its_board_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let file = write_example(Example::Lesson, &folder.path().join("lesson")).unwrap();
    let before = fs::read_to_string(&file).unwrap();
    let (mut draft, mut edited) = edit(&file);
    draft.put(point("A5"), Some(Colour::White)).unwrap();
    save(&mut draft, &mut edited);
    assert_eq!(fs::read_to_string(&file).unwrap(), before.replacen(". . . . .", "O . . . .", 1));
    assert!(
        Draft::open(&file, &edited.bytes, 2)
            .is_err_and(|fault| fault.flaw.message.contains("no board of its own"))
    );
}

use std::fs;
use std::path::Path;

use ratatui::layout::Rect;

use super::*;
use crate::content::{Library, Sign, Signs};
use crate::rules::testing::point;

const PACK: &str = "[[puzzle]]\nid = 'a'\nsize = 9\nright = 'C3'\nboard = '''\n. a .\n1 2 3\n'''\n\n\
    [puzzle.when]\nA3 = 'Low.'\n\n# The second.\n[[puzzle]]\nsize = 9\nright = 'D4'\nboard = '.'\n";

fn editor(path: &Path) -> Editor {
    let file = EditedFile::open(path).unwrap();
    let draft = Draft::open(path, &file.bytes, 1).unwrap();
    Editor::new(file, draft, Look::Ascii, Settings::default())
}

fn type_in(editor: &mut Editor, keys: &str) {
    keys.chars()
        .for_each(|own| editor.press(if own == '\n' { Key::Enter } else { Key::Letter(own) }));
}

fn screen(editor: &mut Editor) -> String {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
    editor.draw(&mut buffer);
    buffer.content.iter().map(|cell| cell.symbol()).collect()
}

fn load(path: &Path) -> Library {
    let library = Library::of_bytes(path.to_str().unwrap(), &fs::read(path).unwrap());
    assert_eq!(library.faults, []);
    library
}

fn signs(all: &[(&str, Sign)]) -> Option<Signs> {
    Some(all.iter().map(|&(at, sign)| (point(at), sign)).collect())
}

#[test]
fn signs_are_drawn_and_saved_and_a_copy_goes_at_the_end() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pack.toml");
    fs::write(&path, PACK).unwrap();
    let before = load(&path).puzzles;
    let mut editor = editor(&path);
    type_in(&mut editor, "d");
    assert!(!editor.draft.is_saved() && screen(&mut editor).contains("puzzle 3"));
    type_in(&mut editor, ".mmkkｎlas");
    let after = load(&path).puzzles;
    let ids: Vec<_> = after.iter().map(|puzzle| puzzle.id.as_str()).collect();
    assert_eq!(ids, ["a", "pack-2", "a-2"]);
    assert_eq!(
        (after[0].position, &after[0].step.signs),
        (before[0].position, &before[0].step.signs)
    );
    assert_eq!(after[2].step.when, before[0].step.when);
    let drawn = [
        ("A1", Sign::Square),
        ("B1", Sign::Number(2)),
        ("C1", Sign::Number(3)),
        ("A3", Sign::Number(4)),
        ("B2", Sign::Letter('a')),
        ("B3", Sign::Letter('B')),
    ];
    assert_eq!(after[2].step.signs, signs(&drawn));
    assert_eq!(after[2].position.board.at(point("A3")), Some(Colour::White));
}

#[test]
fn save_as_leaves_the_old_file_and_never_writes_over_another() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) =
        (folder.path().join("one.toml"), "id = 'one'\nright = 'B1'\nboard = '...'\n");
    fs::write(&path, text).unwrap();
    let mut editor = editor(&path);
    type_in(&mut editor, "xwone\n");
    assert!(editor.mode == Mode::Naming("one".into()) && !editor.draft.is_saved());
    type_in(&mut editor, " more\n");
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
    let copy = &load(&folder.path().join("one more.toml")).puzzles[0];
    assert_eq!(copy.position.board.at(point("A1")), Some(Colour::Black));
    assert!(copy.id.as_str() != "one" && editor.draft.is_saved());
}

#[test]
fn the_help_shows_every_key_on_a_small_screen() {
    let mut editor = editor(Path::new("not-there.toml"));
    type_in(&mut editor, "?");
    let help = screen(&mut editor);
    assert!(SHORTCUTS.iter().all(|own| help.contains(&own.help[..15])), "{help}");
    type_in(&mut editor, "q");
    assert!(!editor.has_ended() && screen(&mut editor).contains("Goal: kill"));
}

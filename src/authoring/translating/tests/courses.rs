//! A teacher's course, and its translations.

use std::path::Path;

use super::super::{check_course, update_course};
use super::told;
use crate::content::{Library, Turn};
use crate::loading::Files;
use crate::words::Words;
use crate::work::Work;

const LESSON: &str = include_str!("../../../../tests/formats/translation-1/ko.toml");
const SPANISH: &str = include_str!("../../../../tests/formats/translation-1/ko.es.toml");
const PUZZLE: &str =
    "turn = true\ngoal = 'kill'\nidea = 'Play {B1}.'\nboard = '''\n.....\nXXXXX\nOOOOX\n...OX\n'''";

fn course(files: &[(&str, &str)]) -> (Library, Files) {
    let contents = files.iter().map(|&(name, text)| (name.into(), text.into())).collect();
    let origin = crate::content::Origin::Folder("club".into());
    let (files, work) =
        (Files { contents, origin, ..Files::at(Path::new("club")) }, Work::default());
    (Library::load(&files, &work.limits(), &work), files)
}

fn faults(lesson: &str, spanish: &str) -> Vec<String> {
    let (library, _) = course(&[("ko.toml", lesson), ("ko.es.toml", spanish)]);
    told(&[library.faults.clone(), check_course(&library)].concat())
}

fn read_in(code: &str, files: &[(&str, &str)]) -> Library {
    let (mut library, _) = course(files);
    Words::english().translate(&mut library, code.parse().unwrap());
    library
}

fn update(files: &[(&str, &str)]) -> Vec<String> {
    let (library, files) = course(files);
    let written = update_course(&library, &files, "es".parse().unwrap()).unwrap();
    written.into_iter().map(|(_, text)| text).collect()
}

#[test]
fn a_translation_in_format_1_is_whole_and_covers_every_kind_of_text() {
    let files = [("ko.toml", LESSON), ("ko.es.toml", SPANISH)];
    assert_eq!((faults(LESSON, SPANISH), update(&files)), (vec![], vec![]));
    let [english, spanish] = ["en", "es-MX"].map(|code| read_in(code, &files).wordings());
    let texts = |all: Vec<crate::content::Wording>| all.into_iter().flat_map(|own| own.texts);
    let pairs: Vec<_> = texts(english).zip(texts(spanish)).collect();
    assert!(pairs.len() == 10 && pairs.iter().all(|(one, other)| one != other), "{pairs:#?}");
}

#[test]
fn each_kind_of_slip_in_a_text_is_found_on_its_line() {
    for (old, new, fault) in [
        ("en C3.", "en C4.", "8 error: this names C4, and its source names C3"),
        ("en C3.", "ahí.", "8 error: this names no point, and its source names C3"),
        ("5.5", "6.5", "10 warning: this has 6.5, where its source has 5.5"),
        ("tres", "cuatro", "9 warning: this has 4, where its source has 3"),
        ("title = \"Mi", "titel = \"Mi", "4 warning: the source has no `titel`"),
        (
            "\"Mi lección\"",
            "\"\"",
            "3 warning: the translation into `es` is missing for `title` of [lesson.ko]",
        ),
        ("\"Mi lección\"", "7", "4 error: expected text here, not this integer"),
        (
            "ko.first]",
            "ko.frist]",
            "7 warning: there is nothing here for [step.ko.frist] to translate",
        ),
        ("\"es\"", "\"Spanish\"", "1 error: `Spanish` is not a language's code"),
    ] {
        let found = faults(LESSON, &SPANISH.replace(old, new));
        assert_eq!(found.first().map(String::as_str), Some(fault), "{found:?}");
    }
    for (old, new) in [("5.5", "5,5"), ("tres", "3"), ("C3", "Ｃ３")] {
        assert_eq!(faults(LESSON, &SPANISH.replace(old, new)), [""; 0], "{new}");
    }
}

#[test]
fn a_text_whose_source_has_changed_is_reported_and_not_shown_and_is_not_lost() {
    let lesson = LESSON.replace("Play at C3.", "Put a stone on C3.");
    let files = [("ko.toml", lesson.as_str()), ("ko.es.toml", SPANISH)];
    assert_eq!(
        faults(&lesson, SPANISH),
        ["8 warning: `say` is out of date, and is not shown: its source has changed"]
    );
    let step = read_in("es", &files).lessons.remove(0).steps.remove(0);
    assert_eq!(
        (&*step.say, step.hint.as_deref()),
        ("Put a stone on C3.", Some("Cuenta tres líneas."))
    );
    let asked = update(&files).remove(0);
    assert!(
        asked.contains("# Put a stone on C3.\n# Was: Juega en C3.\nsay = \"\"\nhint"),
        "{asked}"
    );
    assert_eq!(update(&[files[0], ("ko.es.toml", &asked)]), [""; 0]);
    assert_eq!(faults(&lesson, &asked.replace("say = \"\"", "say = 'Pon una en C3.'")), [""; 0]);
}

#[test]
fn a_missing_text_falls_back_to_english_and_then_to_the_course_s_own_language() {
    let files = [
        ("course.toml", "id = 'club'\nlanguage = 'es'"),
        (
            "a.toml",
            "title = 'Título'\nsummary = 'Resumen'\nlearned = 'Fin'\n[[step]]\nsay = 'Hola'",
        ),
        ("a.en.toml", "translation = 'en'\n[lesson.a]\ntitle = 'Title'\nsummary = 'Summary'"),
        ("a.ja.toml", "translation = 'ja'\n[lesson.a]\ntitle = '題'"),
    ];
    let mut library = course(&files).0;
    for (code, texts) in
        [("ja", "題 Summary Fin"), ("es", "Título Resumen Fin"), ("fr", "Title Summary Fin")]
    {
        Words::english().translate(&mut library, code.parse().unwrap());
        let own = library.lessons[0].clone();
        assert_eq!([own.title, own.summary.unwrap(), own.learned.unwrap()].join(" "), texts);
    }
}

#[test]
fn a_translated_puzzle_turns_with_its_board() {
    let spanish = |idea: &str| format!("translation = 'es'\n[puzzle.ko]\nidea = '{idea}'");
    let library = read_in("es", &[("ko.toml", PUZZLE), ("ko.es.toml", &spanish("Juega en {B1}."))]);
    let english = course(&[("ko.toml", PUZZLE)]).0;
    let idea =
        |library: &Library| library.puzzles[0].turned(Turn::nth(4)).step.after.clone().unwrap();
    assert_eq!(idea(&library), idea(&english).replace("Play", "Juega en"));
    assert!(!idea(&library).contains("B1"));
    assert_eq!(
        faults(PUZZLE, &spanish("Juega en B1.")),
        ["3 error: a point here would not turn with the board"]
    );
    assert_eq!(
        faults(PUZZLE, &spanish("Juega en {B1.")),
        ["3 error: a `{` in this text is never closed"]
    );
}

#[test]
fn a_remark_is_brought_up_to_date_however_its_key_is_written() {
    let lesson = LESSON.replace("Did one ever move?", "Think again.");
    let usual = "when.Often = \"¿Se movió alguna?\"";
    let laid_out = |line: &str| SPANISH.replace(&format!("# Did one ever move?\n{usual}"), line);
    for line in
        [usual, "when = { Often = '¿Se movió alguna?' }", "'when.Often' = '¿Se movió alguna?'"]
    {
        let asked = update(&[("ko.toml", &lesson), ("ko.es.toml", &laid_out(line))]).remove(0);
        assert!(asked.contains("# Think again.\n# Was: ¿Se movió alguna?\nwhen.Often"), "{asked}");
        let found = faults(&lesson, &asked);
        assert!(found.len() == 1 && found[0].contains("missing for `when.Often`"), "{found:?}");
    }
    let (library, files) =
        course(&[("ko.toml", &lesson), ("ko.es.toml", &laid_out("when = 'Mira.'"))]);
    assert!(update_course(&library, &files, "es".parse().unwrap()).is_err());
}

#[test]
fn a_step_that_is_given_an_id_keeps_its_translation() {
    let lesson = LESSON.replace("say = \"Can a", "id = \"moving\"\nsay = \"Can a");
    let files = [("ko.toml", lesson.as_str()), ("ko.es.toml", SPANISH)];
    assert_eq!(read_in("es", &files).lessons[0].steps[1].say, "¿Puede moverse una piedra?");
    assert_eq!(update(&files), [SPANISH.replace("\"#f96a1245\"", "moving")]);
    assert_eq!(faults(&lesson, SPANISH), [""; 0]);
}

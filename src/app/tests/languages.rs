//! Choosing a language, and what stays the same in all of them.

use std::sync::Arc;

use crate::app::testing::{BUILT_IN, Machine, Window};
use crate::app::{Action, Input, Material, Storage};
use crate::content::Library;
use crate::work::Work;

const LESSON: &str = include_str!("../../../tests/formats/translation-1/ko.toml");
const SPANISH: &str = include_str!("../../../tests/formats/translation-1/ko.es.toml");

fn club(machine: &Arc<Machine>, files: &[(&str, &str)]) -> Library {
    files.iter().for_each(|(name, text)| machine.put(&format!("club/{name}"), *text));
    let work = Work::default();
    Library::load(&machine.content("club".as_ref()), &work.limits(), &work)
}

fn tagline(window: &Window) -> String {
    window.screen().place
}

#[test]
fn the_setting_goes_before_the_first_of_the_system_s_languages_that_there_is() {
    let machine = Machine::speaking(&["fr-CA", "ja-JP", "es"]);
    assert_eq!(tagline(&machine.home(&BUILT_IN)), "囲碁を学ぼう");
    for (value, first) in [("es", "Empezar"), ("EN", "Start"), ("auto", "始める"), ("de", "Start")]
    {
        machine.put("home/settings.toml", format!("language = '{value}'"));
        let label = machine.home(&BUILT_IN).menu().entries.remove(0).label;
        assert!(label.starts_with(first), "{value}: {label}");
    }
}

#[test]
fn the_first_screen_offers_each_language_and_says_how_they_were_made() {
    let machine = Machine::new();
    let mut window = machine.home(&BUILT_IN);
    let about = window.choose("Language").choose("Idioma").choose("言語").menu().about;
    assert_eq!(
        about,
        "English, Español, 日本語. The translations are model-made, and have not been checked by native speakers."
    );
    window.choose("Language");
    assert!(machine.text("home/settings.toml").contains("language = \"es\""));
}

#[test]
fn a_change_of_language_keeps_the_progress_and_the_step_in_hand() {
    let machine = Machine::new();
    let mut window = machine.home(&BUILT_IN);
    window.keys("\ne5\n\nd4\n\n⎋");
    let log = machine.text("home/progress.jsonl");
    window.choose("Settings").choose("Language").choose("Language").keys("⎋").choose("Seguir");
    assert_eq!(window.screen().place, "Paso 3 de 12");
    assert!(window.step().say[0].contains("Negro"), "{:?}", window.step().say);
    assert_eq!(machine.text("home/progress.jsonl"), log);
}

#[test]
fn the_log_is_the_same_in_every_language() {
    let logs = ["en", "es"].map(|code| {
        let machine = Machine::speaking(&[code]);
        let library = club(&machine, &[("ko.toml", LESSON), ("ko.es.toml", SPANISH)]);
        let mut window = machine.open(&library, Material::Lesson(0));
        let reply = window.keys("c3\n\n").send(Input::Choose(0)).step().reply.concat();
        assert_eq!(reply.contains("¿Se movió alguna?"), code == "es", "{reply}");
        window.send(Input::Choose(1)).send(Input::Act(Action::Confirm));
        let resumed = machine.open(&library, Material::Lesson(0)).step().say.concat();
        assert!(["Watch.", "Mira."].contains(&resumed.as_str()), "{resumed}");
        machine.text("home/progress.jsonl")
    });
    assert!(logs[0] == logs[1] && logs[0].contains("Often"), "{logs:#?}");
}

#[test]
fn a_step_that_has_since_been_given_an_id_keeps_its_progress_in_a_translation() {
    let machine = Machine::new();
    let library = club(&machine, &[("ko.toml", &LESSON.replace("id = \"first\"", ""))]);
    machine.open(&library, Material::Lesson(0)).keys("c3\n\n");
    machine.put("home/settings.toml", "language = 'es'");
    let library = club(&machine, &[("ko.toml", LESSON), ("ko.es.toml", SPANISH)]);
    assert_eq!(machine.open(&library, Material::Lesson(0)).screen().place, "Paso 2 de 3");
}

#[test]
fn a_course_s_own_language_is_spoken_unless_it_has_the_system_s_or_one_is_chosen() {
    let files = [
        ("course.toml", "id = 'club'\nlanguage = 'es'"),
        ("a.toml", "title = 'Uno'\n[[step]]\nsay = 'Hola'"),
        ("a.en.toml", "translation = 'en'\n[lesson.a]\ntitle = ''"),
        ("a.ja.toml", "translation = 'ja'\n[lesson.a]\ntitle = '一'"),
    ];
    for (system, setting, first) in [
        (&["en"][..], "auto", "Empezar: Uno"),
        (&["ja", "en"], "auto", "始める：一"),
        (&["ja", "en"], "en", "Start: Uno"),
        (&[], "auto", "Start: Uno"),
    ] {
        let machine = Machine::speaking(system);
        machine.put("home/settings.toml", format!("language = '{setting}'"));
        assert_eq!(machine.home(&club(&machine, &files)).menu().entries[0].label, first);
    }
}

#[test]
fn a_teacher_s_copy_of_a_built_in_lesson_is_translated_wherever_it_is_unchanged() {
    let machine = Machine::speaking(&["es"]);
    let copy = include_str!("../../../lessons/01-board.toml")
        .replace("Put a stone anywhere", "Play anywhere");
    let mut window = machine.open(&club(&machine, &[("copy.toml", &copy)]), Material::Lesson(0));
    assert!(window.step().say[0].starts_with("This is a Go board."));
    assert!(window.keys("e5\n").step().reply[0].starts_with("Las piedras"));
}

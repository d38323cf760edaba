//! A language's folder.

use super::super::{check_locale, update_locale};
use super::told;
use crate::app::testing::BUILT_IN;
use crate::content::Library;
use crate::words::{Locale, Words, say};

fn built_in(code: &str) -> Locale {
    Locale::built_in(code.parse().unwrap()).unwrap()
}

fn with(mut locale: Locale, name: &str, change: impl Fn(&str) -> String) -> Locale {
    let (_, text) = locale.files.iter_mut().find(|(own, _)| own == name).unwrap();
    *text = change(text).into();
    locale
}

/// Japanese, with no lessons, and with another text for one of its messages.
fn with_message(name: &str, id: &str, text: &str) -> Locale {
    let mut locale = with(built_in("ja"), name, |old| {
        let (before, rest) = old.split_once(&format!("\n{id} =")).unwrap();
        let after = rest.lines().skip(1).skip_while(|line| line.starts_with(' '));
        format!("{before}\n{text}\n{}", after.collect::<Vec<_>>().join("\n"))
    });
    locale.files.retain(|(name, _)| !name.ends_with(".toml"));
    locale
}

fn updated(mut locale: Locale, content: &Library) -> Locale {
    for (path, text) in update_locale(&locale, content).unwrap() {
        let name = path.strip_prefix(&locale.folder).unwrap().to_string_lossy().replace('\\', "/");
        locale.files.retain(|(own, _)| *own != name);
        locale.files.push((name, text.into()));
    }
    locale
}

fn faults(locale: &Locale) -> Vec<String> {
    let all = told(&check_locale(locale, &Library::default()));
    all.iter().map(|own| own.split_once(' ').unwrap().1.to_owned()).collect()
}

#[test]
fn the_built_in_languages_are_whole_and_up_to_date() {
    for locale in ["es", "ja"].map(built_in) {
        assert_eq!(told(&check_locale(&locale, &BUILT_IN)), [""; 0]);
        let unstamped: Vec<_> =
            update_locale(&locale, &BUILT_IN).unwrap().into_iter().map(|own| own.0).collect();
        assert!(unstamped.is_empty(), "run `twoeyes translate`: {unstamped:?}");
    }
}

#[test]
fn each_kind_of_slip_in_a_message_is_found() {
    for (id, text, fault) in [
        ("fact-empty", "", "warning: 1 message missing or still in English: fact-empty"),
        (
            "fact-empty",
            "fact-empty = { $point } has no stone on it.",
            "warning: 1 message missing or still in English: fact-empty",
        ),
        ("fact-empty", "fact-empty = 石がありません。", "error: this message leaves out `$point`"),
        (
            "fact-empty",
            "fact-empty = { $point }{ $colour }",
            "error: this message is not given `$colour`",
        ),
        ("fact-empty", "fact-empty = { $point }{ point }", "error: there is no message `point`"),
        (
            "fact-empty",
            "fact-empty = { $point }{ fact-empty }",
            "error: `fact-empty` refers to itself",
        ),
        (
            "fact-empty",
            "fact-empty = { $point }とC3",
            "error: this names C3, and its source names no point",
        ),
        (
            "fact-empty",
            "fact-empty = { $point }に3子",
            "warning: this has 3, where its source has no such number",
        ),
        (
            "fact-empty",
            "fact-empty = { $point }\nfact-empty = { $point }",
            "error: `fact-empty` is there twice",
        ),
        (
            "fact-empty",
            "fact-empty = { $point }\nfact-emty = 空",
            "warning: nothing uses `fact-emty`",
        ),
        (
            "fact-group-size",
            "fact-group-size = { $stones ->\n [one] 一子\n *[other] { $stones }子\n}",
            "error: `$stones` is never `one` in this language",
        ),
        (
            "notice-guess",
            "notice-guess = 次の手は？",
            "error: this message has no variant [black] for `$colour`",
        ),
    ] {
        let found = faults(&with_message("tutor.ftl", id, text));
        assert_eq!(found.first().map(String::as_str), Some(fault), "{text}: {found:?}");
    }
    let clash = faults(&with_message("language.ftl", "type-hint", "type-hint = Quit"));
    assert!(clash.contains(&"error: this word is also the command `quit`".into()), "{clash:?}");
}

#[test]
fn a_message_that_is_missing_or_faulty_is_said_in_english() {
    for text in ["", "fact-empty = { $point", "fact-empty = { $colour }"] {
        let words = Words::of(&with_message("tutor.ftl", "fact-empty", text), false);
        assert_eq!(
            words.message("fact-empty", &[&[("point", "C3".into())]]),
            "C3 has no stone on it."
        );
        assert_eq!(say!(&words, "option-yes"), "はい");
    }
}

#[test]
fn a_changed_message_is_reported_and_its_old_translation_is_kept_as_a_comment() {
    let locale = with_message("tutor.ftl", "fact-empty", "fact-empty = { $point }は空です。");
    let locale = with(locale, "stamps.txt", |old| old.replace("\nfact-empty ", "\nfact-empty 0"));
    assert_eq!(faults(&locale), ["warning: `fact-empty` is out of date: its English has changed"]);
    let locale = updated(locale, &Library::default());
    let both =
        "\n# Was: fact-empty = { $point }は空です。\nfact-empty = { $point } has no stone on it.\n";
    assert!(locale.file("tutor.ftl").unwrap().contains(both));
    assert_eq!(faults(&locale), ["warning: 1 message missing or still in English: fact-empty"]);
}

#[test]
fn a_new_language_starts_with_no_errors_and_with_a_place_for_everything() {
    let empty = Locale { language: "fr".parse().unwrap(), folder: "fr".into(), files: Vec::new() };
    let locale = updated(empty, &BUILT_IN);
    let found = check_locale(&locale, &BUILT_IN);
    assert!(
        found.iter().all(|fault| !fault.is_error()) && found.len() < 100,
        "{:#?}",
        told(&found)
    );
    assert!(found.iter().any(|fault| fault.place.file().ends_with("phrases.ftl")));
    assert!(locale.file("language.ftl").unwrap().contains("\nlanguage-code = fr\n"));
    assert!(
        locale
            .file("lessons/01-board.toml")
            .unwrap()
            .contains("# Board and stones\ntitle = \"\"\n")
    );
    assert_eq!(update_locale(&locale, &BUILT_IN).unwrap(), []);
}

#[test]
fn a_message_cannot_command_the_terminal() {
    let locale = with_message("study.ftl", "option-yes", "option-yes = a\u{1B}[2J{ \"\\u0007\" }b");
    assert_eq!(say!(&Words::of(&locale, false), "option-yes"), "a [2J b");
}

use std::path::Path;

use serde_json::json;

use super::{LESSON, PUZZLE, Page, download, given};
use crate::app::Storage;
use crate::loading::{Bundle, Text};

fn club(title: &str) -> Vec<u8> {
    let course = format!("id = 'club'\ntitle = '{title}'");
    let files = [("club/course.toml", &*course), ("club/1.toml", LESSON), ("club/2.toml", PUZZLE)];
    let files = files.map(|(name, text)| Text { name: name.into(), text: text.into() });
    Bundle { name: "club".into(), files: files.into() }.zipped().unwrap()
}

#[test]
fn a_course_beside_the_site_is_fetched_anew_and_its_last_sound_copy_serves_otherwise() {
    const ADDRESS: &str = "#/course/term%201/club.zip";
    let mut page = Page::at(ADDRESS);
    assert!(page.says("warning").starts_with("club.zip: this could not be fetched"));
    for (served, title) in [
        (Some(club("First")), "First"),
        (Some(club("Second")), "Second"),
        (Some(b"<html>Log in to use this network".to_vec()), "Second"),
        (None, "Second"),
    ] {
        *page.browser.beside.lock().unwrap() =
            served.map(|bytes| ("term 1/club.zip".into(), bytes)).into_iter().collect();
        assert_eq!(page.go("#/").go(ADDRESS).says("title"), title);
        assert_eq!(page.go("#/").labels()[1..3], [title, "Play a game"]);
    }
    page.choose("Second").choose("Take this off");
    assert_eq!((page.address(), &page.labels()[1..3]), ("#/", &["Language", "Play a game"][..]));
}

#[test]
fn a_damaged_file_does_not_take_the_place_of_the_course_of_its_name() {
    let mut page = Page::at("");
    page.drop_file("club.zip", club("Club")).drop_file("club.zip", &club("Club")[..90]);
    assert!(page.says("warning").starts_with("club.zip: "), "{}", page.says("warning"));
    assert_eq!(page.choose("Club").address(), "#/file/club.zip/home");
}

#[test]
fn work_that_is_handed_in_has_a_name_and_is_loaded_into_that_profile_only() {
    let mut page = Page::at("#/files");
    assert_eq!(page.choose("Save your").says("warning"), "There is no progress to save yet.");
    page.go("#/lesson/liberties").act("show-me").go("#/files").choose("Hand in");
    assert!(page.input(json!({"name": "a/b"})).says("warning").starts_with("A name has"));
    let (name, bytes) = download(&page.input(json!({"name": " Ana "})).frame["errand"]);
    assert_eq!(name, "Ana.jsonl");

    let mut other = Page::at("");
    for said in ["Ana.jsonl: 1 new, 0 there already.", "Ana.jsonl: 0 new, 1 there already."] {
        assert!(other.drop_file(&name, &*bytes).says("warning").starts_with(said));
    }
    assert_eq!(other.frame["profile"], "Ana");
    assert_eq!(other.go("#/lesson/liberties").says("place"), "Step 2 of 11");
    assert_eq!(
        other.go("#/profiles").choose("default").go("#/lesson/liberties").says("place"),
        "Step 1 of 11"
    );
    assert!(
        other.drop_file("notes.jsonl", "hello").says("warning").starts_with("notes.jsonl is not")
    );
}

#[test]
fn a_game_is_downloaded_and_opened_again_from_its_file() {
    let mut page = Page::at("#/play");
    let (_, sgf) =
        download(&page.choose("Start").input(json!({"touch": "C3"})).act("save").frame["errand"]);
    assert!(String::from_utf8_lossy(&sgf).contains(";B[cg]"));
    let mut other = Page::at("#/play");
    assert_eq!(other.choose("Open a game").frame["errand"]["kind"], "ask-for-file");
    other.send_with(json!({"receive": {"is_asked_for": true}}), vec![given("game.sgf", sgf)]);
    assert_eq!(other.frame["board"]["description"], page.frame["board"]["description"]);
}

#[test]
fn each_value_of_a_setting_is_the_one_that_its_place_in_the_list_names() {
    let mut page = Page::at("#/settings");
    for (entry, key) in ["sound", "contrast", "animation"].into_iter().enumerate() {
        let values = page.frame["cards"][entry]["values"].clone();
        for (value, name) in values.as_array().unwrap().iter().enumerate().rev() {
            page.input(json!({"set": {"entry": entry, "value": value}}));
            assert_eq!(
                (&page.frame["screen"]["settings"][key], &page.frame["cards"][entry]["values"]),
                (name, &values)
            );
        }
    }
}

#[test]
fn what_could_not_be_stored_is_added_to_what_another_tab_has_stored_meanwhile() {
    let (shelf, log) = (Page::blank().tab.shelf, Path::new("log"));
    shelf.restock(vec![given("log", "a\n"), given("old", "x")]);
    shelf.append(log, "mine\n").unwrap();
    shelf.remove("old".as_ref()).unwrap();
    shelf.replace("file/big.zip".as_ref(), b"zip").unwrap();
    shelf.give_up_courses();
    shelf.restock(vec![given("log", "a\n"), given("log", "theirs\n"), given("old", "x")]);
    assert_eq!(shelf.read(log).unwrap().unwrap(), b"a\ntheirs\nmine\n");
    assert_eq!(shelf.list("".as_ref()).unwrap(), [log]);
    assert_eq!(shelf.changed_from(), [("log".into(), 9), ("old".into(), 0)].into());
    shelf.saved();
    shelf.restock(Vec::new());
    assert_eq!((shelf.read(log).unwrap(), shelf.changed_from().len()), (None, 0));
}

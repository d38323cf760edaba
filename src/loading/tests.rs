use std::io::{Cursor, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{Files, Sifted, Sought, are_named_alike, unzip};
use crate::content::{Library, Origin};
use crate::work::Work;

const LESSON: &str = "title = 'T'\n[[step]]\nsay = 'Hello.'\n";
const COURSE: &str = include_str!("../../tests/formats/course-1/club/course.toml");

fn packed(files: &[(&str, &str)], method: CompressionMethod) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    packed(files, CompressionMethod::Deflated)
}

fn opened(zip: &[u8]) -> Library {
    let (found, work) =
        (unzip("c.zip".as_ref(), Cursor::new(zip), Sought::CONTENT), Work::default());
    Library::load(&Files { origin: Origin::Folder("c.zip".into()), ..found }, &work.limits(), &work)
}

fn ids(library: &Library) -> Vec<&str> {
    library.lessons.iter().map(|lesson| lesson.id.as_str()).collect()
}

fn faults(library: &Library) -> String {
    library.faults.iter().map(|fault| format!("{fault}\n")).collect()
}

fn places_of(bytes: &[u8], wanted: &[u8]) -> Vec<usize> {
    memchr::memmem::find_iter(bytes, wanted).collect()
}

/// Writes over a field of each entry, at its offsets in the entry's own header and in the directory.
fn patched(mut zip: Vec<u8>, offsets: [usize; 2], value: &[u8]) -> Vec<u8> {
    for (sign, offset) in [b"PK\x03\x04", b"PK\x01\x02"].into_iter().zip(offsets) {
        for at in places_of(&zip, sign) {
            zip[at + offset..][..value.len()].copy_from_slice(value);
        }
    }
    zip
}

#[test]
fn a_zip_is_the_same_course_whatever_made_it() {
    for (top, slash) in [("", "/"), ("club/", "/"), ("club\\", "\\"), ("./a/club/", "/")] {
        let names = ["10-ko.toml", "COURSE.TOML", "3-more/1-net.toml", "2-eyes.toml", ".DS_Store"]
            .map(|name| format!("{top}{}", name.replace('/', slash)));
        let fork = format!("__MACOSX/{top}._2-eyes.toml");
        let texts = [LESSON, COURSE, LESSON, LESSON, "\0"];
        let mut files: Vec<_> = names.iter().map(String::as_str).zip(texts).collect();
        files.extend([(fork.as_str(), "\0\x05\x16"), ("README.txt", "Have fun.")]);
        let library = opened(&zipped(&files));
        assert_eq!(
            (ids(&library), faults(&library)),
            (vec!["2-eyes", "1-net", "10-ko"], "".into())
        );
        assert_eq!(library.origin.id().unwrap().as_str(), "riverside-2027", "{top}");
        assert!(library.others.is_empty());
    }
}

#[test]
fn names_in_a_legacy_encoding_give_the_ids_that_the_folder_has() {
    let encoded = |encoding: &'static encoding_rs::Encoding, name: &'static str| {
        (name, encoding.encode(name).0.into_owned())
    };
    let cases = [
        ("1-lección", b"1-lecci\xA2n".to_vec()),
        ("Übung-für-Anfänger", b"\x9Abung-f\x81r-Anf\x84nger".to_vec()),
        ("été", b"\x82t\x82".to_vec()),
        ("leçon-1", b"le\x87on-1".to_vec()),
        ("día", "di\u{301}a".into()),
        // The second byte of 表 is a backslash.
        encoded(encoding_rs::SHIFT_JIS, "はじめての表"),
        encoded(encoding_rs::GBK, "第一课死活题"),
        encoded(encoding_rs::EUC_KR, "바둑사활문제"),
        encoded(encoding_rs::IBM866, "первый-урок"),
    ];
    for (id, raw) in cases {
        let stand_in = "Z".repeat(raw.len());
        let mut zip = zipped(&[(&format!("{stand_in}.toml"), LESSON)]);
        for at in places_of(&zip, format!("{stand_in}.toml").as_bytes()) {
            zip[at..][..raw.len()].copy_from_slice(&raw);
        }
        assert_eq!(ids(&opened(&zip)), [id]);
    }
}

#[test]
fn a_zip_that_cannot_be_read_says_why() {
    let zip = zipped(&[("a.toml", LESSON), ("b.toml", LESSON)]);
    let many: Vec<String> = (0..40).map(|number| format!("{number}.toml")).collect();
    let many = zipped(&many.iter().map(|name| (name.as_str(), "")).collect::<Vec<_>>());
    let cases = [
        (Vec::new(), "c.zip:1:1: error: this is not a zip file"),
        (b"<html>Sign in</html>".to_vec(), "download it again"),
        (zip[..zip.len() - 30].to_vec(), "damaged or incomplete"),
        (patched(zip.clone(), [6, 8], &[1, 0]), "c.zip:1:1: error: this zip file is locked"),
        (patched(zip.clone(), [8, 10], &[14, 0]), "packed in a way that twoeyes cannot read"),
        (patched(zip.clone(), [22, 24], &[0, 0, 0, 1]), "a.toml:1:1: error: the file is larger"),
        (patched(zip.clone(), [22, 24], &[5, 0, 0, 0]), "this part of the zip file is damaged"),
        (patched(zip, [30, 46], b"a"), "two files of one name"),
        (patched(many, [22, 24], &[0, 0, 0x7F, 0]), "unpacks to more than 256 MB"),
        (zipped(&[]), "there are no lessons or puzzles here"),
    ];
    for (zip, message) in cases {
        let library = opened(&zip);
        assert!(library.is_empty() && faults(&library).contains(message), "{}", faults(&library));
    }
}

#[test]
fn no_damaged_byte_of_a_zip_changes_a_lesson_in_silence() {
    let sound = packed(&[("a.toml", LESSON), ("b.toml", LESSON)], CompressionMethod::Stored);
    for at in 0..sound.len() {
        let mut zip = sound.clone();
        zip[at] ^= 3;
        let library = opened(&zip);
        assert!(library.lessons.iter().all(|lesson| lesson.steps[0].say == "Hello."));
        assert!(
            library.lessons.len() + library.others.len() == 2 || !library.faults.is_empty(),
            "{at}"
        );
    }
}

#[test]
fn a_course_file_is_told_from_a_lesson_of_that_name_and_its_faults_are_placed() {
    let old = opened(&zipped(&[("course.toml", &format!("id = 'x'\n{LESSON}"))]));
    assert_eq!((ids(&old), old.origin.id(), faults(&old)), (vec!["x"], None, "".into()));

    let with = |text: &str| opened(&zipped(&[("course.toml", text), ("a.toml", LESSON)]));
    let slip = with("id = 'club'\ntitel = 'Club'");
    assert!(faults(&slip).contains("course.toml:2:1: error: unknown key `titel`"));
    assert_eq!((ids(&slip), slip.origin.id().unwrap().as_str()), (vec!["a"], "club"));
    assert!(faults(&with("title = 'Club'")).contains("`id` is missing"));
    assert!(faults(&with("id = 'my club'")).contains("course.toml:1:6: error"));

    let game = opened(&zipped(&[("course.toml", COURSE), ("course.sgf", "(;SZ[9];B[ee];W[cc])")]));
    assert_eq!(ids(&game), ["course"]);

    let two = opened(&zipped(&[("a/course.toml", COURSE), ("b/1.toml", LESSON)]));
    assert!(two.origin.id().is_none() && faults(&two).contains("warning: this course's id is not"));
}

#[test]
fn a_file_that_seems_meant_to_be_read_is_named_with_its_remedy_and_litter_is_not() {
    let sift = |name: &str, text: &str| {
        let has_beside = |other: &str| other == "kept.toml";
        match Sought::CONTENT.sift(&Path::new("club").join(name), has_beside, || text.into()) {
            Sifted::Missed(flaw) => flaw.remedy,
            Sifted::Wanted => "wanted".into(),
            Sifted::Other => "other".into(),
            Sifted::Ignored => "ignored".into(),
        }
    };
    let cases = [
        (
            "lesson.toml.txt|lesson.TOML.TXT|lesson.toml (1)|lesson.toml |lesson.toml~",
            "",
            "`lesson.toml`",
        ),
        ("lesson.tml|lesson.tmol|lesson.tom", "", "rename it to `lesson.toml`"),
        ("lesson.txt|lesson|lesson.md", LESSON, "rename it to `lesson.toml`"),
        ("lesson.toml.rtf|lesson.toml.docx", "", "plain text, under the name `lesson.toml`"),
        ("kept.toml.txt", "", "`kept.toml`"),
        ("game.txt|game.sgf.txt|game.sfg", "(;B[aa])", "`game.sgf`"),
        ("game.gib", "", "save it as SGF"),
        ("week-2.zip", "", "open it by itself"),
        (".lesson.toml.icloud", "", "download it"),
        ("lesson.TOML|game.SGF|README.toml", "", "wanted"),
        ("notes.txt|plan.docx|~draft.toml|.old.toml|club.zip|about-toml.txt", "", "other"),
        (".DS_Store|._a.toml|Thumbs.db|desktop.ini|README.md|LICENSE|sheet.pdf", LESSON, "ignored"),
        ("kept.toml~|kept.toml.bak|#kept.toml#|.kept.toml.swp|~$kept.toml", LESSON, "ignored"),
    ];
    for (names, text, wanted) in cases {
        for name in names.split('|') {
            assert!(sift(name, text).contains(wanted), "{name}: {}", sift(name, text));
        }
    }
}

#[test]
fn copies_are_named_alike() {
    for copy in ["/a/Club (1)", "C:\\Users\\Ana\\club(2).zip", "club 2", "club - Copy"] {
        assert!(are_named_alike(copy, "/b/club"), "{copy}");
    }
    assert!(!are_named_alike("clubhouse", "club") && !are_named_alike("week 1", "week 2"));
}

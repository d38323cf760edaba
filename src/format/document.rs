//! Tells a lesson, a puzzle, a pack, a course and a translation apart.

use super::course::{describes_course, read_course};
use super::fields::{Fields, Reader};
use super::keys;
use super::kinds::CURRENT_FORMAT;
use super::lesson::read_lesson;
use super::puzzle::read_puzzle;
use super::translation::read_translation;
use crate::content::{Id, Library, Puzzle};
use crate::fault::{Flaw, Place, Source};
use crate::text::decode;

/// What one file holds. `stem` names whatever has no id.
pub(crate) fn read_document(name: &str, stem: &str, bytes: &[u8]) -> Library {
    let mut puzzles = Vec::new();
    let rest = read_handing_over(name, stem, bytes, &mut |puzzle| puzzles.push(puzzle));
    Library { puzzles, ..rest }
}

/// The same, but each puzzle goes to `take` as soon as it is read.
pub(crate) fn read_handing_over(
    name: &str,
    stem: &str,
    bytes: &[u8],
    take: &mut dyn FnMut(Puzzle),
) -> Library {
    let mut library = Library::default();
    match decode(bytes) {
        Ok(text) => {
            let reader = Reader::new(Source::new(name, text));
            reader.document(|fields| read_into(&mut library, fields, name, stem, take));
            library.faults = reader.into_faults();
        }
        Err(readable) => {
            let end = readable.len();
            let flaw = Flaw::new(
                "from here the text is damaged, or in another encoding",
                "save the file as UTF-8; if it is already, retype this character",
            );
            library.faults.push(flaw.at(&Place::new(&Source::new(name, readable), end..end)));
        }
    }
    library
}

fn read_into(
    library: &mut Library,
    mut fields: Fields,
    name: &str,
    stem: &str,
    take: &mut dyn FnMut(Puzzle),
) {
    let format = fields.get(&keys::FORMAT).unwrap_or(CURRENT_FORMAT);
    if format != CURRENT_FORMAT {
        let message = format!(
            "this file is in format {format}, and this version of twoeyes reads format {CURRENT_FORMAT}"
        );
        let remedy = if format > CURRENT_FORMAT {
            "install a newer twoeyes"
        } else {
            "write format = 1, or delete the line"
        };
        fields.report(&["format"], Flaw::new(message, remedy));
    } else if fields.has(keys::TRANSLATES_INTO.name) {
        library.translations = read_translation(fields);
    } else if describes_course(&fields, stem) {
        library.course = read_course(fields, name);
    } else if fields.has("puzzle") {
        // A pack may have a title of its own, which only its readers see.
        fields.get(&keys::TITLE);
        let turn = fields.get(&keys::TURN);
        let mut number = 0;
        fields.each(&keys::PUZZLES, |puzzle| {
            number += 1;
            let default_id = || Id::new(&format!("{stem}-{number}"));
            read_puzzle(puzzle, keys::PUZZLES.keys, default_id, turn)
                .into_iter()
                .for_each(&mut *take);
        });
        fields.finish(keys::PACK);
    } else if !fields.has("step")
        && ["goal", "board", "target", "right"].iter().any(|key| fields.has(key))
    {
        read_puzzle(fields, keys::LONE_PUZZLE, || Id::new(stem), None).into_iter().for_each(take);
    } else {
        match read_lesson(fields, Id::new(stem)) {
            Ok(lesson) => library.lessons.push(lesson),
            Err(runs) => library.fragments = runs,
        }
    }
}

//! The lessons and puzzles that are compiled in.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use rayon::prelude::*;

use super::{has_extension, joined, of_toml};
use crate::content::{Held, Id, Library, Puzzle, Rating, Unread};

static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");
static PUZZLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");
const GENERATED: &str = "puzzles/generated";

type File = (PathBuf, &'static [u8]);

impl Library {
    pub(crate) fn built_in() -> Self {
        read(&files())
    }

    /// The same, for a quick start: of a generated pack, only the labels are read until more is needed.
    pub(crate) fn built_in_unread() -> Self {
        let (packs, others): (Vec<File>, Vec<File>) =
            files().into_iter().partition(|(path, _)| path.starts_with(GENERATED));
        let mut library = read(&others);
        library.puzzles.extend(packs.into_iter().flat_map(labelled));
        library
    }
}

fn files() -> Vec<File> {
    let mut files = Vec::new();
    for (folder, dir) in [("lessons", &LESSONS), ("puzzles", &PUZZLES)] {
        let within = dir.dirs().flat_map(Dir::files).chain(dir.files());
        files.extend(within.map(|file| (Path::new(folder).join(file.path()), file.contents())));
    }
    files.retain(|(path, _)| has_extension(path, "toml"));
    files.sort();
    files
}

fn read(files: &[File]) -> Library {
    joined(files.par_iter().map(|(path, bytes)| of_toml(path, bytes)).collect())
}

/// It leans on the layout that `generate` writes. A test holds it to the full reading.
fn labelled((path, bytes): File) -> impl Iterator<Item = Puzzle> {
    let pack = Arc::new(Unread::new(Box::new(move || of_toml(&path, bytes).puzzles)));
    let entries = str::from_utf8(bytes).unwrap_or_default().split("[[puzzle]]").skip(1);
    entries.enumerate().map(move |(nth, entry)| {
        let labels = || entry.lines().take_while(|line| !line.starts_with("goal"));
        let value =
            |key: &str| labels().find_map(|line| line.strip_prefix(key)).unwrap_or_default();
        let quoted = |key: &str| value(key).split('"').skip(1).step_by(2).map(String::from);
        Puzzle {
            id: Id::new(&quoted("id = ").collect::<String>()),
            title: quoted("title = ").collect(),
            themes: quoted("themes = ").collect(),
            rating: value("rating = ").parse().ok().map(Rating),
            is_withdrawn: value("withdrawn = ") == "true",
            matter: Held::InPack(Arc::clone(&pack), nth),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quick_start_gives_the_same_puzzles_as_the_full_reading() {
        let (quick, full) = (Library::built_in_unread(), Library::built_in());
        assert_eq!((quick.puzzles.len(), &full.faults), (full.puzzles.len(), &Vec::new()));
        quick.puzzles.iter().zip(&full.puzzles).for_each(|(one, other)| assert_eq!(one, other));
    }
}

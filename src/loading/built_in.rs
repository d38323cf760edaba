//! The lessons and puzzles that are compiled in.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use rayon::prelude::*;

use super::{Label, has_extension, joined, of_toml, unread};
use crate::content::{Id, Library, Puzzle, Rating};

static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");
/// The name and the text of each pack that is not generated.
const PUZZLES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/puzzles.rs"));
/// The name of each generated pack, and its text without the positions.
const LABELS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/labels.rs"));

type File = (PathBuf, &'static [u8]);

impl Library {
    pub(crate) fn built_in() -> Self {
        let packs = LABELS.iter().map(|&(name, _)| generated(name));
        read(&written().chain(packs).collect::<Vec<_>>())
    }

    /// The same, for a quick start: of a generated pack, only the labels are read until more is needed.
    pub(crate) fn built_in_unread() -> Self {
        let mut library = read(&written().collect::<Vec<_>>());
        library.puzzles.extend(LABELS.iter().copied().flat_map(labelled));
        library
    }
}

fn written() -> impl Iterator<Item = File> {
    let lessons =
        LESSONS.files().map(|file| (Path::new("lessons").join(file.path()), file.contents()));
    let mut lessons: Vec<File> = lessons.filter(|(path, _)| has_extension(path, "toml")).collect();
    lessons.sort();
    let puzzles =
        PUZZLES.iter().map(|(name, text)| (Path::new("puzzles").join(name), text.as_bytes()));
    lessons.into_iter().chain(puzzles)
}

fn generated(name: &str) -> File {
    (Path::new("puzzles/generated").join(name), pack(name).unwrap_or_default())
}

#[cfg(not(site))]
fn pack(name: &str) -> Option<&'static [u8]> {
    static PACKS: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles/generated");
    Some(PACKS.get_file(name)?.contents())
}

/// The site fetches them after the engine, since the first lesson should not wait for them.
#[cfg(site)]
fn pack(name: &str) -> Option<&'static [u8]> {
    static PACKS: std::sync::LazyLock<Vec<(String, String)>> = std::sync::LazyLock::new(|| {
        let fetch = crate::solver::FETCH_PART.get().expect("it is set as the engine starts");
        super::unpacked(&fetch("puzzles")).expect("the site's own file is sound")
    });
    PACKS.iter().find(|(own, _)| own == name).map(|(_, text)| text.as_bytes())
}

fn read(files: &[File]) -> Library {
    joined(files.par_iter().map(|(path, bytes)| of_toml(path, bytes)).collect())
}

/// It leans on the layout that `generate` writes. A test holds it to the full reading.
fn labelled((name, labels): (&'static str, &'static str)) -> impl Iterator<Item = Puzzle> {
    let labels = labels.split("[[puzzle]]").skip(1).map(|entry| {
        let value =
            |key: &str| entry.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default();
        let quoted = |key: &str| value(key).split('"').skip(1).step_by(2).map(String::from);
        Label {
            id: Id::new(&quoted("id = ").collect::<String>()),
            title: quoted("title = ").collect(),
            themes: quoted("themes = ").collect(),
            rating: value("rating = ").parse().ok().map(Rating),
            is_withdrawn: value("withdrawn = ") == "true",
        }
    });
    unread(labels, move || {
        let (path, bytes) = generated(name);
        of_toml(&path, bytes).puzzles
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

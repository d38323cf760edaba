//! Short, commented examples for a teacher to start from.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::content::saving::{create, naming};

const LESSON: &str = include_str!("templates/lesson.toml");
const PUZZLE: &str = include_str!("templates/puzzle.toml");

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Kind {
    Lesson,
    Puzzle,
    /// A folder of lessons and puzzles, taken in the order of their names
    Course,
}

/// Writes an example to start from, and returns its path.
pub(crate) fn start(kind: Kind, name: &Path) -> io::Result<PathBuf> {
    let mut path = name.to_owned();
    if kind != Kind::Course && !crate::content::files::has_extension(name, "toml") {
        path.as_mut_os_string().push(".toml");
    }
    match kind {
        Kind::Lesson => create(&path, LESSON.as_bytes())?,
        Kind::Puzzle => create(&path, PUZZLE.as_bytes())?,
        Kind::Course => {
            path.parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::create_dir(&path))
                .map_err(naming(&path))?;
            create(&path.join("1-first-lesson.toml"), LESSON.as_bytes())?;
            create(&path.join("2-first-puzzle.toml"), PUZZLE.as_bytes())?;
        }
    }
    Ok(path)
}

//! Short, commented examples for a teacher to start from.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::saving::{create, ends_as_folder, naming};

const LESSON: &str = include_str!("templates/lesson.toml");
const PUZZLE: &str = include_str!("templates/puzzle.toml");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Example {
    Lesson,
    Puzzle,
    Course,
}

/// Writes an example to start from, and returns its path.
pub(crate) fn write_example(kind: Example, name: &Path) -> io::Result<PathBuf> {
    if kind != Example::Course && ends_as_folder(name) {
        return Err(naming(name)(io::ErrorKind::IsADirectory.into()));
    }
    let mut path = name.to_owned();
    if kind != Example::Course && !crate::loading::has_extension(name, "toml") {
        path.as_mut_os_string().push(".toml");
    }
    match kind {
        Example::Lesson => create(&path, LESSON.as_bytes())?,
        Example::Puzzle => create(&path, PUZZLE.as_bytes())?,
        Example::Course => {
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

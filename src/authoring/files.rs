//! Writes files so that a failure, or a file already there, never costs a teacher any work.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

const LESSON: &str = include_str!("templates/lesson.toml");
const PUZZLE: &str = include_str!("templates/puzzle.toml");

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Kind {
    Lesson,
    Puzzle,
    /// A folder of lessons and puzzles, taken in the order of their names
    Course,
}

fn naming(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| match error.kind() {
        io::ErrorKind::AlreadyExists => io::Error::new(
            error.kind(),
            format!(
                "{} is there already, and is left as it is; choose another name",
                path.display()
            ),
        ),
        kind => io::Error::new(kind, format!("cannot write {}: {error}", path.display())),
    }
}

fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Made as any new file is, and not private as a temporary one would be.
    let mut file = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// For work that is too long to find out only at its end.
pub(crate) fn refuse_if_there(path: &Path) -> io::Result<()> {
    if path.exists() { Err(naming(path)(io::ErrorKind::AlreadyExists.into())) } else { Ok(()) }
}

/// Writes a whole file or none, and never over one that exists.
pub(crate) fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft(path, bytes)
        .and_then(|file| Ok(file.persist_noclobber(path).map(drop)?))
        .map_err(naming(path))
}

/// Puts a whole new file in place of the old, or leaves the old untouched.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let write = || {
        let file = draft(&real, bytes)?;
        if let Ok(old) = fs::metadata(&real) {
            fs::set_permissions(file.path(), old.permissions())?;
        }
        Ok(file.persist(&real).map(drop)?)
    };
    write().map_err(naming(path))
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

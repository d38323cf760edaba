//! Writes files so that a failure, or a file already there, never costs anyone any work.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::leftovers;

pub(crate) fn naming(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| match error.kind() {
        io::ErrorKind::AlreadyExists => io::Error::new(
            error.kind(),
            format!(
                "{} is there already, and is left as it is; choose another name",
                path.display()
            ),
        ),
        io::ErrorKind::IsADirectory => io::Error::new(
            error.kind(),
            format!("{} is a folder; name a file in it", path.display()),
        ),
        kind => io::Error::new(kind, format!("cannot write {}: {error}", path.display())),
    }
}

/// Whether the name is a folder's, though there may be none yet.
pub(crate) fn ends_as_folder(path: &Path) -> bool {
    path.file_name().is_none() || path.to_string_lossy().ends_with(std::path::is_separator)
}

fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    if ends_as_folder(path) || path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // A file in the way of a folder is reported as being there already, which would mislead.
    fs::create_dir_all(folder).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => io::ErrorKind::NotADirectory.into(),
        _ => error,
    })?;
    leftovers::sweep(folder);
    // Made as any new file is, and not private as a temporary one would be.
    let mut file = tempfile::Builder::new()
        .prefix(leftovers::PREFIX)
        .make_in(folder, |name| fs::File::create_new(name))?;
    // The lock tells a sweep that the file is in use. Some file systems have none.
    let _ = file.as_file().lock();
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// For work that is too long to find out only at its end.
pub(crate) fn refuse_if_there(path: &Path) -> io::Result<()> {
    let kind = match path.exists() {
        _ if ends_as_folder(path) || path.is_dir() => io::ErrorKind::IsADirectory,
        true => io::ErrorKind::AlreadyExists,
        false => return Ok(()),
    };
    Err(naming(path)(kind.into()))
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

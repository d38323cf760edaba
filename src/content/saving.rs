//! Writes files so that a failure, or a file already there, never costs anyone any work.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

pub(crate) fn naming(path: &Path) -> impl Fn(io::Error) -> io::Error {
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

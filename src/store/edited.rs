//! A file that is open in the editor, and may be changed elsewhere meanwhile.

use std::io;
use std::path::{Path, PathBuf};

use super::finding::read_file;
use super::saving;
use crate::fault::Fault;

pub(crate) struct EditedFile {
    pub path: PathBuf,
    /// As it was last read or saved. Empty if there is none yet.
    pub bytes: Vec<u8>,
}

impl EditedFile {
    pub(crate) fn open(path: &Path) -> Result<Self, Fault> {
        let bytes = if path.exists() { read_file(path)? } else { Vec::new() };
        Ok(Self { path: path.to_owned(), bytes })
    }

    /// If the file has changed elsewhere, that version stays, and this one moves to a spare name.
    pub(crate) fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        if std::fs::read(&self.path).unwrap_or_default() != self.bytes {
            return self.write_spare(bytes);
        }
        saving::replace(&self.path, bytes).map(|()| self.bytes = bytes.to_vec())
    }

    /// Writes a new file beside this one, or where a path says, and goes on with that one.
    pub(crate) fn write_as(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let ending = if name.to_lowercase().ends_with(".toml") { "" } else { ".toml" };
        let path = self.path.with_file_name(format!("{name}{ending}"));
        saving::create(&path, bytes).map(|()| (self.path, self.bytes) = (path, bytes.to_vec()))
    }

    /// Writes under the first free name beside the file, and goes on with that one.
    pub(crate) fn write_spare(&mut self, bytes: &[u8]) -> io::Result<()> {
        let endings = ["edited.toml".to_owned()]
            .into_iter()
            .chain((2..).map(|number| format!("edited-{number}.toml")));
        let spare =
            endings.map(|ending| self.path.with_extension(ending)).find(|name| !name.exists());
        let spare = spare.ok_or(io::ErrorKind::AlreadyExists)?;
        saving::create(&spare, bytes).map(|()| (self.path, self.bytes) = (spare, bytes.to_vec()))
    }
}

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
        if std::fs::read(&self.path).unwrap_or_default() == self.bytes {
            saving::replace(&self.path, bytes)?;
        } else {
            let spare = self.path.with_extension("edited.toml");
            saving::create(&spare, bytes)?;
            self.path = spare;
        }
        self.bytes = bytes.to_vec();
        Ok(())
    }
}

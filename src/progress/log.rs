//! The log file. It is only ever appended to, so no failure can harm what is already there.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use rayon::prelude::*;

use super::record::Record;
use crate::text::printable;

const FILE_NAME: &str = "progress.jsonl";

#[derive(Default)]
pub(super) struct Contents {
    pub records: Vec<Record>,
    pub unreadable: usize,
}

pub(super) struct Log {
    folder: Option<PathBuf>,
}

/// The lines that hold anything, each with its number.
pub(super) fn lines(bytes: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let text = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    (1..)
        .zip(text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii))
        .filter(|(_, line)| !line.is_empty())
}

/// Only as much as there is now, which also bounds a file that is really a device.
fn whole(file: &mut File) -> io::Result<Vec<u8>> {
    let (mut bytes, length) = (Vec::new(), file.metadata()?.len());
    file.take(length).read_to_end(&mut bytes).map(|_| bytes)
}

/// A kill in mid-write leaves a line unfinished, and the new ones must not be joined to it.
fn write_lines(file: &mut File, text: &str) -> io::Result<()> {
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    let lead = if last == [b'\n'] { "" } else { "\n" };
    file.write_all(format!("{lead}{text}").as_bytes())
}

impl Log {
    pub(super) const fn new(folder: Option<PathBuf>) -> Self {
        Self { folder }
    }

    fn path(&self) -> io::Result<PathBuf> {
        Ok(self
            .folder
            .as_ref()
            .ok_or_else(|| io::Error::other("there is no home folder"))?
            .join(FILE_NAME))
    }

    pub(super) fn describe(&self, error: &io::Error) -> String {
        printable(
            &self
                .path()
                .map_or_else(|_| error.to_string(), |path| format!("{}: {error}", path.display())),
        )
    }

    pub(super) fn bytes(&self) -> io::Result<Vec<u8>> {
        let mut file = match File::open(self.path()?) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            opened => opened?,
        };
        // Some network file systems have no locks; appending is still safe enough without them.
        let _ = file.lock_shared();
        whole(&mut file)
    }

    pub(super) fn read(&self) -> io::Result<Contents> {
        let bytes = self.bytes()?;
        let lines: Vec<&[u8]> = lines(&bytes).map(|(_, line)| line).collect();
        let records: Vec<Record> =
            lines.par_iter().filter_map(|line| Record::parse(line)).collect();
        Ok(Contents { unreadable: lines.len() - records.len(), records })
    }

    pub(super) fn open(&self) -> io::Result<File> {
        self.folder.as_ref().map_or(Ok(()), fs::create_dir_all)?;
        File::options().read(true).append(true).create(true).open(self.path()?)
    }

    pub(super) fn append(&self, record: &Record) -> io::Result<()> {
        let mut file = self.open()?;
        let _ = file.lock();
        write_lines(&mut file, &(serde_json::to_string(record)? + "\n"))
    }

    /// Appends the lines that `new` makes of those already there, with no other writer in between.
    pub(super) fn extend(&self, new: impl FnOnce(&[u8]) -> String) -> io::Result<()> {
        let mut file = self.open()?;
        let _ = file.lock();
        let text = new(&whole(&mut file)?);
        write_lines(&mut file, &text).and_then(|()| file.sync_all())
    }
}

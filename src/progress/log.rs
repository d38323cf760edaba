//! The log file. It is only ever appended to, so no failure can harm what is already there.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use super::record::Record;
use crate::content::printable;

const FILE_NAME: &str = "progress.jsonl";

#[derive(Default)]
pub(super) struct Contents {
    pub records: Vec<Record>,
    pub unreadable: usize,
}

pub(super) struct Log {
    home: Option<PathBuf>,
}

impl Log {
    pub(super) const fn new(home: Option<PathBuf>) -> Self {
        Self { home }
    }

    pub(super) fn home(&self) -> Option<PathBuf> {
        self.home.clone()
    }

    fn path(&self) -> io::Result<PathBuf> {
        Ok(self
            .home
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

    pub(super) fn read(&self) -> io::Result<Contents> {
        let mut file = match File::open(self.path()?) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Contents::default()),
            opened => opened?,
        };
        // Some network file systems have no locks; appending is still safe enough without them.
        let _ = file.lock_shared();
        let (mut bytes, length) = (Vec::new(), file.metadata()?.len());
        (&mut file).take(length).read_to_end(&mut bytes)?;
        let mut contents = Contents::default();
        let text = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes);
        for line in text.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty()) {
            match Record::parse(line) {
                Some(record) => contents.records.push(record),
                None => contents.unreadable += 1,
            }
        }
        Ok(contents)
    }

    pub(super) fn open(&self) -> io::Result<File> {
        self.home.as_ref().map_or(Ok(()), fs::create_dir_all)?;
        File::options().read(true).append(true).create(true).open(self.path()?)
    }

    pub(super) fn append(&self, record: &Record) -> io::Result<()> {
        let mut file = self.open()?;
        let _ = file.lock();
        // A kill in mid-write leaves a line unfinished, and the new one must not be joined to it.
        let mut last = [b'\n'];
        if file.metadata()?.len() > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        let lead = if last == [b'\n'] { "" } else { "\n" };
        file.write_all(format!("{lead}{}\n", serde_json::to_string(record)?).as_bytes())
    }
}

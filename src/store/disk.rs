//! The real disk and the real clock, as the application sees them.

use std::any::Any;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use etcetera::BaseStrategy;
use jiff::tz::TimeZone;

use super::finding::find_content;
use super::{index, saving};
use crate::app::{Clock, Host, Storage};
use crate::content::Library;
use crate::loading::Files;
use crate::trainer::{Time, Zone};
use crate::work::Work;

pub(crate) fn host() -> Host {
    Host { storage: Arc::new(Disk), clock: Arc::new(SystemClock) }
}

/// `TWOEYES_HOME`, or else the platform's data folder.
pub(crate) fn home() -> Option<PathBuf> {
    let chosen = std::env::var_os("TWOEYES_HOME").filter(|home| !home.is_empty());
    let usual =
        || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("twoeyes"));
    chosen.map(PathBuf::from).or_else(usual)
}

/// A teacher's file or folder. The packs of a large one may be left unread until they are needed.
pub(crate) fn open_to_learn(path: &Path, work: &Work) -> Library {
    Disk.load(&find_content(path), work)
}

struct SystemClock;

impl Clock for SystemClock {
    fn zone(&self) -> Zone {
        let zone = TimeZone::system();
        Arc::new(move |at| zone.to_offset(at))
    }

    fn now(&self) -> Time {
        Time::since_1970(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default())
    }
}

struct Disk;

fn about(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

// Some network file systems have no locks, and appending is safe enough without them.
impl Storage for Disk {
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        let read = || {
            // A pipe or a device could be read for ever.
            if fs::metadata(path).map(|found| !found.is_file() && !found.is_dir())? {
                return Ok(None);
            }
            let (mut file, mut bytes) = (File::open(path)?, Vec::new());
            let _ = file.lock_shared();
            file.read_to_end(&mut bytes).map(|_| Some(bytes))
        };
        read().or_else(|error| match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Ok(None),
            _ => Err(about(path)(error)),
        })
    }

    fn append(&self, path: &Path, lines: &str) -> io::Result<()> {
        let append = || {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            let mut file = File::options().read(true).append(true).create(true).open(path)?;
            let _ = file.lock();
            // A kill in mid-write leaves a line unfinished, and the new ones must not be joined to it.
            let mut last = [b'\n'];
            if file.metadata()?.len() > 0 && !lines.is_empty() {
                file.seek(SeekFrom::End(-1))?;
                file.read_exact(&mut last)?;
            }
            let lead = if last == [b'\n'] { "" } else { "\n" };
            file.write_all(format!("{lead}{lines}").as_bytes())
        };
        append().map_err(about(path))
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        saving::replace(path, bytes)
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        saving::create(path, bytes)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path).map_err(about(path))
    }

    fn list(&self, folder: &Path) -> Option<Vec<PathBuf>> {
        Some(fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()).collect())
    }

    fn lock(&self, path: &Path) -> Box<dyn Any> {
        Box::new(File::open(path).and_then(|file| file.lock().map(|()| file)))
    }

    fn content(&self, path: &Path) -> Files {
        find_content(path)
    }

    fn load(&self, files: &Files, work: &Work) -> Library {
        index::load(files, home().as_deref(), work)
    }
}

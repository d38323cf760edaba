//! All that the application needs of the machine that it runs on.

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::content::Library;
use crate::loading::Files;
use crate::trainer::{Time, Zone};
use crate::work::Work;

/// Files by name. An error names its file.
pub(crate) trait Storage: Send + Sync {
    /// `None` if there is no such file.
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>>;

    /// Adds whole lines, on a line of their own and with no other writer's among them.
    fn append(&self, path: &Path, lines: &str) -> io::Result<()>;

    /// Puts a whole new file in place of any old one, or leaves the old one untouched.
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// The same, but never over a file that is there.
    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// What a folder holds, in no order. `None` if it is not a folder.
    fn list(&self, folder: &Path) -> Option<Vec<PathBuf>>;

    /// Other running copies that ask for this file's lock wait until the result is dropped.
    fn lock(&self, path: &Path) -> Box<dyn Any>;

    /// A teacher's file or folder.
    fn content(&self, path: &Path) -> Files;

    /// What such files hold. A storage may remember some of it from last time.
    fn load(&self, files: &Files, work: &Work) -> Library {
        Library::load(files, &work.limits(), work)
    }
}

/// For a storage that has only the sorted paths of its files, and no folders.
pub(crate) fn entries_of<'p>(
    folder: &Path,
    files: impl Iterator<Item = &'p PathBuf>,
) -> Option<Vec<PathBuf>> {
    let within = files.filter_map(|path| path.strip_prefix(folder).ok()?.iter().next());
    let mut entries: Vec<PathBuf> = within.map(|name| folder.join(name)).collect();
    entries.dedup();
    Some(entries).filter(|entries| !entries.is_empty())
}

pub(crate) trait Clock: Send + Sync {
    /// It may be wrong, and may go back.
    fn now(&self) -> Time;

    /// The learner's own, in which days begin and end.
    fn zone(&self) -> Zone;
}

#[derive(Clone)]
pub(crate) struct Host {
    pub storage: Arc<dyn Storage>,
    pub clock: Arc<dyn Clock>,
}

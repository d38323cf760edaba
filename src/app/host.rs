//! All that the application needs of the machine that it runs on.

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::tz::TimeZone;

use crate::loading::Files;
use crate::trainer::Time;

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
}

pub(crate) trait Clock: Send + Sync {
    /// It may be wrong, and may go back.
    fn now(&self) -> Time;

    /// The learner's own, in which days begin and end.
    fn zone(&self) -> TimeZone;
}

#[derive(Clone)]
pub(crate) struct Host {
    pub storage: Arc<dyn Storage>,
    pub clock: Arc<dyn Clock>,
}

//! Notices when a teacher saves.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::finding::find_content;
use crate::loading::Files;

const PAUSE: Duration = Duration::from_millis(150);

/// It compares contents by name, so it is not misled by editors that save by renaming, or by coarse clocks.
pub(crate) struct Watch {
    path: PathBuf,
    seen: Option<Files>,
}

impl Watch {
    pub(crate) fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), seen: None }
    }

    /// Waits for a change, except the first time.
    pub(crate) fn next_save(&mut self) -> Files {
        loop {
            let now = find_content(&self.path);
            if self.seen.as_ref() != Some(&now) {
                return self.seen.insert(now).clone();
            }
            std::thread::sleep(PAUSE);
        }
    }
}

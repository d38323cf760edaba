//! Notices when a teacher saves.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::check;
use crate::content::Library;
use crate::content::files::{files_under, read_file};

const PAUSE: Duration = Duration::from_millis(150);

/// It compares contents by name, so it is not misled by editors that save by renaming, or by coarse clocks.
pub(crate) struct Watch {
    path: PathBuf,
    seen: Option<Vec<(PathBuf, Option<Vec<u8>>)>>,
}

impl Watch {
    pub(crate) fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), seen: None }
    }

    /// Waits for a change, except the first time. The library's faults are all that `check` finds.
    pub(crate) fn next_save(&mut self) -> Library {
        loop {
            let files = files_under(&self.path, &["toml", "sgf"], &mut Vec::new());
            let now = Some(
                files
                    .into_iter()
                    .map(|file| (read_file(&file).ok(), file))
                    .map(|(bytes, file)| (file, bytes))
                    .collect(),
            );
            if now != self.seen {
                self.seen = now;
                let library = Library::open(&self.path);
                return Library { faults: check(&library, || {}), ..library };
            }
            std::thread::sleep(PAUSE);
        }
    }
}

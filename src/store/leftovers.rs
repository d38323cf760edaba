//! Clears away the temporary files of a program that was killed in mid-write.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

pub(super) const PREFIX: &str = ".twoeyes-unfinished-";
/// Earlier releases used this, which other programs use too.
const COMMON_PREFIX: &str = ".tmp";
/// Only the games and the settings that we write hold these.
const OWN_MARKS: [&str; 2] = ["XT[{\"company\":", "format = 1\nanimation = "];
/// No write takes this long.
const ABANDONED: Duration = Duration::from_secs(60);

/// Looks through each folder once in a run.
pub(super) fn sweep(folder: &Path) {
    static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if SWEPT.lock().is_ok_and(|mut swept| swept.insert(folder.to_owned())) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if is_left_over(&entry).unwrap_or(false) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

fn is_left_over(entry: &fs::DirEntry) -> io::Result<bool> {
    let name = entry.file_name().to_string_lossy().into_owned();
    let (is_ours, may_be_ours) = (name.starts_with(PREFIX), name.starts_with(COMMON_PREFIX));
    if !(is_ours || may_be_ours) || !entry.file_type()?.is_file() {
        return Ok(false);
    }
    let (file, mut start) = (File::open(entry.path())?, Vec::new());
    let is_old = file.metadata()?.modified()?.elapsed().is_ok_and(|age| age > ABANDONED);
    (&file).take(1024).read_to_end(&mut start)?;
    Ok(if is_ours {
        // A writer takes the lock before its first byte.
        is_old || (!start.is_empty() && file.try_lock().is_ok())
    } else {
        is_old && OWN_MARKS.iter().any(|own| String::from_utf8_lossy(&start).contains(own))
    })
}

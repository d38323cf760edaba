//! Languages on this machine: the system's own, and a translator's folder.

use std::path::Path;

use super::finding::gather;
use crate::content::Language;
use crate::fault::Fault;
use crate::words::Locale;

/// From the one liked best. The locales `C` and `POSIX` stand for English.
pub(crate) fn system_languages() -> Vec<Language> {
    let read = |code: String| code.parse().unwrap_or_else(|_| Language::english());
    sys_locale::get_locales().map(read).chain([Language::english()]).collect()
}

/// `None` if this is not a language's folder.
pub(crate) fn open_locale(folder: &Path) -> Option<Result<Locale, Fault>> {
    folder.join(Locale::MAIN_FILE).is_file().then(|| Locale::of(&gather(folder, Locale::SOUGHT)))
}

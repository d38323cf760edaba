//! Whose progress it is, on a computer that several people share.

use std::io;
use std::path::PathBuf;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::host::Storage;
use crate::words::{Words, say};

const DEFAULT_NAME: &str = "default";
const LONGEST_NAME: usize = 30;
/// File systems allow a name 255.
const MOST_BYTES: usize = 240;
/// What else names are written with, the two joiners of Persian and Indic scripts among them.
const SIGNS: &str = " -_'’·・\u{200C}\u{200D}";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Profile {
    home: Option<PathBuf>,
    /// `None` for the profile that is used when none is named.
    name: Option<String>,
}

impl Profile {
    /// The default profile of a home.
    pub(crate) const fn at(home: Option<PathBuf>) -> Self {
        Self { home, name: None }
    }

    /// Another profile of the same home, or else what a name may be.
    pub(crate) fn named(
        &self,
        name: &str,
        storage: &dyn Storage,
        words: &Words,
    ) -> Result<Self, String> {
        let name: String = name.trim().nfc().collect();
        let is_written = |letter: char| {
            letter.is_alphanumeric() || is_combining_mark(letter) || SIGNS.contains(letter)
        };
        let length = name.chars().filter(|&letter| !is_combining_mark(letter)).count();
        if !name.chars().all(is_written)
            || !(1..=LONGEST_NAME).contains(&length)
            || name.len() > MOST_BYTES
        {
            return Err(say!(words, "profile-bad-name", most = LONGEST_NAME));
        }
        let known =
            self.all(storage).into_iter().find(|known| folded(known.name()) == folded(&name));
        Ok(known.unwrap_or_else(|| Self { home: self.home.clone(), name: Some(name) }))
    }

    pub(crate) fn name(&self) -> &str {
        self.name.as_deref().unwrap_or(DEFAULT_NAME)
    }

    pub(crate) fn shown(&self, words: &Words) -> String {
        if self.is_default() { say!(words, "profile-default") } else { self.name().into() }
    }

    pub(crate) const fn is_default(&self) -> bool {
        self.name.is_none()
    }

    /// Where one of its files lives.
    pub(crate) fn file(&self, name: &str) -> io::Result<PathBuf> {
        let home = self.home.as_ref().ok_or_else(|| io::Error::other("there is no home folder"))?;
        let folder = self.name.as_ref().map_or(home.clone(), |own| home.join("profiles").join(own));
        Ok(folder.join(name))
    }

    /// Its lock also guards the games and the settings, which are read and then written.
    pub(crate) fn log(&self) -> io::Result<PathBuf> {
        self.file("progress.jsonl")
    }

    /// The default one first.
    pub(crate) fn all(&self, storage: &dyn Storage) -> Vec<Self> {
        let entries = self.home.iter().filter_map(|home| storage.list(&home.join("profiles")));
        let folders = entries.flatten().filter(|path| storage.list(path).is_some());
        let mut names: Vec<String> =
            folders.filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect();
        names.retain(|name| !name.contains(char::is_control));
        names.sort_by_key(|name| folded(name));
        let all = [None].into_iter().chain(names.into_iter().map(Some));
        all.map(|name| Self { home: self.home.clone(), name }).collect()
    }
}

/// Neither letter case nor the way that an accent is stored tells two names apart, as on some disks.
fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

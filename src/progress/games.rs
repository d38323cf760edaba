//! A profile's games: the one in hand, and those that have been put by.

use std::io;
use std::path::{Path, PathBuf};

use super::Profile;
use crate::content::GameRecord;
use crate::fault::Fault;
use crate::sgf::write_game;
use crate::store::saving::{create, replace};
use crate::store::{files_under, open_game};

pub(crate) struct Shelf {
    folder: Option<PathBuf>,
}

impl Shelf {
    pub(crate) fn of(profile: &Profile) -> Self {
        Self { folder: profile.folder() }
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self
            .folder
            .as_ref()
            .ok_or_else(|| io::Error::other("there is no home folder"))?
            .join(name))
    }

    fn in_hand_path(&self) -> io::Result<PathBuf> {
        self.path("game.sgf")
    }

    pub(crate) fn in_hand(&self) -> Option<Result<GameRecord, Fault>> {
        self.in_hand_path().ok().filter(|path| path.is_file()).map(|path| open_game(&path))
    }

    pub(super) fn hold(&self, record: &GameRecord) -> io::Result<()> {
        replace(&self.in_hand_path()?, write_game(record).as_bytes())
    }

    /// Moves the game in hand to the saved ones, whatever state it is in, unless it has no move.
    pub(super) fn put_by(&self) -> io::Result<Option<PathBuf>> {
        let path = self.in_hand_path()?;
        let saved = match self.in_hand() {
            None => return Ok(None),
            Some(Ok(record)) if record.game.moves().len() == 0 => None,
            Some(_) => Some(self.save(&std::fs::read(&path)?)?),
        };
        std::fs::remove_file(path).map(|()| saved)
    }

    /// Under the next free number, unless the last one saved is just the same.
    pub(super) fn save(&self, sgf: &[u8]) -> io::Result<PathBuf> {
        let (folder, saved) = (self.path("games")?, self.saved());
        if let Some(last) =
            saved.first().filter(|last| std::fs::read(last).is_ok_and(|bytes| bytes == sgf))
        {
            return Ok(last.clone());
        }
        let names = (saved.len() + 1..).map(|number| folder.join(format!("game-{number}.sgf")));
        let path = names.into_iter().find(|path| !path.exists()).unwrap_or(folder);
        create(&path, sgf).map(|()| path)
    }

    /// The latest first.
    pub(crate) fn saved(&self) -> Vec<PathBuf> {
        let folder = self.path("games").ok().filter(|folder| Path::is_dir(folder));
        folder
            .into_iter()
            .flat_map(|folder| files_under(&folder, &["sgf"], &mut Vec::new()))
            .rev()
            .collect()
    }
}

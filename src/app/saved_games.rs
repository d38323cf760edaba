//! A profile's games: the one in hand, and those that have been put by.
//!
//! Several windows may share them, so nothing is overwritten but what this window itself last wrote.

use std::io;
use std::path::{Path, PathBuf};

use super::host::Storage;
use super::profile::Profile;
use crate::content::GameRecord;
use crate::fault::{Fault, Flaw};
use crate::loading::{has_extension, reading_order, stem};
use crate::sgf::{read_game, write_game};

const IN_HAND: &str = "game.sgf";
/// How far back a window looks for its game, once another has put it by.
const LATEST: usize = 20;

pub(crate) struct SavedGames<'a> {
    pub profile: &'a Profile,
    pub storage: &'a dyn Storage,
}

/// What one window knows of its game's files.
#[derive(Default)]
pub(super) struct Claim {
    /// The game in hand, as this window last read or wrote it.
    pub held: Option<Vec<u8>>,
    /// The copies that the learner has asked for.
    pub copies: Vec<PathBuf>,
}

/// What keeping a game has put among the saved ones, that the learner should hear of.
pub(super) enum PutBy {
    Nothing,
    Finished(PathBuf),
    OtherWindows(PathBuf),
}

impl SavedGames<'_> {
    /// The game, and its bytes.
    pub(crate) fn in_hand(&self) -> Option<Result<(GameRecord, Vec<u8>), Fault>> {
        self.open(&self.profile.file(IN_HAND).ok()?)
    }

    /// `None` if there is no such file.
    pub(super) fn open(&self, path: &Path) -> Option<Result<(GameRecord, Vec<u8>), Fault>> {
        let unreadable = |error: io::Error| {
            Flaw::new(error.to_string(), "check that you may read it").in_file(path)
        };
        let bytes = self.storage.read(path).transpose()?.map_err(unreadable);
        Some(bytes.and_then(|bytes| Ok((read_game(&path.to_string_lossy(), &bytes)?, bytes))))
    }

    /// The latest first.
    pub(super) fn saved(&self) -> Vec<PathBuf> {
        let listed = self.profile.file("games").ok().and_then(|folder| self.storage.list(&folder));
        let mut games = listed.unwrap_or_default();
        games.retain(|path| has_extension(path, "sgf") && !stem(path).starts_with(['.', '~']));
        games.sort_by_cached_key(|path| std::cmp::Reverse(reading_order(&stem(path))));
        games
    }

    /// Makes the game the one in hand, or once it is over, one of the saved.
    pub(super) fn keep(&self, record: &GameRecord, claim: &mut Claim) -> io::Result<PutBy> {
        let _lock = self.storage.lock(&self.profile.log()?);
        let (in_hand, sgf) = (self.profile.file(IN_HAND)?, write_game(record).into_bytes());
        let there = self.storage.read(&in_hand)?;
        let is_own = there.is_some() && there == claim.held;
        let outgrown = (!is_own).then(|| self.outgrown(record, there.as_deref(), claim)).flatten();
        let mut put_by = PutBy::Nothing;
        if record.result.is_some() {
            put_by = self.put_by(&sgf)?.map_or(put_by, PutBy::Finished);
            if is_own {
                self.storage.remove(&in_hand)?;
            }
            claim.held = None;
        } else {
            if let Some(other) = there.filter(|_| !is_own) {
                let saved = self.put_by(&other)?.filter(|_| claim.held.is_some());
                put_by = saved.map_or(put_by, PutBy::OtherWindows);
            }
            self.storage.replace(&in_hand, &sgf)?;
            claim.held = Some(sgf);
        }
        outgrown.map_or(Ok(()), |path| self.storage.remove(&path)).map(|()| put_by)
    }

    /// Where another window has put this game by for one of its own, if all of that is still in `record`.
    /// Were it left, two windows would add a file with each move.
    fn outgrown(
        &self,
        record: &GameRecord,
        there: Option<&[u8]>,
        claim: &Claim,
    ) -> Option<PathBuf> {
        let held = claim.held.as_deref()?;
        let earlier = read_game("", held).ok()?;
        let goes_on = |later: &GameRecord| {
            let mut moves = later.game.moves();
            later.game.at_start().board() == earlier.game.at_start().board()
                && earlier.game.moves().all(|played| moves.next() == Some(played))
        };
        let is_shared =
            there.is_some_and(|sgf| read_game("", sgf).is_ok_and(|other| goes_on(&other)));
        (goes_on(record) && !is_shared).then_some(())?;
        let latest = self.saved().into_iter().take(LATEST);
        latest.filter(|path| !claim.copies.contains(path)).find(|path| self.holds(path, held))
    }

    /// Saves a game in whatever state it is, unless it has no move.
    fn put_by(&self, sgf: &[u8]) -> io::Result<Option<PathBuf>> {
        let is_blank = read_game("", sgf).is_ok_and(|record| record.game.moves().len() == 0);
        (!is_blank).then(|| self.save(sgf)).transpose()
    }

    pub(super) fn copy(&self, record: &GameRecord, claim: &mut Claim) -> io::Result<PathBuf> {
        let _lock = self.storage.lock(&self.profile.log()?);
        self.save(write_game(record).as_bytes()).inspect(|path| claim.copies.push(path.clone()))
    }

    /// Under the next number, unless the last one saved is just the same.
    fn save(&self, sgf: &[u8]) -> io::Result<PathBuf> {
        let saved = self.saved();
        if let Some(last) = saved.first().filter(|last| self.holds(last, sgf)) {
            return Ok(last.clone());
        }
        let number =
            |path: &PathBuf| stem(path).to_lowercase().strip_prefix("game-")?.parse::<u32>().ok();
        let next = u64::from(saved.iter().filter_map(number).max().unwrap_or(0)) + 1;
        let path = self.profile.file("games")?.join(format!("game-{next}.sgf"));
        self.storage.create(&path, sgf).map(|()| path)
    }

    fn holds(&self, path: &Path, sgf: &[u8]) -> bool {
        self.storage.read(path).is_ok_and(|bytes| bytes.as_deref() == Some(sgf))
    }
}

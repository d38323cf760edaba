//! A game in progress, kept on disk after every move.

use std::io;
use std::path::PathBuf;

use crate::content::GameRecord;
use crate::opponent::{Player, Rival};
use crate::progress::{Progress, Shelf};
use crate::sgf::write_game;
use crate::solver::Limits;
use crate::store::saving::{create, replace};
use crate::text::printable;
use crate::tutor::{Command, Match, Moment, NewGame, Opponent, Terms, View};

/// A game to sit down to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fixture {
    pub record: GameRecord,
    pub terms: Terms,
    /// It is the profile's game in hand. Any other takes that one's place, once it has a move of its own.
    pub is_in_hand: bool,
    /// Fixes the built-in opponent's luck.
    pub seed: Option<u64>,
}

impl Fixture {
    /// `None` if the board has no room for the handicap.
    pub(crate) fn of(new: NewGame) -> Option<Self> {
        Some(Self::from(new.record()?))
    }
}

impl From<GameRecord> for Fixture {
    fn from(record: GameRecord) -> Self {
        Self { terms: Terms::of(&record), record, is_in_hand: false, seed: None }
    }
}

pub(super) struct Playing {
    game: Match,
    is_in_hand: bool,
    /// As it was opened, or last written.
    kept: GameRecord,
    /// A file of the learner's choice, kept up to date.
    file: Option<PathBuf>,
    wants_copy: bool,
    /// Where the next copy goes, in place of the shelf.
    pub copy: Option<PathBuf>,
}

impl Playing {
    pub(super) fn new(
        Fixture { mut record, terms, is_in_hand, seed }: Fixture,
        engine: Option<Box<dyn Rival>>,
        file: Option<PathBuf>,
        limits: Limits,
    ) -> Self {
        if terms.opponent == Opponent::Computer {
            let name = if engine.is_some() {
                "GTP engine".into()
            } else {
                format!("twoeyes ({})", terms.level)
            };
            record.players[terms.learner().opponent() as usize].get_or_insert(name);
        }
        let rival = engine.unwrap_or_else(|| {
            Box::new(Player::new(terms.level, seed.unwrap_or_else(|| fastrand::u64(..))))
        });
        let game = Match::new(record, terms, rival, limits);
        Self { kept: game.record(), game, is_in_hand, file, wants_copy: false, copy: None }
    }

    /// Returns the moments to go over, if the command has found any.
    pub(super) fn handle(&mut self, command: Command) -> Option<Vec<Moment>> {
        match command {
            Command::Save => self.wants_copy = true,
            Command::Review if self.game.is_over() => {
                return Some(self.game.review()).filter(|found| !found.is_empty());
            }
            _ => self.game.handle(command),
        }
        None
    }

    pub(super) fn settle(&mut self, progress: &Progress) -> View {
        let shelf = Shelf::of(&progress.profile);
        let kept = if progress.is_unrecorded { Ok(None) } else { self.keep(&shelf) };
        match kept.and_then(|finished| Ok(self.write_copy(&shelf)?.or(finished))) {
            Ok(None) => {}
            Ok(Some(path)) => self.game.tell(printable(&format!("Saved as {}", path.display()))),
            Err(error) => self.game.tell(printable(&format!("The game is not saved: {error}."))),
        }
        self.game.view()
    }

    /// Returns where a game that has just ended has been put.
    fn keep(&mut self, shelf: &Shelf) -> io::Result<Option<PathBuf>> {
        let record = self.game.record();
        let has_changed = record.game != self.kept.game
            || record.result != self.kept.result
            || (self.is_in_hand && record != self.kept);
        if let Some(file) = self.file.as_ref().filter(|file| has_changed || !file.exists()) {
            replace(file, write_game(&record).as_bytes())?;
        }
        if !has_changed {
            return Ok(None);
        }
        self.kept = record;
        if !self.is_in_hand {
            shelf.put_by()?;
        }
        shelf.hold(&self.kept)?;
        self.is_in_hand = self.kept.result.is_none();
        if self.is_in_hand { Ok(None) } else { shelf.put_by() }
    }

    fn write_copy(&mut self, shelf: &Shelf) -> io::Result<Option<PathBuf>> {
        let sgf = write_game(&self.game.record());
        match (std::mem::take(&mut self.wants_copy), self.copy.take()) {
            (false, _) => Ok(None),
            (true, Some(path)) => create(&path, sgf.as_bytes()).map(|()| Some(path)),
            (true, None) => shelf.save(sgf.as_bytes()).map(Some),
        }
    }
}

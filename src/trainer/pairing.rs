//! The opponent and the handicap that the learner's results suggest.

use super::{GameResult, History};
use crate::opponent::Strength;
use crate::tutor::{NewGame, Terms};

/// The handicaps on offer, from none.
const STONES: [u8; 4] = [0, 2, 3, 4];

pub(crate) struct Pairing {
    pub game: NewGame,
    /// Whether the last two games were both won or both lost, if that is why it differs from them.
    pub after_wins: Option<bool>,
}

impl Pairing {
    /// Like the last game, until two in a row on those terms have gone the same way.
    pub(crate) fn of(history: &History) -> Self {
        let Some(&last) = history.games.last() else {
            return Self { game: NewGame::default(), after_wins: None };
        };
        let GameResult { level, side, handicap, won } = last;
        let fewer = STONES.into_iter().rfind(|&stones| stones < handicap);
        let more = STONES.into_iter().find(|&stones| stones > handicap);
        let stronger = Strength::ALL.into_iter().find(|&other| other > level);
        let weaker = Strength::ALL.into_iter().rfind(|&other| other < level);
        let changed = if won {
            fewer.map(|stones| (level, stones)).or(stronger.map(|level| (level, 0)))
        } else {
            more.map(|stones| (level, stones)).or(weaker.map(|level| (level, 0)))
        };
        let changed = changed.filter(|_| history.games.ends_with(&[last; 2]));
        let (level, handicap) = changed.unwrap_or((level, handicap));
        let game = NewGame {
            side,
            handicap,
            terms: Terms { level, ..Terms::default() },
            ..NewGame::default()
        };
        // A game from a file may have had a board that no menu offers.
        match game.record().filter(|_| side >= NewGame::SMALLEST_SIDE) {
            Some(_) => Self { game, after_wins: changed.map(|_| won) },
            None => Self { game: NewGame::default(), after_wins: None },
        }
    }
}

//! How hard a puzzle is likely to be. It is worked out from the proof, and not measured on people.

use super::Theme;
use super::proof::Proof;
use crate::content::{Level, Rating};
use crate::rules::Point;
use crate::solver::Fate;

const LONG_LINE: usize = 5;
const HARDEST: u32 = 1900;

pub(super) fn level(moves: usize, themes: &[Theme]) -> Level {
    let is_plain = |theme: &Theme| {
        theme.levels() == [Level::FirstDay] || matches!(theme, Theme::Connect | Theme::Escape)
    };
    match moves {
        1 if themes.iter().any(is_plain) => Level::FirstDay,
        LONG_LINE.. => Level::Harder,
        _ => Level::Easy,
    }
}

/// The level sets the band. Within it, each choice counts by the wrong moves that compete with it.
pub(super) fn rating(proof: &mut Proof, level: Level) -> Rating {
    let mut weight = proof.start.board.occupied().len() as u32 * 5;
    weight += if matches!(proof.fate, Fate::Ko | Fate::Seki) { 150 } else { 0 };
    for (ply, nth) in proof.plies().iter().step_by(2).zip(1..=4) {
        let (traps, appeal) = (proof.traps(&ply.before), proof.appeal(&ply.before, ply.point));
        let pull = |trap: Point| if proof.appeal(&ply.before, trap) >= appeal { 45 } else { 12 };
        // A move that a beginner would not think of is hard in itself.
        let strangeness = [160, 100, 50, 20, 0][usize::from(appeal)];
        weight += (traps.iter().map(pull).sum::<u32>() + strangeness) * 2 / (nth + 1);
    }
    let (least, above) = match level {
        Level::FirstDay => (270 + weight, Level::Easy.lowest().0),
        Level::Easy => {
            (Level::Easy.lowest().0 + weight.saturating_sub(80) * 3 / 4, Level::Harder.lowest().0)
        }
        Level::Harder => (Level::Harder.lowest().0 + weight.saturating_sub(150), HARDEST),
    };
    Rating(least.min(above - 1) / 10 * 10)
}

//! How marks are written in black and white.

use crate::content::Sign;
use crate::rules::Colour;
use crate::tutor::Mark;

pub(super) const LAST_MOVE: &str = "•";

pub(super) fn symbol(mark: Mark) -> String {
    match mark {
        Mark::Drawn(Sign::Triangle) => "△",
        Mark::Drawn(Sign::Square) => "□",
        Mark::Drawn(Sign::Circle) => "○",
        Mark::Drawn(Sign::Cross) => "✕",
        Mark::Drawn(label) => return label.to_string(),
        Mark::Focus => "▲",
        Mark::Liberty => "◇",
        Mark::Atari => "!",
        Mark::Eye => "◉",
        Mark::LargeEye => "◌",
        Mark::FalseEye => "ø",
        Mark::Ko => "◈",
        Mark::Forbidden => "#",
        Mark::Territory(Colour::Black) | Mark::Likely(Colour::Black) => "◼",
        Mark::Territory(Colour::White) | Mark::Likely(Colour::White) => "◻",
        Mark::Neutral => "~",
        Mark::Dead => "†",
        Mark::Captured => "∗",
        Mark::Path => "»",
        Mark::Better => "★",
        Mark::LetterA => "a",
        Mark::LetterB => "b",
        Mark::Selected => "✓",
        Mark::Wrong => "✗",
        Mark::Doubtful | Mark::Hint | Mark::Fate(_) => "?",
    }
    .into()
}

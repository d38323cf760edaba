//! Which texts need a translator.

use crate::content::{Owner, Wording};
use crate::words::Words;

/// Not a letter on the board, a number, or a title that the catalogue has.
pub(super) fn wanted(wording: &Wording) -> impl Iterator<Item = &(String, String)> {
    wording.texts.iter().filter(|(key, text)| {
        let is_title = matches!(wording.owner, Owner::Puzzle(_)) && key == "title";
        has_words(text) && !(is_title && Words::is_generated_title(text))
    })
}

pub(super) fn has_words(text: &str) -> bool {
    text.contains(|letter: char| letter.is_alphabetic() && !letter.is_ascii_uppercase())
}

//! Fitting text to lines and columns.

use textwrap::WordSeparator;
use textwrap::core::Word;
use unicode_script::{Script, UnicodeScript};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// With spaces after it, to fill so many columns of a terminal.
pub(crate) fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}

/// Where a line may start, by Unicode's rules, but never inside a Korean word.
pub(crate) fn line_breaks(text: &str) -> impl Iterator<Item = usize> {
    let is_korean = |letter: Option<char>| letter.is_some_and(|own| own.script() == Script::Hangul);
    let allowed = unicode_linebreak::linebreaks(text).map(|(at, _)| at);
    allowed.filter(move |&at| !sides(text, at).into_iter().all(is_korean))
}

fn sides(text: &str, at: usize) -> [Option<char>; 2] {
    [text[..at].chars().next_back(), text[at..].chars().next()]
}

/// Breaks at spaces, and beside the wide characters of scripts that have none.
/// The crate's own way with those would bring in a dozen crates of tables.
pub(crate) fn wrapping<'o>(columns: usize) -> textwrap::Options<'o> {
    fn words(text: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
        let is_wide = |letter: Option<char>| letter.and_then(|own| own.width()) == Some(2);
        let is_gap = move |&at: &usize| {
            let [before, after] = sides(text, at);
            // A number keeps its counter, and a point its particle.
            let ends_number = before.is_some_and(|own| own.is_ascii_digit());
            before == Some(' ')
                || after.is_none()
                || is_wide(before)
                || (is_wide(after) && !ends_number)
        };
        let word =
            |start: &mut usize, end| Some(Word::from(&text[std::mem::replace(start, end)..end]));
        Box::new(line_breaks(text).filter(is_gap).scan(0, word))
    }
    textwrap::Options::new(columns.max(1)).word_separator(WordSeparator::Custom(words))
}

#[cfg(test)]
mod tests {
    #[test]
    fn japanese_breaks_anywhere_but_before_a_stop_or_a_counter() {
        let lines = |text: &str, columns| textwrap::wrap(text, super::wrapping(columns)).join("|");
        assert_eq!(lines("黒は打ちます。白も", 12), "黒は打ちま|す。白も");
        assert_eq!(lines("コミは5.5目です", 10), "コミは|5.5目です");
        assert_eq!(lines("type 3/12 here", 7), "type|3/12|here");
    }
}

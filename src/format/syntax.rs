//! Names the usual causes of a file that is not TOML.

use crate::fault::{Flaw, Place};

/// A `"""` that is left open is closed by the start of the next, and the parser stumbles only there.
pub(super) fn unclosed_text(text: &str, error: usize) -> Option<usize> {
    let quotes: Vec<usize> = text[..error].match_indices("\"\"\"").map(|(at, _)| at).collect();
    let opens = |at: usize| text[..at].trim_end_matches(' ').ends_with('=');
    quotes
        .chunks(2)
        .find(|pair| pair.get(1).map_or(!text[pair[0] + 3..].contains("\"\"\""), |&end| opens(end)))
        .map(|pair| pair[0])
}

pub(super) fn syntax_flaw(message: &str, place: &Place) -> Flaw {
    let line = place.excerpt().concat();
    let value = line.split_once('=').map_or(line.as_str(), |(_, value)| value).trim();
    let is_curly = |letter: char| "“”„‘’«»".contains(letter);
    if value.starts_with(is_curly)
        || value.ends_with(is_curly)
        || place.excerpt()[1].contains(is_curly)
    {
        Flaw::new(
            "curly quotes cannot enclose a value",
            "type straight quotes (\"), and turn off smart quotes in your editor",
        )
    } else if place.excerpt()[1].contains('\u{A0}')
        || line.split('"').next().is_some_and(|key| key.contains('\u{A0}'))
    {
        Flaw::new("there is a no-break space outside quotes", "type an ordinary space in its place")
    } else if line.contains('\0') {
        Flaw::new("this looks like UTF-16 with no byte-order mark", "save the file as UTF-8")
    } else if line.trim_start().starts_with("```") {
        Flaw::new(
            "this is a Markdown code fence, not part of the file",
            "delete the lines of backticks at the top and the bottom",
        )
    } else if line.split('"').next().is_some_and(|key| key.contains('\u{3000}')) {
        Flaw::new(
            "there is a full-width space outside quotes",
            "type an ordinary space in its place",
        )
    } else if value.starts_with('"')
        && !value.starts_with("\"\"\"")
        && value.matches('"').count() > 2
    {
        Flaw::new(
            "a quote inside this text ends it early",
            "put the whole text between \"\"\" and \"\"\", or use single quotes inside it",
        )
    } else if ["yes", "no", "on", "off", "true", "false"].contains(&value.to_lowercase().as_str()) {
        Flaw::new(
            format!("`{value}` is not a value"),
            "write true or false in small letters, or put quotes round a word",
        )
    } else if message.contains("unquoted key") {
        Flaw::new(
            "a key with an accent, a space or a sign in it needs quotes",
            "put quotes round it, as in when = { \"Sí\" = \"Your words.\" }",
        )
    } else if message.contains("recurs") {
        Flaw::new("brackets are nested too deep here", "no key needs more than four levels")
    } else if message.contains("duplicate key") {
        Flaw::new(
            "this key is given twice",
            "delete one, or start a new [[step]] or [[puzzle]] between them",
        )
    } else {
        Flaw::new(
            format!("this is not valid TOML: {}", message.trim_end()),
            "write key = \"text\"; text of several lines goes between \"\"\" and \"\"\"",
        )
    }
}

//! Bytes, as editors save them, to text that is safe to show.

mod fitting;

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use unicode_normalization::UnicodeNormalization;

pub(crate) use self::fitting::{line_breaks, padded, wrapping};

/// The text of a file, with `\n` line ends. `Err` holds what could be read before the damage.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, String> {
    // UTF-8 hardly occurs by chance, so a file that has some is UTF-8 even if it is damaged.
    let is_utf8 = bytes.is_ascii() || bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
    // A Western domain settles a close call for Windows-1252, as format 1 has always done.
    let encoding = if is_utf8 { UTF_8 } else { likeliest_encoding(bytes, Some(b"fr")) };
    let (text, _, is_damaged) = encoding.decode(bytes);
    let text = with_unix_line_ends(text.trim_start_matches('\u{FEFF}'));
    match text.find('\u{FFFD}').filter(|_| is_damaged) {
        Some(damage) => Err(text[..damage].to_owned()),
        None => Ok(text),
    }
}

pub(crate) fn likeliest_encoding(bytes: &[u8], domain: Option<&[u8]>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(domain, Utf8Detection::Allow)
}

pub(crate) fn with_unix_line_ends(text: &str) -> String {
    let has_returns = memchr::memchr(b'\r', text.as_bytes()).is_some();
    if has_returns { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() }
}

/// One line of text, with nothing left in it that a terminal would act on.
pub(crate) fn printable(text: &str) -> String {
    // All that is changed below is a control in ASCII, or starts with one of these bytes.
    if text.bytes().all(|byte| !matches!(byte, ..b' ' | 0x7F | 0xC2 | 0xE2)) {
        return text.into();
    }
    let harmless = |letter: char| match letter {
        '\t' | '\n' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => '\u{FFFD}',
        _ if letter.is_control() => '\u{FFFD}',
        _ => letter,
    };
    text.chars().map(harmless).collect()
}

/// Printable paragraphs, one to a line. In the file, a blank line parts them.
pub(crate) fn paragraphs(text: &str) -> String {
    if !text.contains('\n') {
        return printable(text.trim());
    }
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let filled = lines.split(|line| line.is_empty()).filter(|paragraph| !paragraph.is_empty());
    filled.map(|paragraph| printable(&paragraph.join(" "))).collect::<Vec<_>>().join("\n")
}

/// FNV-1a, which unlike the standard library's hash is the same in every release.
pub(crate) fn stable_hash(bytes: impl IntoIterator<Item = u8>) -> u32 {
    bytes
        .into_iter()
        .fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// With full-width letters and digits as their usual selves, and each accent joined to its letter.
pub(crate) fn narrow(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    text.nfc().map(narrow_letter).collect()
}

pub(crate) fn narrow_letter(letter: char) -> char {
    match letter {
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(letter) - 0xFEE0).unwrap_or(letter),
        '\u{3000}' => ' ',
        '、' => ',',
        _ => letter,
    }
}

/// What is left of a word when case, width and accents do not count. The voicing of kana is no accent.
pub(crate) fn bare(text: &str) -> String {
    let is_accent = |letter: &char| ('\u{300}'..='\u{36F}').contains(letter);
    text.nfkd().filter(|letter| !is_accent(letter)).flat_map(char::to_lowercase).collect()
}

//! Bytes, as editors save them, to text that is safe to show.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text of a file, with `\n` line ends. `Err` holds what could be read before the damage.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, String> {
    if let Some(start) = foreign_text(bytes) {
        return Err(with_unix_line_ends(&WINDOWS_1252.decode(&bytes[..start]).0));
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = with_unix_line_ends(text.trim_start_matches('\u{FEFF}'));
    match text.find('\u{FFFD}').filter(|_| is_damaged) {
        Some(damage) => Err(text[..damage].to_owned()),
        None => Ok(text),
    }
}

pub(super) fn with_unix_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Where text in some other legacy encoding starts, if the file has any. Read as Windows-1252, it would be garbled.
fn foreign_text(bytes: &[u8]) -> Option<usize> {
    (Encoding::for_bom(bytes).is_none() && guess(bytes) == WINDOWS_1252).then_some(())?;
    let run = bytes.windows(4).position(|run| {
        run[0] >= 0x80 && run.iter().filter(|&&byte| byte >= 0x80 && byte != 0xA0).count() >= 3
    })?;
    (likeliest_encoding(bytes) != WINDOWS_1252).then_some(run)
}

pub(super) fn likeliest_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, chardetng::Utf8Detection::Allow)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let zeros =
        |start: usize| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    // Valid multi-byte UTF-8 hardly occurs by chance, so a file with some is UTF-8, though damaged.
    let has_utf8 = || bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
    if zeros(1) * 8 > bytes.len() {
        UTF_16LE
    } else if zeros(0) * 8 > bytes.len() {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() || has_utf8() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

/// One line of text, with nothing left in it that a terminal would act on.
pub(crate) fn printable(text: &str) -> String {
    let harmless = |letter: char| match letter {
        '\t' | '\n' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => '\u{FFFD}',
        _ if letter.is_control() => '\u{FFFD}',
        _ => letter,
    };
    text.chars().map(harmless).collect()
}

/// Printable paragraphs, one to a line. In the file, a blank line parts them.
pub(super) fn paragraphs(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let filled = lines.split(|line| line.is_empty()).filter(|paragraph| !paragraph.is_empty());
    filled.map(|paragraph| printable(&paragraph.join(" "))).collect::<Vec<_>>().join("\n")
}

//! An SGF file's bytes as trees, and places in its text.

use std::cmp::Reverse;
use std::sync::Arc;

use encoding_rs::{BIG5, EUC_KR, Encoding, GB18030, GBK, SHIFT_JIS};

use super::dialect;
use super::grammar::{self, Tree};
use crate::fault::{Fault, Place, Source};
use crate::text::{decode, likeliest_encoding, with_unix_line_ends};

pub(super) fn located(source: &Arc<Source>, (flaw, offset): grammar::Error) -> Fault {
    flaw.at(&Place::new(source, offset..offset + 1))
}

/// Every game of a file, in plain FF[4] whatever its dialect. There is at least one.
pub(super) fn read(file: &str, bytes: &[u8]) -> Result<(Arc<Source>, Vec<Tree>), Fault> {
    let (text, note) = text_of(bytes);
    let source = Source::new(file, text);
    let mut trees = grammar::parse(&source.text).map_err(|error| located(&source, error))?;
    trees[0].notes.extend(note);
    trees.iter_mut().for_each(dialect::mend);
    Ok((source, trees))
}

/// A byte-order mark decides, then valid UTF-8, then the `CA` property, and failing those a guess.
/// With the text comes a note, if there is anything to say of it.
fn text_of(bytes: &[u8]) -> (String, Option<String>) {
    let is_unicode = Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok();
    if let Some(text) = is_unicode.then(|| decode(bytes).ok()).flatten() {
        return (text, None);
    }
    let label = bytes
        .windows(3)
        .position(|window| window == b"CA[")
        .and_then(|at| bytes[at + 3..].split(|&byte| byte == b']').next());
    // A label that can be read as ASCII is not in UTF-16, whatever it says.
    let encoding = label
        .and_then(Encoding::for_label_no_replacement)
        .filter(|encoding| encoding.is_ascii_compatible())
        .unwrap_or_else(|| likeliest_encoding(bytes, None));
    let (name, (text, _, is_damaged)) = (encoding.name(), encoding.decode(bytes));
    let text = with_unix_line_ends(&text);
    let mended = without_inner_escapes(bytes, encoding)
        .map(|bytes| with_unix_line_ends(&encoding.decode(&bytes).0))
        .filter(|mended| soundness(mended) > soundness(&text));
    if let Some(mended) = mended {
        let note = format!("The {name} text is escaped byte by byte, and is read that way.");
        return (mended, Some(note));
    }
    let damage = format!("Some of the text is not {name}, and shows as \u{FFFD}. Check CA.");
    (text, is_damaged.then_some(damage))
}

/// In these encodings a letter's second byte may be that of `\` or `]`, and a writer that works on
/// bytes escapes it. `None` if the file cannot have been written so, or if it makes no difference.
fn without_inner_escapes(bytes: &[u8], encoding: &'static Encoding) -> Option<Vec<u8>> {
    [SHIFT_JIS, GBK, GB18030, BIG5, EUC_KR].contains(&encoding).then_some(())?;
    let starts_pair =
        |byte: u8| byte > 0x80 && !(encoding == SHIFT_JIS && matches!(byte, 0xA0..0xE0));
    let (mut plain, mut rest) = (Vec::with_capacity(bytes.len()), bytes.iter().copied());
    while let Some(byte) = rest.next() {
        plain.push(byte);
        if starts_pair(byte) {
            plain.push(match rest.next()? {
                b'\\' => rest.next().filter(|second| b"\\]".contains(second))?,
                b']' => return None,
                second => second,
            });
        }
    }
    (plain.len() < bytes.len()).then_some(plain)
}

/// A misread escape swallows the properties after it, or else ends its value too soon.
fn soundness(text: &str) -> Option<(usize, Reverse<usize>)> {
    let trees = grammar::parse(text).ok()?;
    let properties = trees.iter().flat_map(|tree| &tree.nodes).map(|node| node.properties.len());
    Some((properties.sum(), Reverse(trees.iter().map(|tree| tree.notes.len()).sum())))
}

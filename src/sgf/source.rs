//! The text of an SGF file, and places in it.

use std::sync::Arc;

use encoding_rs::Encoding;

use super::grammar;
use crate::fault::{Fault, Place, Source};
use crate::text::{decode, likeliest_encoding, with_unix_line_ends};

pub(super) fn located(source: &Arc<Source>, (flaw, offset): grammar::Error) -> Fault {
    flaw.at(&Place::new(source, offset..offset + 1))
}

/// A byte-order mark decides, then valid UTF-8, then the `CA` property, and failing those a guess.
pub(super) fn text_of(bytes: &[u8]) -> String {
    let is_unicode = Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok();
    if let Some(text) = is_unicode.then(|| decode(bytes).ok()).flatten() {
        return text;
    }
    let label = bytes
        .windows(3)
        .position(|window| window == b"CA[")
        .and_then(|at| bytes[at + 3..].split(|&byte| byte == b']').next());
    let encoding = label
        .and_then(Encoding::for_label_no_replacement)
        .unwrap_or_else(|| likeliest_encoding(bytes, None));
    with_unix_line_ends(&encoding.decode(bytes).0)
}

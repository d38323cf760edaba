//! The fonts of a document: ours, and then those that it is lent.

use std::sync::Arc;

use krilla::Data;
use krilla::text::{Font, Tag};
use rustybuzz::ttf_parser;

/// A variable font may start out as thin as a hair.
const WEIGHT_AXIS: &[u8; 4] = b"wght";
const REGULAR: f32 = 400.0;

/// One font of a file, which may hold several.
#[derive(Clone)]
pub(crate) struct FontFile {
    pub bytes: Arc<Vec<u8>>,
    pub index: u32,
}

pub(super) struct Typeface<'f> {
    pub shaper: rustybuzz::Face<'f>,
    pub embedded: Font,
}

impl<'f> Typeface<'f> {
    /// The regular and the bold.
    pub(super) fn ours() -> Option<[Self; 2]> {
        let read = |bytes: &'static [u8]| Self::read(bytes, bytes.into(), 0);
        Some([read(dejavu::sans::regular())?, read(dejavu::sans::bold())?])
    }

    pub(super) fn lent(file: &'f FontFile) -> Option<Self> {
        Self::read(&file.bytes, file.bytes.clone().into(), file.index)
    }

    fn read(bytes: &'f [u8], data: Data, index: u32) -> Option<Self> {
        let mut shaper = rustybuzz::Face::from_slice(bytes, index)?;
        shaper.set_variation(ttf_parser::Tag::from_bytes(WEIGHT_AXIS), REGULAR);
        let weight = shaper.is_variable().then_some((Tag::new(WEIGHT_AXIS), REGULAR));
        Some(Self { embedded: Font::new_variable(data, index, weight.as_slice())?, shaper })
    }

    pub(super) fn has(&self, letter: char) -> bool {
        is_blank(letter) || draws(&self.shaper, letter)
    }
}

impl FontFile {
    pub(crate) fn is_readable(&self) -> bool {
        Typeface::lent(self).is_some()
    }
}

/// Whether the font has a shape for the letter. A bitmap, as of most emoji, cannot be printed.
pub(crate) fn draws(font: &ttf_parser::Face, letter: char) -> bool {
    font.glyph_index(letter).is_some_and(|glyph| {
        glyph.0 != 0 && (font.is_color_glyph(glyph) || font.glyph_bounding_box(glyph).is_some())
    })
}

/// Spaces, joiners, marks of direction and selectors of variants, which need no shape.
const fn is_blank(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{FEFF}')
        || matches!(letter, '\u{180B}'..='\u{180F}' | '\u{200B}'..='\u{200F}')
        || matches!(letter, '\u{2060}'..='\u{206F}' | '\u{FE00}'..='\u{FE0F}')
        || matches!(letter, '\u{E0000}'..='\u{E0FFF}')
}

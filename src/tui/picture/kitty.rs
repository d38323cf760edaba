//! Kitty's graphics protocol, by placing each picture at the cursor.
//!
//! ratatui-image uses placeholder characters, which kitty before 0.28 and Konsole print as boxes.

use std::num::NonZeroU16;

use ratatui::buffer::{Buffer, CellDiffOption};
use ratatui::layout::Rect;

/// Kitty keeps a picture by its number, and a new one replaces it, so reusing a few bounds its memory.
const FIRST_ID: usize = 0x2E_7E00;
/// The protocol takes up to 4,096 characters at a time.
const CHUNK_BYTES: usize = 3_072;

/// Shows the nth picture, of RGBA pixels.
pub(super) fn place(nth: usize, pixels: &[u8], width: u32, height: u32) -> String {
    let (id, chunks) = (FIRST_ID + nth, pixels.len().div_ceil(CHUNK_BYTES));
    let keys = format!("a=T,f=32,s={width},v={height},i={id},p=1,C=1,");
    let command = |(index, chunk): (usize, &[u8])| {
        let (keys, more) = (if index == 0 { &keys } else { "" }, u8::from(index + 1 < chunks));
        format!("\x1b_G{keys}q=2,m={more};{}\x1b\\", base64_simd::STANDARD.encode_to_string(chunk))
    };
    pixels.chunks(CHUNK_BYTES).enumerate().map(command).collect()
}

/// Text that is written over a picture does not remove it.
pub(super) fn delete(nth: usize) -> String {
    format!("\x1b_Ga=d,d=I,i={},q=2\x1b\\", FIRST_ID + nth)
}

/// The first cell carries the command, and nothing is sent for the rest.
pub(super) fn render(command: &str, area: Rect, buffer: &mut Buffer) {
    for position in area.positions() {
        buffer[position].set_diff_option(CellDiffOption::Skip);
    }
    let carrier = &mut buffer[area.as_position()];
    carrier
        .set_symbol(&format!("{command} "))
        .set_diff_option(CellDiffOption::ForcedWidth(NonZeroU16::MIN));
}

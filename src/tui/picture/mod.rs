//! The board as a real picture, laid over the text board in terminals that can show one.

mod kitty;
mod paint;
mod support;
#[cfg(test)]
mod tests;

use image::{DynamicImage, RgbaImage};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;
use ratatui_image::Image;
use ratatui_image::protocol::{Protocol, iterm2::Iterm2, sixel::Sixel};

pub(super) use support::{Graphics, cell_pixels, from_environment, listen_for_graphics};

use super::board::Drawn;
use crate::app::Contrast;
use paint::Easel;

/// All that the picture depends on.
#[derive(Clone, PartialEq)]
struct Subject {
    board: Drawn,
    graphics: Graphics,
    cell: Size,
    contrast: Contrast,
}

/// One row of the board. A move or the cursor changes few, and only those are sent again.
struct Strip {
    area: Rect,
    pixels: Vec<u8>,
    encoded: Encoded,
}

enum Encoded {
    Inline(Protocol),
    Kitty(String),
}

#[derive(Default)]
pub(super) struct Projector {
    subject: Option<Subject>,
    easel: Easel,
    strips: Vec<Strip>,
    /// How many pictures a terminal holds by kitty's protocol.
    placed: usize,
}

impl Projector {
    /// If the picture cannot be made, the text board stays.
    pub(super) fn show(
        &mut self,
        board: &Drawn,
        graphics: Graphics,
        cell: Size,
        contrast: Contrast,
        buffer: &mut Buffer,
    ) {
        let subject = Subject { board: board.clone(), graphics, cell, contrast };
        if self.subject.as_ref() != Some(&subject) {
            let mut old = std::mem::take(&mut self.strips);
            old.retain(|_| self.subject.as_ref().is_some_and(|last| last.graphics == graphics));
            self.strips = self.cut(&subject, old).unwrap_or_default();
            self.subject = Some(subject);
        }
        for strip in self
            .strips
            .iter()
            .filter(|strip| buffer.area.union(strip.area) == buffer.area)
            .collect::<Vec<_>>()
        {
            strip.area.positions().for_each(|position| buffer[position].reset());
            match &strip.encoded {
                Encoded::Inline(protocol) => Image::new(protocol).render(strip.area, buffer),
                Encoded::Kitty(command) => kitty::render(command, strip.area, buffer),
            }
        }
    }

    /// For when the terminal has been cleared, or shows something else.
    pub(super) fn forget(&mut self) {
        (self.subject, self.strips) = (None, Vec::new());
    }

    /// What to send after a frame, to take away the pictures that it no longer has.
    pub(super) fn clear_leftovers(&mut self) -> String {
        let now =
            self.strips.iter().filter(|strip| matches!(strip.encoded, Encoded::Kitty(_))).count();
        (now..std::mem::replace(&mut self.placed, now)).map(kitty::delete).collect()
    }

    fn cut(&mut self, subject: &Subject, old: Vec<Strip>) -> Option<Vec<Strip>> {
        let picture = self.easel.paint(&subject.board, subject.cell, subject.contrast)?;
        let (mut old, mut rest) = (old.into_iter(), picture.data());
        let strip = |(nth, area): (usize, Rect)| {
            let height = u32::from(area.height) * u32::from(subject.cell.height);
            let pixels = rest.split_off(..(picture.width() * height * 4) as usize)?;
            if let Some(same) = old.next().filter(|old| old.area == area && old.pixels == pixels) {
                return Some(same);
            }
            let image = RgbaImage::from_raw(picture.width(), height, pixels.to_vec())?;
            Some(Strip {
                area,
                pixels: pixels.to_vec(),
                encoded: encode(image.into(), area.as_size(), nth, subject.graphics)?,
            })
        };
        subject.board.geometry.strips().enumerate().map(strip).collect()
    }
}

fn encode(image: DynamicImage, size: Size, nth: usize, graphics: Graphics) -> Option<Encoded> {
    Some(match graphics {
        Graphics::Kitty => {
            Encoded::Kitty(kitty::place(nth, image.as_bytes(), image.width(), image.height()))
        }
        Graphics::Iterm2 => {
            Encoded::Inline(Protocol::ITerm2(Iterm2::new(image, size, false).ok()?))
        }
        Graphics::Sixel => {
            // The picture is opaque, so the erasing that comes before it would only flicker.
            let mut sixel = Sixel::new(image, size, false).ok()?;
            sixel.data.drain(..sixel.data.find("\x1bP")?);
            Encoded::Inline(Protocol::Sixel(sixel))
        }
    })
}

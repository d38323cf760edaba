//! Takes the terminal over, draws on it, and gives it back however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::panic;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{
    BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
    disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute, queue};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::picture::{Graphics, Projector, cell_pixels};
use super::runtime::Program;
use super::{Look, contrast};
use crate::progress::{BoardStyle, Contrast};

/// Holds a whole frame, so that it reaches the terminal in one write.
const FRAME_BYTES: usize = 1 << 16;

pub(super) struct Screen {
    terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    /// What the terminal is known to show.
    pub graphics: Option<Graphics>,
    projector: Projector,
}

impl Screen {
    pub(super) fn take() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let screen = Self {
            graphics: None,
            projector: Projector::default(),
            terminal: Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(
                FRAME_BYTES,
                io::stdout(),
            )))?,
        };
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        Ok(screen)
    }

    /// The frame goes out as one update. A picture is laid over the board if the terminal can show it.
    pub(super) fn show(&mut self, program: &mut impl Program) -> io::Result<()> {
        let (settings, look) = (program.settings(), program.look());
        let graphics = match settings.board {
            _ if look != Look::Unicode => None,
            BoardStyle::Auto => self.graphics,
            BoardStyle::Text | BoardStyle::Ascii => None,
            BoardStyle::Sixel => Some(Graphics::Sixel),
            BoardStyle::Kitty => Some(Graphics::Kitty),
            BoardStyle::Iterm2 => Some(Graphics::Iterm2),
        };
        let graphics = graphics.and_then(|graphics| Some((graphics, cell_pixels()?)));
        if graphics.is_some() {
            queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        }
        self.terminal.draw(|frame| {
            let buffer = frame.buffer_mut();
            program.draw(buffer);
            if settings.contrast == Contrast::High && look != Look::Monochrome {
                contrast::heighten(buffer);
            }
            match program.hits().picture.as_ref().zip(graphics) {
                Some((board, (graphics, cell))) => {
                    self.projector.show(board, graphics, cell, settings.contrast, buffer)
                }
                None => self.projector.forget(),
            }
        })?;
        graphics.map_or(Ok(()), |_| execute!(self.terminal.backend_mut(), EndSynchronizedUpdate))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    // Leaving the alternate screen twice would move the cursor back over a panic's message.
    if crossterm::terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = disable_raw_mode();
    }
}

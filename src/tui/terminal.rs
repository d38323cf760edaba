//! Takes the terminal over, draws on it, and gives it back however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::panic;

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::Print;
use crossterm::terminal::{
    BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute, queue};
use ratatui::backend::CrosstermBackend;

use super::contrast;
use super::look::Look;
use super::picture::{Graphics, Projector, cell_pixels};
use super::program::Program;
use crate::app::{BoardStyle, Contrast};

/// Holds a whole frame, so that it reaches the terminal in one write.
const FRAME_BYTES: usize = 1 << 16;

pub(super) struct Terminal {
    /// Dropping it would panic if the terminal had been closed, and `restore` does all that it would.
    terminal: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    /// What the terminal is known to show.
    pub graphics: Option<Graphics>,
    projector: Projector,
}

impl Terminal {
    pub(super) fn take() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let output = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let terminal = ManuallyDrop::new(ratatui::Terminal::new(output)?);
        let taken = Self { terminal, graphics: None, projector: Projector::default() };
        enter().map(|()| taken)
    }

    /// Gives the terminal back for as long as `away` takes.
    #[cfg(unix)]
    pub(super) fn lend(&mut self, away: impl FnOnce()) -> io::Result<()> {
        restore();
        away();
        self.retake()
    }

    /// For when a shell has had the terminal, and may have changed anything.
    #[cfg(unix)]
    pub(super) fn retake(&mut self) -> io::Result<()> {
        restore();
        enter()?;
        self.projector.forget();
        // The alternate screen is blank, so the next frame must be drawn against a blank one.
        self.terminal.swap_buffers();
        Ok(())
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
            let board = program.draw(buffer);
            if settings.contrast == Contrast::High && look != Look::Monochrome {
                contrast::heighten(buffer);
            }
            match board.as_ref().zip(graphics) {
                Some((board, (graphics, cell))) => {
                    self.projector.show(board, graphics, cell, settings.contrast, buffer)
                }
                None => self.projector.forget(),
            }
        })?;
        execute!(self.terminal.backend_mut(), Print(self.projector.clear_leftovers()))?;
        graphics.map_or(Ok(()), |_| execute!(self.terminal.backend_mut(), EndSynchronizedUpdate))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn enter() -> io::Result<()> {
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture)?;
    // An old Windows console has no such mode.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

fn restore() {
    // Leaving the alternate screen twice would move the cursor back over a panic's message.
    if crossterm::terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = disable_raw_mode();
    }
}

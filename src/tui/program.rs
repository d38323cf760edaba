//! What the event loop runs: the learner's screens, or the editor.

use std::time::Duration;

use crossterm::event::Event;
use ratatui::buffer::Buffer;

use super::board::Drawn;
use super::look::Look;
use crate::app::Settings;

/// Work for the second thread.
pub(super) type Job<News> = Box<dyn FnOnce() -> News + Send>;

pub(super) trait Program {
    /// What comes from its other threads.
    type News: Send + 'static;

    fn handle(&mut self, event: Event);
    fn receive(&mut self, news: Self::News);
    fn take_job(&mut self) -> Option<Job<Self::News>>;

    /// Work that nothing waits for.
    fn take_background_work(&mut self) -> Option<Job<()>> {
        None
    }

    /// Ends it with no questions, as when the terminal has gone.
    fn end(&mut self);
    fn has_ended(&self) -> bool;

    /// Returns the board that is in view.
    fn draw(&mut self, buffer: &mut Buffer) -> Option<Drawn>;
    fn look(&self) -> Look;
    fn settings(&self) -> Settings;

    fn wants_frame(&self) -> bool {
        true
    }

    /// How long from now it wants a `tick`.
    fn tick_in(&self) -> Option<Duration> {
        None
    }

    fn tick(&mut self) {}
}

//! The application on the screen.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::board::Drawn;
use super::canvas::Canvas;
use super::draw::{Scrolls, draw};
use super::hits::{Hit, Hits};
use super::keys::{is_control, key};
use super::look::Look;
use super::program::{Job, Program};
use super::runtime::drive;
use crate::app::{App, Done, Input, Key, Phase, Screen, Settings};
use crate::loading::Files;
use crate::store::Watch;

pub(crate) fn run(app: App, look: Look) -> io::Result<()> {
    drive(Learning::new(app, look), std::iter::empty())
}

/// The learner's view of whatever `watch` finds, each time it is saved.
pub(crate) fn preview(mut app: App, mut watch: Watch, look: Look) -> io::Result<()> {
    app.preview(watch.next_save());
    drive(Learning::new(app, look), std::iter::repeat_with(move || News::Saved(watch.next_save())))
}

pub(super) enum News {
    Done(Done),
    Saved(Files),
}

pub(super) struct Learning {
    app: App,
    pub screen: Screen,
    /// When the screen was taken.
    taken: Instant,
    /// As the environment has it, before the settings.
    look: Look,
    scrolls: Scrolls,
    pub hits: Hits,
}

impl Learning {
    pub(super) fn new(app: App, look: Look) -> Self {
        Self {
            screen: app.screen(),
            taken: Instant::now(),
            app,
            look,
            scrolls: Scrolls::default(),
            hits: Hits::default(),
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut App)) {
        change(&mut self.app);
        (self.screen, self.taken) = (self.app.screen(), Instant::now());
    }

    fn pointing(&self, mouse: MouseEvent) -> Option<Input> {
        Some(match (mouse.kind, self.hits.at(Position::new(mouse.column, mouse.row))) {
            (MouseEventKind::Down(MouseButton::Left), hit) => match hit? {
                Hit::Act(action) => Input::Act(action),
                Hit::Key(key) => Input::Key(key),
                Hit::Choose(index) => Input::Choose(index),
                Hit::Point(point) => Input::Touch(point),
            },
            (MouseEventKind::ScrollUp, _) => Input::Key(Key::PageUp),
            (MouseEventKind::ScrollDown, _) => Input::Key(Key::PageDown),
            (MouseEventKind::Moved, Some(Hit::Point(point))) => Input::Hover(point),
            (MouseEventKind::Moved, Some(Hit::Choose(index))) => Input::Highlight(index),
            (MouseEventKind::Drag(MouseButton::Left), Some(Hit::Point(point))) => {
                Input::Drag(point)
            }
            _ => return None,
        })
    }
}

impl Program for Learning {
    type News = News;

    fn handle(&mut self, event: Event) {
        let input = match event {
            _ if is_control(&event, 'c') => Some(Input::Quit),
            Event::Paste(text) => Some(Input::Paste(text)),
            Event::Mouse(mouse) => self.pointing(mouse),
            _ => key(&event).map(Input::Key),
        };
        match input {
            Some(Input::Key(key)) if self.scrolls.scroll(key, &self.screen) => {}
            Some(input) => self.change(|app| app.send(input)),
            None => {}
        }
    }

    fn receive(&mut self, news: News) {
        self.change(|app| match news {
            News::Done(done) => app.finish(done),
            News::Saved(files) => app.preview(files),
        });
    }

    fn take_job(&mut self) -> Option<Job<News>> {
        let job = self.app.take_job()?;
        Some(Box::new(|| News::Done(job.run())))
    }

    fn take_background_work(&mut self) -> Option<Job<()>> {
        Some(Box::new(self.app.take_background_work()?))
    }

    fn end(&mut self) {
        self.change(|app| app.send(Input::Quit));
    }

    fn has_ended(&self) -> bool {
        self.screen.phase == Phase::Ended
    }

    fn draw(&mut self, buffer: &mut Buffer) -> Option<Drawn> {
        let mut canvas =
            Canvas { buffer, hits: Hits::default(), look: self.look(), words: self.app.words() };
        draw(&self.screen, &mut self.scrolls, &mut canvas);
        self.hits = canvas.hits;
        self.hits.picture.take()
    }

    fn look(&self) -> Look {
        self.look.under(self.screen.settings.board)
    }

    fn settings(&self) -> Settings {
        self.screen.settings
    }

    fn wants_frame(&self) -> bool {
        self.screen.phase != Phase::Busy
    }

    fn tick_in(&self) -> Option<Duration> {
        Some(Duration::from_millis(self.screen.tick_in?).saturating_sub(self.taken.elapsed()))
    }

    fn tick(&mut self) {
        self.change(|app| app.send(Input::Tick));
    }
}

//! The state of the whole screen, and how each event changes it.

mod input;
mod opening;

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::buffer::Buffer;

use super::action::Action;
use super::hits::Hits;
use super::menu::{Menu, Page};
use super::overlay::Overlay;
use super::runtime::{Job, Message, Program};
use super::study::Study;
use super::{Look, draw};
use crate::content::Library;
use crate::fault::Fault;
use crate::progress::{Occupation, Opening, Progress, Settings, Sitting};
use crate::tutor::Command;
use input::position;

/// A search that takes longer than this is announced, and can be stopped.
const PATIENCE: Duration = Duration::from_millis(120);

/// What to show first.
pub(crate) enum Start {
    Home,
    Sit(Occupation),
    Open(Box<Opening>),
}

/// The tutor's thread takes the sitting along, and brings it back.
pub(super) struct Worked {
    sitting: Sitting,
    /// `None` when the sitting has just been opened.
    command: Option<Command>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tutor {
    Idle,
    Busy,
    /// Busy for long enough to say so.
    Thinking,
    /// The opponent is choosing a move. The screen stays as it is, and keys wait their turn.
    Replying,
}

pub(super) struct App {
    pub library: Library,
    pub progress: Progress,
    /// As the environment has it, before the settings.
    look: Look,
    settings: Settings,
    pub menu: Menu,
    /// When there is one, it covers the menu.
    pub study: Option<Study>,
    pub overlay: Option<Overlay>,
    pub hits: Hits,
    sitting: Option<Sitting>,
    /// What "go on" opens when the sitting ends.
    following: Option<Occupation>,
    /// A practice that has been left for the lesson that it offered.
    interrupted: Option<Sitting>,
    tutor: Tutor,
    stop: Arc<AtomicBool>,
    typed_ahead: VecDeque<Event>,
    job: Option<Job>,
    timer: Option<Duration>,
    has_quit: bool,
    is_preview: bool,
    /// A preview has shown its file at least once.
    has_previewed: bool,
    /// A save that came while the tutor was at work.
    reloaded: Option<Library>,
    /// The built-in content, while a course is open in its place.
    shelved: Option<Library>,
}

impl App {
    pub(super) fn new(library: Library, progress: Progress, start: Start, look: Look) -> Self {
        let (settings, notice) = Settings::load(&progress.profile);
        let mut menu = Menu::new(Page::Home, &library, &progress);
        menu.notice = notice;
        let mut app = Self {
            menu,
            settings,
            library,
            progress,
            look,
            study: None,
            overlay: None,
            hits: Hits::default(),
            sitting: None,
            interrupted: None,
            following: None,
            tutor: Tutor::Idle,
            stop: Arc::default(),
            typed_ahead: VecDeque::new(),
            job: None,
            timer: None,
            has_quit: false,
            is_preview: false,
            has_previewed: false,
            reloaded: None,
            shelved: None,
        };
        match start {
            Start::Home => {}
            Start::Sit(occupation) => app.sit(occupation, None),
            Start::Open(opening) => app.begin(*opening),
        }
        app
    }

    /// Empty until the first `Message::Reloaded`.
    pub(super) fn previewing(look: Look, settings: Settings) -> Self {
        Self {
            is_preview: true,
            settings,
            ..Self::new(Library::default(), Progress::unrecorded(), Start::Home, look)
        }
    }

    /// The errors that stand in place of the screen, in a preview.
    pub(super) fn errors(&self) -> Vec<&Fault> {
        self.library.faults.iter().filter(|fault| self.is_preview && fault.is_error()).collect()
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.tutor == Tutor::Thinking
    }

    fn send(&mut self, command: Command) {
        if let Some(mut sitting) = self.sitting.take() {
            sitting.prepare(command, &self.progress, &self.library);
            self.work(Some(command), move || {
                sitting.handle(command);
                sitting
            });
            if command == Command::Think {
                (self.tutor, self.timer) = (Tutor::Replying, None);
            }
        }
    }

    fn work(&mut self, command: Option<Command>, task: impl FnOnce() -> Sitting + Send + 'static) {
        self.stop.store(false, Ordering::Relaxed);
        (self.tutor, self.timer) = (Tutor::Busy, Some(PATIENCE));
        self.job =
            Some(Box::new(move || Message::Worked(Box::new(Worked { sitting: task(), command }))));
    }

    fn take_back(&mut self, Worked { mut sitting, command }: Worked) {
        let view = sitting.settle(&mut self.progress, &self.library);
        let is_rivals_turn = view.allows(Command::Think);
        match (command, &mut self.study) {
            (Some(command), Some(study)) => study.show(view, command),
            _ => self.study = Some(Study::new(view)),
        }
        (self.sitting, self.tutor) = (Some(sitting), Tutor::Idle);
        self.timer =
            self.study.as_mut().and_then(|study| study.frame_time(self.settings.animation));
        if is_rivals_turn {
            self.send(Command::Think);
        }
    }
}

impl Program for App {
    fn update(&mut self, message: Message) {
        match message {
            Message::Quit => self.has_quit = true,
            Message::Timer if self.tutor == Tutor::Idle => {
                self.timer =
                    self.study.as_mut().and_then(|study| study.next_frame(self.settings.animation))
            }
            Message::Timer if self.tutor == Tutor::Replying => {}
            Message::Timer => self.tutor = Tutor::Thinking,
            Message::Reloaded(library) => self.reloaded = Some(*library),
            Message::Surveyed(_) | Message::Sixel => {}
            Message::Worked(worked) => self.take_back(*worked),
            Message::Terminal(Event::Key(key)) if key.kind == KeyEventKind::Release => {}
            Message::Terminal(Event::Key(KeyEvent {
                code: KeyCode::Char('c'),
                modifiers: KeyModifiers::CONTROL,
                ..
            })) => self.has_quit = true,
            Message::Terminal(event) if self.is_thinking() => {
                let clicked = event
                    .as_mouse_event()
                    .filter(|mouse| mouse.kind == MouseEventKind::Down(MouseButton::Left))
                    .and_then(|mouse| self.hits.at(position(mouse)));
                if event.as_key_event().is_some_and(|key| key.code == KeyCode::Esc)
                    || clicked == Some(Action::Leave)
                {
                    self.stop.store(true, Ordering::Relaxed);
                }
            }
            Message::Terminal(Event::Key(key))
                if self.tutor == Tutor::Replying
                    && self.typed_ahead.is_empty()
                    && self.offered(key.code) == Some(Action::Quit) =>
            {
                self.has_quit = true
            }
            Message::Terminal(Event::Key(key))
                if self.tutor == Tutor::Replying && key.code == KeyCode::Esc =>
            {
                self.stop.store(true, Ordering::Relaxed)
            }
            Message::Terminal(event) => self.typed_ahead.push_back(event),
        }
        if let Some(library) = self.reloaded.take_if(|_| self.tutor == Tutor::Idle) {
            self.reload(library);
        }
        while self.tutor == Tutor::Idle && !self.has_quit {
            match self.typed_ahead.pop_front() {
                Some(Event::Key(key)) => self.press(key),
                Some(Event::Mouse(mouse)) => self.point(mouse),
                Some(_) => {}
                None => break,
            }
        }
    }

    fn draw(&mut self, buffer: &mut Buffer) {
        draw::draw(self, buffer);
    }

    fn hits(&self) -> &Hits {
        &self.hits
    }

    fn look(&self) -> Look {
        self.look.under(self.settings.board)
    }

    fn settings(&self) -> Settings {
        self.settings
    }

    fn take_job(&mut self) -> Option<Job> {
        self.job.take()
    }

    fn has_quit(&self) -> bool {
        self.has_quit
    }

    fn take_timer(&mut self) -> Option<Duration> {
        self.timer.take()
    }

    /// A frame drawn while the tutor is briefly busy would only flicker.
    fn wants_frame(&self) -> bool {
        self.tutor != Tutor::Busy
    }
}

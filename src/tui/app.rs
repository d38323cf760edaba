//! The state of the whole screen, and how each event changes it.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::Look;
use super::action::{Action, Direction, Offer, offers};
use super::hits::Hits;
use super::menu::{Menu, Target};
use super::overlay::Overlay;
use super::study::Study;
use crate::content::Library;
use crate::progress::Progress;
use crate::solver::Limits;
use crate::tutor::{Command, Item, Session, StepDone, View};

/// A search that takes longer than this is announced, and can be stopped.
const PATIENCE: Duration = Duration::from_millis(120);

/// What to show first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    Home,
    NextLesson,
    Lesson(usize),
    Puzzles(Option<usize>),
}

pub(super) enum Message {
    Terminal(Event),
    Timer,
    Worked(Box<Worked>),
    Quit,
}

/// Work for the tutor's thread. It takes the session along, and brings it back.
pub(super) type Job = Box<dyn FnOnce() -> Worked + Send>;

pub(super) struct Worked {
    session: Session,
    view: View,
    /// `None` when the session has just been opened.
    command: Option<Command>,
    done: Option<StepDone>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tutor {
    Idle,
    Busy,
    /// Busy for long enough to say so.
    Thinking,
}

pub(super) struct App {
    pub library: Library,
    pub progress: Progress,
    pub look: Look,
    pub menu: Menu,
    /// When there is one, it covers the menu.
    pub study: Option<Study>,
    pub overlay: Option<Overlay>,
    pub hits: Hits,
    session: Option<Session>,
    /// What "next" opens when the session ends.
    following: Option<Target>,
    tutor: Tutor,
    stop: Arc<AtomicBool>,
    typed_ahead: VecDeque<Event>,
    job: Option<Job>,
    timer: Option<Duration>,
    has_quit: bool,
}

impl App {
    pub(super) fn new(library: Library, progress: Progress, start: Start, look: Look) -> Self {
        let first = match start {
            Start::Home => None,
            Start::NextLesson => progress.next_lesson(&library).map(Target::Lesson),
            Start::Lesson(index) => Some(Target::Lesson(index)),
            Start::Puzzles(chosen) => Some(Target::Puzzles(chosen)),
        };
        let mut app = Self {
            menu: Menu::home(&library, &progress),
            library,
            progress,
            look,
            study: None,
            overlay: None,
            hits: Hits::default(),
            session: None,
            following: None,
            tutor: Tutor::Idle,
            stop: Arc::default(),
            typed_ahead: VecDeque::new(),
            job: None,
            timer: None,
            has_quit: false,
        };
        first.into_iter().for_each(|target| app.open(target));
        app
    }

    pub(super) const fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.tutor == Tutor::Thinking
    }

    /// A frame drawn while the tutor is briefly busy would only flicker.
    pub(super) fn wants_frame(&self) -> bool {
        self.tutor != Tutor::Busy
    }

    pub(super) fn take_job(&mut self) -> Option<Job> {
        self.job.take()
    }

    /// How long from now the app wants a `Message::Timer`, if that has changed.
    pub(super) const fn take_timer(&mut self) -> Option<Duration> {
        self.timer.take()
    }

    /// What the keys do now.
    pub(super) fn offers(&self) -> Vec<Offer> {
        let (own, takes_q) = match (&self.overlay, &self.study) {
            _ if self.is_thinking() => return offers([(true, Action::Leave, "stop")]),
            (Some(_), _) => (offers([(true, Action::Leave, "close")]), false),
            (None, Some(study)) => (study.offers(self.following.is_some()), study.is_column('q')),
            (None, None) => (self.menu.offers(), false),
        };
        own.into_iter()
            .chain(offers([
                (true, Action::Glossary, "words"),
                (true, Action::Help, "help"),
                (!takes_q, Action::Quit, "quit"),
            ]))
            .collect()
    }

    pub(super) fn update(&mut self, message: Message) {
        match message {
            Message::Quit => self.has_quit = true,
            Message::Timer if self.tutor == Tutor::Idle => {
                self.timer = self.study.as_mut().and_then(Study::next_frame)
            }
            Message::Timer => self.tutor = Tutor::Thinking,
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
            Message::Terminal(event) => self.typed_ahead.push_back(event),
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

    fn press(&mut self, key: KeyEvent) {
        if key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT)
            && !key.modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT)
        {
            return;
        }
        let offered = self
            .offers()
            .into_iter()
            .find(|offer| offer.key() == Some(key.code))
            .map(|offer| offer.action);
        let action = offered.or(Direction::of_key(key.code).map(Action::Move)).or(match key.code {
            KeyCode::PageUp => Some(Action::ScrollUp),
            KeyCode::PageDown => Some(Action::ScrollDown),
            KeyCode::Backspace | KeyCode::Delete => Some(Action::Erase),
            KeyCode::Char(' ') => Some(Action::Touch),
            KeyCode::Char(letter) => Some(Action::Type(letter)),
            _ => None,
        });
        action.into_iter().for_each(|action| self.act(action));
        if let (Some(Action::Move(_)), KeyCode::Char(letter), Some(study)) =
            (action, key.code, &mut self.study)
        {
            study.may_be_column(letter);
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let target = self.hits.at(position(mouse));
        match (mouse.kind, target, &mut self.study) {
            (MouseEventKind::Down(MouseButton::Left), Some(action), _) => self.act(action),
            (MouseEventKind::ScrollUp, ..) => self.act(Action::ScrollUp),
            (MouseEventKind::ScrollDown, ..) => self.act(Action::ScrollDown),
            (MouseEventKind::Moved, Some(Action::Point(point)), Some(study)) => {
                study.rest_on(point)
            }
            (MouseEventKind::Drag(MouseButton::Left), Some(Action::Point(point)), Some(study)) => {
                study.drag_to(point)
            }
            (MouseEventKind::Moved, Some(Action::Pick(index)), None) => self.menu.select(index),
            _ => {}
        }
    }

    fn act(&mut self, action: Action) {
        match (action, &mut self.overlay, &mut self.study) {
            (Action::Quit, ..) => self.has_quit = true,
            (Action::Glossary | Action::Help, ..) => {
                self.overlay = Overlay::toggled(self.overlay, action)
            }
            (Action::Leave | Action::Confirm, Some(_), _) => self.overlay = None,
            (_, Some(overlay), _) => overlay.scroll_by(action),
            (Action::Confirm, None, Some(study)) if study.view.is_finished => {
                match self.following {
                    Some(target) => self.open(target),
                    None => self.close_study(),
                }
            }
            (Action::Leave, None, Some(study)) if !study.has_something_to_leave() => {
                self.close_study()
            }
            (_, None, Some(study)) => {
                study.act(action).into_iter().for_each(|command| self.send(command))
            }
            (Action::Leave, None, None) => self.menu = Menu::home(&self.library, &self.progress),
            (_, None, None) => {
                self.menu.act(action).into_iter().for_each(|target| self.open(target))
            }
        }
    }

    fn open(&mut self, target: Target) {
        let (item, index) = match target {
            Target::PuzzleList => return self.menu = Menu::puzzles(&self.library, &self.progress),
            Target::Lesson(index) => self.progress.lesson_item(&self.library, index),
            Target::Puzzles(chosen) => self.progress.puzzles_item(&self.library, chosen),
        };
        self.following = match (target, &item) {
            (Target::Lesson(index), _) if index + 1 < self.library.lessons.len() => {
                Some(Target::Lesson(index + 1))
            }
            (_, Item::Lesson(_)) if !self.library.puzzles.is_empty() => Some(Target::Puzzles(None)),
            _ => None,
        };
        let stop = Arc::clone(&self.stop);
        let limits = Limits {
            interrupt: Some(Arc::new(move || stop.load(Ordering::Relaxed))),
            ..Limits::default()
        };
        self.work(move || (Session::new(item, index, limits), None, None));
    }

    fn send(&mut self, command: Command) {
        if let Some(mut session) = self.session.take() {
            self.work(move || {
                let done = session.handle(command);
                (session, Some(command), done)
            });
        }
    }

    fn work(
        &mut self,
        task: impl FnOnce() -> (Session, Option<Command>, Option<StepDone>) + Send + 'static,
    ) {
        self.stop.store(false, Ordering::Relaxed);
        (self.tutor, self.timer) = (Tutor::Busy, Some(PATIENCE));
        self.job = Some(Box::new(move || {
            let (mut session, command, done) = task();
            Worked { view: session.view(), session, command, done }
        }));
    }

    fn take_back(&mut self, Worked { session, view, command, done }: Worked) {
        match (command, &mut self.study) {
            (Some(command), Some(study)) => {
                self.progress.note(&self.library.origin, &session, command, done);
                study.show(view, command);
            }
            _ => self.study = Some(Study::new(view)),
        }
        (self.session, self.tutor) = (Some(session), Tutor::Idle);
        self.timer = self.study.as_ref().and_then(Study::frame_time);
    }

    fn close_study(&mut self) {
        (self.study, self.session) = (None, None);
        self.progress.refresh();
        self.menu.refresh(&self.library, &self.progress);
    }
}

const fn position(mouse: MouseEvent) -> Position {
    Position::new(mouse.column, mouse.row)
}

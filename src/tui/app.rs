//! The state of the whole screen, and how each event changes it.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::action::{Action, Direction, Offer, offers};
use super::hits::Hits;
use super::menu::{Menu, Page, Target};
use super::overlay::Overlay;
use super::runtime::{Job, Message, Program};
use super::study::Study;
use super::{Look, draw};
use crate::content::{Fault, Library};
use crate::progress::Progress;
use crate::solver::Limits;
use crate::tutor::{Command, Item, Session, StepDone, View};
use ratatui::buffer::Buffer;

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

/// The tutor's thread takes the session along, and brings it back.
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
    is_preview: bool,
    /// A save that came while the tutor was at work.
    reloaded: Option<Library>,
    /// The built-in content, while a course is open in its place.
    shelved: Option<Library>,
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
            is_preview: false,
            reloaded: None,
            shelved: None,
        };
        first.into_iter().for_each(|target| app.open(target));
        app
    }

    /// Empty until the first `Message::Reloaded`.
    pub(super) fn previewing(look: Look) -> Self {
        Self {
            is_preview: true,
            ..Self::new(Library::default(), Progress::unrecorded(), Start::Home, look)
        }
    }

    /// The errors that stand in place of the screen, in a preview.
    pub(super) fn errors(&self) -> Vec<&Fault> {
        self.library.faults.iter().filter(|fault| self.is_preview && fault.is_error()).collect()
    }

    /// Shows the new content at the place that was showing. With errors, that place is kept for later.
    fn reload(&mut self, library: Library) {
        let is_first = self.library.lessons.is_empty()
            && self.library.puzzles.is_empty()
            && self.session.is_none();
        self.library = library;
        self.menu.refresh(&self.library, &self.progress);
        let (lessons, puzzles) = (&self.library.lessons, &self.library.puzzles);
        let place = match self.session.as_ref().map(|session| (session.item(), session.index())) {
            _ if !self.errors().is_empty() => return,
            Some((Item::Lesson(old), index)) => lessons
                .iter()
                .position(|lesson| lesson.id == old.id)
                .or((lessons.len() == 1).then_some(0))
                .map(|found| {
                    let moved = lessons[found]
                        .steps
                        .iter()
                        .position(|step| step.key == old.steps[index].key);
                    (Target::Lesson(found), moved.unwrap_or(index))
                }),
            Some((Item::Puzzles(_), index)) => {
                (!puzzles.is_empty()).then_some((Target::Puzzles(None), index))
            }
            None if is_first && lessons.is_empty() => Some((Target::Puzzles(None), 0)),
            None => (is_first && lessons.len() == 1 && puzzles.is_empty())
                .then_some((Target::Lesson(0), 0)),
        };
        match place {
            Some((target, index)) => self.open_at(target, Some(index)),
            None => self.close_study(),
        }
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.tutor == Tutor::Thinking
    }

    /// What the keys do now.
    pub(super) fn offers(&self) -> Vec<Offer> {
        let (own, takes_q) = match (&self.overlay, &self.study) {
            _ if !self.errors().is_empty() => return offers([(true, Action::Quit, "quit")]),
            _ if self.is_thinking() => return offers([(true, Action::Leave, "stop")]),
            (Some(_), _) => (offers([(true, Action::Leave, "close")]), false),
            (None, Some(study)) => (study.offers(self.following.is_some()), study.is_column('q')),
            (None, None) => (self.menu.offers(self.shelved.is_some()), false),
        };
        own.into_iter()
            .chain(offers([
                (true, Action::Glossary, "words"),
                (true, Action::Help, "help"),
                (!takes_q, Action::Quit, "quit"),
            ]))
            .collect()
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
        let is_blocked = !self.errors().is_empty();
        match (action, &mut self.overlay, &mut self.study) {
            (Action::Quit, ..) => self.has_quit = true,
            _ if is_blocked => {}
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
            (Action::Leave, None, None) => {
                if let Some(built_in) = self.shelved.take_if(|_| self.menu.page == Page::Home) {
                    self.library = built_in;
                }
                self.menu = Menu::home(&self.library, &self.progress);
            }
            (_, None, None) => {
                self.menu.act(action).into_iter().for_each(|target| self.open(target))
            }
        }
    }

    fn open(&mut self, target: Target) {
        self.open_at(target, None);
    }

    /// `step` overrides the place that saved progress gives.
    fn open_at(&mut self, target: Target, step: Option<usize>) {
        let (item, index) = match target {
            Target::PuzzleList => return self.menu = Menu::puzzles(&self.library, &self.progress),
            Target::Course(index) => {
                let mut course = Library::open(&self.progress.courses()[index]);
                crate::authoring::drop_unplayable(&mut course);
                self.shelved = Some(std::mem::replace(&mut self.library, course));
                return self.menu = Menu::home(&self.library, &self.progress);
            }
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
        let limits = Limits::until(&self.stop);
        self.work(move || (Session::new(item, step.unwrap_or(index), limits), None, None));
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
            Message::Worked(Box::new(Worked { view: session.view(), session, command, done }))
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

impl Program for App {
    fn update(&mut self, message: Message) {
        match message {
            Message::Quit => self.has_quit = true,
            Message::Timer if self.tutor == Tutor::Idle => {
                self.timer = self.study.as_mut().and_then(Study::next_frame)
            }
            Message::Timer => self.tutor = Tutor::Thinking,
            Message::Reloaded(library) => self.reloaded = Some(*library),
            Message::Surveyed(_) => {}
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

const fn position(mouse: MouseEvent) -> Position {
    Position::new(mouse.column, mouse.row)
}

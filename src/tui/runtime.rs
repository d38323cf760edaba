//! The event loop. The clock, the threads and the signals are all here, and it sleeps between events.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::Event;
use ratatui::buffer::Buffer;

use super::app::{App, Worked};
use super::editor::Editor;
use super::hits::Hits;
use super::picture::{self, Graphics};
use super::terminal::Screen;
use super::{Look, Start};
use crate::authoring::{Draft, Sketch, Survey};
use crate::content::Library;
use crate::progress::{Progress, Settings};
use crate::store::Watch;

/// The solver recurses once a move, and a main thread's stack is not promised to other threads.
const TUTOR_STACK: usize = 16 << 20;

pub(super) enum Message {
    Terminal(Event),
    Timer,
    /// The terminal has said that it shows sixel pictures.
    Sixel,
    Worked(Box<Worked>),
    Surveyed(Box<(Sketch, Survey)>),
    Reloaded(Box<Library>),
    Quit,
}

/// Work for the second thread.
pub(super) type Job = Box<dyn FnOnce() -> Message + Send>;

type Mail = io::Result<Message>;

/// What the loop runs: the tutor's screens, or the editor.
pub(super) trait Program {
    fn update(&mut self, message: Message);
    fn draw(&mut self, buffer: &mut Buffer);
    fn hits(&self) -> &Hits;
    fn look(&self) -> Look;
    fn settings(&self) -> Settings;
    fn take_job(&mut self) -> Option<Job>;
    fn has_quit(&self) -> bool;

    /// How long from now it wants a `Message::Timer`, if that has changed.
    fn take_timer(&mut self) -> Option<Duration> {
        None
    }

    fn wants_frame(&self) -> bool {
        true
    }
}

pub(crate) fn run(
    library: Library,
    progress: Progress,
    start: Start,
    look: Look,
) -> io::Result<()> {
    drive(App::new(library, progress, start, look), None)
}

/// The learner's view of whatever `watch` finds, each time it is saved.
pub(crate) fn preview(watch: Watch, look: Look, settings: Settings) -> io::Result<()> {
    drive(App::previewing(look, settings), Some(watch))
}

pub(crate) fn edit(
    file: crate::store::EditedFile,
    draft: Draft,
    look: Look,
    settings: Settings,
) -> io::Result<()> {
    drive(Editor::new(file, draft, look.under(settings.board), settings), None)
}

fn drive(mut program: impl Program, watch: Option<Watch>) -> io::Result<()> {
    let (sender, inbox) = mpsc::channel();
    quit_on_signals(sender.clone())?;
    let jobs = spawn_tutor(sender.clone())?;
    let mut screen = Screen::take()?;
    if let Some((mut watch, sender)) = watch.zip(Some(sender.clone())) {
        thread::spawn(move || {
            while sender
                .send(Ok(Message::Reloaded(Box::new({
                    let library =
                        Library::load(&watch.next_save(), &Default::default(), &Default::default());
                    Library {
                        faults: crate::authoring::check(&library, &Default::default()),
                        ..library
                    }
                }))))
                .is_ok()
            {}
        });
    }
    let named = picture::from_environment(|name| {
        std::env::var(name).ok().filter(|value| !value.is_empty())
    });
    screen.graphics = named.flatten();
    spawn_listener(sender, named.is_none() && picture::cell_pixels().is_some());

    let mut timer: Option<Instant> = None;
    while !program.has_quit() {
        if let Some(job) = program.take_job() {
            jobs.send(job).map_err(|_| io::Error::other("the tutor has stopped"))?;
        }
        if let Some(delay) = program.take_timer() {
            timer = Some(Instant::now() + delay);
        }
        // Events that have piled up are all handled before the next frame.
        let message = match inbox.try_recv() {
            Ok(mail) => mail?,
            Err(_) => {
                if program.wants_frame() {
                    screen.show(&mut program)?;
                }
                wait(&inbox, &mut timer)?
            }
        };
        match message {
            Message::Sixel => screen.graphics = Some(Graphics::Sixel),
            _ => program.update(message),
        }
    }
    Ok(())
}

fn wait(inbox: &Receiver<Mail>, timer: &mut Option<Instant>) -> Mail {
    let Some(due) = *timer else { return inbox.recv().unwrap_or(Ok(Message::Quit)) };
    match inbox.recv_timeout(due.saturating_duration_since(Instant::now())) {
        Ok(mail) => mail,
        Err(RecvTimeoutError::Disconnected) => Ok(Message::Quit),
        Err(RecvTimeoutError::Timeout) => {
            *timer = None;
            Ok(Message::Timer)
        }
    }
}

fn spawn_listener(sender: Sender<Mail>, asks_for_sixel: bool) {
    thread::spawn(move || {
        let (has_sixel, keys) =
            asks_for_sixel.then(picture::listen_for_sixel).and_then(Result::ok).unwrap_or_default();
        let early = has_sixel
            .then_some(Message::Sixel)
            .into_iter()
            .chain(keys.into_iter().map(Message::Terminal))
            .map(Ok);
        let later = std::iter::repeat_with(|| crossterm::event::read().map(Message::Terminal));
        early.chain(later).try_for_each(|mail| sender.send(mail).map_err(drop))
    });
}

/// The tutor works on a thread of its own, so that a long search never freezes the screen.
fn spawn_tutor(results: Sender<Mail>) -> io::Result<Sender<Job>> {
    let (jobs, queue) = mpsc::channel::<Job>();
    thread::Builder::new().name("tutor".into()).stack_size(TUTOR_STACK).spawn(move || {
        for job in queue {
            let mail = catch_unwind(AssertUnwindSafe(job))
                .map_err(|_| io::Error::other("the tutor failed; your finished steps are saved"));
            let _ = results.send(mail);
        }
    })?;
    Ok(jobs)
}

#[cfg(unix)]
fn quit_on_signals(sender: Sender<Mail>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT])?;
    thread::spawn(move || {
        signals.forever().try_for_each(|_| sender.send(Ok(Message::Quit)).map_err(drop))
    });
    Ok(())
}

/// Windows delivers Ctrl-C as a key, and a console that is closed leaves nothing to restore.
#[cfg(not(unix))]
fn quit_on_signals(_sender: Sender<Mail>) -> io::Result<()> {
    Ok(())
}

//! The event loop. The threads are all here, and it sleeps between events.

use std::collections::VecDeque;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::Event;
use rayon::ThreadPoolBuilder;

use super::keys::is_control;
use super::picture::{self, Graphics};
use super::program::{Job, Program};
use super::terminal::Terminal;
#[cfg(unix)]
use super::unix;

/// The solver recurses once a move, and a main thread's stack is not promised to other threads.
pub(crate) const SOLVER_STACK: usize = 16 << 20;
/// Nobody types this far ahead, so Ctrl-C does not wait behind it.
const FLOOD: usize = 64;
/// How long work that is under way gets to end and be saved, once the program has.
const GRACE: Duration = Duration::from_secs(1);

enum Mail<News> {
    Event(Event),
    News(News),
    /// `None` if the job panicked.
    Worked(Option<News>),
    /// The terminal has said that it shows pictures.
    Graphics(Graphics),
    /// The program was stopped from outside, and goes on.
    #[cfg(unix)]
    Continued,
    /// A signal asks it to end, or the terminal has gone.
    End,
}

/// Runs a program until it ends. `feed` may wait for each item, since it has a thread of its own.
pub(super) fn drive<P: Program>(
    mut program: P,
    feed: impl Iterator<Item = P::News> + Send + 'static,
) -> io::Result<()> {
    let (sender, inbox) = mpsc::channel();
    #[cfg(unix)]
    unix::watch(post(&sender, || Mail::End), post(&sender, || Mail::Continued))?;
    let jobs = spawn_worker(sender.clone())?;
    let mut terminal = Terminal::take()?;
    let named = picture::from_environment(|name| {
        std::env::var(name).ok().filter(|value| !value.is_empty())
    });
    terminal.graphics = named.flatten();
    spawn_listener(sender.clone(), named.is_none() && picture::cell_pixels().is_some());
    thread::spawn(move || feed.map(Mail::News).try_for_each(|mail| sender.send(mail).ok()));

    let (mut backlog, mut jobs_out) = (VecDeque::new(), 0);
    while !program.has_ended() {
        jobs_out += usize::from(program.take_job().is_some_and(|job| jobs.send(job).is_ok()));
        program.take_background_work().into_iter().for_each(run_in_background);
        // Events that have piled up are all handled before the next frame.
        inbox.try_iter().for_each(|mail| queue(&mut backlog, mail));
        let mail = match backlog.pop_front() {
            Some(mail) => Some(mail),
            // A terminal that takes no more output has been closed.
            None if program.wants_frame() && terminal.show(&mut program).is_err() => {
                Some(Mail::End)
            }
            None => program
                .tick_in()
                .map_or_else(|| inbox.recv().ok(), |delay| inbox.recv_timeout(delay).ok()),
        };
        match mail {
            None => program.tick(),
            // The terminal may have closed meanwhile. A hang-up itself sends SIGCONT, perhaps ahead of SIGHUP.
            #[cfg(unix)]
            Some(Mail::Event(event)) if is_control(&event, 'z') => {
                terminal.lend(unix::suspend).unwrap_or_else(|_| program.end());
            }
            #[cfg(unix)]
            Some(Mail::Continued) => terminal.retake().unwrap_or_else(|_| program.end()),
            Some(Mail::Event(event)) => program.handle(event),
            Some(Mail::News(news)) => program.receive(news),
            Some(Mail::Worked(news)) => {
                jobs_out -= 1;
                program.receive(
                    news.ok_or(io::Error::other(
                        "the tutor failed; your finished steps are saved",
                    ))?,
                );
            }
            Some(Mail::Graphics(graphics)) => terminal.graphics = Some(graphics),
            Some(Mail::End) => program.end(),
        }
    }
    drop(terminal);
    if let Some(news) = (jobs_out > 0).then(|| last_work(backlog, &inbox)).flatten() {
        program.receive(news);
    }
    Ok(())
}

#[cfg(unix)]
fn post<News: Send + 'static>(
    sender: &Sender<Mail<News>>,
    mail: fn() -> Mail<News>,
) -> impl Fn() + Clone + Send + 'static {
    let sender = sender.clone();
    move || drop(sender.send(mail()))
}

fn queue<News>(backlog: &mut VecDeque<Mail<News>>, mail: Mail<News>) {
    let is_urgent =
        matches!(&mail, Mail::Event(event) if is_control(event, 'c')) || matches!(mail, Mail::End);
    if is_urgent && backlog.len() > FLOOD {
        backlog.retain(|earlier| !matches!(earlier, Mail::Event(_)));
    }
    backlog.push_back(mail);
}

fn last_work<News>(backlog: VecDeque<Mail<News>>, inbox: &Receiver<Mail<News>>) -> Option<News> {
    let deadline = Instant::now() + GRACE;
    let later = std::iter::from_fn(|| {
        inbox.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok()
    });
    backlog
        .into_iter()
        .chain(later)
        .find_map(|mail| if let Mail::Worked(news) = mail { Some(news) } else { None })?
}

fn spawn_listener<News: Send + 'static>(sender: Sender<Mail<News>>, asks_for_graphics: bool) {
    // The reader hears of no resize until it is first used, which must be before the first frame.
    let _ = crossterm::event::poll(Duration::ZERO);
    thread::spawn(move || {
        let (graphics, keys) = asks_for_graphics
            .then(picture::listen_for_graphics)
            .and_then(Result::ok)
            .unwrap_or_default();
        let events = keys.into_iter().chain(std::iter::from_fn(|| crossterm::event::read().ok()));
        let all = graphics.map(Mail::Graphics).into_iter().chain(events.map(Mail::Event));
        all.chain([Mail::End]).try_for_each(|mail| sender.send(mail).ok())
    });
}

/// Slow work has a thread of its own, so that a long search never freezes the screen.
fn spawn_worker<News: Send + 'static>(
    results: Sender<Mail<News>>,
) -> io::Result<Sender<Job<News>>> {
    let (jobs, queue) = mpsc::channel::<Job<News>>();
    thread::Builder::new().name("tutor".into()).stack_size(SOLVER_STACK).spawn(move || {
        let mut worked = queue.into_iter().map(|job| catch_unwind(AssertUnwindSafe(job)).ok());
        worked.try_for_each(|news| results.send(Mail::Worked(news)).ok())
    })?;
    Ok(jobs)
}

/// A pool of one thread leaves the other cores to the tutor. With no thread to be had, the work finds nothing.
fn run_in_background(work: Job<()>) {
    let pool = ThreadPoolBuilder::new().num_threads(1).stack_size(SOLVER_STACK);
    if let Ok(pool) = pool.build() {
        pool.spawn(work);
    }
}

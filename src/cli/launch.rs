//! Starts the application on the front end that suits, while its content is being made ready.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::args::LookArgs;
use super::output::{Failure, Meter, stderr};
use crate::app::{App, Host, Learner, Manner, Profile, Speech, Start};
use crate::content::{Language, Library};
use crate::plain;
use crate::tui::{self, Look, SOLVER_STACK};
use crate::words::Words;
use crate::work::Work;

/// Content that is ready this soon needs no page to wait on, and its faults no screen.
const AT_ONCE: Duration = Duration::from_millis(40);

/// `None` if there turns out to be nothing to show.
pub(super) type Prepared = Result<Option<(Library, Start)>, Failure>;

/// Who is learning, and how they want it shown.
pub(super) struct Launcher {
    pub look: LookArgs,
    pub host: Host,
    pub profile: Profile,
    pub speech: Speech,
    /// The profile's own language.
    pub setting: Option<Language>,
    /// For what is said before there is a library.
    pub words: &'static Words,
}

impl Launcher {
    pub(super) fn is_plain(&self) -> bool {
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        self.look.plain || is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal()
    }

    pub(super) fn look(&self) -> Look {
        // The terminal may be asked a question, which a script must not see.
        if self.is_plain() { Look::Ascii } else { Look::from_environment(self.look.ascii) }
    }

    /// `label` is shown while `prepare` works, if that can be slow. What it writes goes to standard error.
    pub(super) fn launch(
        self,
        label: Option<String>,
        prepare: impl FnOnce(&Work, &mut dyn Write) -> Prepared + Send + 'static,
    ) -> Result<(), Failure> {
        let (work, (sender, receiver)) = (Work::default(), mpsc::channel());
        let own = work.clone();
        thread::Builder::new().stack_size(SOLVER_STACK).spawn(move || {
            let mut messages = Vec::new();
            let prepared = prepare(&own, &mut messages);
            // What a stopped search has found is not to be believed.
            let _ = sender.send(if own.is_stopped() {
                (Ok(None), Vec::new())
            } else {
                (prepared, messages)
            });
        })?;
        let (is_plain, look) = (self.is_plain(), self.look());
        // The log is read while the content is.
        let learner = Learner::load(self.host, self.profile);
        let early = match &label {
            Some(_) if !is_plain => receiver.recv_timeout(AT_ONCE).ok(),
            _ => {
                let _meter = label.as_ref().map(|label| Meter::of(label, work.clone()));
                Some(receiver.recv().map_err(io::Error::other)?)
            }
        };
        let Some((prepared, messages)) = early else {
            let (mut app, (keep, kept)) =
                (App::new(learner, Manner::Pages).speaking(self.speech), mpsc::channel());
            app.prepare(label.unwrap_or_default(), work, move || {
                let (mut prepared, messages) = receiver.recv().ok()?;
                let ready = prepared.as_mut().ok().and_then(Option::take);
                keep.send((prepared, messages)).ok().and(ready)
            });
            tui::run(app, look)?;
            let (prepared, messages) = kept.try_recv().unwrap_or((Ok(None), Vec::new()));
            return stderr().write_all(&messages).map_err(Failure::Io).and(prepared.map(drop));
        };
        stderr().write_all(&messages)?;
        let Some((library, start)) = prepared? else { return Ok(()) };
        if is_plain {
            return line_by_line(learner, self.speech, library, start);
        }
        let mut app = App::new(learner, Manner::Pages).speaking(self.speech);
        app.start(library, start);
        Ok(tui::run(app, look)?)
    }
}

pub(super) fn line_by_line(
    learner: Learner,
    speech: Speech,
    library: Library,
    start: Start,
) -> Result<(), Failure> {
    let mut app = App::new(learner, Manner::Lines).speaking(speech);
    app.start(library, start);
    Ok(plain::run(app, &mut io::stdin().lock(), &mut io::stdout().lock())?)
}

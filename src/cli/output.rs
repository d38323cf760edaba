//! What a command prints, how it shows its progress, and how it fails.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressState, ProgressStyle};

use crate::fault::Fault;
use crate::text::printable;
use crate::work::Work;

/// Why a command ends with a status other than 0.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    /// They have been printed already.
    #[error("a file has faults")]
    Faults,
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A reader that has heard enough, as `head` does, stops neither the work nor its exit status.
pub(super) struct Lenient<W> {
    inner: W,
    pub is_closed: bool,
}

pub(super) fn stdout() -> Lenient<io::Stdout> {
    Lenient { inner: io::stdout(), is_closed: false }
}

pub(super) fn stderr() -> Lenient<io::Stderr> {
    Lenient { inner: io::stderr(), is_closed: false }
}

impl<W: Write> Lenient<W> {
    fn pardon<T>(&mut self, result: io::Result<T>, as_if: T) -> io::Result<T> {
        self.is_closed |=
            result.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe);
        if self.is_closed { Ok(as_if) } else { result }
    }
}

impl<W: Write> Write for Lenient<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.inner.write(bytes);
        self.pardon(written, bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.inner.flush();
        self.pardon(flushed, ())
    }
}

pub(super) fn tell(line: &str) -> io::Result<()> {
    writeln!(stdout(), "{}", printable(line))
}

pub(super) fn warn(line: &str) -> io::Result<()> {
    writeln!(stderr(), "{}", printable(line))
}

/// A path as it is typed in a command.
pub(super) fn as_typed(path: &Path) -> String {
    let shown = path.display().to_string();
    let is_bare =
        shown.chars().all(|letter| letter.is_alphanumeric() || "-_./\\:".contains(letter));
    if is_bare { shown } else { format!("\"{shown}\"") }
}

/// Prints faults for a person. An error among them is a failure.
pub(super) fn report(faults: &[Fault], output: &mut dyn Write) -> Result<(), Failure> {
    faults.iter().try_for_each(|fault| writeln!(output, "{fault}\n"))?;
    if faults.iter().any(Fault::is_error) { Err(Failure::Faults) } else { Ok(()) }
}

/// Shows on a terminal how far some work has come, until it is dropped.
pub(super) struct Meter {
    bar: ProgressBar,
    pub work: Work,
}

impl Meter {
    pub(super) fn new(label: &str) -> Self {
        Self::of(label, Work::default())
    }

    pub(super) fn of(label: &str, work: Work) -> Self {
        let (bar, followed) = (ProgressBar::new_spinner(), work.clone());
        let parts = move |_: &ProgressState, line: &mut dyn std::fmt::Write| {
            if let (done, total @ 2..) = followed.progress() {
                let _ = write!(line, "{done}/{total} ");
            }
        };
        if let Some(style) = ProgressStyle::with_template("{msg} {parts}({elapsed})")
            .ok()
            .filter(|_| !bar.is_hidden())
        {
            bar.set_style(style.with_key("parts", parts));
            bar.set_message(printable(label));
            bar.enable_steady_tick(Duration::from_millis(80));
        }
        Self { bar, work }
    }

    /// For printing while it shows.
    pub(super) fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// Prints a fault that ends the command.
pub(super) fn refused(fault: Fault) -> Failure {
    report(&[fault], &mut stderr()).err().unwrap_or(Failure::Faults)
}

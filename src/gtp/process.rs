//! A running engine: its command line, its answers, and what it says on standard error.

use std::collections::VecDeque;
use std::io::{self, BufReader, Write};
use std::path::{self, Path};
use std::process::{ChildStderr, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::family::Family;
use super::lines::read_line;
use crate::opponent::Trouble;
use crate::solver::Limits;
use crate::text::printable;

const LONGEST_LINE: u64 = 4096;
const LONGEST_QUOTE: usize = 60;
/// How much of the end of its standard error is kept: lines, and letters of each.
const LAST_WORDS: (usize, usize) = (4, 200);
/// How often a wait looks for the learner's Esc.
const POLL: Duration = Duration::from_millis(50);
/// Only a child that has left the family can hold standard error open for so long.
const LAST_WAIT: Duration = Duration::from_secs(2);

pub(super) struct Process {
    family: Family,
    commands: Sender<String>,
    lines: Receiver<String>,
    /// Sent once its standard error has closed.
    last_words: Receiver<Vec<String>>,
}

/// The program and its arguments, split as a shell would.
fn words(command: &str) -> Option<Vec<String>> {
    let whole = at_home(command);
    if Path::new(&whole).is_file() {
        return Some(vec![whole]);
    }
    let escaped = if cfg!(windows) { command.replace('\\', "\\\\") } else { command.to_owned() };
    let expanded = |word: &String| match word.split_once('=').filter(|_| word.starts_with('-')) {
        Some((option, value)) => format!("{option}={}", at_home(value)),
        None => at_home(word),
    };
    Some(shlex::split(&escaped)?.iter().map(expanded).collect())
}

/// No shell has seen the `~`, since the whole command was in quotes.
fn at_home(word: &str) -> String {
    let rest = word.strip_prefix('~');
    let rest = rest.filter(|rest| rest.is_empty() || rest.starts_with(path::is_separator));
    let home = rest.zip(std::env::home_dir());
    home.map_or_else(|| word.to_owned(), |(rest, home)| format!("{}{rest}", home.display()))
}

fn last_words(errors: ChildStderr) -> Vec<String> {
    let (mut errors, mut kept) = (BufReader::new(errors), VecDeque::new());
    while let Ok(Some(line)) = read_line(&mut errors, LONGEST_LINE) {
        let line: String = printable(line.trim()).chars().take(LAST_WORDS.1).collect();
        kept.extend(Some(line).filter(|line| !line.is_empty()));
        kept.drain(..kept.len().saturating_sub(LAST_WORDS.0));
    }
    kept.into()
}

impl Process {
    pub(super) fn spawn(command: &str) -> Result<Self, Trouble> {
        let words = words(command);
        let Some([program, arguments @ ..]) = words.as_deref() else {
            return Err(Trouble::NotACommand);
        };
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let not_started = |error: io::Error| Trouble::NotStarted(error.to_string());
        let mut family = Family::spawn(&mut command).map_err(not_started)?;
        let child = &mut family.child;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((mut input, output), errors) =
            pipes.ok_or(io::ErrorKind::BrokenPipe.into()).map_err(not_started)?;
        // A pipe can block either way, so each has a thread. The channel's bound holds back a flood.
        let ((commands, queue), (sender, lines)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(64));
        thread::spawn(move || {
            queue.iter().try_for_each(|command| input.write_all(command.as_bytes()))
        });
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            while read_line(&mut output, LONGEST_LINE)
                .ok()
                .flatten()
                .is_some_and(|line| sender.send(line).is_ok())
            {}
        });
        let (teller, told) = mpsc::channel();
        thread::spawn(move || teller.send(last_words(errors)));
        Ok(Self { family, commands, lines, last_words: told })
    }

    /// Ends it, and gives the last lines of its standard error.
    pub(super) fn end(self) -> Vec<String> {
        drop(self.family);
        self.last_words.recv_timeout(LAST_WAIT).unwrap_or_default()
    }

    /// The first line of the response.
    pub(super) fn ask(
        &mut self,
        command: &str,
        patience: Duration,
        limits: &Limits,
    ) -> Result<String, Trouble> {
        let (start, mut response) = (Instant::now(), None);
        // If it has died, the wait below says so.
        let _ = self.commands.send(format!("{command}\n"));
        while start.elapsed() < patience {
            match (self.lines.recv_timeout(POLL), &response) {
                _ if limits.is_interrupted() => {
                    return Err(Trouble::Stopped);
                }
                (Err(RecvTimeoutError::Disconnected), _) => {
                    return Err(Trouble::Quit { asked: command.into() });
                }
                (Ok(line), None) if line.starts_with(['=', '?']) => response = Some(line),
                (Ok(line), Some(response)) if line.trim().is_empty() => {
                    let text: String =
                        printable(response[1..].trim()).chars().take(LONGEST_QUOTE).collect();
                    return if response.starts_with('=') {
                        Ok(text)
                    } else {
                        Err(Trouble::Refused { asked: command.into(), reply: text })
                    };
                }
                _ => {}
            }
        }
        Err(Trouble::Silent { asked: command.into(), patience })
    }
}

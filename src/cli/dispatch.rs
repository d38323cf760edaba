//! From the arguments to a command, and from its result to an exit status.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::Parser;

use super::args::{Args, Command};
use super::launch::Launcher;
use super::output::{Failure, stdout, warn};
use super::{
    check, generate, import, language, list, manual, play, print, progress, report, solve, study,
    workbench,
};
use crate::app::{Learner, Profile};
use crate::format::schema;
use crate::trainer::Calendar;
use crate::{store, tui};

/// Runs the `twoeyes` command with this process's arguments.
///
/// The status is 0 when done, 1 when a file has faults, and 2 for wrong usage.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     twoeyes::run()
/// }
/// ```
pub fn run() -> ExitCode {
    let (status, failure) = match dispatch(Args::parse()) {
        Ok(()) => return ExitCode::SUCCESS,
        // Only a dialogue ends this way, when the other side of it has gone.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Faults) => return ExitCode::FAILURE,
        Err(failure @ Failure::Usage(_)) => (2, failure),
        Err(failure @ Failure::Io(_)) => (1, failure),
    };
    let _ = warn(&format!("twoeyes: {failure}"));
    ExitCode::from(status)
}

fn dispatch(Args { command, look, profile: name, language }: Args) -> Result<(), Failure> {
    let (host, usual) = (store::host(), Profile::at(store::home()));
    let is_for_a_person = io::stdout().is_terminal() && !tui::has_legacy_locale();
    let mut speech = language::speech(language.as_deref(), is_for_a_person)?;
    let named = name.as_ref().map(|name| usual.named(name, &*host.storage, speech.alone(None)));
    let profile = named.unwrap_or(Ok(usual)).map_err(Failure::Usage)?;
    let learner = || Learner::load(host.clone(), profile.clone());
    let setting = Learner::unrecorded(host.clone(), profile.clone()).settings.language;
    let words = speech.alone(setting);
    let launcher =
        Launcher { look, host: host.clone(), profile: profile.clone(), speech, setting, words };
    match command {
        None => study::home(launcher),
        Some(Command::Learn { lesson }) => study::learn(lesson, launcher),
        Some(Command::Puzzles { puzzle }) => study::puzzles(puzzle, launcher),
        Some(Command::Practice(options)) => study::practice(options, launcher),
        Some(Command::Play(options)) => play::play(options, launcher),
        Some(Command::Review { file, colour }) => play::review(file, colour, launcher),
        Some(Command::Gtp(options)) => play::gtp(&options),
        Some(Command::Progress { command }) => {
            progress::run(command, &learner(), name.is_some(), launcher)
        }
        Some(Command::Report(options)) => {
            report::run(&options, &Calendar { now: host.clock.now(), zone: host.clock.zone() })
        }
        Some(Command::List { path, json }) => list::run(path.as_deref(), json, learner(), launcher),
        Some(Command::Check { paths, json }) => check::run(&paths, json),
        Some(Command::Solve(options)) => solve::run(&options),
        Some(Command::New { kind, name }) => workbench::new(kind, &name),
        Some(Command::Add { folder }) => study::add_course(&folder, learner(), words),
        Some(Command::Remove { folder }) => study::remove_course(&folder, learner()),
        Some(Command::Preview { path }) => study::preview(&path, launcher),
        Some(Command::Edit { file, number }) => workbench::edit(&file, number, launcher),
        Some(Command::Completions { shell }) => Ok(manual::completions(shell)?),
        Some(Command::Man) => Ok(manual::man_page()?),
        Some(Command::Translate { code, path }) => super::translate::run(code, path),
        Some(Command::Schema) => Ok(writeln!(stdout(), "{:#}", schema())?),
        Some(Command::Import { paths, out }) => import::run(&paths, &out),
        Some(Command::Export { paths, out }) => super::export::run(&paths, out.as_deref()),
        Some(Command::Print(options)) => print::run(&options, launcher.speech, setting),
        Some(Command::Share { path, site }) => super::share::run(&path, &site),
        Some(Command::Rate { paths }) => super::rate::run(&paths),
        Some(Command::Generate(options)) => generate::run(&options),
    }
}

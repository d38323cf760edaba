//! The command line.

mod args;
mod check;
mod game_args;
mod generate;
mod list;
mod manual;
mod play;
mod progress;
mod solve;
mod study;
mod values;
mod workbench;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::content::Library;
use crate::fault::Fault;
use crate::progress::Profile;
use crate::text::printable;
use args::{Args, Command};

/// Why a command ends with a status other than 0.
#[derive(Debug, thiserror::Error)]
enum Failure {
    /// They have been printed already.
    #[error("a file has faults")]
    Faults,
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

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
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Faults) => return ExitCode::FAILURE,
        Err(failure @ Failure::Usage(_)) => (2, failure),
        Err(failure @ Failure::Io(_)) => (1, failure),
    };
    let _ = writeln!(io::stderr(), "twoeyes: {}", printable(&failure.to_string()));
    ExitCode::from(status)
}

fn dispatch(Args { command, look, profile: name }: Args) -> Result<(), Failure> {
    let usual = Profile::from_environment();
    let profile = name
        .as_ref()
        .map_or(Ok(usual.clone()), |name| usual.named(name))
        .map_err(Failure::Usage)?;
    let seat = || study::Seat::new(look, profile.clone());
    match command {
        None => seat().present(Library::built_in(), None),
        Some(Command::Learn { lesson }) => study::learn(lesson.as_deref(), seat()),
        Some(Command::Puzzles { puzzle }) => study::puzzles(puzzle.as_deref(), seat()),
        Some(Command::Practice(options)) => study::practice(options, seat()),
        Some(Command::Play(options)) => play::play(options, seat()),
        Some(Command::Review { file, colour }) => play::review(&file, colour, seat()),
        Some(Command::Gtp(options)) => play::gtp(&options),
        Some(Command::Progress { command }) => progress::run(command, &profile, name.is_some()),
        Some(Command::Report(options)) => progress::class_report(&options),
        Some(Command::List { path, json }) => list::run(path.as_deref(), json, profile),
        Some(Command::Check { paths, json }) => check::run(&paths, json),
        Some(Command::Solve(options)) => solve::run(&options),
        Some(Command::New { kind, name }) => workbench::new(kind, &name),
        Some(Command::Add { folder }) => study::add_course(&folder, profile),
        Some(Command::Remove { folder }) => study::remove_course(&folder, profile),
        Some(Command::Preview { path }) => study::preview(&path, look, profile),
        Some(Command::Edit { file, number }) => study::edit(&file, number, look, profile),
        Some(Command::Completions { shell }) => Ok(manual::completions(shell)?),
        Some(Command::Man) => Ok(manual::man_page()?),
        Some(Command::Schema) => {
            writeln!(io::stdout(), "{:#}", crate::format::schema()).map_err(Failure::Io)
        }
        Some(Command::Import { paths, out }) => workbench::import(&paths, &out),
        Some(Command::Export { paths, out }) => workbench::export(&paths, out.as_deref()),
        Some(Command::Print(options)) => workbench::print(&options),
        Some(Command::Generate(options)) => generate::run(&options),
    }
}

/// Prints faults for a person. An error among them is a failure.
fn report(faults: &[Fault], output: &mut dyn Write) -> Result<(), Failure> {
    faults.iter().try_for_each(|fault| writeln!(output, "{fault}\n"))?;
    if faults.iter().any(Fault::is_error) { Err(Failure::Faults) } else { Ok(()) }
}

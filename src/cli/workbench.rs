//! The commands that write files for a teacher.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use indicatif::{ParallelProgressIterator, ProgressBar};
use rayon::prelude::*;

use super::args::PrintArgs;
use super::{Failure, report};
use crate::authoring::print::{Card, cards, pdf, svg};
use crate::authoring::{located, to_sgf};
use crate::content::Puzzle;
use crate::fault::Fault;
use crate::loading::stem;
use crate::sgf;
use crate::solver::Limits;
use crate::store::{Example, files_under, read_file, saving, write_example};
use crate::text::printable;
use crate::tutor::Unplayable;

fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{}", printable(line))
}

pub(super) fn new(kind: Example, name: &Path) -> Result<(), Failure> {
    let path = write_example(kind, name)?;
    let shown = path.display().to_string();
    let typed =
        if shown.chars().all(|letter| letter.is_alphanumeric() || "-_./\\:".contains(letter)) {
            shown.clone()
        } else {
            format!("\"{shown}\"")
        };
    let what = if kind == Example::Course { "the files in that folder" } else { "it" };
    Ok(say(&format!(
        "Wrote {shown}. Open {what} in a text editor, and watch your changes with: twoeyes preview {typed}"
    ))?)
}

pub(super) fn import(paths: &[PathBuf], folder: &Path) -> Result<(), Failure> {
    let mut faults = Vec::new();
    let sources: Vec<PathBuf> =
        paths.iter().flat_map(|path| files_under(path, &["sgf"], &mut faults)).collect();
    if sources.is_empty() && faults.is_empty() {
        return Err(Failure::Usage("there are no .sgf files to import there".into()));
    }
    let convert = |file: &PathBuf| {
        read_file(file).map_or_else(
            |fault| vec![Err(fault)],
            |bytes| {
                sgf::import(
                    &file.to_string_lossy(),
                    &stem(file),
                    &bytes,
                    &Limits::default(),
                    &Default::default(),
                )
            },
        )
    };
    let games: Vec<_> = sources
        .par_iter()
        .progress_with(ProgressBar::new(sources.len() as u64))
        .flat_map(convert)
        .collect();
    let mut written = Ok(());
    for game in games.into_iter().filter_map(|game| game.map_err(|fault| faults.push(fault)).ok()) {
        let path = folder.join(format!("{}.toml", game.name));
        match saving::create(&path, game.toml.as_bytes()) {
            Ok(()) => say(&format!("Wrote {}", path.display()))
                .and_then(|()| game.notes.iter().try_for_each(|note| say(&format!("  {note}"))))?,
            Err(error) => {
                written = writeln!(io::stderr(), "twoeyes: {}", printable(&error.to_string()))
                    .map_err(Failure::Io)
                    .and(Err(Failure::Faults))
            }
        }
    }
    report(&faults, &mut io::stderr()).and(written)
}

/// Converts every puzzle that can be, and gives the faults of the rest.
fn converted<T: Send>(
    paths: &[PathBuf],
    convert: impl Fn(&Puzzle) -> Result<T, Unplayable> + Sync,
) -> Result<(Vec<T>, Vec<Fault>), Failure> {
    let (mut done, mut faults) = (Vec::new(), Vec::new());
    for library in paths.iter().map(|path| crate::store::open_library(path, &Default::default())) {
        let results: Vec<_> = library
            .puzzles
            .par_iter()
            .map(|puzzle| convert(puzzle).map_err(|fault| located(&puzzle.step, fault)))
            .collect();
        faults.extend(library.faults);
        done.extend(
            results
                .into_iter()
                .filter_map(|result| result.map_err(|fault| faults.push(fault)).ok()),
        );
    }
    if done.is_empty() {
        report(&faults, &mut io::stderr())?;
        return Err(Failure::Usage(
            "there are no puzzles there; this command does not take lessons".into(),
        ));
    }
    Ok((done, faults))
}

pub(super) fn export(paths: &[PathBuf], out: Option<&Path>) -> Result<(), Failure> {
    let (games, faults) = converted(paths, to_sgf)?;
    deliver(&games.concat(), out)?;
    report(&faults, &mut io::stderr())
}

/// Writes a new file, or with no name given prints the text.
pub(super) fn deliver(text: &str, out: Option<&Path>) -> io::Result<()> {
    match out {
        Some(path) => saving::create(path, text.as_bytes())
            .and_then(|()| say(&format!("Wrote {}", path.display()))),
        None => io::stdout().write_all(text.as_bytes()),
    }
}

pub(super) fn print(options: &PrintArgs) -> Result<(), Failure> {
    let (pairs, faults) = converted(&options.paths, cards)?;
    let (questions, answers): (Vec<Card>, Vec<Card>) =
        pairs.into_iter().map(|[question, answer]| (question, answer)).unzip();
    let title = options.title.as_deref().map_or("Go puzzles".to_owned(), printable);
    let base = options.out.clone().unwrap_or_else(|| "worksheet".into());
    let is_svg = options.svg || crate::loading::has_extension(&base, "svg");
    let named = |ending: String| base.with_file_name(stem(&base) + &ending);
    let mut outputs = Vec::new();
    for (cards, ending, heading) in
        [(&questions, "", title.clone()), (&answers, "-answers", format!("{title}: answers"))]
    {
        if is_svg {
            outputs.extend(cards.iter().zip(1..).map(|(card, number)| {
                (named(format!("-{number}{ending}.svg")), svg(card).into_bytes())
            }));
        } else {
            let (bytes, left_out) = pdf(&heading, cards, options.paper);
            left_out
                .iter()
                .try_for_each(|text| writeln!(io::stderr(), "twoeyes: warning: {text}"))?;
            outputs.push((named(format!("{ending}.pdf")), bytes));
        }
    }
    for (path, bytes) in outputs {
        saving::replace(&path, &bytes)?;
        say(&format!("Wrote {}", path.display()))?;
    }
    report(&faults, &mut io::stderr())
}

//! The commands on a learner's log: showing it, carrying it, and reporting on it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use unicode_width::UnicodeWidthStr;

use super::args::{ProgressCommand, ReportArgs};
use super::workbench::deliver;
use super::{Failure, report};
use crate::content::{Library, Origin};
use crate::loading::stem;
use crate::progress::{Export, Profile, Progress, Report, Summary, Time};
use crate::store::files_under;
use crate::text::printable;
use crate::tutor::wording::{self, counted};

const COLUMNS: [&str; 9] = [
    "Learner",
    "Days idle",
    "Lessons",
    "Stuck at",
    "Rating",
    "Solved",
    "Missed",
    "Weakest theme",
    "Commonest mistake",
];

/// `is_named` says that the user chose the profile.
pub(super) fn run(
    command: Option<ProgressCommand>,
    profile: &Profile,
    is_named: bool,
) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    match command {
        Some(ProgressCommand::Import { files }) => import(&files, profile, is_named),
        Some(ProgressCommand::Profiles) => {
            Ok(profile.all().iter().try_for_each(|known| writeln!(output, "{}", known.name()))?)
        }
        _ if !profile.all().contains(profile) => Err(Failure::Usage(format!(
            "there is no profile `{}`; `twoeyes progress profiles` lists them",
            profile.name()
        ))),
        Some(ProgressCommand::Export { file, out }) => Ok(deliver(
            &String::from_utf8_lossy(&Export::write(profile)?),
            file.or(out).as_deref(),
        )?),
        None => {
            let (progress, library) = (Progress::load(profile.clone()), Library::built_in());
            let summary = Summary::of(progress.history(&Origin::BuiltIn), &library, progress.now());
            writeln!(
                output,
                "Profile: {}\nRating: {}\nReviews: {}",
                profile.name(),
                summary.rating_in_words(),
                summary.reviews_in_words()
            )?;
            summary
                .mistakes_in_words()
                .map_or(Ok(()), |mistakes| writeln!(output, "Mistakes: {mistakes}"))?;
            for record in summary.themes.iter().filter(|record| record.met > 0) {
                writeln!(
                    output,
                    "{}: {} of {} right at first sight.",
                    wording::theme_name(&record.theme),
                    record.clean,
                    record.met
                )?;
            }
            Ok(progress.warning().map_or(Ok(()), |warning| writeln!(io::stderr(), "{warning}"))?)
        }
    }
}

fn open(path: &Path, faults: &mut Vec<crate::fault::Fault>) -> io::Result<Option<Export>> {
    let export = Export::open(path).map_err(|fault| faults.push(fault)).ok();
    if let Some([first, more @ ..]) = export.as_ref().map(|export| &export.damaged[..]) {
        let lines = counted(1 + more.len(), "damaged line");
        writeln!(
            io::stderr(),
            "{}:{first}:1: warning: {lines} passed over; export it again if you can",
            printable(&path.to_string_lossy())
        )?;
    }
    Ok(export)
}

fn import(files: &[PathBuf], profile: &Profile, is_named: bool) -> Result<(), Failure> {
    let mut faults = Vec::new();
    for path in files {
        let Some(export) = open(path, &mut faults)? else { continue };
        // A merge cannot be undone, so one learner's log does not slip into another's.
        if let Some(learner) = export.learner.as_ref().filter(|_| !is_named) {
            let message = format!(
                "{} is {learner}'s progress; add --profile \"{learner}\", or --profile default to merge it into the usual one",
                path.display()
            );
            return Err(Failure::Usage(message));
        }
        let (added, had) = export.merge_into(profile)?;
        let said = format!("{}: {added} new, {had} there already.", path.display());
        writeln!(io::stdout(), "{}", printable(&said))?;
    }
    report(&faults, &mut io::stderr())
}

pub(super) fn class_report(options: &ReportArgs) -> Result<(), Failure> {
    let (built_in, mut faults) = (Library::built_in(), Vec::new());
    let courses: Vec<Library> = options
        .course
        .iter()
        .map(|path| crate::store::open_library(path, &Default::default()))
        .collect();
    faults.extend(courses.iter().flat_map(|course| course.faults.clone()));
    let mut files: Vec<PathBuf> = options
        .files
        .iter()
        .flat_map(|path| files_under(path, &["jsonl", "json"], &mut faults))
        .collect();
    let mut seen = std::collections::HashSet::new();
    files.retain(|path| seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())));
    if files.is_empty() && faults.is_empty() {
        return Err(Failure::Usage("there are no .jsonl files there; each learner makes one with `twoeyes progress export FILE`".into()));
    }
    let mut rows = vec![COLUMNS.map(str::to_owned)];
    for path in &files {
        if let Some(export) = open(path, &mut faults)? {
            let name = export.learner.clone().unwrap_or_else(|| printable(&stem(path)));
            let progress = export.progress();
            if progress.unreadable > 0 {
                let lines = counted(progress.unreadable, "line");
                writeln!(
                    io::stderr(),
                    "{}: warning: {lines} left out, as damaged or from a newer twoeyes",
                    printable(&path.to_string_lossy())
                )?;
            }
            rows.push(row(name, Report::of(&progress, &built_in, &courses, Time::now())));
        }
    }
    match options.csv {
        true => write_csv(&rows)?,
        false if rows.len() > 1 => write_table(&rows)?,
        false => {}
    }
    report(&faults, &mut io::stderr())
}

fn row(name: String, report: Report) -> [String; COLUMNS.len()] {
    [
        Some(name),
        report.idle_days.map(|days| days.to_string()),
        Some(report.lessons_done.to_string()),
        report.stuck_at,
        report.rating.map(|rating| rating.0.to_string()),
        Some(report.solved.to_string()),
        Some(report.missed.to_string()),
        report.weakest_theme,
        report
            .commonest_mistake
            .map(|(kind, times)| format!("{} ({times})", wording::mistake_name(kind))),
    ]
    .map(Option::unwrap_or_default)
}

fn write_table(rows: &[[String; COLUMNS.len()]]) -> io::Result<()> {
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..COLUMNS.len()).map(width).collect();
    rows.iter().try_for_each(|row| {
        let cells = row.iter().map(|cell| if cell.is_empty() { "-" } else { cell });
        let line: String = cells
            .zip(&widths)
            .map(|(cell, width)| cell.to_owned() + &" ".repeat(width + 2 - cell.width()))
            .collect();
        writeln!(io::stdout(), "{}", line.trim_end())
    })
}

/// A spreadsheet runs a cell that starts like a formula, and some split a line at a semicolon.
fn write_csv(rows: &[[String; COLUMNS.len()]]) -> io::Result<()> {
    let as_text = |cell: &String| {
        let cell = cell.replace(';', ",");
        if cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
            format!("'{cell}")
        } else {
            cell
        }
    };
    let mut writer = csv::Writer::from_writer(io::stdout().lock());
    rows.iter().try_for_each(|row| writer.write_record(row.iter().map(as_text)))?;
    writer.flush()
}

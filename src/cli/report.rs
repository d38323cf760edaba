//! A class's exported progress as one table.

use std::io::{self, Write};
use std::path::PathBuf;

use unicode_width::UnicodeWidthStr;

use super::args::ReportArgs;
use super::output::{Failure, Meter, report, stderr, stdout, warn};
use super::progress::{no_progress, open_export};
use crate::content::Library;
use crate::fault::counted;
use crate::loading::stem;
use crate::store::{files_under, open_library};
use crate::text::printable;
use crate::trainer::{Report, ThemeRecord, Time};
use crate::words::Words;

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

pub(super) fn run(options: &ReportArgs, now: Time) -> Result<(), Failure> {
    let (built_in, mut faults) = (Library::built_in(), Vec::new());
    let courses: Vec<Library> = options
        .course
        .iter()
        .map(|path| open_library(path, &Meter::new("Reading the course").work))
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
        if let Some(export) = open_export(path, &mut faults)? {
            let name = export.learner.clone().unwrap_or_else(|| printable(&stem(path)));
            let progress = export.progress(now);
            if export.len() == 0 {
                let fault = no_progress(path);
                faults.push(fault.flaw.warning_at(&fault.place));
            }
            if progress.unreadable > 0 {
                let lines = counted(progress.unreadable, "line");
                warn(&format!(
                    "{}: warning: {lines} left out, as damaged or from a newer twoeyes",
                    path.display()
                ))?;
            }
            rows.push(row(name, Report::of(&progress, &built_in, &courses, now)));
        }
    }
    match options.csv {
        true => write_csv(&rows)?,
        false if rows.len() > 1 => write_table(&rows)?,
        false => {}
    }
    report(&faults, &mut stderr())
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
        report.weakest_theme.map(|ThemeRecord { theme, clean, met, .. }| {
            format!("{} ({clean} of {met})", Words::english().theme(&theme))
        }),
        report.commonest_mistake.map(|tally| Words::english().mistake_tally(tally)),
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
        writeln!(stdout(), "{}", line.trim_end())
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
    let mut writer = csv::Writer::from_writer(stdout());
    rows.iter().try_for_each(|row| writer.write_record(row.iter().map(as_text)))?;
    writer.flush()
}

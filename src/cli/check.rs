use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::output::{Failure, Meter, report, stdout};
use crate::authoring::check;
use crate::content::Library;
use crate::fault::{Fault, counted};
use crate::store::open_library;

#[derive(Serialize)]
struct Summary<'a> {
    lessons: usize,
    steps: usize,
    puzzles: usize,
    errors: usize,
    warnings: usize,
    faults: Vec<FaultRow<'a>>,
}

#[derive(Serialize)]
struct FaultRow<'a> {
    file: &'a str,
    line: usize,
    column: usize,
    severity: String,
    message: &'a str,
    remedy: &'a str,
}

impl<'a> From<&'a Fault> for FaultRow<'a> {
    fn from(Fault { severity, place, flaw }: &'a Fault) -> Self {
        Self {
            file: place.file(),
            line: place.line(),
            column: place.column(),
            severity: severity.to_string(),
            message: &flaw.message,
            remedy: &flaw.remedy,
        }
    }
}

pub(super) fn run(paths: &[PathBuf], json: bool) -> Result<(), Failure> {
    let meter = Meter::new("Checking");
    let libraries: Vec<Library> = if paths.is_empty() {
        vec![Library::built_in()]
    } else {
        paths.iter().map(|path| open_library(path, &meter.work)).collect()
    };
    let lessons = || libraries.iter().flat_map(|library| &library.lessons);
    let puzzles: usize = libraries.iter().map(|library| library.puzzles.len()).sum();
    let faults: Vec<Fault> =
        libraries.iter().flat_map(|library| check(library, &meter.work)).collect();
    drop(meter);

    let errors = faults.iter().filter(|fault| fault.is_error()).count();
    let summary = Summary {
        lessons: lessons().count(),
        steps: lessons().map(|lesson| lesson.steps.len()).sum(),
        puzzles,
        errors,
        warnings: faults.len() - errors,
        faults: faults.iter().map(FaultRow::from).collect(),
    };
    let mut output = stdout();
    if json {
        writeln!(output, "{}", serde_json::to_string(&summary).map_err(io::Error::from)?)?;
        return report(&faults, &mut io::sink());
    }
    let reported = report(&faults, &mut output);
    let [lessons, steps, puzzles, errors, warnings] = [
        (summary.lessons, "lesson"),
        (summary.steps, "step"),
        (puzzles, "puzzle"),
        (errors, "error"),
        (summary.warnings, "warning"),
    ]
    .map(|(number, noun)| counted(number, noun));
    writeln!(output, "Played through {lessons} ({steps}) and {puzzles}: {errors}, {warnings}.")?;
    reported
}

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::output::{Failure, Meter, as_typed, report, stdout, tell};
use crate::authoring::check;
use crate::authoring::translating::check_locale;
use crate::content::{Course, Language, Library};
use crate::fault::{Fault, counted};
use crate::loading::not_read;
use crate::store::{holds_files, open_library, open_locale};
use crate::words::Locale;

#[derive(Serialize)]
struct Summary<'a> {
    lessons: usize,
    steps: usize,
    puzzles: usize,
    errors: usize,
    warnings: usize,
    faults: Vec<FaultRow<'a>>,
    /// The files in the folders that were not read.
    passed_over: Vec<String>,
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
    let is_whole = paths.is_empty();
    let (mut locales, paths) = languages_among(paths);
    let libraries: Vec<Library> = if is_whole {
        let others = Locale::offered().filter(|&(own, _)| own != Language::english());
        locales.extend(others.filter_map(|(own, _)| Locale::built_in(own)).map(Ok));
        vec![Library::built_in()]
    } else {
        paths.iter().map(|path| open_library(path, &meter.work)).collect()
    };
    let lessons = || libraries.iter().flat_map(|library| &library.lessons);
    let puzzles: usize = libraries.iter().map(|library| library.puzzles.len()).sum();
    let mut faults: Vec<Fault> =
        libraries.iter().flat_map(|library| check(library, &meter.work)).collect();
    faults.extend(locales.into_iter().flat_map(|found| match found {
        Ok(locale) => check_locale(&locale, &Library::built_in()),
        Err(fault) => vec![fault],
    }));
    drop(meter);

    let errors = faults.iter().filter(|fault| fault.is_error()).count();
    let summary = Summary {
        lessons: lessons().count(),
        steps: lessons().map(|lesson| lesson.steps.len()).sum(),
        puzzles,
        errors,
        warnings: faults.len() - errors,
        faults: faults.iter().map(FaultRow::from).collect(),
        passed_over: (libraries.iter())
            .flat_map(|library| library.missed.iter().chain(&library.others))
            .map(|file| file.display().to_string())
            .collect(),
    };
    let mut output = stdout();
    if json {
        writeln!(output, "{}", serde_json::to_string(&summary).map_err(io::Error::from)?)?;
        return report(&faults, &mut io::sink());
    }
    let reported = report(&faults, &mut output);
    for (path, library) in paths.iter().zip(&libraries) {
        not_read(&library.others)
            .iter()
            .chain(&without_id(path, library))
            .try_for_each(|note| tell(note))?;
    }
    let [lessons, steps, puzzles, errors, warnings] = [
        (summary.lessons, "lesson"),
        (summary.steps, "step"),
        (puzzles, "puzzle"),
        (errors, "error"),
        (summary.warnings, "warning"),
    ]
    .map(|(number, noun)| counted(number, noun));
    let done = match libraries.is_empty() {
        true => "Held the translation to its source".to_owned(),
        false => format!("Played through {lessons} ({steps}) and {puzzles}"),
    };
    writeln!(output, "{done}: {errors}, {warnings}.")?;
    reported
}

/// The folders that are languages, and the other paths.
fn languages_among(paths: &[PathBuf]) -> (Vec<Result<Locale, Fault>>, Vec<&PathBuf>) {
    let (mut locales, mut others) = (Vec::new(), Vec::new());
    for path in paths {
        match open_locale(path) {
            Some(found) => locales.push(found),
            None => others.push(path),
        }
    }
    (locales, others)
}

/// Advice rather than a warning: a course needs no id until it is handed out.
fn without_id(path: &Path, library: &Library) -> Option<String> {
    (holds_files(path) && !library.is_empty() && library.origin.id().is_none()).then_some(())?;
    let file = path.join(Course::FILE);
    let remedy = match (path.is_dir(), file.exists()) {
        (true, false) => format!("Give it one with: twoeyes new course {}", as_typed(path)),
        (false, _) => "Run `twoeyes new course` on its folder, and zip that again.".into(),
        // What is wrong with the file has been said.
        (true, true)
            if library.faults.iter().any(|fault| Path::new(fault.place.file()) == file) =>
        {
            return None;
        }
        (true, true) => format!(
            "Its {} is a lesson or puzzles. Rename that file, with id = \"course\" at the top if it is a lesson or one puzzle that has no id, and run: twoeyes new course {}",
            Course::FILE,
            as_typed(path)
        ),
    };
    Some(format!(
        "This course has no id, so a pupil who moves it or downloads it again starts afresh. {remedy}"
    ))
}

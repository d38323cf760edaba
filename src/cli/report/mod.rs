//! A class's exported progress as a table, as CSV or as a web page.

mod page;
mod sheet;
mod tables;
mod text;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::args::ReportArgs;
use super::output::{Failure, Meter, not_read, report, stderr, stdout, tell, warn};
use super::progress::{no_progress, open_export};
use crate::content::Library;
use crate::fault::{Fault, counted};
use crate::loading::{Files, Sought, has_extension};
use crate::store::{gather_all, open_library, saving};
use crate::trainer::{Calendar, Export, Pupil, Results};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Text,
    Csv,
    Html,
}

impl Form {
    fn of_file(path: &Path) -> Option<Self> {
        let forms = [("csv", Self::Csv), ("html", Self::Html), ("htm", Self::Html)];
        forms.into_iter().find_map(|(ending, form)| has_extension(path, ending).then_some(form))
    }

    fn chosen(options: &ReportArgs) -> Result<Self, Failure> {
        if let Some(file) = options.files.iter().find(|file| Self::of_file(file).is_some()) {
            let file = file.display();
            return Err(Failure::Usage(format!("to write {file}, put --out before it")));
        }
        let flagged = options.csv.then_some(Self::Csv).or(options.html.then_some(Self::Html));
        match (flagged, options.out.as_deref().and_then(Self::of_file)) {
            (Some(flagged), Some(named)) if flagged != named => Err(Failure::Usage(
                "the name after --out ends as another form's does; leave out --csv or --html"
                    .into(),
            )),
            (flagged, named) => Ok(flagged.or(named).unwrap_or(Self::Text)),
        }
    }
}

pub(super) fn run(options: &ReportArgs, calendar: &Calendar) -> Result<(), Failure> {
    let (form, now) = (Form::chosen(options)?, calendar.now);
    let courses: Vec<Library> = options
        .course
        .iter()
        .map(|path| open_library(path, &Meter::new("Reading the course").work))
        .collect();
    let mut faults: Vec<Fault> = courses.iter().flat_map(|course| course.faults.clone()).collect();
    let pupils = Pupil::all(read_exports(&options.files, &mut faults)?, now);
    if pupils.is_empty() {
        report(&faults, &mut stderr())?;
        return Err(Failure::Usage("there are no .jsonl files there; each learner makes one with `twoeyes progress export FILE`".into()));
    }
    let built_in = Library::built_in();
    let results = Results::of(&pupils, &built_in, &courses, now);
    let notes = tables::notes(&pupils, &results, !courses.is_empty());
    let bytes = match (form, options.questions) {
        (Form::Html, _) => page::html(&results, &notes, &courses, calendar).into_bytes(),
        (Form::Csv, true) => sheet::csv(&tables::of_questions(&results))?,
        (Form::Csv, false) => sheet::csv(&tables::of_pupils_in_full(&results))?,
        (Form::Text, true) => text::aligned(&tables::of_questions(&results)).into_bytes(),
        (Form::Text, false) => text::report(&results).into_bytes(),
    };
    match &options.out {
        Some(path) => save(path, form, &bytes)?,
        None => stdout().write_all(&bytes)?,
    }
    notes.iter().try_for_each(|note| warn(note))?;
    report(&faults, &mut stderr())
}

fn read_exports(paths: &[PathBuf], faults: &mut Vec<Fault>) -> io::Result<Vec<(PathBuf, Export)>> {
    let Files { contents, faults: unread, mut others, .. } = gather_all(paths, Sought::EXPORTS);
    faults.extend(unread);
    others.retain(|file| !Sought::CONTENT.endings.iter().any(|&own| has_extension(file, own)));
    not_read(&others).map_or(Ok(()), |note| warn(&note))?;
    let mut exports = Vec::new();
    for (path, bytes) in contents {
        let Some(export) = open_export(&path, &bytes, faults)? else { continue };
        if export.len() == 0 {
            let fault = no_progress(&path);
            faults.push(fault.flaw.warning_at(&fault.place));
        }
        if let lines @ 1.. = export.unreadable() {
            warn(&format!(
                "{}: warning: {} left out, as damaged or from a newer twoeyes",
                path.display(),
                counted(lines, "line")
            ))?;
        }
        exports.push((path, export));
    }
    Ok(exports)
}

/// Last week's page or sheet is replaced. A file of any other kind is left as it is.
fn save(path: &Path, form: Form, bytes: &[u8]) -> io::Result<()> {
    // Without the mark, Excel reads the names in the system's own encoding.
    let mark = if form == Form::Csv { "\u{FEFF}" } else { "" };
    let write = if Form::of_file(path).is_some() { saving::replace } else { saving::create };
    write(path, &[mark.as_bytes(), bytes].concat())?;
    tell(&format!("Wrote {}", path.display()))
}

//! The commands on a learner's log: showing it, and carrying it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::args::ProgressCommand;
use super::output::{Failure, report, stderr, stdout, tell, warn};
use super::workbench::deliver;
use crate::app::{Learner, charts};
use crate::content::Library;
use crate::fault::{Fault, Flaw, counted};
use crate::loading::{Files, Sought};
use crate::plain;
use crate::store::{gather_all, holds_files};
use crate::trainer::Export;
use crate::words::{Words, say};

/// `is_named` says that the user chose the profile.
pub(super) fn run(
    command: Option<ProgressCommand>,
    learner: &Learner,
    is_named: bool,
) -> Result<(), Failure> {
    let (words, profile, profiles) =
        (Words::english(), &learner.profile, learner.profile.all(learner.storage()));
    match command {
        Some(ProgressCommand::Import { files }) => import(&files, learner, is_named),
        Some(ProgressCommand::Profiles) => {
            Ok(profiles.iter().try_for_each(|known| tell(known.name()))?)
        }
        _ if !profiles.contains(profile) => Err(Failure::Usage(format!(
            "there is no profile `{}`; `twoeyes progress profiles` lists them",
            profile.name()
        ))),
        Some(ProgressCommand::Export { file, out }) => {
            Ok(export(learner, file.or(out).as_deref())?)
        }
        None => {
            tell(&say!(words, "home-profile", name = profile.name()))?;
            write!(
                stdout(),
                "{}",
                plain::charts(&charts(learner, &Library::built_in(), words), words)
            )?;
            Ok(learner.warning(words).map_or(Ok(()), |warning| warn(&warning))?)
        }
    }
}

fn own_log(learner: &Learner) -> io::Result<Vec<u8>> {
    Ok(learner.storage().read(&learner.profile.log()?)?.unwrap_or_default())
}

fn export(learner: &Learner, out: Option<&Path>) -> io::Result<()> {
    let (words, profile, export) =
        (Words::english(), &learner.profile, Export::read(&own_log(learner)?));
    if !export.damaged.is_empty() {
        warn(&say!(words, "warning-damaged", lines = export.damaged.len()))?;
    }
    if export.len() == 0 {
        return Err(io::Error::other(say!(
            words,
            "progress-none-to-export",
            name = profile.name()
        )));
    }
    deliver(
        &export.text((!profile.is_default()).then(|| profile.name().into()), learner.now()),
        out,
    )
}

/// `None` if it is not a log, which is then among the faults.
pub(super) fn open_export(
    path: &Path,
    bytes: &[u8],
    faults: &mut Vec<Fault>,
) -> io::Result<Option<Export>> {
    let export = Export::read(bytes);
    if !export.is_log {
        let remedy = "make one with `twoeyes progress export FILE`, and pass it on unchanged";
        faults.push(Flaw::new("this is not a learner's progress", remedy).in_file(path));
        return Ok(None);
    }
    if let Some(first) = export.damaged.first() {
        let lines = counted(export.damaged.len(), "damaged line");
        warn(&format!(
            "{}:{first}:1: warning: {lines} passed over; export it again if you can",
            path.display()
        ))?;
    }
    Ok(Some(export))
}

pub(super) fn no_progress(path: &Path) -> Fault {
    let remedy = "export it again, with the --profile in which the work was done";
    Flaw::new("this export has no progress in it", remedy).in_file(path)
}

fn import(files: &[PathBuf], learner: &Learner, is_named: bool) -> Result<(), Failure> {
    // A merge cannot be undone, and a folder may hold a whole class.
    if let Some(folder) = files.iter().find(|path| holds_files(path)) {
        let flaw = Flaw::new("this is not a learner's progress", "name the .jsonl file in it");
        return report(&[flaw.in_file(folder)], &mut stderr());
    }
    let Files { contents, mut faults, .. } = gather_all(files, Sought::EXPORTS);
    for (path, bytes) in &contents {
        let Some(export) = open_export(path, bytes, &mut faults)? else { continue };
        if export.len() == 0 {
            faults.push(no_progress(path));
            continue;
        }
        // A merge cannot be undone, so one learner's log does not slip into another's.
        if let Some(learner) = export.learner.as_ref().filter(|_| !is_named) {
            let message = format!(
                "{} is {learner}'s progress; add --profile \"{learner}\", or --profile default to merge it into the usual one",
                path.display()
            );
            return Err(Failure::Usage(message));
        }
        let new = export.missing_from(&own_log(learner)?);
        learner.storage().append(&learner.profile.log()?, &new.concat())?;
        let (file, added, known) =
            (path.display().to_string(), new.len(), export.len() - new.len());
        tell(&say!(Words::english(), "progress-imported", file, added, known))?;
    }
    report(&faults, &mut stderr())
}

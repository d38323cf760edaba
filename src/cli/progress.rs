//! The commands on a learner's log: showing it, and carrying it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::args::ProgressCommand;
use super::launch::Launcher;
use super::output::{Failure, report, stderr, stdout, tell, warn};
use super::workbench::deliver;
use crate::app::{Learner, charts};
use crate::content::Library;
use crate::fault::Flaw;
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
    mut launcher: Launcher,
) -> Result<(), Failure> {
    let (words, profile, profiles) =
        (launcher.words, &learner.profile, learner.profile.all(learner.storage()));
    match command {
        Some(ProgressCommand::Import { files }) => import(&files, learner, is_named, words),
        Some(ProgressCommand::Profiles) => {
            Ok(profiles.iter().try_for_each(|known| tell(known.name()))?)
        }
        _ if !profiles.contains(profile) => Err(Failure::Usage(format!(
            "there is no profile `{}`; `twoeyes progress profiles` lists them",
            profile.name()
        ))),
        Some(ProgressCommand::Export { file, out }) => {
            Ok(export(learner, file.or(out).as_deref(), words)?)
        }
        None => {
            tell(&say!(words, "home-profile", name = profile.shown(words)))?;
            let mut library = Library::built_in_unread();
            launcher.speech.with(launcher.setting, &mut library);
            write!(stdout(), "{}", plain::charts(&charts(learner, &library, words), words))?;
            Ok(learner.warning(words).map_or(Ok(()), |warning| warn(&warning))?)
        }
    }
}

fn export(learner: &Learner, out: Option<&Path>, words: &Words) -> io::Result<()> {
    let (profile, export) = (&learner.profile, learner.export()?);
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

fn import(
    files: &[PathBuf],
    learner: &Learner,
    is_named: bool,
    words: &Words,
) -> Result<(), Failure> {
    // A merge cannot be undone, and a folder may hold a whole class.
    if let Some(folder) = files.iter().find(|path| holds_files(path)) {
        let flaw = Flaw::new("this is not a learner's progress", "name the .jsonl file in it");
        return report(&[flaw.in_file(folder)], &mut stderr());
    }
    let Files { contents, mut faults, .. } = gather_all(files, Sought::EXPORTS);
    for (path, bytes) in &contents {
        let Ok(export) = Export::open(path, bytes).map_err(|fault| faults.push(fault)) else {
            continue;
        };
        export.damage(path).map_or(Ok(()), |warning| warn(&warning))?;
        if let Some(fault) = export.emptiness(path) {
            faults.push(fault);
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
        let added = learner.merge(&export)?;
        let (file, known) = (path.display().to_string(), export.len() - added);
        tell(&say!(words, "progress-imported", file, added, known))?;
    }
    report(&faults, &mut stderr())
}

//! SGF files to TOML files. Each is written as soon as its turn comes, so an interruption keeps them.

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;

use rayon::prelude::*;

use super::output::{Failure, Meter, report, stderr, tell, warn};
use crate::fault::Fault;
use crate::loading::{Files, Sought, stem};
use crate::sgf::{self, Imported};
use crate::store::{gather_all, saving};
use crate::work::Work;

pub(super) fn run(paths: &[PathBuf], folder: &Path) -> Result<(), Failure> {
    let Files { contents: sources, faults, .. } = gather_all(paths, Sought::SGF);
    if sources.is_empty() {
        report(&faults, &mut stderr())?;
        return Err(Failure::Usage("there are no .sgf files to import there".into()));
    }
    let (meter, (sender, converted)) = (Meter::new("Importing"), mpsc::channel());
    let mut writer = Writer { folder, names: HashSet::new(), faults, has_failed: false };
    meter.work.expect(sources.len());
    thread::scope(|scope| {
        let each = sources
            .iter()
            .enumerate()
            .par_bridge()
            .map(|(index, (file, bytes))| (index, convert(file, bytes, &meter.work)));
        scope.spawn(move || each.try_for_each(|games| sender.send(games).ok()));
        // In the order of the files, so that the names never depend on which was quickest.
        let (mut early, mut next) = (BTreeMap::new(), 0);
        for (index, games) in converted {
            early.insert(index, games);
            while let Some(games) = early.remove(&next) {
                meter.aside(|| writer.write(&sources[next].0, games))?;
                next += 1;
            }
        }
        io::Result::Ok(())
    })?;
    drop(meter);
    report(&writer.faults, &mut stderr())?;
    if writer.has_failed { Err(Failure::Faults) } else { Ok(()) }
}

fn convert(file: &Path, bytes: &[u8], work: &Work) -> Vec<Result<Imported, Fault>> {
    let games = sgf::import(&file.to_string_lossy(), &stem(file), bytes, &work.limits(), work);
    work.advance();
    games
}

struct Writer<'a> {
    folder: &'a Path,
    /// In lower case, since some disks tell no difference.
    names: HashSet<String>,
    faults: Vec<Fault>,
    has_failed: bool,
}

impl Writer<'_> {
    fn write(&mut self, source: &Path, games: Vec<Result<Imported, Fault>>) -> io::Result<()> {
        for game in games {
            let Ok(Imported { name, toml, notes }) = game.map_err(|fault| self.faults.push(fault))
            else {
                continue;
            };
            let path = self.folder.join(self.free_name(source, &name) + ".toml");
            match saving::create(&path, toml.as_bytes()) {
                Ok(()) => {
                    tell(&format!("Wrote {}", path.display()))?;
                    notes.iter().try_for_each(|note| tell(&format!("  {note}")))?;
                }
                Err(error) => {
                    self.has_failed = true;
                    warn(&format!("twoeyes: {error}"))?;
                }
            }
        }
        Ok(())
    }

    /// A name that an earlier file of this import has taken gets its folder's name, and then a number.
    fn free_name(&mut self, source: &Path, name: &str) -> String {
        let folder =
            source.parent().and_then(Path::file_name).map(|folder| folder.to_string_lossy());
        let longer = folder.map_or(name.to_owned(), |folder| format!("{folder}-{name}"));
        let numbered = (2..).map(|number| format!("{longer}-{number}"));
        let mut names = [name.to_owned(), longer.clone()].into_iter().chain(numbered);
        names.find(|name| self.names.insert(name.to_lowercase())).unwrap_or_default()
    }
}

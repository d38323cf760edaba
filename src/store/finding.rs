//! Finds and reads teachers' files, within limits.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::content::{GameRecord, Library, Origin};
use crate::fault::{Fault, Flaw};
use crate::format::limits::FILE_BYTES;
use crate::loading::{Files, has_extension, reading_order, stem};
use crate::sgf::read_game;
use crate::work::Work;

const DEEPEST_FOLDER: usize = 12;

fn unreadable(path: &Path, error: &io::Error) -> Fault {
    Flaw::new(format!("cannot read this: {error}"), "check the name, and that you may read it")
        .in_file(path)
}

/// A file, or every lesson and puzzle file under a folder.
pub(crate) fn find_content(path: &Path) -> Files {
    let absolute = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = if path.is_dir() { &absolute } else { absolute.parent().unwrap_or(&absolute) };
    let mut files = Files { origin: Origin::Folder(folder.to_owned()), ..Files::default() };
    let paths = files_under(path, &["toml", "sgf"], &mut files.faults);
    let found: HashSet<&PathBuf> = paths.iter().collect();
    // An SGF file with a TOML file of its name has been imported, or exported, already.
    let is_original = |file: &&PathBuf| {
        !has_extension(file, "sgf") || !found.contains(&file.with_extension("toml"))
    };
    for file in paths.iter().filter(is_original) {
        match read_file(file) {
            Ok(bytes) => files.contents.push((file.clone(), bytes)),
            Err(fault) => files.faults.push(fault),
        }
    }
    Files { path: path.to_owned(), ..files }
}

pub(crate) fn open_library(path: &Path, work: &Work) -> Library {
    Library::load(&find_content(path), &work.limits(), work)
}

pub(crate) fn open_game(path: &Path) -> Result<GameRecord, Fault> {
    read_game(&path.to_string_lossy(), &read_file(path)?)
}

/// The file itself, or the files with these extensions under a folder, in reading order.
pub(crate) fn files_under(
    path: &Path,
    extensions: &[&str],
    faults: &mut Vec<Fault>,
) -> Vec<PathBuf> {
    let (mut files, mut open) = (Vec::new(), vec![(path.to_owned(), 0)]);
    let mut entered = HashSet::new();
    while let Some((path, depth)) = open.pop() {
        if !path.is_dir() {
            files.extend(
                (depth == 0
                    || (path.is_file()
                        && extensions.iter().any(|wanted| has_extension(&path, wanted))))
                .then_some(path),
            );
            continue;
        }
        // Links can lead to one folder by many ways, and round in a loop.
        if !entered.insert(fs::canonicalize(&path).unwrap_or_else(|_| path.clone())) {
            continue;
        }
        let entries = || -> io::Result<Vec<PathBuf>> {
            fs::read_dir(&path)?.map(|entry| Ok(entry?.path())).collect()
        };
        match if depth < DEEPEST_FOLDER {
            entries()
        } else {
            Err(io::Error::other("the folders are nested too deep"))
        } {
            Ok(mut paths) => {
                paths.retain(|path| !stem(path).starts_with(['.', '~']));
                paths.sort_by_cached_key(|path| (reading_order(&stem(path)), path.clone()));
                open.extend(paths.into_iter().rev().map(|path| (path, depth + 1)));
            }
            Err(error) => faults.push(unreadable(&path, &error)),
        }
    }
    files
}

pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>, Fault> {
    read_within(path, FILE_BYTES)
}

pub(crate) fn read_within(path: &Path, largest: u64) -> Result<Vec<u8>, Fault> {
    let stated = fs::metadata(path).map_or(0, |file| file.len());
    // A pipe or a device states no length, and is read up to the limit.
    let room = if stated > largest { 0 } else { largest + 1 };
    let mut bytes = Vec::with_capacity(stated.min(room) as usize);
    fs::File::open(path)
        .and_then(|file| file.take(room).read_to_end(&mut bytes))
        .map_err(|error| unreadable(path, &error))?;
    if stated.max(bytes.len() as u64) > largest {
        let message = format!("the file is larger than {} MB", largest >> 20);
        return Err(Flaw::new(message, "split it into smaller files").in_file(path));
    }
    Ok(bytes)
}

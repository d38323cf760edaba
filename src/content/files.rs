//! Finds and reads teachers' files, within limits.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::source::Place;
use super::{Fault, Flaw};

/// Also ends a loop of symbolic links.
const DEEPEST_FOLDER: usize = 12;

pub(crate) fn refusal(path: &Path, flaw: Flaw) -> Fault {
    flaw.at(&Place::of_file(&path.to_string_lossy()))
}

fn unreadable(path: &Path, error: &io::Error) -> Fault {
    refusal(
        path,
        Flaw::new(format!("cannot read this: {error}"), "check the name, and that you may read it"),
    )
}

pub(crate) fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// The file itself, or the files with these extensions under a folder, in reading order.
pub(crate) fn files_under(
    path: &Path,
    extensions: &[&str],
    faults: &mut Vec<Fault>,
) -> Vec<PathBuf> {
    let (mut files, mut open) = (Vec::new(), vec![(path.to_owned(), 0)]);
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
    read_within(path, super::limits::FILE_BYTES)
}

pub(crate) fn read_within(path: &Path, largest: u64) -> Result<Vec<u8>, Fault> {
    let (mut bytes, stated) = (Vec::new(), fs::metadata(path).map_or(0, |file| file.len()));
    // A pipe or a device states no length, and is read up to the limit.
    let room = if stated > largest { 0 } else { largest + 1 };
    fs::File::open(path)
        .and_then(|file| file.take(room).read_to_end(&mut bytes))
        .map_err(|error| unreadable(path, &error))?;
    if stated.max(bytes.len() as u64) > largest {
        return Err(refusal(
            path,
            Flaw::new(
                format!("the file is larger than {} MB", largest >> 20),
                "split it into smaller files",
            ),
        ));
    }
    Ok(bytes)
}

pub(crate) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Sorts `2-eyes` before `10-ko`, as a teacher who numbers files expects.
fn reading_order(name: &str) -> (String, Option<u64>, String) {
    let name = name.to_lowercase();
    let (before, rest) =
        name.split_at(name.find(|letter: char| letter.is_ascii_digit()).unwrap_or(name.len()));
    let (digits, after) =
        rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(rest.len()));
    (before.to_owned(), digits.parse().ok(), after.to_owned())
}

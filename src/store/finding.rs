//! Finds and reads teachers' files, within limits.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use crate::content::{Course, GameRecord, Library, Origin};
use crate::fault::{Fault, Flaw};
use crate::format::limits::FILE_BYTES;
use crate::loading::{
    Files, HEAD_BYTES, Sifted, Sought, course_in, file_name, has_extension, is_hidden,
    is_translation, packed_otherwise, reading_order, stem, too_large, unzip,
};
use crate::sgf::read_game;
use crate::work::Work;

const DEEPEST_FOLDER: usize = 12;

fn unreadable(path: &Path, error: &io::Error) -> Fault {
    Flaw::new(format!("cannot read this: {error}"), "check the name, and that you may read it")
        .in_file(path)
}

/// Whether it is a folder, or a zip file that stands for one.
pub(crate) fn holds_files(path: &Path) -> bool {
    path.is_dir() || has_extension(path, "zip")
}

/// A file, or every lesson and puzzle file in a folder or a zip.
pub(crate) fn find_content(path: &Path) -> Files {
    let absolute = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = if holds_files(path) { &absolute } else { absolute.parent().unwrap_or(&absolute) };
    // A zip is no part of the folder that it lies in.
    let around = absolute.ancestors().skip(1).filter(|_| folder.is_dir());
    let part_of = around.take(DEEPEST_FOLDER).find_map(course_of).map(Box::new);
    let mut files = gather(path, Sought::CONTENT);
    if !holds_files(path) {
        files.contents.extend(translations_beside(path, folder));
    }
    Files { origin: Origin::Folder(folder.to_owned()), part_of, ..files }
}

/// Such as `ko.es.toml`, for `ko.toml`.
fn translations_beside(file: &Path, folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let is_named_for_it = |other: &PathBuf| {
        has_extension(other, "toml")
            && stem(other).rsplit_once('.').is_some_and(|(first, _)| first == stem(file))
    };
    let read = |other: PathBuf| {
        let bytes = read_file(&other).ok()?;
        is_translation(&other, &bytes).then(|| (file.with_file_name(file_name(&other)), bytes))
    };
    let beside = entries(folder, 0).unwrap_or_default().into_iter().filter(is_named_for_it);
    beside.filter(|other| other.is_file()).filter_map(read).collect()
}

fn course_of(folder: &Path) -> Option<Course> {
    let file = [Course::FILE, "Course.toml", "course.TOML", "COURSE.TOML"]
        .into_iter()
        .map(|name| folder.join(name))
        .find(|file| file.is_file())?;
    course_in(&file, &read_file(&file).ok()?)
}

pub(crate) fn open_library(path: &Path, work: &Work) -> Library {
    Library::load(&find_content(path), &work.limits(), work)
}

pub(crate) fn open_game(path: &Path) -> Result<GameRecord, Fault> {
    read_game(&path.to_string_lossy(), &read_file(path)?)
}

/// The file itself, or those that are sought in a folder or a zip.
pub(super) fn gather(path: &Path, sought: Sought) -> Files {
    let mut files = Files::at(path);
    if path.is_dir() {
        walk(&mut files, sought);
    } else if holds_files(path) {
        match File::open(path) {
            Ok(file) => files = unzip(path, BufReader::new(file), sought),
            Err(error) => files.faults.push(unreadable(path, &error)),
        }
    } else if let Some(fault) = packed_otherwise(path) {
        files.faults.push(fault);
    } else {
        files.take(path.to_owned(), Sifted::Wanted, |path| read_within(path, sought.file_bytes));
    }
    files
}

/// The same for several paths. A file that is reached twice is taken once.
pub(crate) fn gather_all(paths: &[PathBuf], sought: Sought) -> Files {
    let (mut all, mut seen) = (Files::default(), HashSet::new());
    paths.iter().for_each(|path| all.extend(gather(path, sought)));
    all.contents.retain(|(path, _)| seen.insert(real(path)));
    // A file that is named by itself is read, whatever its ending.
    let is_unread = |path: &Path| !seen.contains(&real(path));
    all.faults.retain(|fault| fault.is_error() || is_unread(fault.place.file().as_ref()));
    all.others.retain(|path| is_unread(path));
    all
}

fn real(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

fn walk(files: &mut Files, sought: Sought) {
    let (mut open, mut entered) = (vec![(files.path.clone(), 0)], HashSet::new());
    while let Some((path, depth)) = open.pop() {
        let name = file_name(&path);
        if !path.is_dir() {
            let sifted = sift(&path, sought);
            files.take(path, sifted, |path| read_within(path, sought.file_bytes));
        } else if depth > 0 && is_hidden(&name) {
            files.others.extend(name.starts_with('~').then_some(path));
        // Links can lead to one folder by many ways, and round in a loop.
        } else if entered.insert(real(&path)) {
            match entries(&path, depth) {
                Ok(paths) => open.extend(paths.into_iter().rev().map(|path| (path, depth + 1))),
                Err(error) => files.faults.push(unreadable(&path, &error)),
            }
        }
    }
}

/// In reading order.
fn entries(folder: &Path, depth: usize) -> io::Result<Vec<PathBuf>> {
    if depth >= DEEPEST_FOLDER {
        return Err(io::Error::other("the folders are nested too deep"));
    }
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.sort_by_cached_key(|path| (reading_order(&stem(path)), path.clone()));
    Ok(paths)
}

fn sift(path: &Path, sought: Sought) -> Sifted {
    // A pipe could keep its reader waiting for ever.
    let is_file = path.is_file();
    let head = || {
        let mut bytes = Vec::new();
        if is_file {
            let _ = File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut bytes));
        }
        bytes
    };
    match sought.sift(path, |name| path.with_file_name(name).exists(), head) {
        Sifted::Wanted if !is_file => Sifted::Missed(Flaw::new(
            "this is passed over, since it is not a file, or is a link to one that has gone",
            "put the file itself here",
        )),
        sifted => sifted,
    }
}

pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>, Fault> {
    read_within(path, FILE_BYTES)
}

pub(crate) fn read_within(path: &Path, largest: u64) -> Result<Vec<u8>, Fault> {
    let stated = fs::metadata(path).map_or(0, |file| file.len());
    // A pipe or a device states no length, and is read up to the limit.
    let room = if stated > largest { 0 } else { largest + 1 };
    let mut bytes = Vec::with_capacity(stated.min(room) as usize);
    File::open(path)
        .and_then(|file| file.take(room).read_to_end(&mut bytes))
        .map_err(|error| unreadable(path, &error))?;
    if stated.max(bytes.len() as u64) > largest {
        return Err(too_large(path, largest));
    }
    Ok(bytes)
}

//! A teacher's file, folder or zip, as it was found.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::names::{file_name, has_extension, stem};
use super::sifting::Sifted;
use crate::content::{Course, Language, Origin};
use crate::fault::{Fault, Flaw, Place};
use crate::format::read_document;
use crate::text::{decode, narrow};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Files {
    /// As the user named it.
    pub path: PathBuf,
    pub origin: Origin,
    /// The course that these files are only a part of.
    pub part_of: Option<Box<Course>>,
    /// In reading order.
    pub contents: Vec<(PathBuf, Vec<u8>)>,
    /// Whatever could not be read.
    pub faults: Vec<Fault>,
    /// The files that seem meant to be read and are not. Each has a warning.
    pub missed: Vec<PathBuf>,
    /// The rest that are not read, apart from those that nobody would ask about.
    pub others: Vec<PathBuf>,
}

impl Files {
    pub(crate) fn at(path: &Path) -> Self {
        Self { path: path.to_owned(), ..Self::default() }
    }

    pub(crate) fn extend(&mut self, other: Self) {
        self.contents.extend(other.contents);
        self.faults.extend(other.faults);
        self.missed.extend(other.missed);
        self.others.extend(other.others);
    }

    /// `read` is called only for a file that is wanted.
    pub(crate) fn take(
        &mut self,
        path: PathBuf,
        sifted: Sifted,
        read: impl FnOnce(&Path) -> Result<Vec<u8>, Fault>,
    ) {
        match sifted {
            Sifted::Wanted => match read(&path) {
                Ok(bytes) => self.contents.push((path, bytes)),
                Err(fault) => self.faults.push(fault),
            },
            Sifted::Missed(flaw) => {
                self.faults.push(flaw.warning_at(&Place::of_file(&path.to_string_lossy())));
                self.missed.push(path);
            }
            Sifted::Other => self.others.push(path),
            Sifted::Ignored => {}
        }
    }
}

pub(crate) fn too_large(path: &Path, largest: u64) -> Fault {
    let message = format!("the file is larger than {} MB", largest >> 20);
    Flaw::new(message, "split it into smaller files").in_file(path)
}

/// A line that names the files of a folder that were not read, if there are any.
pub(crate) fn not_read(files: &[PathBuf]) -> Option<String> {
    const MOST_NAMED: usize = 12;
    let (named, rest) = files.split_at(files.len().min(MOST_NAMED));
    let named = named.iter().map(|file| file.display().to_string());
    let rest = (!rest.is_empty()).then(|| format!("and {} more", rest.len()));
    let list = named.chain(rest).collect::<Vec<_>>().join(", ");
    (!files.is_empty()).then(|| format!("Not read: {list}."))
}

/// The fault of an archive that is not a zip file.
pub(crate) fn packed_otherwise(path: &Path) -> Option<Fault> {
    let is_packed = ["rar", "7z", "tar", "gz", "tgz"].iter().any(|end| has_extension(path, end));
    let remedy = "unpack it and open the folder, or ask for a zip file";
    is_packed.then(|| Flaw::new("this is packed, but not as a zip file", remedy).in_file(path))
}

/// The course that a file describes, if that is what it does.
pub(crate) fn course_in(path: &Path, bytes: &[u8]) -> Option<Course> {
    file_name(path).eq_ignore_ascii_case(Course::FILE).then_some(())?;
    read_document(&path.to_string_lossy(), &stem(path), bytes).course
}

/// The language that a file translates into, if that is what it does.
pub(crate) fn translation_in(path: &Path, bytes: &[u8]) -> Option<Language> {
    Some(read_document(&path.to_string_lossy(), &stem(path), bytes).translations.first()?.language)
}

/// Whether it is meant as one. A faulty one must be read too, or its faults would go untold.
pub(crate) fn is_translation(path: &Path, bytes: &[u8]) -> bool {
    let (Ok(text) | Err(text)) = decode(bytes);
    let has_key = narrow(&text).lines().any(|line| line.trim_start().starts_with("translation"));
    has_key && read_document(&path.to_string_lossy(), &stem(path), bytes).is_empty()
}

/// The SGF files that have a TOML file of their name, and so have been imported or exported already.
pub(crate) fn converted(contents: &[(PathBuf, Vec<u8>)]) -> FxHashSet<&Path> {
    let is_content = |(path, bytes): &&(PathBuf, Vec<u8>)| course_in(path, bytes).is_none();
    let found: FxHashSet<&PathBuf> =
        contents.iter().filter(is_content).map(|(path, _)| path).collect();
    let paths = contents.iter().map(|(path, _)| path.as_path());
    paths
        .filter(|path| has_extension(path, "sgf") && found.contains(&path.with_extension("toml")))
        .collect()
}

//! One loader for the built-in content and for teachers' files, TOML or SGF.

mod archive;
mod built_in;
mod bundle;
mod files;
mod given;
mod labels;
pub(crate) mod link;
mod names;
mod sifting;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

pub(crate) use self::archive::unzip;
pub(crate) use self::bundle::{Bundle, Text};
pub(crate) use self::files::{
    Files, converted, course_in, is_translation, not_read, packed_otherwise, too_large,
    translation_in,
};
pub(crate) use self::given::Given;
pub(crate) use self::labels::{Label, labels_of_toml, unread};
pub(crate) use self::names::{
    are_named_alike, file_name, has_extension, original_name, reading_order, stem,
};
pub(crate) use self::sifting::{HEAD_BYTES, Sifted, Sought, is_hidden};
use crate::content::{Course, Id, Library, Origin};
use crate::fault::{Fault, Flaw, Place, Places};
use crate::format::{limits, read_document};
use crate::sgf::{self, Imported};
use crate::solver::Limits;
use crate::text::printable;
use crate::work::Work;

impl Library {
    /// `limits` bound the search for the goal of an SGF problem.
    pub(crate) fn load(files: &Files, limits: &Limits, work: &Work) -> Self {
        Self::load_with(files, limits, work, of_toml)
    }

    /// The same, for a caller that has a quicker way to what `of_toml` gives.
    pub(crate) fn load_with(
        files: &Files,
        limits: &Limits,
        work: &Work,
        of_toml: impl Fn(&Path, &[u8]) -> Self + Sync,
    ) -> Self {
        let converted = converted(&files.contents);
        let read = |(path, bytes): &(PathBuf, Vec<u8>)| match has_extension(path, "sgf") {
            _ if work.is_stopped() || converted.contains(path.as_path()) => Vec::new(),
            true => of_sgf(path, bytes, limits, work),
            false => vec![of_toml(path, bytes)],
        };
        work.expect(files.contents.len());
        let each = files.contents.par_iter().map(read).inspect(|_| work.advance());
        let mut parts: Vec<Self> = each.flatten_iter().collect();
        parts.push(Self { faults: files.faults.clone(), ..Self::default() });
        let course = course_over(files, &mut parts);
        let around = course.as_ref().or(files.part_of.as_deref());
        let language = around.and_then(|course| course.language);
        let origin = match around.map(|course| course.id.clone()).zip(files.origin.path()) {
            Some((id, path)) => Origin::Course { id, path: path.to_owned() },
            None => files.origin.clone(),
        };
        let mut others = files.others.clone();
        others.extend(converted.iter().map(|path| path.to_path_buf()));
        others.sort();
        let missed = files.missed.clone();
        let mut library = Self { origin, course, language, missed, others, ..joined(parts) };
        library.rejoin_translations();
        if library.is_empty() && !library.faults.iter().any(Fault::is_error) {
            let remedy = match library.course {
                Some(_) => {
                    "a course.toml only names a course; open the folder that holds it and the lessons"
                }
                None if !library.translations.is_empty() => {
                    "a translation has no boards; open the file that it translates, or their folder"
                }
                None => "name a .toml or .sgf file, or a folder or a zip file that holds some",
            };
            let flaw = Flaw::new("there are no lessons or puzzles here", remedy);
            library.faults.push(flaw.in_file(&files.path));
        }
        library
    }

    /// One TOML file that is already in memory.
    pub(crate) fn of_bytes(name: &str, bytes: &[u8]) -> Self {
        joined(vec![of_toml(Path::new(name), bytes)])
    }
}

/// The names and the texts of files as the site serves them: JSON, deflated.
pub(crate) fn unpacked(bytes: &[u8]) -> Option<Vec<(String, String)>> {
    serde_json::from_slice(&miniz_oxide::inflate::decompress_to_vec(bytes).ok()?).ok()
}

pub(crate) fn of_toml(path: &Path, bytes: &[u8]) -> Library {
    read_document(&path.to_string_lossy(), &stem(path), bytes)
}

fn of_sgf(path: &Path, bytes: &[u8], limits: &Limits, work: &Work) -> Vec<Library> {
    let read = |game: Result<Imported, Fault>| match game {
        Ok(Imported { name, toml, notes }) => Library {
            notes: notes.iter().map(|note| format!("{}: {note}", printable(&name))).collect(),
            ..of_toml(&path.with_file_name(format!("{name}.sgf, as imported")), toml.as_bytes())
        },
        Err(fault) => Library { faults: vec![fault], ..Library::default() },
    };
    let games = sgf::import(&path.to_string_lossy(), &stem(path), bytes, limits, work);
    games.into_iter().map(read).collect()
}

fn joined(parts: Vec<Library>) -> Library {
    let mut whole = Library::default();
    whole.puzzles.reserve_exact(parts.iter().map(|part| part.puzzles.len()).sum());
    for part in parts {
        whole.lessons.extend(part.lessons);
        whole.puzzles.extend(part.puzzles);
        whole.translations.extend(part.translations);
        whole.faults.extend(part.faults);
        whole.fragments.extend(part.fragments);
        whole.notes.extend(part.notes);
    }
    let faults = &mut whole.faults;
    keep_first(&mut whole.lessons, faults, |lesson| &lesson.id, |lesson| &lesson.places);
    keep_first(&mut whole.puzzles, faults, |puzzle| &puzzle.id, |puzzle| &puzzle.step.places);
    Library { faults: limits::first_faults(whole.faults), ..whole }
}

/// `places` may have a pack to read, and is called only for an id that is used twice.
fn keep_first<T>(
    items: &mut Vec<T>,
    faults: &mut Vec<Fault>,
    id: impl Fn(&T) -> &Id,
    places: impl Fn(&T) -> &Places,
) {
    let mut firsts = FxHashMap::with_capacity_and_hasher(items.len(), FxBuildHasher);
    let is_first = |(index, item): (usize, _)| {
        let first = *firsts.entry(id(item)).or_insert(index);
        if first != index {
            let [first, again] = [&items[first], item].map(|own| places(own).of(&["id", "title"]));
            let (id, file, line) = (id(item), first.file(), first.line());
            let message = format!("the id `{id}` is already used at {file}:{line}");
            faults.push(Flaw::new(message, "give this one an `id` of its own").at(again));
        }
        first == index
    };
    let mut kept = items.iter().enumerate().map(is_first).collect::<Vec<_>>().into_iter();
    items.retain(|_| kept.next() == Some(true));
}

/// The course file that has all the rest under it. A zip, and a zip unpacked, often add a folder on top.
fn course_over(files: &Files, parts: &mut [Library]) -> Option<Course> {
    let mut chosen = None;
    let mut found: Vec<_> =
        parts.iter_mut().filter_map(|part| Some((part.course.take()?, &mut part.faults))).collect();
    found.sort_by_key(|(course, _)| course.file.components().count());
    for (course, faults) in found {
        let is_under = |(path, _): &(PathBuf, Vec<u8>)| {
            Path::new(&*path.to_string_lossy()).starts_with(course.folder())
        };
        if chosen.is_none() && files.contents.iter().all(is_under) {
            chosen = Some(course);
        } else {
            let flaw = Flaw::new(
                "this course's id is not used, since more than its own folder is being read",
                "open each course by itself, or keep one course.toml, in the top folder",
            );
            faults.push(flaw.warning_at(&Place::of_file(&course.file.to_string_lossy())));
        }
    }
    chosen
}

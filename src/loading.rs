//! One loader for the built-in content and for teachers' files, TOML or SGF.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::content::{Id, Library, Origin};
use crate::fault::{Fault, Flaw, Place};
use crate::format::{limits, read_document};
use crate::sgf::{self, Imported};
use crate::solver::Limits;
use crate::text::printable;
use crate::work::Work;

static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");
static PUZZLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

/// A teacher's file or folder, as it was found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Files {
    /// As the user named it.
    pub path: PathBuf,
    pub origin: Origin,
    /// In reading order.
    pub contents: Vec<(PathBuf, Vec<u8>)>,
    /// Whatever could not be read.
    pub faults: Vec<Fault>,
}

pub(crate) fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

pub(crate) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

impl Library {
    pub(crate) fn built_in() -> Self {
        let mut files = Vec::new();
        for (folder, dir) in [("lessons", &LESSONS), ("puzzles", &PUZZLES)] {
            let within = dir.dirs().flat_map(Dir::files).chain(dir.files());
            files.extend(within.map(|file| (Path::new(folder).join(file.path()), file.contents())));
        }
        files.retain(|(path, _)| has_extension(path, "toml"));
        files.sort();
        joined(files.par_iter().map(|(path, bytes)| of_toml(path, bytes)).collect())
    }

    /// `limits` bound the search for the goal of an SGF problem.
    pub(crate) fn load(files: &Files, limits: &Limits, work: &Work) -> Self {
        let read = |(path, bytes): &(PathBuf, Vec<u8>)| match has_extension(path, "sgf") {
            _ if work.is_stopped() => Vec::new(),
            true => of_sgf(path, bytes, limits, work),
            false => vec![of_toml(path, bytes)],
        };
        work.expect(files.contents.len());
        let each = files.contents.par_iter().map(read).inspect(|_| work.advance());
        let mut parts: Vec<Self> = each.flatten_iter().collect();
        parts.push(Self { faults: files.faults.clone(), ..Self::default() });
        let mut library = Self { origin: files.origin.clone(), ..joined(parts) };
        if library.is_empty() && library.faults.is_empty() {
            let remedy = "name a .toml or .sgf file, or a folder that holds some";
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

fn of_toml(path: &Path, bytes: &[u8]) -> Library {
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
        whole.faults.extend(part.faults);
        whole.fragments.extend(part.fragments);
        whole.notes.extend(part.notes);
    }
    let faults = &mut whole.faults;
    keep_first(&mut whole.lessons, faults, |lesson| {
        (&lesson.id, lesson.places.of(&["id", "title"]))
    });
    keep_first(&mut whole.puzzles, faults, |puzzle| {
        (&puzzle.id, puzzle.step.places.of(&["id", "title"]))
    });
    Library { faults: limits::first_faults(whole.faults), ..whole }
}

fn keep_first<T>(
    items: &mut Vec<T>,
    faults: &mut Vec<Fault>,
    identify: impl Fn(&T) -> (&Id, &Place),
) {
    let mut seen: FxHashMap<Id, Place> = FxHashMap::default();
    items.retain(|item| {
        let (id, place) = identify(item);
        let Some(first) = seen.get(id) else {
            seen.insert(id.clone(), place.clone());
            return true;
        };
        let message = format!("the id `{id}` is already used at {}:{}", first.file(), first.line());
        faults.push(Flaw::new(message, "give this one an `id` of its own").at(place));
        false
    });
}

/// Sorts `2-eyes` before `10-ko`, as a teacher who numbers files expects.
pub(crate) fn reading_order(name: &str) -> (String, Option<u64>, String) {
    let name = name.to_lowercase();
    let (before, rest) =
        name.split_at(name.find(|letter: char| letter.is_ascii_digit()).unwrap_or(name.len()));
    let (digits, after) =
        rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(rest.len()));
    (before.to_owned(), digits.parse().ok(), after.to_owned())
}

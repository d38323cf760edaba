//! One loader for the built-in content and for files and folders on disk.

use std::collections::HashMap;
use std::fs;

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use rayon::prelude::*;

use super::decode::decode;
use super::fields::{Fields, Reader};
use super::files::{files_under, has_extension, read_file, refusal, stem};
use super::sgf::{self, Imported};
use super::source::{Place, Source};
use super::{FORMAT, Fault, Flaw, Id, Lesson, Puzzle, Step, printable, values};
use crate::solver::Limits;

static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");
static PUZZLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

/// Where content came from. Ids need only be unique within one origin.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    #[default]
    BuiltIn,
    Folder(PathBuf),
}

/// Whatever could be loaded, and the faults of whatever could not.
#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    pub origin: Origin,
    pub lessons: Vec<Lesson>,
    pub puzzles: Vec<Puzzle>,
    pub faults: Vec<Fault>,
    /// The sound runs of steps in faulty lessons. They are never taught, but can still be checked.
    pub fragments: Vec<Vec<Step>>,
    /// What was inferred in reading SGF files.
    pub notes: Vec<String>,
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
        Self::default().with_each(&files, |library, (path, bytes)| library.add(path, bytes))
    }

    /// Reads files side by side, and keeps their order.
    fn with_each<File: Sync>(
        mut self,
        files: &[File],
        read: impl Fn(&mut Self, &File) + Sync,
    ) -> Self {
        let part = |file: &File| {
            let mut part = Self::default();
            read(&mut part, file);
            part
        };
        for part in files.par_iter().map(part).collect::<Vec<_>>() {
            self.lessons.extend(part.lessons);
            self.puzzles.extend(part.puzzles);
            self.faults.extend(part.faults);
            self.fragments.extend(part.fragments);
            self.notes.extend(part.notes);
        }
        self.without_repeated_ids()
    }

    /// A file, or every lesson and puzzle file under a folder.
    pub(crate) fn open(path: &Path) -> Self {
        Self::open_within(path, &Limits::default())
    }

    /// `limits` bound the search for the goal of an SGF problem.
    pub(crate) fn open_within(path: &Path, limits: &Limits) -> Self {
        let absolute = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let folder = if path.is_dir() { &absolute } else { absolute.parent().unwrap_or(&absolute) };
        let mut library = Self { origin: Origin::Folder(folder.to_owned()), ..Self::default() };
        let files = files_under(path, &["toml", "sgf"], &mut library.faults);
        // An SGF file with a TOML file of its name has been imported, or exported, already.
        let is_original = |file: &&PathBuf| {
            !has_extension(file, "sgf") || !files.contains(&file.with_extension("toml"))
        };
        let originals: Vec<&PathBuf> = files.iter().filter(is_original).collect();
        let mut library = library.with_each(&originals, |library, file| match read_file(file) {
            Ok(bytes) if has_extension(file, "sgf") => library.add_sgf(file, &bytes, limits),
            Ok(bytes) => library.add(file, &bytes),
            Err(fault) => library.faults.push(fault),
        });
        if library.lessons.is_empty() && library.puzzles.is_empty() && library.faults.is_empty() {
            let flaw = Flaw::new(
                "there are no lessons or puzzles here",
                "name a .toml or .sgf file, or a folder that holds some",
            );
            library.faults.push(refusal(path, flaw));
        }
        library
    }

    /// One file that is already in memory.
    pub(crate) fn of_bytes(name: &str, bytes: &[u8]) -> Self {
        let mut library = Self::default();
        library.add(Path::new(name), bytes);
        library.without_repeated_ids()
    }

    pub(crate) fn puzzle(&self, id: &Id) -> Option<&Puzzle> {
        self.puzzles.iter().find(|puzzle| puzzle.id == *id)
    }

    /// The first lesson that teaches a theme.
    pub(crate) fn lesson_on(&self, theme: &str) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.drill.iter().any(|taught| taught == theme))
    }

    fn add_sgf(&mut self, path: &Path, bytes: &[u8], limits: &Limits) {
        for game in sgf::import(&path.to_string_lossy(), &stem(path), bytes, limits) {
            match game {
                Ok(Imported { name, toml, notes }) => {
                    self.add(
                        &path.with_file_name(format!("{name}.sgf, as imported")),
                        toml.as_bytes(),
                    );
                    self.notes
                        .extend(notes.iter().map(|note| format!("{}: {note}", printable(&name))));
                }
                Err(fault) => self.faults.push(fault),
            }
        }
    }

    fn add(&mut self, path: &Path, bytes: &[u8]) {
        let name = path.to_string_lossy();
        match decode(bytes) {
            Ok(text) => {
                let reader = Reader::new(Source::new(&name, text));
                if let Some(document) = reader.document() {
                    self.add_document(document, &stem(path));
                }
                self.faults.extend(reader.into_faults());
            }
            Err(readable) => {
                let end = readable.len();
                let flaw = Flaw::new(
                    "from here the text is not valid UTF-8, UTF-16 or Windows-1252",
                    "save the file as UTF-8; if it is already, retype this character",
                );
                self.faults.push(flaw.at(&Place::new(&Source::new(&name, readable), end..end)));
            }
        }
    }

    fn add_document(&mut self, mut fields: Fields, stem: &str) {
        let format = fields.optional("format", values::whole_number).unwrap_or(FORMAT);
        if format != FORMAT {
            let message = format!(
                "this file is in format {format}, and this version of twoeyes reads format {FORMAT}"
            );
            let remedy = if format > FORMAT {
                "install a newer twoeyes"
            } else {
                "write format = 1, or delete the line"
            };
            fields.report(&["format"], Flaw::new(message, remedy));
        } else if fields.has("puzzle") {
            // A pack may have a title of its own, which only its readers see.
            fields.optional("title", values::line);
            let mut number = 0;
            let puzzles = fields.each("puzzle", super::limits::PUZZLES, |puzzle| {
                number += 1;
                Puzzle::read(puzzle, Id::new(&format!("{stem}-{number}")))
            });
            self.puzzles.extend(puzzles.into_iter().flatten());
            fields.finish();
        } else if !fields.has("step")
            && ["goal", "board", "target"].iter().any(|key| fields.has(key))
        {
            self.puzzles.extend(Puzzle::read(fields, Id::new(stem)));
        } else {
            match Lesson::read(fields, Id::new(stem)) {
                Ok(lesson) => self.lessons.push(lesson),
                Err(runs) => self.fragments.extend(runs),
            }
        }
    }

    fn without_repeated_ids(mut self) -> Self {
        let faults = &mut self.faults;
        keep_first(&mut self.lessons, faults, |lesson| {
            (&lesson.id, lesson.places.of(&["id", "title"]))
        });
        keep_first(&mut self.puzzles, faults, |puzzle| {
            (&puzzle.id, puzzle.step.places.of(&["id", "title"]))
        });
        Fault::sort(faults);
        self
    }
}

fn keep_first<T>(
    items: &mut Vec<T>,
    faults: &mut Vec<Fault>,
    identify: impl Fn(&T) -> (&Id, &Place),
) {
    let mut seen: HashMap<Id, Place> = HashMap::new();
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

//! One loader for the built-in content and for files and folders on disk.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::decode::decode;
use super::fields::{Fields, Reader};
use super::source::{Place, Source};
use super::{FORMAT, Fault, Flaw, Id, Lesson, Puzzle, values};

static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");
static PUZZLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

const LARGEST_FILE: u64 = 8 << 20;
/// Also ends a loop of symbolic links.
const DEEPEST_FOLDER: usize = 12;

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
}

impl Library {
    pub(crate) fn built_in() -> Self {
        let mut library = Self::default();
        for (folder, dir) in [("lessons", &LESSONS), ("puzzles", &PUZZLES)] {
            let mut files: Vec<_> = dir.files().collect();
            files.sort_by_key(|file| file.path());
            for file in files {
                library.add(&Path::new(folder).join(file.path()), file.contents());
            }
        }
        library.without_repeated_ids()
    }

    /// A file, or every lesson and puzzle file under a folder.
    pub(crate) fn open(path: &Path) -> Self {
        let absolute = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let folder = if path.is_dir() { &absolute } else { absolute.parent().unwrap_or(&absolute) };
        let mut library = Self { origin: Origin::Folder(folder.to_owned()), ..Self::default() };
        library.add_path(path, 0);
        if library.lessons.is_empty() && library.puzzles.is_empty() && library.faults.is_empty() {
            library.refuse(
                path,
                Flaw::new(
                    "there are no lessons or puzzles here",
                    "name a .toml file, or a folder that holds some",
                ),
            );
        }
        library.without_repeated_ids()
    }

    /// One file that is already in memory.
    #[cfg(test)]
    pub(crate) fn of_bytes(name: &str, bytes: &[u8]) -> Self {
        let mut library = Self::default();
        library.add(Path::new(name), bytes);
        library.without_repeated_ids()
    }

    fn add_path(&mut self, path: &Path, depth: usize) {
        let result = if path.is_dir() { self.add_folder(path, depth) } else { self.add_file(path) };
        if let Err(error) = result {
            self.refuse(
                path,
                Flaw::new(
                    format!("cannot read this: {error}"),
                    "check the name, and that you may read it",
                ),
            );
        }
    }

    fn add_folder(&mut self, folder: &Path, depth: usize) -> io::Result<()> {
        if depth > DEEPEST_FOLDER {
            return Err(io::Error::other(format!(
                "folders are nested more than {DEEPEST_FOLDER} deep"
            )));
        }
        let mut paths =
            fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.sort_by_cached_key(|path| reading_order(&stem(path)));
        for path in paths.iter().filter(|path| !stem(path).starts_with(['.', '~'])) {
            if path.is_dir()
                || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
            {
                self.add_path(path, depth + 1);
            }
        }
        Ok(())
    }

    fn add_file(&mut self, path: &Path) -> io::Result<()> {
        let mut bytes = Vec::new();
        fs::File::open(path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > LARGEST_FILE {
            self.refuse(
                path,
                Flaw::new(
                    format!("the file is larger than {} MB", LARGEST_FILE >> 20),
                    "split it into smaller files",
                ),
            );
        } else {
            self.add(path, &bytes);
        }
        Ok(())
    }

    fn refuse(&mut self, path: &Path, flaw: Flaw) {
        self.faults.push(flaw.at(&Place::of_file(&path.to_string_lossy())));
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
                    "the text cannot be decoded from here on",
                    "retype this character, and save the file as UTF-8",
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
            let puzzles = fields.each("puzzle", |puzzle| {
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
            self.lessons.extend(Lesson::read(fields, Id::new(stem)));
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

fn stem(path: &Path) -> String {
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

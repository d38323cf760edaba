//! The files of one language: its messages, and its translation of the built-in content.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::content::{Language, Library};
use crate::fault::{Fault, Flaw};
use crate::format::read_document;
use crate::loading::{Files, Sought, has_extension};
use crate::text::decode;

/// The site does not refer to it, and so is built without it.
static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales/en");
/// Each folder's name, with its `language-name` and its `number-words`.
const OFFERED: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// What takes the place of the sentences about keys, files and commands.
pub(crate) const IN_A_BROWSER: &str = "browser-variants.ftl";
/// The teacher's page, which is not translated.
pub(crate) const OF_THE_DESK: &str = "desk.ftl";
/// What only other messages refer to.
pub(crate) const PHRASES: &str = "phrases.ftl";
pub(super) const OF_PAGES: [&str; 2] = ["page.ftl", OF_THE_DESK];

#[derive(Clone, Debug)]
pub(crate) struct Locale {
    pub language: Language,
    pub folder: PathBuf,
    /// By their names from the top of the folder.
    pub files: Vec<(String, Cow<'static, str>)>,
}

impl Locale {
    /// A folder that has it is a language.
    pub(crate) const MAIN_FILE: &str = "language.ftl";
    pub(crate) const SOUGHT: Sought =
        Sought { endings: &["ftl", "toml", "txt"], ..Sought::CONTENT };

    /// The languages that come with the program, each with its own name for itself.
    pub(crate) fn offered() -> impl Iterator<Item = (Language, &'static str)> {
        OFFERED.iter().filter_map(|&(code, name, _)| Some((code.parse().ok()?, name)))
    }

    /// Empty for a language that does not come with the program.
    pub(crate) fn number_words(language: Language) -> &'static str {
        let is_it = |code: &str| code.parse().is_ok_and(|own| language.is_like(own));
        OFFERED.iter().find(|(code, ..)| is_it(code)).map_or("", |(.., numbers)| numbers)
    }

    pub(crate) fn english() -> Self {
        Self::compiled_in(Language::english(), &ENGLISH)
    }

    pub(crate) fn built_in(language: Language) -> Option<Self> {
        Some(Self::compiled_in(language, LOCALES.get_dir(language.to_string())?))
    }

    fn compiled_in(language: Language, top: &'static Dir) -> Self {
        let files = top.files().chain(top.dirs().flat_map(Dir::files)).filter_map(|file| {
            let name = slashed(file.path().strip_prefix(top.path()).ok()?);
            Some((name, file.contents_utf8()?.into()))
        });
        let folder = Path::new("locales").join(language.to_string());
        Self { language, folder, files: files.collect() }
    }

    /// A translator's folder.
    pub(crate) fn of(found: &Files) -> Result<Self, Fault> {
        found.faults.iter().find(|fault| fault.is_error()).cloned().map_or(Ok(()), Err)?;
        let read = |(path, bytes): &(PathBuf, Vec<u8>)| {
            let damaged = |_| Flaw::new("this text is damaged", "save it as UTF-8").in_file(path);
            let name = slashed(path.strip_prefix(&found.path).unwrap_or(path));
            Ok((name, decode(bytes).map_err(damaged)?.into()))
        };
        let files = found.contents.iter().map(read).collect::<Result<_, Fault>>()?;
        let unnamed = Self { language: Language::english(), folder: found.path.clone(), files };
        let lines = unnamed.file(Self::MAIN_FILE).unwrap_or_default().lines();
        let mut entries = lines.filter_map(|line| line.split_once('='));
        let code = entries.find(|(id, _)| id.trim() == "language-code").ok_or_else(|| {
            Flaw::new("the language has no code", "add a line such as language-code = fr")
        });
        let language = code.and_then(|(_, code)| code.trim().parse());
        let language = language.map_err(|flaw| flaw.in_file(&found.path.join(Self::MAIN_FILE)))?;
        Ok(Self { language, ..unnamed })
    }

    pub(crate) fn file(&self, name: &str) -> Option<&str> {
        self.files.iter().find(|(own, _)| own == name).map(|(_, text)| &**text)
    }

    fn ending_in(&self, ending: &str) -> impl Iterator<Item = (&str, &str)> {
        let each = self.files.iter().map(|(name, text)| (name.as_str(), &**text));
        each.filter(move |(name, _)| has_extension(name.as_ref(), ending))
    }

    /// Its Fluent files, each with its name.
    pub(crate) fn catalogue(&self) -> impl Iterator<Item = (&str, &str)> {
        self.ending_in("ftl")
    }

    /// Its translations, and the faults of their files.
    pub(crate) fn content(&self) -> Library {
        let mut all = Library::default();
        for (name, text) in self.ending_in("toml") {
            let own =
                read_document(&self.folder.join(name).to_string_lossy(), name, text.as_bytes());
            all.translations.extend(own.translations);
            all.faults.extend(own.faults);
        }
        all
    }
}

fn slashed(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

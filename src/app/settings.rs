//! How the learner likes the screen. This is a stored format: see docs/progress.md before changing it.

use std::str::FromStr;

use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantArray};
use toml_edit::{DocumentMut, TomlError, value};

use super::host::Storage;
use super::profile::Profile;
use crate::content::Language;
use crate::fault::Flaw;
use crate::format::writing::set;
use crate::text::{decode, printable};
use crate::words::{Words, say};

const FORMAT: i64 = 1;
const AUTO: &str = "auto";
const FILE_NAME: &str = "settings.toml";

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub(crate) enum BoardStyle {
    /// A picture where the terminal can show one, and else text.
    #[default]
    Auto,
    Text,
    Ascii,
    Sixel,
    Kitty,
    Iterm2,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Contrast {
    #[default]
    Normal,
    High,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Animation {
    Slow,
    #[default]
    Normal,
    Fast,
    Off,
}

/// Only a browser makes any.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Sound {
    #[default]
    On,
    Off,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Settings {
    pub board: BoardStyle,
    pub contrast: Contrast,
    pub animation: Animation,
    pub sound: Sound,
    /// `None` follows the system.
    pub language: Option<Language>,
}

/// A language, or `auto`.
#[derive(Default)]
struct Chosen(Option<Language>);

impl FromStr for Chosen {
    type Err = Flaw;

    fn from_str(value: &str) -> Result<Self, Flaw> {
        (!value.eq_ignore_ascii_case(AUTO)).then(|| value.parse()).transpose().map(Self)
    }
}

/// One of them, with its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    Board(BoardStyle),
    Contrast(Contrast),
    Animation(Animation),
    Sound(Sound),
    Language(Option<Language>),
}

impl Setting {
    /// Its key and its value, as the file has them.
    pub(super) fn entry(self) -> (&'static str, String) {
        let (key, value): (_, &str) = match self {
            Self::Board(style) => ("board", style.into()),
            Self::Contrast(contrast) => ("contrast", contrast.into()),
            Self::Animation(speed) => ("animation", speed.into()),
            Self::Sound(sound) => ("sound", sound.into()),
            Self::Language(own) => ("language", &own.map_or(AUTO.into(), |own| own.to_string())),
        };
        (key, value.into())
    }

    /// Changes just this key, so another window's choices, comments and later versions' keys all stay.
    pub(super) fn save(
        self,
        profile: &Profile,
        storage: &dyn Storage,
        words: &Words,
    ) -> Result<(), String> {
        let unsaved = |error: std::io::Error| {
            say!(words, "settings-not-saved", why = printable(&error.to_string()))
        };
        let _lock = storage.lock(&profile.log().map_err(unsaved)?);
        let mut document = document(profile, storage).map_err(|unread| unread.told(words))?;
        document.entry("format").or_insert(value(FORMAT));
        for (key, usual) in Settings::default().each().map(Self::entry) {
            document.entry(key).or_insert(value(usual));
        }
        set(&mut document, self.entry().0, self.entry().1);
        let path = profile.file(FILE_NAME).map_err(unsaved)?;
        storage.replace(&path, document.to_string().as_bytes()).map_err(unsaved)
    }
}

impl Settings {
    /// Whatever cannot be read keeps its usual value, and is told of.
    pub(super) fn load(profile: &Profile, storage: &dyn Storage) -> (Self, Option<Unread>) {
        fn read<T: FromStr + Default>(
            document: &DocumentMut,
            key: &'static str,
            unknown: &mut Option<&'static str>,
        ) -> T {
            let given = document.get(key).map(|item| item.as_str().unwrap_or_default().parse());
            given
                .and_then(|read| read.map_err(|_| *unknown = unknown.or(Some(key))).ok())
                .unwrap_or_default()
        }
        let (document, mut unknown) = match document(profile, storage) {
            Ok(document) => (document, None),
            Err(why) => return (Self::default(), Some(why)),
        };
        let settings = Self {
            board: read(&document, "board", &mut unknown),
            contrast: read(&document, "contrast", &mut unknown),
            animation: read(&document, "animation", &mut unknown),
            sound: read(&document, "sound", &mut unknown),
            language: read::<Chosen>(&document, "language", &mut unknown).0,
        };
        (settings, unknown.map(Unread::Value))
    }

    /// Those that every file has, in its order.
    pub(super) const fn each(self) -> [Setting; 3] {
        [
            Setting::Animation(self.animation),
            Setting::Board(self.board),
            Setting::Contrast(self.contrast),
        ]
    }

    pub(super) const fn with(self, setting: Setting) -> Self {
        match setting {
            Setting::Board(board) => Self { board, ..self },
            Setting::Contrast(contrast) => Self { contrast, ..self },
            Setting::Animation(animation) => Self { animation, ..self },
            Setting::Sound(sound) => Self { sound, ..self },
            Setting::Language(language) => Self { language, ..self },
        }
    }
}

pub(super) enum Unread {
    /// With its name, and any line.
    File(String),
    /// Of this key.
    Value(&'static str),
}

impl Unread {
    pub(super) fn told(self, words: &Words) -> String {
        match self {
            Self::File(place) => say!(words, "settings-unreadable", place),
            Self::Value(key) => say!(words, "settings-unknown-value", key),
        }
    }
}

/// An empty one if there is no file.
fn document(profile: &Profile, storage: &dyn Storage) -> Result<DocumentMut, Unread> {
    let Ok(path) = profile.file(FILE_NAME) else { return Ok(DocumentMut::new()) };
    let unreadable = |line: String| Unread::File(printable(&format!("{}{line}", path.display())));
    let text = storage.read(&path).ok().and_then(|bytes| decode(&bytes.unwrap_or_default()).ok());
    let text = text.ok_or_else(|| unreadable(String::new()))?;
    text.parse().map_err(|error: TomlError| {
        let before = &text[..error.span().map_or(0, |span| span.start)];
        unreadable(format!(":{}", before.matches('\n').count() + 1))
    })
}

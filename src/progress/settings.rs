//! How the learner likes the screen. This is a stored format: see docs/progress.md before changing it.

use std::io;
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, value};

use super::Profile;
use crate::store::read_file;
use crate::store::saving::replace;
use crate::text::{decode, printable};

const FORMAT: i64 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Contrast {
    #[default]
    Normal,
    High,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Animation {
    Slow,
    #[default]
    Normal,
    Fast,
    Off,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Settings {
    pub board: BoardStyle,
    pub contrast: Contrast,
    pub animation: Animation,
}

fn path(profile: &Profile) -> io::Result<PathBuf> {
    Ok(profile
        .folder()
        .ok_or_else(|| io::Error::other("there is no home folder"))?
        .join("settings.toml"))
}

/// An empty one if there is no file.
fn document(profile: &Profile) -> Result<DocumentMut, String> {
    let Some(path) = path(profile).ok().filter(|path| path.is_file()) else {
        return Ok(DocumentMut::new());
    };
    let text = read_file(&path).ok().and_then(|bytes| decode(&bytes).ok());
    let slip = |place: String| {
        printable(&format!("{}{place} cannot be read; mend it, or delete it.", path.display()))
    };
    let text = text.ok_or_else(|| slip(String::new()))?;
    text.parse().map_err(|error: toml_edit::TomlError| {
        slip(format!(
            ":{}",
            text[..error.span().map_or(0, |span| span.start)].matches('\n').count() + 1
        ))
    })
}

impl Settings {
    /// Whatever cannot be read keeps its usual value, and is told of.
    pub(crate) fn load(profile: &Profile) -> (Self, Option<String>) {
        fn read<T: DeserializeOwned + Default>(
            document: &DocumentMut,
            key: &str,
            warning: &mut Option<String>,
        ) -> T {
            let given = document
                .get(key)
                .map(|item| serde_json::from_value(item.as_str().map(str::to_lowercase).into()));
            let odd = || {
                format!(
                    "settings.toml: `{key}` has a value that is not known here; choose it again under Settings."
                )
            };
            given.and_then(|read| read.map_err(|_| *warning = Some(odd())).ok()).unwrap_or_default()
        }
        let (document, mut warning) = document(profile)
            .map_or_else(|why| (DocumentMut::new(), Some(why)), |document| (document, None));
        let settings = Self {
            board: read(&document, "board", &mut warning),
            contrast: read(&document, "contrast", &mut warning),
            animation: read(&document, "animation", &mut warning),
        };
        (settings, warning)
    }

    /// Comments, and the keys of later versions, stay in the file.
    pub(crate) fn save(self, profile: &Profile) -> Result<(), String> {
        let mut document = document(profile)?;
        document.entry("format").or_insert(value(FORMAT));
        for (key, word) in serde_json::json!(self).as_object().into_iter().flatten() {
            crate::format::writing::set(&mut document, key, word.as_str().unwrap_or_default());
        }
        path(profile)
            .and_then(|path| replace(&path, document.to_string().as_bytes()))
            .map_err(|error| printable(&format!("The settings are not saved: {error}.")))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn settings_in_format_1_open_whole_and_are_written_the_same() {
        let fixtures = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/formats/settings-1");
        let expected = Settings {
            board: BoardStyle::Ascii,
            contrast: Contrast::High,
            animation: Animation::Off,
        };
        assert_eq!(Settings::load(&Profile::at(Some(fixtures.clone()))), (expected, None));
        let home = tempfile::tempdir().unwrap();
        expected.save(&Profile::at(Some(home.path().into()))).unwrap();
        let [written, fixture] = [home.path(), &fixtures]
            .map(|folder| fs::read_to_string(folder.join("settings.toml")).unwrap());
        assert_eq!(written, fixture);
    }

    #[test]
    fn what_is_not_understood_is_told_of_and_never_overwritten() {
        let home = tempfile::tempdir().unwrap();
        let (profile, file) =
            (Profile::at(Some(home.path().into())), home.path().join("settings.toml"));
        fs::write(&file, "# mine\nboard = 'oak'\ncontrast = 'HIGH'\nsound = true\n").unwrap();
        let (settings, warning) = Settings::load(&profile);
        assert!(settings.contrast == Contrast::High && warning.unwrap().contains("`board`"));
        settings.save(&profile).unwrap();
        assert!(
            fs::read_to_string(&file)
                .is_ok_and(|text| text.starts_with("# mine") && text.contains("sound = true"))
        );
        fs::write(&file, "\nboard = ").unwrap();
        assert!(settings.save(&profile).unwrap_err().contains("settings.toml:2 cannot be read"));
        assert_eq!(fs::read_to_string(&file).unwrap(), "\nboard = ");
    }
}

//! Whose progress it is, on a computer that several people share.

use std::fs;
use std::path::PathBuf;

use etcetera::BaseStrategy;

const DEFAULT_NAME: &str = "default";
const LONGEST_NAME: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Profile {
    home: Option<PathBuf>,
    /// `None` for the profile that is used when none is named.
    name: Option<String>,
}

impl Profile {
    /// The default profile, in `TWOEYES_HOME` or else the platform's data folder.
    pub(crate) fn from_environment() -> Self {
        let chosen =
            std::env::var_os("TWOEYES_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || {
            Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("twoeyes"))
        };
        Self::at(chosen.or_else(usual))
    }

    pub(crate) const fn at(home: Option<PathBuf>) -> Self {
        Self { home, name: None }
    }

    /// Another profile of the same home. Letter case does not tell two apart, as on some file systems.
    pub(crate) fn named(&self, name: &str) -> Result<Self, String> {
        let name = name.trim();
        let is_plain =
            name.chars().all(|letter| letter.is_alphanumeric() || " -_".contains(letter));
        if !is_plain || !(1..=LONGEST_NAME).contains(&name.chars().count()) {
            return Err(format!(
                "A profile's name has up to {LONGEST_NAME} letters, digits, spaces and hyphens."
            ));
        }
        let known =
            self.all().into_iter().find(|known| known.name().to_lowercase() == name.to_lowercase());
        Ok(known.unwrap_or_else(|| Self { home: self.home.clone(), name: Some(name.to_owned()) }))
    }

    pub(crate) fn name(&self) -> &str {
        self.name.as_deref().unwrap_or(DEFAULT_NAME)
    }

    pub(crate) const fn is_default(&self) -> bool {
        self.name.is_none()
    }

    pub(crate) fn folder(&self) -> Option<PathBuf> {
        let home = self.home.as_ref()?;
        Some(
            self.name
                .as_ref()
                .map_or_else(|| home.clone(), |name| home.join("profiles").join(name)),
        )
    }

    /// The default one first.
    pub(crate) fn all(&self) -> Vec<Self> {
        let entries = self
            .home
            .iter()
            .filter_map(|home| fs::read_dir(home.join("profiles")).ok())
            .flatten()
            .flatten();
        let folders = entries.filter(|entry| entry.path().is_dir());
        let mut names: Vec<String> =
            folders.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.retain(|name| !name.contains(char::is_control));
        names.sort_by_key(|name| name.to_lowercase());
        [None]
            .into_iter()
            .chain(names.into_iter().map(Some))
            .map(|name| Self { home: self.home.clone(), name })
            .collect()
    }
}

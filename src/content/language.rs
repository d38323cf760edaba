//! A human language, by its tag.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};
use unic_langid::{LanguageIdentifier, subtags};

use crate::fault::Flaw;

/// Such as `es` or `pt-BR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Language {
    base: subtags::Language,
    script: Option<subtags::Script>,
    region: Option<subtags::Region>,
}

impl Language {
    pub(crate) fn english() -> Self {
        Self { base: "en".parse().unwrap_or_default(), script: None, region: None }
    }

    /// Whether they differ by no more than a region or a script.
    pub(crate) fn is_like(self, other: Self) -> bool {
        self.base == other.base
    }

    /// Itself if it is there, or else the first that is like it.
    pub(crate) fn closest_of(self, others: impl IntoIterator<Item = Self>) -> Option<Self> {
        others.into_iter().filter(|&other| other.is_like(self)).min_by_key(|&other| other != self)
    }

    pub(crate) fn identifier(self) -> LanguageIdentifier {
        LanguageIdentifier::from_parts(self.base, self.script, self.region, &[])
    }
}

impl FromStr for Language {
    type Err = Flaw;

    fn from_str(tag: &str) -> Result<Self, Flaw> {
        let parsed = tag.trim().parse::<LanguageIdentifier>().ok();
        // A longer first part is well formed, but is a name such as `spanish`.
        let coded = parsed.filter(|own| own.language.as_str().len() <= 3);
        coded.map(|own| Self { base: own.language, script: own.script, region: own.region }).ok_or(
            Flaw::new(
                format!("`{tag}` is not a language's code"),
                "write two or three letters, such as es or ja, and perhaps a region, as in pt-BR",
            ),
        )
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.identifier().fmt(f)
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

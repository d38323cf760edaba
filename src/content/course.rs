//! A teacher's course, and the name under which its progress is kept.

use std::path::{Path, PathBuf};

use super::{Id, Language};

/// What a `course.toml` says of the folder that it is in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Course {
    pub id: Id,
    pub title: String,
    pub language: Option<Language>,
    pub file: PathBuf,
}

impl Course {
    pub(crate) const FILE: &str = "course.toml";

    pub(crate) fn folder(&self) -> &Path {
        self.file.parent().unwrap_or(Path::new(""))
    }
}

/// Where content came from. Ids need only be unique within one origin.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    #[default]
    BuiltIn,
    /// A folder or a zip file that is known only by its path.
    Folder(PathBuf),
    /// The same course, wherever it is found.
    Course { id: Id, path: PathBuf },
}

impl Origin {
    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::BuiltIn => None,
            Self::Folder(path) | Self::Course { path, .. } => Some(path),
        }
    }

    pub(crate) const fn id(&self) -> Option<&Id> {
        match self {
            Self::Course { id, .. } => Some(id),
            Self::BuiltIn | Self::Folder(_) => None,
        }
    }
}

//! What it takes to choose a puzzle, known before its pack has been read.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{of_toml, stem};
use crate::content::{Held, Id, Library, Puzzle, Rating, Unread};
use crate::format::read_handing_over;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Label {
    pub id: Id,
    pub title: String,
    pub themes: Vec<String>,
    pub rating: Option<Rating>,
    pub is_withdrawn: bool,
}

impl Label {
    fn of(Puzzle { id, title, themes, rating, is_withdrawn, .. }: Puzzle) -> Self {
        Self { id, title, themes, rating, is_withdrawn }
    }
}

/// The labels of a file of puzzles that has no fault. Of any other file, all that `of_toml` gives.
pub(crate) fn labels_of_toml(path: &Path, bytes: &[u8]) -> Result<Vec<Label>, Box<Library>> {
    let mut labels = Vec::new();
    let take = &mut |puzzle| labels.push(Label::of(puzzle));
    match read_handing_over(&path.to_string_lossy(), &stem(path), bytes, take) {
        rest if labels.is_empty() => Err(Box::new(rest)),
        rest if rest.faults.is_empty() => Ok(labels),
        _ => Err(Box::new(of_toml(path, bytes))),
    }
}

/// `read` is called when one of them is first played or shown. It must give the puzzles that the labels are of.
pub(crate) fn unread(
    labels: impl Iterator<Item = Label>,
    read: impl FnOnce() -> Vec<Puzzle> + Send + 'static,
) -> impl Iterator<Item = Puzzle> {
    let pack = Arc::new(Unread::new(Box::new(read)));
    labels.enumerate().map(move |(nth, Label { id, title, themes, rating, is_withdrawn })| {
        let matter = Held::InPack(Arc::clone(&pack), nth);
        Puzzle { id, title, themes, rating, is_withdrawn, matter }
    })
}

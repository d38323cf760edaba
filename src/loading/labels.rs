//! What it takes to choose a puzzle, known before its pack has been read.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::{Held, Id, Puzzle, Rating, Unread};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Label {
    pub id: Id,
    pub title: String,
    pub themes: Vec<String>,
    pub rating: Option<Rating>,
    pub is_withdrawn: bool,
}

impl Label {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let Puzzle { id, title, themes, rating, is_withdrawn, .. } = puzzle;
        let (id, title, themes) = (id.clone(), title.clone(), themes.clone());
        Self { id, title, themes, rating: *rating, is_withdrawn: *is_withdrawn }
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

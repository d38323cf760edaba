//! Lists, paragraphs, and the arguments that name a group or an eye.

use super::catalogue::{Argument, Named, Words, say};
use crate::rules::PointSet;
use crate::tutor::reason::Group;

/// A longer list of points is left to the marks on the board.
pub(super) const LONGEST_LIST: usize = 6;

impl Words {
    /// For `say!`.
    pub(crate) fn naming(&self, group: &Group) -> [Named; 6] {
        [
            ("colour", group.colour.value()),
            ("stone", group.stone.value()),
            ("stones", group.stones.len().value()),
            ("liberties", group.liberties.len().value()),
            ("at", self.points(group.liberties).value()),
            ("listed", (group.liberties.len() <= LONGEST_LIST).value()),
        ]
    }

    /// Whole sentences, side by side in a paragraph.
    pub(crate) fn paragraph(&self, sentences: impl IntoIterator<Item = String>) -> String {
        let filled = sentences.into_iter().filter(|sentence| !sentence.is_empty());
        filled.reduce(|first, second| say!(self, "then", first, second)).unwrap_or_default()
    }

    /// "a, b, c".
    pub(crate) fn series(&self, items: impl IntoIterator<Item = String>) -> String {
        items
            .into_iter()
            .reduce(|most, next| say!(self, "list-more", most, next))
            .unwrap_or_default()
    }

    /// "a", "a and b", "a, b and c".
    pub(crate) fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        match items.pop() {
            Some(last) if !items.is_empty() => {
                say!(self, "list-last", most = self.series(items), last)
            }
            last => last.unwrap_or_default(),
        }
    }

    pub(crate) fn points(&self, points: PointSet) -> String {
        self.list(points.iter().map(|point| point.to_string()))
    }

    /// "A1 and C1", or with a larger eye, "A1 and C1-D1".
    pub(super) fn eyes(&self, eyes: &[PointSet]) -> String {
        let mut eyes = eyes.to_vec();
        eyes.sort_by_key(|eye| eye.len() > 1);
        self.list(eyes.into_iter().map(|eye| {
            let (points, first, last) = extent(eye);
            say!(self, "eye-name", points, first, last)
        }))
    }
}

/// How many points there are, and the names of the first and the last.
pub(super) fn extent(points: PointSet) -> (usize, String, String) {
    let name =
        |point: Option<_>| point.as_ref().map(crate::rules::Point::to_string).unwrap_or_default();
    (points.len(), name(points.first()), name(points.iter().last()))
}

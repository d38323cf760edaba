use std::ops::Range;
use std::sync::{Arc, OnceLock};

use crate::text::printable;

/// A file's name and decoded text.
#[derive(Debug)]
pub(crate) struct Source {
    pub name: String,
    pub text: String,
    /// Found at the first fault, so that many faults cost one pass over the text.
    line_ends: OnceLock<Vec<usize>>,
}

impl Source {
    pub(crate) fn new(name: &str, text: String) -> Arc<Self> {
        Arc::new(Self { name: printable(name), text, line_ends: OnceLock::new() })
    }

    fn line_of(&self, offset: usize) -> usize {
        let find = || self.text.match_indices('\n').map(|(at, _)| at).collect();
        self.line_ends.get_or_init(find).partition_point(|&end| end < offset) + 1
    }
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.text) == (&other.name, &other.text)
    }
}

impl Eq for Source {}

/// A stretch of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    source: Arc<Source>,
    span: Range<usize>,
}

impl Place {
    pub(crate) fn new(source: &Arc<Source>, span: Range<usize>) -> Self {
        let boundary = |offset: usize| source.text.floor_char_boundary(offset);
        Self {
            span: boundary(span.start)..boundary(span.end.max(span.start)),
            source: Arc::clone(source),
        }
    }

    /// The start of a file that could not be read.
    pub(crate) fn of_file(name: &str) -> Self {
        Self::new(&Source::new(name, String::new()), 0..0)
    }

    pub(crate) fn file(&self) -> &str {
        &self.source.name
    }

    pub(crate) fn line(&self) -> usize {
        self.source.line_of(self.span.start)
    }

    pub(crate) fn column(&self) -> usize {
        self.excerpt()[0].chars().count() + 1
    }

    pub(crate) fn offset(&self) -> usize {
        self.span.start
    }

    /// The first line of the place, in three: what comes before it, the place, and the rest.
    pub(crate) fn excerpt(&self) -> [&str; 3] {
        let (text, Range { start, end }) = (&self.source.text, self.span.clone());
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |newline| start + newline);
        let end = end.min(line_end);
        [&text[line_start..start], &text[start..end], &text[end..line_end]]
    }

    /// Narrows the place of a string to a part of its `value`. Escapes leave it as it is.
    pub(crate) fn inside(&self, value: &str, part: Range<usize>) -> Self {
        match self.source.text[self.span.clone()].find(value) {
            Some(at) => Self::new(
                &self.source,
                self.span.start + at + part.start..self.span.start + at + part.end,
            ),
            None => self.clone(),
        }
    }
}

/// Where a table and each of its values stand, for faults that are found later.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Places {
    pub table: Place,
    pub values: Vec<(&'static str, Place)>,
}

impl Places {
    /// The place of the first of these keys that is given, or else of the table.
    pub(crate) fn of(&self, keys: &[&str]) -> &Place {
        let given = |wanted: &&str| self.values.iter().find(|(key, _)| key == wanted);
        keys.iter().find_map(given).map_or(&self.table, |(_, place)| place)
    }
}

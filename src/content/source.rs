use std::ops::Range;
use std::sync::Arc;

use super::printable;

/// A file's name and decoded text.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub(super) fn new(name: &str, text: String) -> Arc<Self> {
        Arc::new(Self { name: printable(name), text })
    }
}

/// A stretch of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    source: Arc<Source>,
    span: Range<usize>,
}

impl Place {
    pub(super) fn new(source: &Arc<Source>, span: Range<usize>) -> Self {
        let boundary = |offset: usize| {
            (0..=offset.min(source.text.len()))
                .rfind(|&at| source.text.is_char_boundary(at))
                .unwrap_or(0)
        };
        Self {
            span: boundary(span.start)..boundary(span.end.max(span.start)),
            source: Arc::clone(source),
        }
    }

    /// The start of a file that could not be read.
    pub(super) fn of_file(name: &str) -> Self {
        Self::new(&Source::new(name, String::new()), 0..0)
    }

    pub(crate) fn file(&self) -> &str {
        &self.source.name
    }

    pub(crate) fn line(&self) -> usize {
        self.source.text[..self.span.start].matches('\n').count() + 1
    }

    pub(crate) fn column(&self) -> usize {
        self.excerpt()[0].chars().count() + 1
    }

    pub(super) fn offset(&self) -> usize {
        self.span.start
    }

    /// The first line of the place, in three: what comes before it, the place, and the rest.
    pub(super) fn excerpt(&self) -> [&str; 3] {
        let (text, Range { start, end }) = (&self.source.text, self.span.clone());
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |newline| start + newline);
        let end = end.min(line_end);
        [&text[line_start..start], &text[start..end], &text[end..line_end]]
    }

    /// Narrows the place of a string to a part of its `value`. Escapes leave it as it is.
    pub(super) fn inside(&self, value: &str, part: Range<usize>) -> Self {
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
    pub(super) table: Place,
    pub(super) values: Vec<(&'static str, Place)>,
}

impl Places {
    /// The place of the first of these keys that is given, or else of the table.
    pub(crate) fn of(&self, keys: &[&str]) -> &Place {
        let given = |wanted: &&str| self.values.iter().find(|(key, _)| key == wanted);
        keys.iter().find_map(given).map_or(&self.table, |(_, place)| place)
    }
}

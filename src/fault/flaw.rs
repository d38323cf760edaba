use std::fmt;
use std::ops::Range;
use std::path::Path;

use unicode_width::UnicodeWidthStr;

use super::source::Place;
use crate::text::printable;

/// The most characters of a source line shown on either side of the caret.
const EXCERPT_REACH: usize = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Error,
    Warning,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
        })
    }
}

/// What is wrong and how to mend it, before it is given a place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Flaw {
    pub message: String,
    pub remedy: String,
    /// The bytes at fault, when the value is a string.
    pub part: Option<Range<usize>>,
}

impl Flaw {
    pub(crate) fn new(message: impl AsRef<str>, remedy: impl AsRef<str>) -> Self {
        Self {
            message: printable(message.as_ref()),
            remedy: printable(remedy.as_ref()),
            part: None,
        }
    }

    pub(crate) fn in_part(self, part: Range<usize>) -> Self {
        Self { part: Some(part), ..self }
    }

    pub(crate) fn at(self, place: &Place) -> Fault {
        Fault { severity: Severity::Error, place: place.clone(), flaw: self }
    }

    /// For a file as a whole.
    pub(crate) fn in_file(self, path: &Path) -> Fault {
        self.at(&Place::of_file(&path.to_string_lossy()))
    }

    pub(crate) fn warning_at(self, place: &Place) -> Fault {
        Fault { severity: Severity::Warning, ..self.at(place) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub severity: Severity,
    pub place: Place,
    pub flaw: Flaw,
}

impl Fault {
    pub(crate) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Orders faults by file, and then as they stand in it.
    pub(crate) fn sort(faults: &mut [Self]) {
        faults.sort_by(|a, b| {
            (a.place.file(), a.place.offset()).cmp(&(b.place.file(), b.place.offset()))
        });
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { severity, place, flaw } = self;
        writeln!(
            f,
            "{}:{}:{}: {severity}: {}",
            place.file(),
            place.line(),
            place.column(),
            flaw.message
        )?;
        let [before, here, after] = place.excerpt().map(printable);
        let before: String =
            before.chars().skip(before.chars().count().saturating_sub(EXCERPT_REACH)).collect();
        let [here, rest] = [here.clone(), here + &after]
            .map(|text| text.chars().take(EXCERPT_REACH).collect::<String>());
        if !(before.is_empty() && rest.is_empty()) {
            writeln!(f, "  | {before}{rest}")?;
            writeln!(f, "  | {}{}", " ".repeat(before.width()), "^".repeat(here.width().max(1)))?;
        }
        write!(f, "  help: {}", flaw.remedy)
    }
}

/// "no errors", "1 error", "2 errors". It is for a teacher's reports, which are in English.
pub(crate) fn counted(number: usize, noun: &str) -> String {
    match number {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{number} {noun}s"),
    }
}

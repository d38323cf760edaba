//! Takes the keys of a TOML table one by one, noting each fault and going on to the next.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::limits::{self, Limit};
use super::source::{Place, Places, Source};
use super::values::{Value, choices};
use super::{Fault, Flaw};

/// One file, and the faults found in it so far.
pub(super) struct Reader {
    source: Arc<Source>,
    faults: RefCell<Vec<Fault>>,
}

impl Reader {
    pub(super) const fn new(source: Arc<Source>) -> Self {
        Self { source, faults: RefCell::new(Vec::new()) }
    }

    /// The top-level table, if the text is TOML at all.
    pub(super) fn document(&self) -> Option<Fields<'_>> {
        if let Err(flaw) = limits::count_tables(&self.source.text) {
            self.report(flaw.at(&self.place(0..0)));
            return None;
        }
        let (table, errors) = DeTable::parse_recoverable(&self.source.text);
        // One slip makes the parser stumble again further on, so only the first is sure.
        match errors.iter().min_by_key(|error| error.span().map(|span| span.start)) {
            Some(error) => {
                let place = self.place(error.span().unwrap_or_default());
                let fault = match unclosed_text(&self.source.text, place.offset()) {
                    Some(start) => Flaw::new(
                        "this text is never closed",
                        "end it with a line of three quotes, \"\"\"",
                    )
                    .at(&self.place(start..start + 3)),
                    None => syntax_flaw(error.message(), &place).at(&place),
                };
                self.report(fault);
                None
            }
            None => Some(self.fields(table.into_inner(), 0..0)),
        }
    }

    pub(super) fn into_faults(self) -> Vec<Fault> {
        let mut faults = self.faults.into_inner();
        if let Some(next) = faults.get(limits::FAULTS) {
            let more = Flaw::new(
                format!("{} more faults are not shown", faults.len() - limits::FAULTS),
                "mend those above, and check again",
            )
            .at(&next.place);
            faults.splice(limits::FAULTS.., [more]);
        }
        faults
    }

    fn fields<'a>(&'a self, table: DeTable<'a>, span: Range<usize>) -> Fields<'a> {
        let places = Places { table: self.place(span), values: Vec::new() };
        Fields {
            reader: self,
            table,
            known: Vec::new(),
            places,
            faults_before: self.faults.borrow().len(),
        }
    }

    fn place(&self, span: Range<usize>) -> Place {
        Place::new(&self.source, span)
    }

    fn report(&self, fault: Fault) {
        self.faults.borrow_mut().push(fault);
    }
}

/// A `"""` that is left open is closed by the start of the next, and the parser stumbles only there.
fn unclosed_text(text: &str, error: usize) -> Option<usize> {
    let quotes: Vec<usize> = text[..error].match_indices("\"\"\"").map(|(at, _)| at).collect();
    let opens = |at: usize| text[..at].trim_end_matches(' ').ends_with('=');
    quotes
        .chunks(2)
        .find(|pair| pair.get(1).map_or(!text[pair[0] + 3..].contains("\"\"\""), |&end| opens(end)))
        .map(|pair| pair[0])
}

fn syntax_flaw(message: &str, place: &Place) -> Flaw {
    let line = place.excerpt().concat();
    let value = line.split_once('=').map_or(line.as_str(), |(_, value)| value).trim();
    let is_curly = |letter: char| "“”„‘’«»".contains(letter);
    if value.starts_with(is_curly)
        || value.ends_with(is_curly)
        || place.excerpt()[1].contains(is_curly)
    {
        Flaw::new(
            "curly quotes cannot enclose a value",
            "type straight quotes (\"), and turn off smart quotes in your editor",
        )
    } else if place.excerpt()[1].contains('\u{A0}')
        || line.split('"').next().is_some_and(|key| key.contains('\u{A0}'))
    {
        Flaw::new("there is a no-break space outside quotes", "type an ordinary space in its place")
    } else if line.trim_start().starts_with("```") {
        Flaw::new(
            "this is a Markdown code fence, not part of the file",
            "delete the lines of backticks at the top and the bottom",
        )
    } else if line.split('"').next().is_some_and(|key| key.contains('\u{3000}')) {
        Flaw::new(
            "there is a full-width space outside quotes",
            "type an ordinary space in its place",
        )
    } else if value.starts_with('"')
        && !value.starts_with("\"\"\"")
        && value.matches('"').count() > 2
    {
        Flaw::new(
            "a quote inside this text ends it early",
            "put the whole text between \"\"\" and \"\"\", or use single quotes inside it",
        )
    } else if message.contains("recurs") {
        Flaw::new("brackets are nested too deep here", "no key needs more than two levels")
    } else if message.contains("duplicate key") {
        Flaw::new(
            "this key is given twice",
            "delete one, or start a new [[step]] or [[puzzle]] between them",
        )
    } else {
        Flaw::new(
            format!("this is not valid TOML: {}", message.trim_end()),
            "write key = \"text\"; text of several lines goes between \"\"\" and \"\"\"",
        )
    }
}

/// One of several keys of which a table holds exactly one, and how to read its value.
pub(super) type Alternative<T> = (&'static str, fn(&Value) -> Result<T, Flaw>);

pub(super) struct Fields<'a> {
    reader: &'a Reader,
    table: DeTable<'a>,
    known: Vec<&'static str>,
    places: Places,
    faults_before: usize,
}

impl<'a> Fields<'a> {
    /// Whether the key is given, read or not.
    pub(super) fn has(&self, key: &str) -> bool {
        self.table.contains_key(key) || self.places.values.iter().any(|(taken, _)| *taken == key)
    }

    fn remove(&mut self, key: &'static str) -> Option<Spanned<DeValue<'a>>> {
        if !self.known.contains(&key) {
            self.known.push(key);
        }
        let value = self.table.remove(key)?;
        self.places.values.push((key, self.reader.place(value.span())));
        Some(value)
    }

    /// `None` if the key is absent, or its value is faulty and has been reported.
    pub(super) fn optional<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&Value) -> Result<T, Flaw>,
    ) -> Option<T> {
        let value = self.remove(key)?;
        self.read(&value, read)
    }

    fn read<T>(&self, value: &Value, read: impl FnOnce(&Value) -> Result<T, Flaw>) -> Option<T> {
        let report = |flaw: Flaw| {
            let place = self.reader.place(value.span());
            let place = match (value.get_ref().as_str(), flaw.part.clone()) {
                (Some(text), Some(part)) => place.inside(text, part),
                _ => place,
            };
            self.reader.report(flaw.at(&place));
        };
        read(value).map_err(report).ok()
    }

    pub(super) fn required<T>(
        &mut self,
        key: &'static str,
        example: &str,
        read: impl FnOnce(&Value) -> Result<T, Flaw>,
    ) -> Option<T> {
        // A misspelling is reported once, as an unknown key.
        let is_misspelt =
            || self.table.keys().any(|given| nearest(given.get_ref(), &[key]).is_some());
        if !self.has(key) && !is_misspelt() {
            self.report(
                &[],
                Flaw::new(
                    format!("`{key}` is missing"),
                    format!("add a line such as {key} = {example}"),
                ),
            );
        }
        self.optional(key, read)
    }

    /// The table under a key, such as `play = { atari = "C3" }`.
    pub(super) fn table(&mut self, key: &'static str, example: &str) -> Option<Self> {
        let value = self.remove(key)?;
        self.open(value, &format!("write it as {key} = {example}"))
    }

    /// Reads each table of a list such as `[[step]]`.
    pub(super) fn each<T>(
        &mut self,
        key: &'static str,
        limit: Limit,
        mut read: impl FnMut(Self) -> T,
    ) -> Vec<T> {
        let remedy = format!("start each one with a line [[{key}]], in double brackets");
        let Some(value) = self.remove(key) else { return Vec::new() };
        let DeValue::Array(items) = value.into_inner() else {
            self.report(&[key], Flaw::new(format!("`{key}` must be a list of tables"), remedy));
            return Vec::new();
        };
        if let Err(flaw) = limit.allows(items.len()) {
            self.report(&[key], flaw);
            return Vec::new();
        }
        items.into_iter().filter_map(|item| self.open(item, &remedy).map(&mut read)).collect()
    }

    fn open(&self, value: Spanned<DeValue<'a>>, remedy: &str) -> Option<Self> {
        let span = value.span();
        match value.into_inner() {
            DeValue::Table(table) => Some(self.reader.fields(table, span)),
            other => {
                let flaw = Flaw::new(
                    format!("expected a table here, not this {}", other.type_str()),
                    remedy,
                );
                self.reader.report(flaw.at(&self.reader.place(span)));
                None
            }
        }
    }

    /// Reads whichever of the keys are given.
    pub(super) fn any_of<T>(&mut self, alternatives: &[Alternative<T>]) -> Vec<T> {
        alternatives.iter().filter_map(|&(key, read)| self.optional(key, read)).collect()
    }

    /// Reads the one key that must be given.
    pub(super) fn one_of<T>(&mut self, alternatives: &[Alternative<T>]) -> Option<T> {
        let keys: Vec<&str> = alternatives.iter().map(|&(key, _)| key).collect();
        let given = keys.iter().filter(|key| self.has(key)).count();
        if given > 1 || (given == 0 && self.table.is_empty()) {
            self.report(
                &[],
                Flaw::new(
                    "this takes exactly one question or goal",
                    format!("give one of {}", choices(&keys)),
                ),
            );
        }
        self.any_of(alternatives).pop()
    }

    /// Every entry of a table whose keys the teacher chooses.
    pub(super) fn entries<T>(self, read: impl Fn(&str, &Value) -> Result<T, Flaw>) -> Vec<T> {
        self.table
            .iter()
            .filter_map(|(key, value)| self.read(value, |value| read(key.get_ref(), value)))
            .collect()
    }

    /// Reports a flaw at the first of these keys that is given, or else at the table.
    pub(super) fn report(&self, keys: &[&str], flaw: Flaw) {
        self.report_at(self.places.of(keys), flaw);
    }

    pub(super) fn report_at(&self, place: &Place, flaw: Flaw) {
        self.reader.report(flaw.at(place));
    }

    /// Whether anything has been reported since the table was opened.
    pub(super) fn is_faulty(&self) -> bool {
        self.reader.faults.borrow().len() > self.faults_before
    }

    /// Whether the key's value has been reported.
    pub(super) fn is_faulty_at(&self, key: &str) -> bool {
        self.has(key)
            && self.reader.faults.borrow()[self.faults_before..]
                .iter()
                .any(|fault| fault.place == *self.places.of(&[key]))
    }

    /// Reports a flaw in a part of a string value.
    pub(super) fn report_inside(&self, key: &str, value: &str, part: Range<usize>, flaw: Flaw) {
        self.reader.report(flaw.at(&self.places.of(&[key]).inside(value, part)));
    }

    /// Reports the keys that nobody asked for. `None` if anything in the table was faulty.
    pub(super) fn finish(self) -> Option<Places> {
        for key in self.table.keys() {
            let remedy = match nearest(key.get_ref(), &self.known) {
                Some(known) => format!("did you mean `{known}`?"),
                None => format!("the keys here are {}", choices(&self.known)),
            };
            let flaw = Flaw::new(format!("unknown key `{}`", key.get_ref()), remedy);
            self.reader.report(flaw.at(&self.reader.place(key.span())));
        }
        (!self.is_faulty()).then_some(self.places)
    }
}

/// The word that `given` is probably a slip for.
pub(super) fn nearest<'w>(given: &str, words: &[&'w str]) -> Option<&'w str> {
    let given: String = given.to_lowercase().chars().take(40).collect();
    let distances = words.iter().map(|&word| (strsim::damerau_levenshtein(&given, word), word));
    distances
        .filter(|&(distance, word)| distance <= word.len().div_ceil(4))
        .min()
        .map(|(_, word)| word)
}

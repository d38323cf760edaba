//! Takes the keys of a TOML table one by one, noting each fault and going on to the next.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::key::{Described, Inline, Key, Keys, Named, Tables};
use super::limits;
use super::syntax::{syntax_flaw, unclosed_text};
use super::values::{Value, choices, nearest};
use crate::fault::{Fault, Flaw, Place, Places, Source};
use crate::text::printable;

/// About as many as any table is asked for.
const MOST_KEYS: usize = 40;

/// One file, and the faults found in it so far.
pub(super) struct Reader {
    source: Arc<Source>,
    faults: RefCell<Vec<Fault>>,
}

impl Reader {
    pub(super) const fn new(source: Arc<Source>) -> Self {
        Self { source, faults: RefCell::new(Vec::new()) }
    }

    /// Reads the top-level table, if the text is TOML at all.
    pub(super) fn document<T>(&self, read: impl FnOnce(Fields) -> T) -> Option<T> {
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
            None => Some(read(self.fields(table.get_ref(), 0..0))),
        }
    }

    pub(super) fn into_faults(self) -> Vec<Fault> {
        self.faults.into_inner()
    }

    fn fields<'a>(&'a self, table: &'a DeTable<'a>, span: Range<usize>) -> Fields<'a> {
        let places = Places { table: self.place(span), values: Vec::with_capacity(table.len()) };
        let table: Vec<_> = table.iter().collect();
        Fields {
            reader: self,
            marks: table.iter().fold(0, |marks, (key, _)| marks | mark(key.get_ref())),
            table,
            asked: Vec::with_capacity(MOST_KEYS),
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

pub(super) struct Fields<'a> {
    reader: &'a Reader,
    /// What has not been read yet. So few are quicker to go through than to look up.
    table: Vec<(&'a Spanned<DeString<'a>>, &'a Value<'a>)>,
    /// The `mark` of each key that is given. Most keys that are asked for are not.
    marks: u64,
    asked: Vec<&'static str>,
    places: Places,
    faults_before: usize,
}

/// A bit that few other keys share.
#[inline]
fn mark(key: &str) -> u64 {
    1 << ((usize::from(key.bytes().next().unwrap_or(0)) + 11 * key.len()) % 64)
}

impl<'a> Fields<'a> {
    /// Whether the key is given, read or not.
    pub(super) fn has(&self, key: &str) -> bool {
        let is_taken = || self.places.values.iter().any(|(taken, _)| *taken == key);
        self.may_have(key) && (is_taken() || self.position(key).is_some())
    }

    /// A misspelling is reported once, as an unknown key, and not as a missing one too.
    pub(super) fn is_misspelt(&self, key: &str) -> bool {
        self.table.iter().any(|(given, _)| nearest(given.get_ref(), &[key]).is_some())
    }

    /// False for nearly every key that is not given.
    #[inline(always)]
    fn may_have(&self, key: &str) -> bool {
        self.marks & mark(key) != 0
    }

    fn position(&self, key: &str) -> Option<usize> {
        self.table.iter().position(|(given, _)| given.get_ref() == key)
    }

    #[inline(always)]
    fn remove(&mut self, key: &'static str) -> Option<&'a Value<'a>> {
        self.asked.push(key);
        self.may_have(key).then(|| self.take(key))?
    }

    fn take(&mut self, key: &'static str) -> Option<&'a Value<'a>> {
        let (_, value) = self.table.remove(self.position(key)?);
        self.places.values.push((key, self.reader.place(value.span())));
        Some(value)
    }

    /// Takes away a key that the table does not have, for the caller to report.
    pub(super) fn discard(&mut self, key: &'static str) -> bool {
        let is_given = self.remove(key).is_some();
        self.asked.pop();
        is_given
    }

    /// `None` if the key is absent, or its value is faulty and has been reported.
    pub(super) fn get<T>(&mut self, key: &Key<T>) -> Option<T> {
        let name = key.name;
        if let Some(example) = key.required.filter(|_| !self.has(name) && !self.is_misspelt(name)) {
            let remedy = format!("add a line such as {name} = {example}");
            self.report(&[], Flaw::new(format!("`{name}` is missing"), remedy));
        }
        let value = self.remove(name)?;
        self.read(value, key.kind.read)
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

    /// The table under a key, such as `play = { atari = "C3" }`.
    fn table<T>(&mut self, Inline { name, example, .. }: &Inline<T>) -> Option<Self> {
        let value = self.remove(name)?;
        self.open(value, &format!("write it as {name} = {example}"))
    }

    /// Reads each table of a list such as `[[step]]`.
    pub(super) fn each<T>(&mut self, tables: &Tables, mut read: impl FnMut(Self) -> T) -> Vec<T> {
        let Tables { name: key, limit, .. } = *tables;
        let remedy = format!("start each one with a line [[{key}]], in double brackets");
        let Some(value) = self.remove(key) else { return Vec::new() };
        let DeValue::Array(items) = value.get_ref() else {
            self.report(&[key], Flaw::new(format!("`{key}` must be a list of tables"), remedy));
            return Vec::new();
        };
        if let Err(flaw) = limit.allows(items.len()) {
            self.report(&[key], flaw);
            return Vec::new();
        }
        let mut all = Vec::with_capacity(items.len());
        all.extend(items.iter().filter_map(|item| self.open(item, &remedy).map(&mut read)));
        all
    }

    fn open(&self, value: &'a Value<'a>, remedy: &str) -> Option<Self> {
        let span = value.span();
        match value.get_ref() {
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

    /// Reads whichever keys an inline table gives. Nothing, if any is faulty.
    pub(super) fn any_within<T>(&mut self, inline: &Inline<T>) -> Vec<T> {
        self.table(inline).and_then(|fields| fields.all(inline.keys)).unwrap_or_default()
    }

    /// Reads the one key that an inline table must give.
    pub(super) fn one_within<T>(&mut self, inline: &Inline<T>) -> Option<T> {
        let fields = self.table(inline)?;
        let names: Vec<&str> = inline.keys.iter().map(|key| key.name).collect();
        if fields.table.is_empty() || names.iter().filter(|name| fields.has(name)).count() > 1 {
            let remedy = format!("give one of {}", choices(&names));
            fields.report(&[], Flaw::new("this takes exactly one question or goal", remedy));
        }
        fields.all(inline.keys)?.pop()
    }

    fn all<T>(mut self, keys: &[Key<T>]) -> Option<Vec<T>> {
        let values = keys.iter().filter_map(|key| self.get(key)).collect();
        self.report_unknown().map(|_| values)
    }

    /// Every entry of a table whose keys the teacher chooses.
    pub(super) fn entries<T>(&mut self, inline: &Inline<T>) -> Vec<(String, T)> {
        let (Some(fields), Some(kind)) = (self.table(inline), &inline.others) else {
            return Vec::new();
        };
        let entries = fields.table.iter();
        entries
            .filter_map(|(key, value)| {
                Some((printable(key.get_ref()), fields.read(value, kind.read)?))
            })
            .collect()
    }

    /// Each table of such a kind, with its ids.
    pub(super) fn named(&mut self, named: &Named) -> Vec<(Vec<String>, Self)> {
        let remedy = format!("start each one with a line such as {}", named.heading());
        let top = self.remove(named.name).and_then(|value| self.open(value, &remedy));
        let within = |(ids, outer): (Vec<String>, Self)| {
            let each = outer.table.into_iter().filter_map(|(id, value)| {
                let ids = [&ids[..], &[id.get_ref().to_string()]].concat();
                Some((ids, self.open(value, &remedy)?))
            });
            each.collect::<Vec<_>>()
        };
        let top = top.map(|top| (Vec::new(), top)).into_iter().collect();
        named.ids.iter().fold(top, |outer, _| outer.into_iter().flat_map(within).collect())
    }

    /// The table's place, and every string in it or in the tables within it, by its dotted key.
    pub(super) fn into_strings(self) -> (Place, Vec<(String, String, Place)>) {
        let mut strings = Vec::new();
        for (key, value) in self.table {
            let (key, place) = (printable(key.get_ref()), self.reader.place(value.span()));
            let span = value.span();
            match value.get_ref() {
                DeValue::String(text) => strings.push((key, text.to_string(), place)),
                DeValue::Table(table) => {
                    let inner = self.reader.fields(table, span).into_strings().1.into_iter();
                    strings.extend(inner.map(|(own, text, at)| (format!("{key}.{own}"), text, at)));
                }
                other => {
                    let message = format!("expected text here, not this {}", other.type_str());
                    self.reader.report(Flaw::new(message, "put one text in quotes").at(&place));
                }
            }
        }
        (self.places.table, strings)
    }

    /// Where the table stands, without its values.
    pub(super) fn heading(&self) -> Places {
        Places { table: self.places.table.clone(), values: Vec::new() }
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

    /// Ends a table that has these keys. `None` if anything in it was faulty.
    pub(super) fn finish(self, keys: Keys) -> Option<Places> {
        let listed = || keys.iter().copied().flatten().map(|key| Described::name(*key));
        debug_assert!(
            listed().count() == self.asked.len() && listed().all(|name| self.asked.contains(&name)),
            "the table of keys is out of step with its reader: {:?}",
            self.asked
        );
        self.report_unknown()
    }

    fn report_unknown(self) -> Option<Places> {
        for (key, _) in &self.table {
            let remedy = match nearest(key.get_ref(), &self.asked) {
                Some(known) => format!("did you mean `{known}`?"),
                None if ["label", "labels", "letters"].contains(&key.get_ref().as_ref()) => {
                    "letters have a line of their own in a step or puzzle: labels = { A = \"C3\" }"
                        .to_owned()
                }
                None => format!("the keys here are {}", choices(&self.asked)),
            };
            let flaw = Flaw::new(format!("unknown key `{}`", key.get_ref()), remedy);
            self.reader.report(flaw.at(&self.reader.place(key.span())));
        }
        (!self.is_faulty()).then_some(self.places)
    }
}

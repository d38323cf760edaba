//! A language's Fluent files, taken apart for checking.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use fluent_syntax::ast::{self, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::parser::parse;

use crate::content::stamp;
use crate::fault::{Fault, Flaw, Place, Source};
use crate::words::Locale;
use crate::words::locale::{IN_A_BROWSER, OF_THE_DESK, PHRASES};

/// Has a line for each message, with the stamp of the English that it was translated from.
pub(super) const STAMPS_FILE: &str = "stamps.txt";
/// The comment over a message that is rightly the same as in English.
pub(super) const SAME: &str = "same";

pub(super) struct Message<'l> {
    pub id: &'l str,
    pub file: &'l str,
    /// Of its lines, without its comment.
    pub span: Range<usize>,
    pub place: Place,
    pub text: &'l str,
    pub comment: Vec<&'l str>,
    pub attributes: Vec<&'l str>,
    pub own: Parts<'l>,
}

/// What a message is made of.
#[derive(Clone, Default)]
pub(super) struct Parts<'l> {
    /// Its fixed words, in all its variants.
    pub words: Vec<&'l str>,
    pub shown: BTreeSet<&'l str>,
    /// Each argument that chooses a variant, with the keys that are not numbers.
    pub choosing: BTreeMap<&'l str, BTreeSet<&'l str>>,
    pub references: BTreeSet<&'l str>,
}

pub(super) struct Messages<'l> {
    pub all: Vec<Message<'l>>,
    pub faults: Vec<Fault>,
}

impl Message<'_> {
    /// Its name among the stamps. A variant for the browser shares its id with another message.
    pub(super) fn name(&self) -> String {
        if self.file == IN_A_BROWSER { format!("browser:{}", self.id) } else { self.id.into() }
    }

    pub(super) fn stamp(&self) -> String {
        stamp(&self.text.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

impl<'l> Messages<'l> {
    pub(super) fn of(locale: &'l Locale) -> Self {
        let (mut all, mut faults) = (Vec::new(), Vec::new());
        for (file, text) in locale.catalogue() {
            let source = Source::new(&locale.folder.join(file).to_string_lossy(), text.into());
            let (resource, errors) = parse(text).map_or_else(|faulty| faulty, |own| (own, vec![]));
            faults.extend(errors.into_iter().map(|error| {
                let remedy = "indent each later line of a message, close each {, and mark one variant with *";
                Flaw::new(format!("this message cannot be read: {}", error.kind), remedy).at(&Place::new(&source, error.pos))
            }));
            all.extend(resource.body.into_iter().filter_map(|entry| match entry {
                ast::Entry::Message(own) => Some(message(own, file, text, &source)),
                _ => None,
            }));
        }
        Self { all, faults }
    }

    pub(super) fn named(&self, name: &str) -> Option<&Message<'l>> {
        let (id, is_variant) = name.strip_prefix("browser:").map_or((name, false), |id| (id, true));
        self.all.iter().find(|own| own.id == id && (own.file == IN_A_BROWSER) == is_variant)
    }

    /// Of English: those that every language needs.
    pub(super) fn required(&self) -> impl Iterator<Item = &Message<'l>> {
        self.all.iter().filter(|own| ![PHRASES, OF_THE_DESK].contains(&own.file))
    }

    /// With the parts of every message that it leads to, apart from their words.
    pub(super) fn whole(&self, message: &Message<'l>) -> Parts<'l> {
        let mut whole = message.own.clone();
        let mut open: Vec<&str> = whole.references.iter().copied().collect();
        while let Some(id) = open.pop() {
            let Some(Message { own, .. }) = self.named(id) else { continue };
            whole.shown.extend(&own.shown);
            for (name, keys) in &own.choosing {
                whole.choosing.entry(name).or_default().extend(keys);
            }
            open.extend(own.references.iter().filter(|id| whole.references.insert(id)));
        }
        whole
    }
}

impl<'l> Parts<'l> {
    pub(super) fn arguments(&self) -> BTreeSet<&'l str> {
        self.shown.iter().chain(self.choosing.keys()).copied().collect()
    }

    fn take(&mut self, pattern: &Pattern<&'l str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.words.push(value),
                PatternElement::Placeable { expression } => self.take_expression(expression),
            }
        }
    }

    fn take_expression(&mut self, expression: &Expression<&'l str>) {
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.shown.insert(id.name);
            }
            Expression::Inline(
                InlineExpression::MessageReference { id, .. }
                | InlineExpression::TermReference { id, .. }
                | InlineExpression::FunctionReference { id, .. },
            ) => {
                self.references.insert(id.name);
            }
            Expression::Inline(InlineExpression::Placeable { expression }) => {
                self.take_expression(expression);
            }
            Expression::Inline(_) => {}
            Expression::Select { selector, variants } => {
                if let InlineExpression::VariableReference { id } = selector {
                    let keys = variants.iter().filter_map(|variant| match variant.key {
                        VariantKey::Identifier { name } => Some(name),
                        VariantKey::NumberLiteral { .. } => None,
                    });
                    self.choosing.entry(id.name).or_default().extend(keys);
                }
                variants.iter().for_each(|variant| self.take(&variant.value));
            }
        }
    }
}

fn message<'l>(
    parsed: ast::Message<&'l str>,
    file: &'l str,
    text: &'l str,
    source: &Arc<Source>,
) -> Message<'l> {
    // The tree has no places, but its names are slices of the text.
    let start = parsed.id.name.as_ptr().addr() - text.as_ptr().addr();
    let is_later = |line: &&str| line.starts_with([' ', '\n', '{', '}', '[', '*', '.']);
    let mut lines = text[start..].split_inclusive('\n');
    let length: usize =
        lines.next().into_iter().chain(lines.take_while(is_later)).map(str::len).sum();
    let (own_text, mut own) = (text[start..start + length].trim_end(), Parts::default());
    let patterns = parsed.value.iter().chain(parsed.attributes.iter().map(|it| &it.value));
    patterns.for_each(|pattern| own.take(pattern));
    Message {
        id: parsed.id.name,
        file,
        span: start..start + own_text.len(),
        place: Place::new(source, start..start + parsed.id.name.len()),
        text: own_text,
        comment: parsed.comment.map(|comment| comment.content).unwrap_or_default(),
        attributes: parsed.attributes.iter().map(|attribute| attribute.id.name).collect(),
        own,
    }
}

/// By the names of the messages.
pub(super) fn stamps(locale: &Locale) -> BTreeMap<&str, &str> {
    let lines = locale.file(STAMPS_FILE).unwrap_or_default().lines();
    lines.filter_map(|line| line.trim().split_once(' ')).collect()
}

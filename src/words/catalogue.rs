//! The catalogue of one language, and how a message is asked of it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use rustc_hash::FxHashMap;

use super::locale::{IN_A_BROWSER, Locale, OF_PAGES};
use crate::content::{Language, Library, Puzzle, Translation};
use crate::format::writing::colour_word;
use crate::rules::{Colour, Move, Point, Score, Size};
use crate::solver::{Fate, Goal};

/// `say!(words, "id", point, colour = group.colour)` is that message with those arguments. After a
/// semicolon, a group adds all the arguments that name it. A test holds each use to the catalogue.
macro_rules! say {
    ($words:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)? $(; $group:expr)?) => {{
        let words: &$crate::words::Words = $words;
        let own = [$((stringify!($name), $crate::words::Argument::value($crate::words::say!(@ $name $($value)?)))),*];
        words.message($id, &[own.as_slice() $(, words.naming($group).as_slice())?])
    }};
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}
pub(crate) use say;

pub(super) type Named = (&'static str, FluentValue<'static>);

pub(crate) struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    /// The ids of its messages, in order, each with the name of its file.
    ids: Vec<(String, String)>,
    /// For a message that is missing or faulty. English itself has none.
    fallback: Option<&'static Self>,
    /// Of the built-in lessons and puzzles.
    translations: Vec<Translation>,
    /// The titles that the generator gives, by their English.
    titles: FxHashMap<String, String>,
}

impl Words {
    pub(crate) fn english() -> &'static Self {
        static WORDS: LazyLock<Words> = LazyLock::new(|| Words::own(&Locale::english(), false));
        &WORDS
    }

    pub(crate) fn english_in_a_browser() -> &'static Self {
        static WORDS: LazyLock<Words> = LazyLock::new(|| Words::own(&Locale::english(), true));
        &WORDS
    }

    /// Whatever it lacks is said in English.
    pub(crate) fn of(locale: &Locale, is_in_browser: bool) -> Self {
        let english = if is_in_browser { Self::english_in_a_browser() } else { Self::english() };
        let own = Self::own(locale, is_in_browser);
        let title = |id: &str| Some((english.look_up(id, None)?, own.look_up(id, None)?));
        let titles = english.ids_from("theme-").filter_map(title).collect();
        Self { fallback: Some(english), translations: locale.content().translations, titles, ..own }
    }

    fn own(locale: &Locale, is_in_browser: bool) -> Self {
        let language = locale.language;
        let (mut bundle, mut ids) =
            (FluentBundle::new_concurrent(vec![language.identifier()]), Vec::new());
        // A terminal would show the marks that isolate an argument.
        bundle.set_use_isolating(false);
        let (variants, usual): (Vec<_>, Vec<_>) =
            locale.catalogue().partition(|(name, _)| *name == IN_A_BROWSER);
        for (name, text) in usual.into_iter().chain(variants.into_iter().filter(|_| is_in_browser))
        {
            let parsed = FluentResource::try_new(text.to_owned());
            let resource = parsed.unwrap_or_else(|(sound_part, _)| sound_part);
            ids.extend(resource.entries().filter_map(|entry| match entry {
                Entry::Message(message) => Some((message.id.name.to_owned(), name.to_owned())),
                _ => None,
            }));
            bundle.add_resource_overriding(resource);
        }
        let (translations, titles) = Default::default();
        Self { language, bundle, ids, fallback: None, translations, titles }
    }

    pub(crate) const fn language(&self) -> Language {
        self.language
    }

    /// Puts a library's texts in `language`, which is this one unless the program lacks that.
    pub(crate) fn translate(&self, library: &mut Library, language: Language) {
        library.reword(language, &self.translations, |puzzle| self.retitle(puzzle));
    }

    /// Only a title that the generator gives is known.
    pub(crate) fn retitle(&self, puzzle: &mut Puzzle) {
        if let Some(title) = self.titles.get(&puzzle.title) {
            puzzle.title.clone_from(title);
        }
    }

    pub(crate) fn is_generated_title(title: &str) -> bool {
        static TITLES: LazyLock<Vec<String>> = LazyLock::new(|| {
            let english = Words::english();
            english.ids_from("theme-").filter_map(|id| english.look_up(id, None)).collect()
        });
        TITLES.iter().any(|own| own == title)
    }

    fn ids_from(&self, start: &str) -> impl Iterator<Item = &str> {
        self.ids.iter().map(|(id, _)| id.as_str()).filter(move |id| id.starts_with(start))
    }

    /// The fixed words of the web pages, by their ids.
    pub(crate) fn labels(&self) -> BTreeMap<String, String> {
        let all = self.fallback.unwrap_or(self).ids.iter();
        let ids = all.filter(|(_, file)| OF_PAGES.contains(&file.as_str()));
        ids.filter_map(|(id, _)| Some((id.clone(), self.look_up(id, None)?))).collect()
    }

    /// For `say!`. A message that is missing shows as its id.
    pub(crate) fn message(&self, id: &str, arguments: &[&[Named]]) -> String {
        let arguments: FluentArgs = arguments.iter().copied().flatten().cloned().collect();
        let found = self.look_up(id, Some(&arguments));
        debug_assert!(found.is_some(), "the message `{id}` is missing, or lacks an argument");
        found.unwrap_or_else(|| id.to_owned())
    }

    pub(super) fn look_up(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        self.part(id, None, arguments).or_else(|| self.fallback?.look_up(id, arguments))
    }

    /// A message or one of its attributes, if it is there and can be filled in.
    fn part(
        &self,
        id: &str,
        attribute: Option<&str>,
        arguments: Option<&FluentArgs>,
    ) -> Option<String> {
        let (message, mut errors) = (self.bundle.get_message(id)?, Vec::new());
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let text = self.bundle.format_pattern(pattern, arguments, &mut errors);
        // A translator's file can hold any character, and so can an escape in it.
        let is_harmful = |letter: char| letter.is_control() && letter != '\n';
        errors.is_empty().then(|| text.replace(is_harmful, " "))
    }

    /// The words of the course, each with its meaning, in the language's own order.
    pub(crate) fn glossary(&self) -> Vec<(String, String)> {
        let entry = |words: &Self, id: &str| {
            Some((words.part(id, None, None)?, words.part(id, Some("meaning"), None)?))
        };
        let lacking = self.fallback.into_iter().flat_map(|english| {
            let ids = english.ids_from("term-").filter(|id| entry(self, id).is_none());
            ids.filter_map(|id| entry(english, id))
        });
        self.ids_from("term-").filter_map(|id| entry(self, id)).chain(lacking).collect()
    }
}

/// What a message can take.
pub(crate) trait Argument {
    fn value(self) -> FluentValue<'static>;
}

macro_rules! arguments {
    ($($kind:ty: |$name:ident| $value:expr;)*) => {$(
        impl Argument for $kind {
            fn value(self) -> FluentValue<'static> {
                let $name = self;
                $value.into()
            }
        }
    )*};
}

arguments! {
    usize: |number| number;
    u32: |number| number;
    f64: |number| number;
    Score: |score| f64::from(score.halves()) / 2.0;
    String: |text| text;
    &String: |text| text.clone();
    &str: |text| text.to_owned();
    bool: |flag| if flag { "yes" } else { "no" };
    Colour: |colour| colour_word(colour);
    Point: |point| point.to_string();
    Move: |action| action.to_string();
    Size: |size| size.to_string();
    Goal: |goal| goal.name();
    Option<Fate>: |fate| fate.map_or("unknown".to_owned(), |fate| fate.to_string());
}

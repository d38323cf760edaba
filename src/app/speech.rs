//! Which language is spoken.

use std::sync::Arc;

use super::manner::Manner;
use crate::content::{Language, Library};
use crate::words::{Locale, Words};

/// Gives a language's files, if they can be had now.
pub(crate) type Locales = Arc<dyn Fn(Language) -> Option<Locale> + Send + Sync>;

#[derive(Clone)]
pub(crate) struct Speech {
    /// For this run only. It goes before the setting.
    pub asked: Option<Language>,
    /// The system's or the browser's, from the one liked best. Where a script may be reading, none.
    pub system: Vec<Language>,
    locales: Locales,
    /// They are few, and every screen borrows from them, so they are kept for good.
    loaded: Vec<&'static Words>,
}

impl Speech {
    pub(crate) fn new(system: Vec<Language>, locales: Locales) -> Self {
        Self { asked: None, system, locales, loaded: Vec::new() }
    }

    pub(super) fn only_english() -> Self {
        Self::new(Vec::new(), Arc::new(|_| None))
    }

    /// A translator's folder, in place of any built-in language of its code.
    pub(crate) fn preview(&mut self, locale: &Locale) {
        self.asked = Some(locale.language);
        self.loaded.push(Box::leak(Box::new(Words::of(locale, false))));
    }

    fn language(&self, setting: Option<Language>, library: &Library) -> Language {
        let of_system =
            |has: &dyn Fn(Language) -> bool| self.system.iter().copied().find(|&own| has(own));
        let of_library = |own: Language| own.closest_of(library.languages()).is_some();
        let stated = library.language.filter(|own| !own.is_like(Language::english()));
        let usual = match stated {
            Some(stated) if !self.system.is_empty() => of_system(&of_library).or(Some(stated)),
            _ => of_system(&|own| offered_for(own).is_some() || of_library(own)),
        };
        self.asked.or(setting).or(usual).unwrap_or_else(Language::english)
    }

    /// `Err` holds English, for a language that is offered and cannot be had now.
    fn words(
        &mut self,
        language: Language,
        manner: Manner,
    ) -> Result<&'static Words, &'static Words> {
        let is_in_browser = manner == Manner::Browser;
        let english = if is_in_browser { Words::english_in_a_browser() } else { Words::english() };
        let offered = offered_for(language);
        let loaded =
            |wanted: Language| self.loaded.iter().copied().find(|own| own.language() == wanted);
        if let Some(words) = loaded(language).or_else(|| loaded(offered?)) {
            return Ok(words);
        }
        let Some(offered) = offered.filter(|&own| own != Language::english()) else {
            return Ok(english);
        };
        let locale = (self.locales)(offered).ok_or(english)?;
        let words = &*Box::leak(Box::new(Words::of(&locale, is_in_browser)));
        self.loaded.push(words);
        Ok(words)
    }

    /// Puts the library in the language, and gives the words that go with it.
    pub(super) fn tune(
        &mut self,
        setting: Option<Language>,
        library: &mut Library,
        manner: Manner,
    ) -> Result<&'static Words, &'static Words> {
        let language = self.language(setting, library);
        let found = self.words(language, manner);
        let (Ok(words) | Err(words)) = found;
        words.translate(library, if found.is_ok() { language } else { words.language() });
        found
    }

    /// The same, for a command that prints and ends.
    pub(crate) fn with(
        &mut self,
        setting: Option<Language>,
        library: &mut Library,
    ) -> &'static Words {
        let (Ok(words) | Err(words)) = self.tune(setting, library, Manner::Lines);
        words
    }

    /// For what is said before there is a library.
    pub(crate) fn alone(&mut self, setting: Option<Language>) -> &'static Words {
        self.with(setting, &mut Library::default())
    }

    /// A worksheet is a file, which no system's language decides, but its course may.
    pub(crate) fn on_paper(
        &mut self,
        setting: Option<Language>,
        library: &mut Library,
    ) -> &'static Words {
        self.system.clear();
        self.with(setting.or(library.language), library)
    }
}

fn offered_for(language: Language) -> Option<Language> {
    language.closest_of(Locale::offered().map(|(own, _)| own))
}

//! Starting a translation, bringing it up to date, and checking it against its source.

mod message_check;
mod message_update;
mod messages;
mod particulars;
#[cfg(test)]
mod tests;
mod text_check;
mod text_update;
mod wanted;

use std::path::Path;

pub(crate) use self::text_update::Rewritten;
use crate::content::{Language, Library};
use crate::fault::Fault;
use crate::loading::{Files, stem};
use crate::text::decode;
use crate::words::{Locale, Words};

/// The faults of a course's translations.
pub(super) fn check_course(library: &Library) -> Vec<Fault> {
    let mut languages: Vec<Language> =
        library.translations.iter().map(|own| own.language).collect();
    languages.sort();
    languages.dedup();
    let wordings = if languages.is_empty() { Vec::new() } else { library.wordings() };
    let source = Locale::number_words(library.language.unwrap_or_else(Language::english));
    let of_language = |language: Language| {
        let numbers = [source, Locale::number_words(language)];
        text_check::check(&wordings, &library.translations, language, numbers)
    };
    languages.into_iter().flat_map(of_language).collect()
}

/// The faults of a language's folder. `built_in` is what it translates.
pub(crate) fn check_locale(locale: &Locale, built_in: &Library) -> Vec<Fault> {
    let (content, own_numbers) = (locale.content(), Words::of(locale, false).number_words());
    let numbers = [Locale::number_words(Language::english()), &own_numbers];
    let mut faults = message_check::check(locale, numbers);
    faults.extend(content.faults);
    faults.extend(text_check::check(
        &built_in.wordings(),
        &content.translations,
        locale.language,
        numbers,
    ));
    Fault::sort(&mut faults);
    faults
}

/// Gives each of a course's files its translation, such as `ko.es.toml` beside `ko.toml`.
pub(crate) fn update_course(
    library: &Library,
    files: &Files,
    language: Language,
) -> Result<Rewritten, Fault> {
    let beside = |source: &Path| {
        let name = stem(source.to_string_lossy().trim_end_matches(", as imported").as_ref());
        source.with_file_name(format!("{name}.{language}.toml"))
    };
    let read = |path: &Path| decode(&files.contents.iter().find(|(own, _)| own == path)?.1).ok();
    text_update::update(&library.wordings(), &library.translations, language, beside, read)
}

/// Gives a language's folder whatever it lacks of the messages and of the built-in content.
pub(crate) fn update_locale(locale: &Locale, built_in: &Library) -> Result<Rewritten, Fault> {
    let content = locale.content();
    content.faults.into_iter().next().map_or(Ok(()), Err)?;
    let read = |path: &Path| {
        let found = locale.files.iter().find(|(name, _)| locale.folder.join(name) == path);
        found.map(|(_, text)| text.to_string())
    };
    let (wordings, within) = (built_in.wordings(), |source: &Path| locale.folder.join(source));
    let texts =
        text_update::update(&wordings, &content.translations, locale.language, within, read)?;
    Ok([message_update::update(locale)?, texts].concat())
}

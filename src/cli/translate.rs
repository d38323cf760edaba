//! Starts a translation, or brings one up to date.

use std::fs;
use std::path::{Path, PathBuf};

use super::output::{Failure, Meter, as_typed, refused, report, stderr, tell};
use crate::authoring::translating::{Rewritten, update_course, update_locale};
use crate::content::{Language, Library};
use crate::fault::counted;
use crate::loading::has_extension;
use crate::store::{find_content, open_locale, saving};
use crate::words::Locale;

pub(super) fn run(language: Language, path: Option<PathBuf>) -> Result<(), Failure> {
    let (is_named, path) = (path.is_some(), path.unwrap_or_else(|| language.to_string().into()));
    let typed = as_typed(&path);
    let (files, preview) = match open_locale(&path) {
        None if is_named => {
            (of_course(language, &path)?, format!("preview {typed} --language {language}"))
        }
        found => {
            let locale = found.transpose().map_err(refused)?;
            // A bare code would name the built-in language.
            let is_bare = path.components().count() == 1;
            let folder = if is_bare { Path::new(".").join(&path) } else { path.clone() };
            (of_program(language, &path, locale)?, format!("--language {}", as_typed(&folder)))
        }
    };
    for (path, text) in &files {
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(saving::naming(path))?;
        saving::replace(path, text.as_bytes())?;
    }
    tell(&format!("Wrote {} for {typed}.", counted(files.len(), "file")))?;
    tell(&format!("See what is left to translate with: twoeyes check {typed}"))?;
    Ok(tell(&format!("Try it with: twoeyes {preview}"))?)
}

/// A new folder starts from the built-in translation, if there is one.
fn of_program(
    language: Language,
    folder: &Path,
    found: Option<Locale>,
) -> Result<Rewritten, Failure> {
    let (locale, copied) = match found {
        Some(locale) if locale.language != language => {
            let (folder, own) = (folder.display(), locale.language);
            return Err(Failure::Usage(format!("{folder} is the language `{own}`; name that one")));
        }
        _ if language == Language::english() => {
            return Err(Failure::Usage("the program is in English already; name a course".into()));
        }
        Some(locale) => (locale, Vec::new()),
        None if folder.exists() => {
            return Err(Failure::Usage(format!(
                "{} is there already, and is no language; move it, or name it to translate it as a course",
                folder.display()
            )));
        }
        None => {
            let files = Locale::built_in(language).map(|own| own.files).unwrap_or_default();
            let copied = files.iter().map(|(name, text)| (folder.join(name), text.to_string()));
            let copied = copied.collect();
            (Locale { language, folder: folder.into(), files }, copied)
        }
    };
    Ok([copied, update_locale(&locale, &Library::built_in()).map_err(refused)?].concat())
}

fn of_course(language: Language, path: &Path) -> Result<Rewritten, Failure> {
    if has_extension(path, "zip") {
        return Err(Failure::Usage("unpack the zip file, and name its folder".into()));
    }
    let (files, meter) = (find_content(path), Meter::new("Reading"));
    let library = Library::load(&files, &meter.work.limits(), &meter.work);
    drop(meter);
    report(&library.faults, &mut stderr())?;
    if library.language == Some(language) {
        return Err(Failure::Usage(format!(
            "this course is written in `{language}`; name another"
        )));
    }
    let rewritten = update_course(&library, &files, language).map_err(refused)?;
    let is_new = |path: &&PathBuf| files.contents.iter().all(|(own, _)| own != *path);
    rewritten
        .iter()
        .map(|(path, _)| path)
        .filter(is_new)
        .try_for_each(|own| saving::refuse_if_there(own))?;
    Ok(rewritten)
}

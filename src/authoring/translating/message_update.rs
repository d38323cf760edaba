//! Puts the English in a language's files wherever a message is missing or out of date.

use super::messages::{Message, Messages, STAMPS_FILE, stamps};
use super::text_update::Rewritten;
use crate::fault::Fault;
use crate::words::Locale;
use crate::words::locale::{OF_THE_DESK, PHRASES};

pub(super) fn update(locale: &Locale) -> Result<Rewritten, Fault> {
    let english_files = Locale::english();
    let (english, ours) = (Messages::of(&english_files), Messages::of(locale));
    ours.faults.first().cloned().map_or(Ok(()), Err)?;
    let stamps = stamps(locale);
    let changed = |own: &Message| {
        let source = english.named(&own.name()).filter(|source| source.file != PHRASES)?;
        stamps.get(&*own.name()).is_some_and(|&old| old != source.stamp()).then_some(source)
    };
    let mut files = Vec::new();
    for (name, whole) in english_files.catalogue().filter(|&(name, _)| name != OF_THE_DESK) {
        let Some(mut text) = locale.file(name).map(str::to_owned) else {
            let code = format!("language-code = {}", locale.language);
            files.push((name, whole.replace("language-code = en", &code)));
            continue;
        };
        for own in ours.all.iter().filter(|own| own.file == name).rev() {
            if let Some(source) = changed(own) {
                let was: String = own.text.lines().map(|line| format!("# Was: {line}\n")).collect();
                text.replace_range(own.span.clone(), &(was + source.text));
            }
        }
        let is_new =
            |source: &&Message| source.file == name && ours.named(&source.name()).is_none();
        for source in english.required().filter(is_new) {
            let comment: String = source.comment.iter().map(|line| format!("# {line}\n")).collect();
            text = format!("{}\n\n{comment}{}\n", text.trim_end(), source.text);
        }
        files.push((name, text));
    }
    let mut lines: Vec<String> =
        english.required().map(|own| format!("{} {}\n", own.name(), own.stamp())).collect();
    lines.sort();
    files.push((STAMPS_FILE, lines.concat()));
    let new = files.into_iter().filter(|(name, text)| locale.file(name) != Some(text));
    Ok(new.map(|(name, text)| (locale.folder.join(name), text)).collect())
}

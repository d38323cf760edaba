//! Reads a translation's file.

use super::fields::Fields;
use super::keys;
use crate::content::{Id, Language, Owner, Translated, Translation};
use crate::text::paragraphs;

/// The key under which a table keeps the stamps of its source.
pub(crate) const STAMPS: &str = "source";
const OF_ONE_LINE: [&str; 6] = ["title", "summary", "learned", "part", "part_learned", "option"];

/// Whatever is sound is kept, since a text that is missing does no harm.
pub(super) fn read_translation(mut fields: Fields) -> Vec<Translation> {
    let language = fields.get(&keys::TRANSLATES_INTO);
    let mut all = Vec::new();
    for kind in [keys::OF_COURSE, keys::OF_LESSONS, keys::OF_STEPS, keys::OF_PUZZLES] {
        for (ids, table) in fields.named(&kind) {
            let owner = match &ids[..] {
                [] => Owner::Course,
                [id] if kind.name == keys::OF_LESSONS.name => Owner::Lesson(Id::new(id)),
                [id] => Owner::Puzzle(Id::new(id)),
                [lesson, step, ..] => Owner::Step(Id::new(lesson), (&Id::new(step)).into()),
            };
            all.extend(language.map(|language| read_table(table, owner, language)));
        }
    }
    fields.finish(keys::TRANSLATION);
    all
}

fn read_table(table: Fields, owner: Owner, language: Language) -> Translation {
    let (place, strings) = table.into_strings();
    let stamped = |key: &str| Some(key.strip_prefix(STAMPS)?.strip_prefix('.')?.to_owned());
    let (stamps, texts): (Vec<_>, Vec<_>) =
        strings.into_iter().partition(|(key, ..)| stamped(key).is_some());
    let translated = |(key, text, place): (String, String, _)| {
        let stamp = stamps.iter().find(|(own, ..)| stamped(own).as_ref() == Some(&key));
        let is_one_line = key.split('.').next().is_some_and(|kind| OF_ONE_LINE.contains(&kind));
        let text =
            if is_one_line { paragraphs(&text).replace('\n', " ") } else { paragraphs(&text) };
        Translated { stamp: stamp.map(|(_, stamp, _)| stamp.clone()), key, text, place }
    };
    Translation {
        language,
        heading: owner.clone(),
        owner,
        place,
        texts: texts.into_iter().map(translated).collect(),
    }
}

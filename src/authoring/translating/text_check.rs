//! Holds the translation of lessons and puzzles to its source.

use rustc_hash::{FxHashMap, FxHashSet};

use super::particulars::{NumberWords, other_numbers, other_points};
use super::wanted::wanted;
use crate::content::{Language, Owner, Translated, Translation, Wording, fill};
use crate::fault::{Fault, Flaw, Place, counted};
use crate::rules::Symmetry;

pub(super) fn check(
    wordings: &[Wording],
    translations: &[Translation],
    language: Language,
    numbers: NumberWords,
) -> Vec<Fault> {
    let (mut faults, mut tables) = (Vec::new(), FxHashMap::<&Owner, &Translation>::default());
    let owners: FxHashSet<&Owner> = wordings.iter().map(|wording| &wording.owner).collect();
    for table in translations.iter().filter(|own| own.language == language) {
        let (name, first) = (name(&table.owner), *tables.entry(&table.owner).or_insert(table));
        let flaw = if first.place != table.place {
            let there = format!("{}:{}", first.place.file(), first.place.line());
            Flaw::new(format!("{name} is translated at {there} already"), "keep one of the two")
        } else if !owners.contains(&table.owner) {
            let remedy = "correct its id, or delete it; a step with no `id` gets a new one when its `say` changes";
            Flaw::new(format!("there is nothing here for {name} to translate"), remedy)
        } else {
            continue;
        };
        faults.push(flaw.warning_at(&table.place));
    }
    for of_file in wordings.chunk_by(|one, next| one.place.file() == next.place.file()) {
        let each = || of_file.iter().map(|wording| (wording, tables.get(&wording.owner).copied()));
        for (wording, table) in each() {
            let texts = table.iter().flat_map(|table| &table.texts);
            let filled = texts.filter(|own| !own.text.is_empty());
            faults.extend(filled.flat_map(|own| compare(wording, own, language, numbers)));
        }
        faults.extend(missing(each().collect(), language));
    }
    faults
}

fn name(owner: &Owner) -> String {
    format!("[{}]", owner.path().join("."))
}

/// One warning for each table, or for the whole of a file that has not been begun.
fn missing(of_file: Vec<(&Wording, Option<&Translation>)>, language: Language) -> Vec<Fault> {
    let lacking = of_file.iter().filter_map(|&(wording, table)| {
        let keys = wanted(wording).map(|(key, _)| key.as_str());
        let keys: Vec<&str> =
            keys.filter(|key| table.and_then(|own| own.get(key)).is_none()).collect();
        (!keys.is_empty()).then(|| (wording, table.map_or(&wording.place, |own| &own.place), keys))
    });
    let lacking: Vec<_> = lacking.collect();
    let remedy = format!(
        "fill each in; `twoeyes translate {language} FOLDER` writes any place that is lacking"
    );
    let (total, lacked): (usize, usize) = (
        of_file.iter().map(|(wording, _)| wanted(wording).count()).sum(),
        lacking.iter().map(|(.., keys)| keys.len()).sum(),
    );
    if let [(wording, place, _), _, ..] = &lacking[..]
        && lacked == total
    {
        let (texts, file) = (counted(total, "text"), wording.place.file());
        let message =
            format!("the translation into `{language}` is missing for all {texts} of {file}");
        return vec![Flaw::new(message, remedy).warning_at(place)];
    }
    let fault = |(wording, place, keys): &(&Wording, &Place, Vec<&str>)| {
        let (keys, name) = (keys.join("`, `"), name(&wording.owner));
        let message =
            format!("the translation into `{language}` is missing for `{keys}` of {name}");
        Flaw::new(message, &remedy).warning_at(place)
    };
    lacking.iter().map(fault).collect()
}

fn compare(
    wording: &Wording,
    own: &Translated,
    language: Language,
    numbers: NumberWords,
) -> Vec<Fault> {
    let Translated { key, text, place, .. } = own;
    let Some((_, source)) = wording.texts.iter().find(|(theirs, _)| theirs == key) else {
        let keys: Vec<&str> = wording.texts.iter().map(|(key, _)| key.as_str()).collect();
        let remedy = format!("delete it; the texts here are {}", keys.join(", "));
        return vec![Flaw::new(format!("the source has no `{key}`"), remedy).warning_at(place)];
    };
    if !own.is_current(source) {
        let flaw = Flaw::new(
            format!("`{key}` is out of date, and is not shown: its source has changed"),
            format!("run `twoeyes translate {language} FOLDER`, and translate anew: {source}"),
        );
        return vec![flaw.warning_at(place)];
    }
    let points =
        other_points(source, text, place).or_else(|| other_placeholders(wording, source, own));
    points.into_iter().chain(other_numbers(source, text, numbers, place)).collect()
}

/// The two must name the same points however the board is turned.
fn other_placeholders(wording: &Wording, source: &str, own: &Translated) -> Option<Fault> {
    let size = wording.turns_on?;
    Symmetry::all().find_map(|symmetry| {
        let flaw = match [source, &own.text].map(|text| fill(text, size, symmetry, false)) {
            [_, Err(flaw)] => flaw,
            [Ok(theirs), Ok(ours)] if other_points(&theirs, &ours, &own.place).is_some() => {
                Flaw::new(
                    "a point here would not turn with the board",
                    format!("put the same points in braces as: {source}"),
                )
            }
            _ => return None,
        };
        Some(flaw.at(&own.place))
    })
}

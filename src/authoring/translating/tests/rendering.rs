//! Every message of every language, filled in with each plural, colour and other variant.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentValue;

use super::super::messages::{Messages, Parts};
use crate::content::Language;
use crate::words::locale::IN_A_BROWSER;
use crate::words::{Locale, Words};

type Arguments = Vec<(&'static str, FluentValue<'static>)>;

const NUMBERS: [u8; 5] = [0, 1, 2, 5, 12];

/// What is known of a language apart from its catalogue.
struct Grammar {
    code: &'static str,
    black_and_white: [&'static str; 2],
    never: &'static [&'static str],
}

const GRAMMARS: [Grammar; 2] = [
    Grammar {
        code: "es",
        black_and_white: ["negr", "blanc"],
        never: &[
            " de el ",
            " a el ",
            "  ",
            " ,",
            " 1 piedras ",
            " 1 libertades ",
            " 1 puntos ",
            " 1 ojos ",
            " 1 jugadas ",
            " 1 problemas ",
            " 1 días ",
            "2 piedra ",
            "2 libertad ",
            "2 punto ",
            "2 ojo ",
            "2 jugada ",
            "2 problema ",
            "2 día ",
            "piedra negro",
            "piedra blanco",
            "grupo negra",
            "grupo blanca",
            "piedras negros",
            "piedras blancos",
            "el piedra",
            "la grupo",
            "tu piedras",
        ],
    },
    Grammar {
        code: "ja",
        black_and_white: ["黒", "白"],
        never: &["0つ", "12つ", "。。", "、。", "。 "],
    },
];

fn leaked(locale: Locale) -> Messages<'static> {
    Messages::of(Box::leak(Box::new(locale)))
}

/// An argument that chooses nothing stands as its own name.
fn every_way(theirs: &Parts<'static>, ours: &Parts<'static>) -> Vec<Arguments> {
    let values = |name: &str| -> Vec<FluentValue> {
        let own_name = FluentValue::from(format!("<{name}>"));
        match theirs.choosing.get(name).or(ours.choosing.get(name)) {
            None => vec![own_name],
            Some(keys) if keys.iter().all(|key| ["one", "other"].contains(key)) => {
                NUMBERS.map(FluentValue::from).into()
            }
            Some(keys) => keys
                .iter()
                .map(|&key| if key == "other" { own_name.clone() } else { key.into() })
                .collect(),
        }
    };
    (&theirs.arguments() | &ours.arguments()).into_iter().fold(vec![Vec::new()], |ways, name| {
        let longer = |way: Arguments| {
            values(name).into_iter().map(move |own| [way.clone(), vec![(name, own)]].concat())
        };
        ways.into_iter().flat_map(longer).collect()
    })
}

/// How a set of stones is named follows from their number.
fn is_possible(way: &Arguments) -> bool {
    let has = |name: &'static str, value: FluentValue<'static>| way.contains(&(name, value));
    !(has("stones", 1.into()) && ["few", "many"].into_iter().any(|own| has("naming", own.into())))
}

/// The arguments that it shows by their names, and the numbers that are never spelt out.
fn shown(text: &str) -> BTreeSet<&str> {
    let named = text.split('<').skip(1).filter_map(|rest| Some(rest.split_once('>')?.0));
    let numbers = text.split(|letter: char| !letter.is_ascii_digit()).filter(|&own| own == "12");
    named.chain(numbers).collect()
}

#[test]
fn every_message_shows_what_the_english_does_with_each_plural_and_colour() {
    let offered =
        Locale::offered().map(|(language, _)| language.to_string()).filter(|code| code != "en");
    assert!(
        offered.eq(GRAMMARS.iter().map(|own| own.code)),
        "each language needs its grammar here"
    );
    let (english, mut wrong, mut count) = (leaked(Locale::english()), BTreeMap::new(), 0);
    for Grammar { code, black_and_white, never } in GRAMMARS {
        let locale = Locale::built_in(code.parse::<Language>().unwrap()).unwrap();
        let (words, ours) = ([false, true].map(|own| Words::of(&locale, own)), leaked(locale));
        for source in english.required() {
            let side = usize::from(source.file == IN_A_BROWSER);
            let parts = english.whole(source);
            let ways = every_way(&parts, &ours.whole(ours.named(&source.name()).unwrap()));
            for way in ways.into_iter().filter(is_possible) {
                let [theirs, own] =
                    [[Words::english(), Words::english_in_a_browser()][side], &words[side]]
                        .map(|words| words.message(source.id, &[&way]).to_lowercase());
                let colours = |text: &str, names: [&str; 2]| names.map(|name| text.contains(name));
                let spaced = format!(" {} ", own.trim_end_matches(['.', '。']).trim());
                let is_sound = shown(&theirs) == shown(&own)
                    && (!parts.choosing.contains_key("colour")
                        || colours(&theirs, ["black", "white"]) == colours(&own, black_and_white))
                    && !never.iter().any(|slip| spaced.contains(slip));
                if !is_sound {
                    wrong.insert((code, source.id), [theirs, own]);
                }
                count += 1;
            }
        }
    }
    assert!(wrong.is_empty() && count > 10_000, "{count} {wrong:#?}");
}

//! Holds a language's messages to the English ones.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use super::messages::{Message, Messages, Parts, SAME, stamps};
use super::particulars::{NumberWords, other_numbers, other_points};
use super::wanted::has_words;
use crate::content::Language;
use crate::fault::{Fault, Flaw, Place, counted};
use crate::text::bare;
use crate::words::locale::PHRASES;
use crate::words::{Locale, Words};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
const MOST_NAMED: usize = 8;

pub(super) fn check(locale: &Locale, numbers: NumberWords) -> Vec<Fault> {
    let english_files = Locale::english();
    let (english, ours) = (Messages::of(&english_files), Messages::of(locale));
    let (stamps, plurals) = (stamps(locale), plurals(locale.language));
    let (mut faults, mut untranslated) = (ours.faults.clone(), BTreeMap::<_, Vec<_>>::new());
    for source in english.required() {
        let own = ours.named(&source.name());
        let Some(own) = own.filter(|own| !is_still_english(own, source)) else {
            untranslated.entry(source.file).or_default().push((source.id, own));
            continue;
        };
        if stamps.get(&*source.name()).is_some_and(|&own| own != source.stamp()) {
            let remedy = format!("run `twoeyes translate {} FOLDER`", locale.language);
            let message = format!("`{}` is out of date: its English has changed", own.id);
            faults.push(Flaw::new(message, remedy).warning_at(&own.place));
            continue;
        }
        // A variant for the browser is given the arguments of the message that it replaces.
        let given = english.whole(english.named(source.id).unwrap_or(source)).arguments();
        let flaws = misfits(&english.whole(source), &ours.whole(own), &given, &plurals);
        faults.extend(flaws.into_iter().map(|flaw| flaw.at(&own.place)));
        faults.extend(lacking_attribute(source, own));
        let [theirs, words] = [source, own].map(|message| message.own.words.join(" "));
        faults.extend(other_points(&theirs, &words, &own.place));
        faults.extend(other_numbers(&theirs, &words, numbers, &own.place));
    }
    for source in english.all.iter().filter(|own| own.file == PHRASES) {
        if let Some(own) = ours.named(source.id).filter(|own| is_still_english(own, source)) {
            untranslated.entry(source.file).or_default().push((source.id, Some(own)));
        }
    }
    faults.extend(untranslated.iter().map(|(file, lacking)| missing(locale, file, lacking)));
    faults.extend(ours.all.iter().filter_map(|own| stray(own, &ours, &english)));
    faults.extend(clashing_commands(locale, &ours, &english));
    faults
}

fn is_still_english(own: &Message, source: &Message) -> bool {
    own.stamp() == source.stamp()
        && has_words(&own.own.words.concat())
        && !own.comment.contains(&SAME)
}

fn missing(locale: &Locale, file: &str, lacking: &[(&str, Option<&Message>)]) -> Fault {
    let ids: Vec<&str> = lacking.iter().take(MOST_NAMED).map(|&(id, _)| id).collect();
    let (count, more) = (counted(lacking.len(), "message"), lacking.len() > MOST_NAMED);
    let flaw = Flaw::new(
        format!(
            "{count} missing or still in English: {}{}",
            ids.join(", "),
            if more { ", ..." } else { "" }
        ),
        format!(
            "translate each, or put the line `# {SAME}` over one that is right as it is; `twoeyes translate {} FOLDER` adds those that are missing",
            locale.language
        ),
    );
    let whole_file = Place::of_file(&locale.folder.join(file).to_string_lossy());
    flaw.warning_at(lacking.iter().find_map(|(_, own)| *own).map_or(&whole_file, |own| &own.place))
}

/// The plural categories that some number is in.
fn plurals(language: Language) -> BTreeSet<String> {
    let variants: String = PLURALS[..5].iter().map(|name| format!(" [{name}] {name}\n")).collect();
    let probe = format!("probe = {{ $number ->\n{variants} *[other] other\n}}");
    let mut bundle = FluentBundle::new(vec![language.identifier()]);
    FluentResource::try_new(probe).into_iter().for_each(|own| bundle.add_resource_overriding(own));
    let category = |number: f64| {
        let (pattern, given) = (bundle.get_message("probe")?.value()?, [("number", number)]);
        Some(
            bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(given)), &mut vec![]).into(),
        )
    };
    (0..240).map(|halves| f64::from(halves) / 2.0).chain([1e6]).filter_map(category).collect()
}

/// How a message's arguments and variants fall short of its source's.
fn misfits(
    theirs: &Parts,
    ours: &Parts,
    given: &BTreeSet<&str>,
    plurals: &BTreeSet<String>,
) -> Vec<Flaw> {
    let listed = |names: &BTreeSet<&str>| names.iter().copied().collect::<Vec<_>>().join(", ");
    let unknown = ours.arguments().into_iter().filter(|name| !given.contains(name)).map(|name| {
        let remedy = match given.is_empty() {
            true => "it has no arguments".to_owned(),
            false => format!("its arguments are {}", listed(given)),
        };
        Flaw::new(format!("this message is not given `${name}`"), remedy)
    });
    let unshown = theirs.shown.difference(&ours.shown).map(|name| {
        Flaw::new(format!("this message leaves out `${name}`"), "show it, as the English does")
    });
    let mut flaws: Vec<Flaw> = unknown.chain(unshown).collect();
    let none = BTreeSet::new();
    for name in theirs.arguments() {
        let [their_keys, our_keys] =
            [theirs, ours].map(|parts| parts.choosing.get(name).unwrap_or(&none));
        let is_number = their_keys.iter().all(|key| ["one", "other"].contains(key));
        let known: BTreeSet<&str> = match is_number {
            true => plurals.iter().map(String::as_str).collect(),
            false => their_keys.clone(),
        };
        flaws.extend(our_keys.difference(&known).filter(|&&key| key != "other").map(|key| {
            let numbers = if is_number { ", or a number such as [1]" } else { "" };
            let message = format!("`${name}` is never `{key}` in this language");
            Flaw::new(message, format!("its variants are {}{numbers}", listed(&known)))
        }));
        let needed = their_keys.difference(our_keys).filter(|&&key| !is_number && key != "other");
        flaws.extend(needed.map(|key| {
            let message = format!("this message has no variant [{key}] for `${name}`");
            Flaw::new(message, "add it, as the English has it")
        }));
    }
    flaws
}

fn lacking_attribute(source: &Message, own: &Message) -> Option<Fault> {
    let name = source.attributes.iter().find(|name| !own.attributes.contains(name))?;
    let remedy = format!("add an indented line that starts .{name} =");
    Some(Flaw::new(format!("this message has no `.{name}`"), remedy).at(&own.place))
}

/// A message that is there twice, that nothing asks for, or that leads nowhere.
fn stray(own: &Message, ours: &Messages, english: &Messages) -> Option<Fault> {
    let (id, name) = (own.id, own.name());
    let is_referred_to = || ours.all.iter().any(|other| other.own.references.contains(id));
    if ours.named(&name).is_some_and(|first| first.place != own.place) {
        Some(Flaw::new(format!("`{id}` is there twice"), "keep one of the two").at(&own.place))
    } else if let Some(lost) = own.own.references.iter().find(|id| ours.named(id).is_none()) {
        let remedy =
            format!("correct the name, write ${lost} for an argument, or add it to {PHRASES}");
        Some(Flaw::new(format!("there is no message `{lost}`"), remedy).at(&own.place))
    } else if ours.whole(own).references.contains(id) && name == id {
        Some(Flaw::new(format!("`{id}` refers to itself"), "write its words out").at(&own.place))
    } else if english.named(&name).is_none() && !is_referred_to() {
        let flaw = Flaw::new(format!("nothing uses `{id}`"), "correct its name, or delete it");
        Some(flaw.warning_at(&own.place))
    } else {
        None
    }
}

/// Each command of plain mode must be one word that no other command answers to.
fn clashing_commands(locale: &Locale, ours: &Messages, english: &Messages) -> Vec<Fault> {
    let words = Words::of(locale, false);
    let commands = || english.all.iter().filter_map(|own| own.id.strip_prefix("type-"));
    let clash = |command: &str| {
        let (own, word) = (ours.named(&format!("type-{command}"))?, bare(&words.command(command)));
        let message =
            match commands().find(|&other| other != command && words.is_command(&word, other)) {
                Some(other) => format!("this word is also the command `{other}`"),
                None if word.contains(char::is_whitespace) => "a command is one word".into(),
                None => return None,
            };
        Some(Flaw::new(message, "choose another").at(&own.place))
    };
    commands().filter_map(clash).collect()
}

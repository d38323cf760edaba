//! The catalogue, held against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use fluent_bundle::FluentResource;

use super::locale::{IN_A_BROWSER, OF_PAGES, PHRASES};
use super::{Locale, Words};
use crate::content::Library;

const OF_A_GROUP: [&str; 6] = ["colour", "stone", "stones", "liberties", "at", "listed"];

/// The English files whose names pass the test.
fn english(is_wanted: impl Fn(&str) -> bool) -> Vec<&'static str> {
    static FILES: LazyLock<Locale> = LazyLock::new(Locale::english);
    FILES.catalogue().filter(|(name, _)| is_wanted(name)).map(|(_, text)| text).collect()
}

fn usual() -> BTreeMap<&'static str, String> {
    messages(&english(|name| name != IN_A_BROWSER))
}

fn sources(folder: &Path) -> Vec<String> {
    let read = |path: std::path::PathBuf| match path.extension() {
        None => sources(&path),
        Some(ending) if ending == "rs" => vec![fs::read_to_string(path).unwrap()],
        Some(_) => Vec::new(),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

/// Each use of `say!`, as its id and the names of its arguments.
fn uses() -> Vec<(String, BTreeSet<String>)> {
    let mut found = Vec::new();
    for source in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        let code: String =
            source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        for call in code.split(concat!("say", "!(")).skip(1).filter(|call| !call.starts_with('@')) {
            let (mut depth, mut outermost) = (0, String::new());
            for letter in call.chars() {
                depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
                match depth {
                    ..0 => break,
                    0 => outermost.push(letter),
                    _ => {}
                }
            }
            let (own, group) = outermost
                .split_once(';')
                .map_or((&*outermost, &[][..]), |(own, _)| (own, &OF_A_GROUP[..]));
            let mut parts =
                own.split(',').skip(1).filter_map(|part| part.split('=').next()).map(str::trim);
            let id = parts.next().unwrap().trim_matches('"').to_owned();
            let names = parts.filter(|name| !name.is_empty()).chain(group.iter().copied());
            found.push((id, names.map(str::to_owned).collect()));
        }
    }
    found
}

/// Each message's text, by its id.
fn messages(files: &[&'static str]) -> BTreeMap<&'static str, String> {
    let (mut messages, mut id) = (BTreeMap::<_, String>::new(), "");
    for line in files.iter().flat_map(|file| file.lines()).filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split(' ').next().unwrap();
            assert!(!messages.contains_key(id), "`{id}` is there twice");
        }
        messages.entry(id).or_default().push_str(line);
    }
    messages.remove("");
    messages
}

/// The arguments that a message reads, itself or through others, which are added to `reached`.
fn needs<'m>(
    id: &'m str,
    messages: &'m BTreeMap<&str, String>,
    reached: &mut BTreeSet<&'m str>,
) -> BTreeSet<&'m str> {
    reached.insert(id);
    let text = messages.get(id).unwrap_or_else(|| panic!("there is no message `{id}`"));
    let names = text.split("{ ").skip(1).filter_map(|rest| rest.split(' ').next());
    let each = |name: &'m str| match name.strip_prefix('$') {
        Some(argument) => BTreeSet::from([argument]),
        None if name.starts_with('"') => BTreeSet::new(),
        None => needs(name, messages, reached),
    };
    names.flat_map(each).collect()
}

#[test]
fn the_catalogue_parses_whole() {
    for file in english(|_| true) {
        assert_eq!(FluentResource::try_new(file.into()).err().map(|(_, errors)| errors), None);
    }
}

#[test]
fn every_message_is_used_and_every_use_gives_just_the_arguments_that_it_reads() {
    let (messages, uses, mut reached) = (usual(), uses(), BTreeSet::new());
    for (id, given) in &uses {
        let (needed, given) =
            (needs(id, &messages, &mut reached), given.iter().map(String::as_str).collect());
        let is_idle = |name: &&str| !OF_A_GROUP.contains(name);
        assert!(
            needed.is_subset(&given) && !given.difference(&needed).any(is_idle),
            "`{id}` reads {needed:?}, and is given {given:?}"
        );
    }
    // `web/build` holds the pages to their labels.
    let labels = self::messages(&english(|name| OF_PAGES.contains(&name)));
    let is_looked_up = |id: &str| {
        ["theme-", "term-", "type-", "language-code"].iter().any(|start| id.starts_with(start))
            || labels.contains_key(id)
    };
    let unused: Vec<_> =
        messages.keys().filter(|id| !reached.contains(*id) && !is_looked_up(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn every_built_in_theme_and_every_term_is_in_the_catalogue() {
    let (messages, library) = (usual(), Library::built_in());
    for theme in library.puzzles.iter().flat_map(|puzzle| &puzzle.themes) {
        assert!(messages.contains_key(format!("theme-{theme}").as_str()), "{theme}");
    }
    let terms = messages.keys().filter(|id| id.starts_with("term-")).count();
    assert_eq!(
        (Words::english().glossary().len(), Words::english().theme("my-own")),
        (terms, "My own".into())
    );
}

#[test]
fn a_variant_for_the_browser_stands_for_a_message_and_reads_no_more_than_it() {
    let (usual, variants) = (usual(), messages(&english(|name| name == IN_A_BROWSER)));
    let mut both = usual.clone();
    both.extend(variants.clone());
    for id in variants.keys() {
        let [given, needed] = [&usual, &both].map(|all| needs(id, all, &mut BTreeSet::new()));
        assert!(needed.is_subset(&given), "`{id}` reads {needed:?}");
    }
}

#[test]
fn the_program_never_asks_for_a_phrase_since_a_language_may_drop_it() {
    let phrases = messages(&english(|name| name == PHRASES));
    assert_eq!(uses().into_iter().find(|(id, _)| phrases.contains_key(id.as_str())), None);
}

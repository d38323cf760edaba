//! Writes a place for each text that is yet to be translated, with its source above it.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use toml_edit::{DocumentMut, InlineTable, Item, Table, value};

use super::wanted::wanted;
use crate::content::{Language, Owner, Translation, Wording, stamp};
use crate::fault::{Fault, Flaw};
use crate::format::STAMPS;

/// Files to write, each whole.
pub(crate) type Rewritten = Vec<(PathBuf, String)>;

/// Starts a comment that keeps a translation which has gone out of date.
const WAS: &str = "# Was: ";

/// A table goes in the file that has it already, or else in the one that `file_for` gives for its source.
pub(super) fn update(
    wordings: &[Wording],
    translations: &[Translation],
    language: Language,
    file_for: impl Fn(&Path) -> PathBuf,
    read: impl Fn(&Path) -> Option<String>,
) -> Result<Rewritten, Fault> {
    let own = translations.iter().filter(|own| own.language == language);
    let tables: FxHashMap<&Owner, &Translation> = own.rev().map(|own| (&own.owner, own)).collect();
    let mut documents = BTreeMap::<PathBuf, DocumentMut>::new();
    for wording in wordings {
        let old = tables.get(&wording.owner).copied();
        if old.is_none() && wanted(wording).next().is_none() {
            continue;
        }
        let path = match old {
            Some(old) => old.place.file().into(),
            None => file_for(wording.place.file().as_ref()),
        };
        let document = match documents.entry(path.clone()) {
            Entry::Occupied(open) => open.into_mut(),
            Entry::Vacant(new) => new.insert(opened(&path, read(&path), language)?),
        };
        if let Some(old) = old.filter(|old| old.heading != old.owner) {
            rename(document, &old.heading.path(), &old.owner.path());
        }
        let table = table_at(document, &wording.owner.path());
        table.and_then(|table| update_table(table, wording, old)).ok_or_else(|| {
            let name = wording.owner.path().join(".");
            let remedy =
                format!("start it with a line [{name}], and write keys such as when.D4 whole");
            Flaw::new(format!("[{name}] is not laid out as expected"), remedy).in_file(&path)
        })?;
    }
    let written = documents.into_iter().map(|(path, document)| (path, document.to_string()));
    Ok(written.filter(|(path, text)| read(path).as_ref() != Some(text)).collect())
}

fn opened(path: &Path, text: Option<String>, language: Language) -> Result<DocumentMut, Fault> {
    let text = text.unwrap_or_else(|| format!("translation = \"{language}\"\n"));
    let is_ours = |document: &DocumentMut| {
        let code = document.get("translation").and_then(Item::as_str);
        code.is_some_and(|code| code.parse() == Ok(language))
    };
    text.parse().ok().filter(is_ours).ok_or_else(|| {
        let message = format!("this file is not a translation into `{language}`");
        Flaw::new(message, "give it another name, since the translation goes here").in_file(path)
    })
}

fn table_at<'d>(top: &'d mut Table, path: &[&str]) -> Option<&'d mut Table> {
    path.iter().try_fold(top, |table, name| {
        let mut new = Table::new();
        new.set_implicit(true);
        table.entry(name).or_insert(Item::Table(new)).as_table_mut()
    })
}

/// The two differ only in their last parts.
fn rename(top: &mut Table, old: &[&str], new: &[&str]) -> Option<()> {
    let (old, within) = old.split_last()?;
    let table = table_at(top, within)?;
    let moved = table.remove(old)?;
    table.insert(new.last()?, moved);
    Some(())
}

fn update_table(table: &mut Table, wording: &Wording, old: Option<&Translation>) -> Option<()> {
    let mut stamps = InlineTable::new();
    for entry @ (key, source) in &wording.texts {
        let done = old.and_then(|old| old.get(key));
        if done.is_none() && wanted(wording).all(|own| own != entry) {
            continue;
        }
        if !done.is_some_and(|own| own.is_current(source)) {
            ask_for(table, key, source, done.map(|own| own.text.as_str()))?;
        }
        stamps.insert(key, stamp(source).into());
    }
    // It goes last, below any new text.
    table.remove(STAMPS);
    table.insert(STAMPS, value(stamps));
    Some(())
}

/// Empties the key. Its comment becomes the source, and every translation that it has had.
fn ask_for(table: &mut Table, key: &str, source: &str, outdated: Option<&str>) -> Option<()> {
    let (table, key) = match key.split_once('.') {
        Some((kind, own)) => {
            // It may have been written in quotes, as one key.
            table.remove(key);
            (dotted(table, kind)?, own)
        }
        None => (table, key),
    };
    let old = table.key(key).and_then(|key| key.leaf_decor().prefix()?.as_str());
    let earlier = old.into_iter().flat_map(str::lines).filter(|line| line.starts_with(WAS));
    let comments = (source.lines().map(|line| format!("# {line}\n")))
        .chain(earlier.map(|line| format!("{line}\n")))
        .chain(outdated.into_iter().flat_map(str::lines).map(|line| format!("{WAS}{line}\n")));
    let comments: String = comments.collect();
    table.insert(key, value(""));
    table.key_mut(key)?.leaf_decor_mut().set_prefix(comments);
    Some(())
}

/// An inline table has no room for comments, so it becomes `when.D4 = ...` and the like.
fn dotted<'t>(table: &'t mut Table, kind: &str) -> Option<&'t mut Table> {
    let item = table.entry(kind).or_insert(Item::Table(Table::new()));
    let mut own = std::mem::take(item).into_table().ok()?;
    own.set_dotted(true);
    *item = Item::Table(own);
    item.as_table_mut()
}

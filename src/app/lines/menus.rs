//! The menus, line by line.

use super::commands::{Typed, after, glossary, help_lines};
use crate::app::menu::{Entry, Page, Target};
use crate::app::screen::LineKind;
use crate::app::state::App;
use crate::text::bare;
use crate::tutor::Command;
use crate::words::{Words, say};

/// A list of the entries that a name could mean is cut off here.
const MOST_NAMED: usize = 6;

impl App {
    pub(super) fn hear_in_menu(&mut self, line: &str) {
        let (words, lower) = (self.words, line.to_lowercase());
        match Typed::listed(&lower, words) {
            Some(Typed::Quit) => return self.has_ended = true,
            _ if self.overlay.take().is_some() => {}
            _ if self.menu.typed.is_some() && line.is_empty() => self.leave_menu(),
            _ if self.menu.typed.is_some() => self.open(Target::Profile(line.into())),
            _ if line.is_empty() => return,
            Some(Typed::Help) => return self.say(help(words)),
            Some(Typed::Glossary(wanted)) => return self.say(glossary(&wanted, words)),
            Some(Typed::Menu) => self.menu.number = self.next_page(),
            Some(Typed::Tutor(Command::Back))
                if self.menu.page == Page::Home && self.built_in.is_none() => {}
            Some(Typed::Tutor(Command::Back)) => self.leave_menu(),
            _ => {
                let about = after("about", &lower, words);
                match find(&self.menu.entries, about.unwrap_or(&lower), words) {
                    Ok((index, _)) if about.is_some() => {
                        return self.say(describe(&self.menu.entries[index], words));
                    }
                    Ok((index, value)) => self.take_entry(index, value),
                    Err(why) => return self.say([why]),
                }
            }
        }
        self.invite_choice();
    }

    fn take_entry(&mut self, index: usize, value: &str) {
        let (words, entry) = (self.words, &self.menu.entries[index]);
        let is_setting = !entry.values.is_empty();
        let target = match closest(entry.values.iter().map(|(name, _)| name.as_str()), value)[..] {
            _ if value.is_empty() => entry.target.clone(),
            [only] => entry.values[only].1.clone(),
            _ => return self.say([values(entry, words)]),
        };
        self.menu.select(index);
        self.open(target);
        let line = self.menu.entries.get(index).map(|entry| &entry.line).filter(|_| is_setting);
        if let Some((label, LineKind::Setting { value })) =
            line.map(|line| (&line.label, &line.kind))
        {
            self.say([say!(self.words, "plain-labelled", label, text = value)]);
        }
    }

    /// If a menu is what the learner now has in front, says what it is waiting for.
    pub(in crate::app) fn invite_choice(&mut self) {
        if self.dialogue.is_none() || self.step.is_some() || self.has_ended {
            return;
        }
        let (words, notice) = (self.words, self.menu.notice.take());
        let invitation = match self.waiting {
            Some(_) => None,
            _ if self.overlay.is_some() => Some(say!(words, "plain-go-back")),
            _ if self.menu.typed.is_some() => Some(say!(words, "profile-new-about")),
            _ => Some(say!(words, "plain-choose")),
        };
        self.say(notice.into_iter().chain(invitation));
    }
}

/// The entry that a line names, and whatever follows the name of a setting.
fn find<'l>(entries: &[Entry], line: &'l str, words: &Words) -> Result<(usize, &'l str), String> {
    let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
    if let Ok(number) = first.trim_end_matches('.').parse::<usize>() {
        let index = number.checked_sub(1).filter(|&index| index < entries.len());
        let fits = |&index: &usize| rest.is_empty() || !entries[index].values.is_empty();
        return index
            .filter(fits)
            .map(|index| (index, rest.trim()))
            .ok_or_else(|| say!(words, "plain-no-such-entry"));
    }
    let with_value = entries.iter().enumerate().find_map(|(index, entry)| {
        let value = line.strip_prefix(&entry.line.label.to_lowercase())?.strip_prefix(' ')?;
        (!entry.values.is_empty()).then(|| (index, value.trim()))
    });
    let labels = || entries.iter().map(|entry| entry.line.label.as_str());
    match (with_value, &closest(labels(), line)[..]) {
        (Some(found), _) => Ok(found),
        (None, []) => Err(say!(words, "plain-no-such-entry")),
        (None, &[index]) => Ok((index, "")),
        (None, several) => {
            let names = several
                .iter()
                .take(MOST_NAMED)
                .map(|&index| format!("{} ({})", entries[index].line.label, index + 1));
            Err(say!(words, "plain-several-entries", names = words.series(names)))
        }
    }
}

/// The names that are just what was typed, or else that start with it, or else that hold it.
fn closest<'n>(names: impl Iterator<Item = &'n str>, typed: &str) -> Vec<usize> {
    let (names, typed): (Vec<String>, _) = (names.map(bare).collect(), &bare(typed));
    let tests: [fn(&str, &str) -> bool; 3] = [
        |name, typed| name == typed,
        |name, typed| name.starts_with(typed),
        |name, typed| name.contains(typed),
    ];
    let passing = |test: fn(&str, &str) -> bool| {
        (0..names.len()).filter(|&index| test(&names[index], typed)).collect::<Vec<_>>()
    };
    tests.into_iter().map(passing).find(|found| !found.is_empty()).unwrap_or_default()
}

fn values(entry: &Entry, words: &Words) -> String {
    let names = entry.values.iter().map(|(name, _)| format!("\"{name}\""));
    say!(words, "plain-values", label = &entry.line.label, values = words.series(names))
}

fn describe(entry: &Entry, words: &Words) -> Vec<String> {
    let values = (!entry.values.is_empty()).then(|| values(entry, words));
    entry.about.lines().map(str::to_owned).chain(values).collect()
}

fn help(words: &Words) -> Vec<String> {
    let listed = vec![
        ("about", say!(words, "word-about")),
        ("back", say!(words, "word-back-in-menu")),
        ("menu", say!(words, "word-menu-again")),
        ("words", say!(words, "word-words")),
        ("quit", say!(words, "word-quit")),
    ];
    [vec![say!(words, "plain-menu-help")], help_lines(listed, words)].concat()
}

//! Each kind of page as lines of text.

use super::diagram::{diagram, stone_list};
use crate::app::screen::{Charts, LineKind, MenuLine, MenuPage, Section, StepPage, Tally};
use crate::app::{Body, Phase, Screen};
use crate::tutor::{self, Verdict};
use crate::words::{Words, say};

/// Only a verdict may start a line with a verdict's word.
pub(super) fn lines<'l>(paragraphs: impl IntoIterator<Item = &'l String>, words: &Words) -> String {
    let verdicts =
        [Verdict::Correct, Verdict::SoFar, Verdict::Good, Verdict::NotYet, Verdict::Illegal]
            .map(|verdict| words.verdict(verdict));
    let mimics = |line: &str| {
        let is_stop = |letter: char| !letter.is_alphanumeric();
        verdicts.iter().any(|word| line.starts_with(word.trim_end_matches(is_stop)))
    };
    let all = paragraphs.into_iter().flat_map(|paragraph| paragraph.lines());
    all.map(|line| format!("{}{line}\n", if mimics(line) { " " } else { "" })).collect()
}

pub(super) fn whole(screen: &Screen, words: &Words) -> String {
    let (title, place) = (&screen.title, &screen.place);
    let heading = if place.is_empty() {
        say!(words, "plain-title", title)
    } else {
        say!(words, "plain-heading", title, place)
    };
    let body = match &screen.body {
        Body::Step(page) if screen.phase == Phase::Tutor(tutor::Phase::Finished) => {
            return format!("\n{}", lines(&page.say, words));
        }
        Body::Step(page) => step(page, words),
        Body::Menu(page) => menu(page, words),
        Body::Charts(page) => charts(page, words),
        Body::Definitions(entries) => entries
            .iter()
            .map(|(label, text)| lines([&say!(words, "plain-labelled", label, text)], words))
            .collect(),
        Body::Faults(reports) => lines(reports, words),
        Body::Waiting(label) => lines([label], words),
    };
    format!("\n{heading}\n{body}")
}

fn step(page: &StepPage, words: &Words) -> String {
    let board = page
        .scene
        .iter()
        .map(|scene| format!("{}{}\n", diagram(scene, words), stone_list(scene, words)));
    let options = page.options.iter().map(|option| {
        let lead = option.number.map_or("-".into(), |number| format!("{number}."));
        format!("  {lead} {}\n", option.text)
    });
    // A verdict that is only being repeated must not be counted again.
    let said = lines([&with_verdict(page, words)], words);
    let captures = page.scoresheet.iter().filter(|sheet| sheet.captures != [0; 2]);
    let captures = captures.map(|sheet| {
        say!(words, "score-in-words", black = sheet.captures[0], white = sheet.captures[1]) + "\n"
    });
    [lines(&page.say, words)]
        .into_iter()
        .chain(captures)
        .chain(board)
        .chain(options)
        .chain([said])
        .collect()
}

fn with_verdict(page: &StepPage, words: &Words) -> String {
    let verdict = page.verdict.iter().map(|(_, word)| word.clone());
    words.paragraph(verdict.chain([page.reply.join("\n")]))
}

pub(super) fn reply(page: &StepPage, phase: tutor::Phase, words: &Words) -> String {
    let text = with_verdict(page, words);
    let (first, rest) = text.split_once('\n').unwrap_or((&text, ""));
    let text = if page.verdict.is_some() {
        format!("{first}\n{}", lines([&rest.to_owned()], words))
    } else {
        lines([&text], words)
    };
    // While a game is counted aloud, the board waits for the end.
    let board = page
        .scene
        .iter()
        .filter(|_| phase != tutor::Phase::Counting)
        .map(|scene| diagram(scene, words));
    let taken_back = page.is_taken_back.then(|| lines([&say!(words, "plain-taken-back")], words));
    [text].into_iter().chain(board).chain(taken_back).collect()
}

fn menu(page: &MenuPage, words: &Words) -> String {
    let entry =
        |(MenuLine { heading, label, kind, tally, badge, .. }, number): (&MenuLine, usize)| {
            let label = match kind {
                LineKind::Setting { value } => say!(words, "plain-labelled", label, text = value),
                LineKind::Puzzle { goal, .. } => say!(words, "plain-puzzle", title = label, goal),
                LineKind::Profile { is_current: true } => say!(words, "plain-current", label),
                _ => label.clone(),
            };
            let label = match (badge, *tally) {
                (Some((_, badge)), _) => say!(words, "plain-badged", label, badge),
                (_, Some(Tally { done: done @ 1.., total })) => {
                    say!(words, "plain-tally", label, done, total)
                }
                _ => label,
            };
            format!("{}{number:>4}. {label}\n", lines(heading, words))
        };
    lines(&page.status, words) + &page.entries.iter().zip(1..).map(entry).collect::<String>()
}

pub(crate) fn charts(page: &Charts, words: &Words) -> String {
    let sections =
        [&page.rating, &page.reviews].into_iter().chain(&page.mistakes).chain(&page.lessons);
    let sections = sections
        .map(|Section { heading, text }| say!(words, "plain-labelled", label = heading, text));
    let met = page.records.iter().filter(|record| record.met > 0);
    let themes = met.map(|record| {
        say!(words, "progress-theme", theme = &record.name, clean = record.clean, met = record.met)
    });
    lines(&sections.chain(themes).collect::<Vec<_>>(), words)
}

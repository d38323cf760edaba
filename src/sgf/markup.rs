//! What nodes say and draw, and the same as SGF again.

use std::collections::BTreeMap;

use super::grammar::Node;
use super::notes::Notes;
use super::record::{Record, comment, point, points};
use super::write::{code, list, property};
use crate::content::{Annotated, Sign, Signs};
use crate::rules::{Move, Point, PointSet, Size};
use crate::text::{narrow, printable};

/// The first property for a shape is the one that is written. The others are older or rarer.
const SHAPES: [(&str, Sign); 6] = [
    ("TR", Sign::Triangle),
    ("SQ", Sign::Square),
    ("CR", Sign::Circle),
    ("MA", Sign::Cross),
    ("M", Sign::Cross),
    ("SL", Sign::Square),
];
/// Shapes that are typed as labels.
const SYMBOLS: [(&str, Sign); 4] =
    [("△▲", Sign::Triangle), ("□■", Sign::Square), ("○●◯", Sign::Circle), ("×✕", Sign::Cross)];
const UNDRAWN: [(&[&str], &str); 3] = [
    (&["AR", "LN"], "Arrows and lines"),
    (&["DD"], "Dimmed points"),
    (&["TB", "TW"], "Territory marks"),
];

#[derive(Clone, Default)]
pub(super) struct Markup {
    pub comment: Option<String>,
    pub signs: Signs,
}

impl Markup {
    /// Of nodes that share one position. A later sign covers an earlier one.
    pub(super) fn read(size: Size, nodes: &[&Node], notes: &mut Notes) -> Self {
        let mut markup = Self::default();
        for node in nodes {
            markup.say(comment(node));
            let mut signs = shapes(size, node, notes);
            for (at, sign) in markup.labels(size, node, notes) {
                if signs.insert(at, sign).is_some() {
                    notes.add("Where a point has a label and a mark, only the label is kept.");
                }
            }
            markup.signs.extend(signs);
            for (_, things) in UNDRAWN.into_iter().filter(|(names, _)| node.has_any(names)) {
                notes.add(format!("{things} are left out."));
            }
        }
        markup
    }

    /// Adds a paragraph to the comment.
    pub(super) fn say(&mut self, more: Option<String>) {
        self.comment = self.comment.take().into_iter().chain(more).reduce(|a, b| a + "\n" + &b);
    }

    pub(super) fn on(mut self, action: Move) -> Annotated {
        // Servers circle every move to show that it is the last, as our boards do anyway.
        let is_last = |at: Point, sign: Sign| sign == Sign::Circle && action == Move::Place(at);
        self.signs.retain(|&at, &mut sign| self.comment.is_some() || !is_last(at, sign));
        Annotated { action, comment: self.comment, signs: self.signs }
    }

    /// One that does not fit on a point gets a spare letter, which the comment explains.
    fn labels(&mut self, size: Size, node: &Node, notes: &mut Notes) -> Signs {
        let lettered = node.values("L").zip('a'..='z').map(|(at, letter)| (at, letter.to_string()));
        let labelled = node.values("LB").filter_map(|value| value.split_once(':'));
        let texts: Vec<_> = lettered
            .chain(labelled.map(|(at, text)| (at, narrow(text.trim()).to_string())))
            .collect();
        let is_spare = |letter: &char| {
            texts.iter().all(|(_, text)| !text.eq_ignore_ascii_case(&letter.to_string()))
        };
        let (mut spare, mut signs) = (('A'..='Z').filter(is_spare), Signs::new());
        for (at, text) in texts.iter().filter(|(_, text)| !text.is_empty()) {
            let Ok(at) = point(size, node, at.trim()) else {
                notes.add("A label that is off the board is left out.");
                continue;
            };
            let symbol = SYMBOLS.into_iter().find(|(symbols, _)| symbols.contains(text.as_str()));
            let sign = symbol.map(|(_, sign)| sign).or(Sign::label(text)).or_else(|| {
                let Some(letter) = spare.next() else {
                    notes.add("Labels too long for a point are left out once the letters run out.");
                    return None;
                };
                notes.add(
                    "A label that does not fit on a point is a letter, explained in the text.",
                );
                self.say(Some(format!("{letter} = {}", printable(text))));
                Some(Sign::Letter(letter))
            });
            signs.extend(sign.map(|sign| (at, sign)));
        }
        signs
    }
}

fn shapes(size: Size, node: &Node, notes: &mut Notes) -> Signs {
    let mut signs = Signs::new();
    for (name, sign) in SHAPES {
        let Ok(marked) = points(size, node, name) else {
            notes.add(format!("Marks of {name} are left out where one of them is off the board."));
            continue;
        };
        for at in marked.iter() {
            if *signs.entry(at).or_insert(sign) != sign {
                notes.add("Where a point has two marks, only one is kept.");
            }
        }
    }
    signs
}

pub(super) fn sign_properties(size: Size, signs: &Signs) -> String {
    let (mut shaped, mut labels) = (BTreeMap::<&str, PointSet>::new(), String::new());
    for (&at, &sign) in signs {
        match SHAPES.into_iter().find(|&(_, shape)| shape == sign) {
            Some((name, _)) => *shaped.entry(name).or_default() |= PointSet::from(at),
            None => {
                let name = if labels.is_empty() { "LB" } else { "" };
                labels += &property(name, &format!("{}:{sign}", code(size, at)));
            }
        }
    }
    shaped.into_iter().map(|(name, marked)| list(size, name, marked)).chain([labels]).collect()
}

impl Record<'_> {
    /// What is said and drawn on the position. With no comment of its own, it has its book's.
    pub(super) fn markup(&self, notes: &mut Notes) -> Markup {
        let mut markup = Markup::read(self.board.size(), self.own_opening(), notes);
        if self.own_opening().iter().all(|node| comment(node).is_none()) {
            markup.say(self.opening.iter().rev().find_map(|node| comment(node)));
        }
        markup
    }
}

//! A board as books print it: the stones at the start, and every move of a line by its number.

use std::collections::BTreeMap;

use super::symbol::{LAST_MOVE, symbol};
use crate::content::{Sign, Window};
use crate::rules::{Board, Colour, Move, Played, Point, PointSet};
use crate::tutor::{Mark, Scene};
use crate::words::{Words, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Diagram {
    /// Before the moves. Nothing that they capture is taken off.
    pub board: Board,
    pub window: Window,
    pub last: Option<Point>,
    pub marks: BTreeMap<Point, Mark>,
    /// The first move on each point that was empty.
    pub moves: BTreeMap<Point, (Colour, usize)>,
    /// The stones that the moves capture.
    captured: PointSet,
    /// What the board has no room for, such as "5 at 1".
    notes: Vec<String>,
}

impl Diagram {
    pub(super) fn of(scene: &Scene) -> Self {
        let marked = scene.marks().iter();
        let marked = marked.flat_map(|&(mark, points)| points.iter().map(move |at| (at, mark)));
        let numbered = scene.numbers.iter().filter(|_| scene.has_named_numbers);
        let numbered = numbered.filter_map(|&(point, number)| {
            Some((point, Mark::Drawn(Sign::Number(number.try_into().ok()?))))
        });
        let marks: BTreeMap<Point, Mark> = marked.chain(numbered).collect();
        Self {
            last: scene.last.filter(|point| !marks.contains_key(point)),
            marks,
            ..Self::bare(scene.board, scene.window)
        }
    }

    pub(super) fn bare(board: Board, window: Window) -> Self {
        let (marks, moves, notes) = Default::default();
        Self { board, window, last: None, marks, moves, captured: PointSet::EMPTY, notes }
    }

    /// The numbers that a teacher has put on it.
    pub(super) fn labelled_numbers(&self) -> impl Iterator<Item = usize> {
        self.marks.values().filter_map(|mark| match *mark {
            Mark::Drawn(Sign::Number(number)) => Some(number.into()),
            _ => None,
        })
    }

    /// The number for the first move of a line.
    pub(super) fn next_number(&self) -> usize {
        self.labelled_numbers().max().unwrap_or(0) + 1
    }

    pub(super) fn play(&mut self, played: Played, number: usize, words: &Words) {
        let (colour, stones) = (played.colour, played.captured.len());
        self.last = None;
        let Move::Place(point) = played.action else {
            return self.notes.push(say!(words, "sheet-pass", colour, number));
        };
        self.show(point);
        if self.moves.contains_key(&point) || self.board.at(point).is_some() {
            let place = self.place(point);
            self.notes.push(say!(words, "sheet-move-at", colour, number, place));
        } else {
            self.moves.insert(point, (colour, number));
            let covered = self.marks.remove(&point).map(symbol);
            self.notes
                .extend(covered.map(|sign| say!(words, "sheet-sign-at", sign, place = number)));
        }
        self.captured |= played.captured;
        self.notes
            .extend((stones > 0).then(|| say!(words, "sheet-capture", colour, number, stones)));
    }

    /// Adds a mark for the position after the moves. Where that looks different, a note places it.
    pub(super) fn mark(&mut self, point: Point, mark: Mark, words: &Words) {
        self.show(point);
        let is_taken = self.marks.get(&point).is_some_and(|&own| own != mark && own != Mark::Focus);
        if is_taken || self.moves.contains_key(&point) || self.captured.contains(point) {
            let (sign, place) = (symbol(mark), self.place(point));
            self.notes.push(say!(words, "sheet-sign-at", sign, place));
        } else {
            self.marks.insert(point, mark);
        }
    }

    /// A stone on a cut edge would hide how the board goes on.
    fn show(&mut self, point: Point) {
        self.window = self.window.including(self.board.size().neighbours(point).with(point));
    }

    /// By the number that stands there, or else by its name.
    fn place(&self, point: Point) -> String {
        match (self.moves.get(&point), self.marks.get(&point)) {
            (Some((_, number)), _) => number.to_string(),
            (_, Some(Mark::Drawn(Sign::Number(number)))) => number.to_string(),
            _ => point.to_string(),
        }
    }

    /// The lines that stand under it: as many whole notes on each as `fits`, and then the legend.
    pub(super) fn caption(&self, words: &Words, mut fits: impl FnMut(&str) -> bool) -> Vec<String> {
        let mut lines = Vec::<String>::new();
        for note in &self.notes {
            let longer = lines.last().map(|line| words.paragraph([line.clone(), note.clone()]));
            let longer = longer.filter(|line| fits(line));
            lines.pop_if(|_| longer.is_some());
            lines.push(longer.unwrap_or_else(|| note.clone()));
        }
        lines.extend(Some(self.legend(words)).filter(|legend| !legend.is_empty()));
        lines
    }

    /// What the tutor's marks mean.
    fn legend(&self, words: &Words) -> String {
        let mut marks = Vec::new();
        for &mark in self.marks.values() {
            let is_plain = matches!(mark, Mark::Drawn(_) | Mark::LetterA | Mark::LetterB);
            marks.extend((!is_plain && !marks.contains(&mark)).then_some(mark));
        }
        let has_triangles = self.marks.values().any(|&mark| mark == Mark::Drawn(Sign::Triangle));
        if marks == [Mark::Focus] && !has_triangles {
            marks.clear();
        }
        let meanings = marks.into_iter().map(|mark| (symbol(mark), words.legend(mark)));
        let last = self.last.map(|_| (LAST_MOVE.to_owned(), say!(words, "sheet-last-move")));
        let legend =
            meanings.chain(last).map(|(sign, meaning)| say!(words, "sheet-legend", sign, meaning));
        words.series(legend)
    }
}

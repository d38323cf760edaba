//! A puzzle as it is set, and its answer.

use super::answer;
use super::card::{Card, Panel, Paragraph};
use super::diagram::Diagram;
use crate::authoring::check::located;
use crate::content::{Puzzle, Step};
use crate::fault::Fault;
use crate::rules::Move;
use crate::solver::Limits;
use crate::tutor::Exercise;
use crate::words::Words;

pub(super) fn cards(puzzle: &Puzzle, words: &Words) -> Result<[Card; 2], Fault> {
    let cards = |step: &Step| {
        let mut exercise = Exercise::new(step, None, Limits::default())?;
        let question = Panel {
            diagram: exercise.scene().as_ref().map(Diagram::of),
            text: Paragraph::all(&words.puzzle_text(puzzle, None)).collect(),
        };
        let asked = Card::question(puzzle.id.to_string(), puzzle.title.clone(), vec![question]);
        let answer = answer::card(&asked, step, &mut exercise, words)?;
        Ok([asked, answer])
    };
    // The teacher's own lines are followed as far as the proof agrees with them.
    let right = puzzle.step.quoted.iter().filter(|line| line.is_right());
    let lines: Vec<Vec<Move>> = right.map(|line| line.actions().collect()).collect();
    let taught = (!lines.is_empty()).then(|| Step { lines, ..puzzle.step.clone() });
    let found = taught.and_then(|step| cards(&step).ok()).map_or_else(|| cards(&puzzle.step), Ok);
    found.map_err(|fault| located(&puzzle.step, fault))
}

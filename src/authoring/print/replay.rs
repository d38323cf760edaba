//! A replay's main line, and then its variations.

use super::card::{Panel, Paragraph};
use super::diagram::Diagram;
use super::figures;
use crate::content::{Replay, Step, Variation};
use crate::rules::Game;
use crate::words::{Words, say};

pub(super) fn panels(
    step: &Step,
    replay: &Replay,
    start: Diagram,
    game: &Game,
    words: &Words,
) -> Vec<Panel> {
    let first = replay.first_number.map_or(start.next_number(), usize::from);
    let (window, lead) = (start.window, Paragraph::all(&step.say).collect());
    let mut panels = figures::of_line(start, lead, game.clone(), &replay.moves, first, words);
    let after = step.after.iter().flat_map(|after| Paragraph::all(after));
    if let Some(last) = panels.last_mut() {
        last.text.extend(after);
    }
    for Variation { shared, moves } in &replay.variations {
        let (mut game, number) = (game.clone(), first + shared);
        for own in &replay.moves[..*shared] {
            game.resume();
            game.play(own.action).ok();
        }
        let lead = vec![Paragraph::Heading(say!(words, "sheet-variation", number))];
        let start = Diagram::bare(*game.board(), window);
        panels.extend(figures::of_line(start, lead, game, moves, number, words));
    }
    panels
}

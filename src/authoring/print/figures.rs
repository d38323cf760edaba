//! A line of play as numbered figures, each with the comments on its moves.

use super::card::{Panel, Paragraph};
use super::diagram::Diagram;
use crate::content::{Annotated, Sign, Signs};
use crate::rules::{Game, Point};
use crate::tutor::Mark;
use crate::words::{Words, say};

/// More would not stand beside their figure.
const MOST_COMMENTS: usize = 12;
const MOST_MOVES: usize = 50;

/// `start` shows `game`, and has the `lead` beside it. The moves are known to be legal.
pub(super) fn of_line(
    start: Diagram,
    lead: Vec<Paragraph>,
    mut game: Game,
    moves: &[Annotated],
    first_number: usize,
    words: &Words,
) -> Vec<Panel> {
    let (mut panels, mut diagram, mut text) = (Vec::new(), start, lead);
    let (mut shown, mut comments) = (0, 0);
    // The signs of a move are for its own position, and may use a letter or a point again.
    let signed =
        moves.iter().take(MOST_MOVES).map(|own| &own.signs).find(|signs| !signs.is_empty());
    let is_clash = signed.is_some_and(|signs| clash(&diagram, signs));
    let numbers = first_number..first_number + moves.len();
    let mut is_full =
        is_clash || diagram.labelled_numbers().any(|number| numbers.contains(&number));
    for (Annotated { action, comment, signs }, number) in moves.iter().zip(numbers) {
        // Play where several stones have just come off cannot be followed on one figure.
        let taken = game.last_move().map(|last| last.captured).filter(|_| shown > 0);
        let is_under = taken
            .zip(action.point())
            .is_some_and(|(stones, point)| stones.len() > 1 && stones.contains(point));
        if is_full || is_under {
            let next = Diagram::bare(*game.board(), diagram.window);
            let diagram = Some(std::mem::replace(&mut diagram, next));
            // With no comment to stand beside the first figure, its words wait for the second.
            let text = if is_full || comments > 0 { std::mem::take(&mut text) } else { Vec::new() };
            panels.push(Panel { diagram, text });
            (shown, comments) = (0, 0);
        }
        game.resume();
        let Ok(played) = game.play(*action) else { break };
        diagram.play(played, number, words);
        signs.iter().for_each(|(&point, &sign)| diagram.mark(point, Mark::Drawn(sign), words));
        let mut paragraphs = comment.iter().flat_map(|comment| comment.lines());
        text.extend(paragraphs.next().map(|comment| {
            Paragraph::Plain(say!(words, "sheet-comment", colour = played.colour, number, comment))
        }));
        text.extend(paragraphs.flat_map(Paragraph::all));
        (shown, comments) = (shown + 1, comments + usize::from(comment.is_some()));
        is_full = !signs.is_empty() || shown == MOST_MOVES || comments == MOST_COMMENTS;
    }
    panels.push(Panel { diagram: Some(diagram), text });
    panels
}

fn clash(diagram: &Diagram, signs: &Signs) -> bool {
    let is_new =
        |&(point, &sign): &(&Point, &Sign)| diagram.marks.get(point) != Some(&Mark::Drawn(sign));
    signs.iter().filter(is_new).any(|(point, &sign)| {
        matches!(diagram.marks.get(point), Some(Mark::Drawn(_)))
            || diagram.marks.values().any(|&mark| mark == Mark::Drawn(sign))
    })
}

//! Fills in settled territory, so that a fight beside it is sealed off and can be read.

use super::Outlook;
use crate::analysis::pass_alive;
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Point, PointSet, Size};

/// Territory is settled when its owner ends with this share of it.
const SETTLED: f32 = 0.65;
/// A space with fewer empty points may be an eye that is being fought over.
const ROOMY: usize = 7;
const SMALL_SETTLED: f32 = 0.9;
/// An enemy stone in a territory must keep its point less often than this.
const INVADER: f32 = 0.5;

/// The board with two plain eyes in place of each settled territory that `spared` does not touch.
pub(super) fn fortified(board: &Board, outlook: &Outlook, spared: PointSet) -> Board {
    let size = board.size();
    Colour::BOTH.into_iter().fold(*board, |so_far, colour| {
        let is_settled = |&space: &PointSet| {
            let (share, room) = (outlook.mean_share(colour, space), space - board.occupied());
            let enemies = space - room;
            !space.meets(spared | size.beside(spared & board.stones(colour)))
                && enemies.iter().all(|stone| outlook.share(colour.opponent(), stone) < INVADER)
                && if room.len() >= ROOMY {
                    share > SETTLED
                } else {
                    enemies.is_empty() && share > SMALL_SETTLED
                }
        };
        let spaces: PointSet =
            size.parts(size.points() - board.stones(colour)).filter(is_settled).collect();
        // Where filling makes no life, it would only take away liberties.
        let living = filled(&so_far, colour, spaces).map(|full| pass_alive(&full, colour).stones);
        let useful = size.flood(size.beside(living.unwrap_or_default()), spaces);
        filled(&so_far, colour, useful).unwrap_or(so_far)
    })
}

fn filled(board: &Board, colour: Colour, spaces: PointSet) -> Option<Board> {
    let size = board.size();
    let own = size
        .parts(spaces)
        .fold(board.stones(colour) | spaces, |own, space| own - eyes(size, own, space));
    let other = board.stones(colour.opponent()) - spaces;
    let (black, white) = if colour == Colour::Black { (own, other) } else { (other, own) };
    Board::with_stones(size, black, white).ok()
}

/// One or two points of `space` to leave empty, if possible without cutting the stones around them.
fn eyes(size: Size, own: PointSet, space: PointSet) -> PointSet {
    let is_whole =
        |&eyes: &PointSet| size.parts_meeting(own - eyes, size.beside(eyes)).count() == 1;
    let pairs = |first: Point| {
        (space - size.neighbours(first) - first.into())
            .iter()
            .map(move |second| PointSet::from(first).with(second))
    };
    let singles = || space.iter().map(PointSet::from);
    let mut choices = space.iter().flat_map(pairs).chain(singles());
    choices.find(is_whole).or_else(|| singles().next()).unwrap_or_default()
}

//! Points out captures, new ataris and kos as they happen.

use super::Mark;
use super::feedback::Evidence;
use super::reason::{Event, Fact, Group};
use crate::analysis::new_ataris;
use crate::content::Topic;
use crate::rules::{Colour, Game, Illegal, Move, Played, Point, PointSet};

/// The moves that lead from `before` to `after`.
pub(super) fn moves_between(before: &Game, after: &Game) -> Vec<Played> {
    after.moves().skip(before.moves().len()).collect()
}

/// What the learner's own move captured.
pub(super) fn own_move(after: &Game) -> Evidence {
    match after.last_move().filter(|played| !played.captured.is_empty()) {
        Some(played) => Evidence::of(Event::Capture(played)),
        None => Evidence::default(),
    }
}

/// The moves that followed `before`.
pub(super) fn line(before: &Game, after: &Game) -> Evidence {
    let moves = moves_between(before, after);
    if moves.is_empty() { Evidence::default() } else { Evidence::of(Event::Line(moves)) }
}

/// What stands on `after` that did not on `before`: ataris, a ko, the end of the game.
pub(super) fn aftermath(before: &Game, after: &Game, quiet: &[Topic]) -> Evidence {
    let board = after.board();
    let captured: PointSet =
        moves_between(before, after).iter().map(|played| played.captured).collect();
    let mut evidence = Evidence::default().mark(Mark::Captured, captured & board.empty_points());
    let ko = ko_point(after).filter(|_| !quiet.contains(&Topic::Ko));
    if !quiet.contains(&Topic::Atari) {
        let ataris =
            Colour::BOTH.into_iter().flat_map(|colour| new_ataris(before.board(), board, colour));
        for group in ataris
            .filter(|&(_, liberty)| Some(liberty) != ko)
            .filter_map(|(stones, _)| Group::weakest(board, stones))
        {
            evidence = evidence.and(Event::Atari(group)).mark(Mark::Atari, group.stones);
        }
    }
    if let Some(point) = ko {
        evidence = evidence.and(Event::Ko { banned: after.to_play(), point }).mark(Mark::Ko, point);
    }
    if after.is_over() { evidence.and(Event::GameOver) } else { evidence }
}

/// The capture made by the learner's move, and what it leaves on the board.
pub(super) fn on_move(before: &Game, after: &Game, quiet: &[Topic]) -> Evidence {
    own_move(after).then(aftermath(before, after, quiet))
}

pub(super) fn ko_point(game: &Game) -> Option<Point> {
    let point = game.last_move()?.captured.only()?;
    matches!(game.preview(Move::Place(point)), Err(Illegal::Ko { .. })).then_some(point)
}

/// Why the side to move may not play here.
pub(super) fn refusal(game: &Game, point: Point, why: Illegal) -> Evidence {
    let evidence = Evidence::of(Fact::Refused(game.to_play(), point, why));
    match why {
        Illegal::Suicide { stones } => {
            evidence.mark(Mark::Focus, stones).mark(Mark::Forbidden, point)
        }
        Illegal::Ko { .. } => evidence.mark(Mark::Ko, point),
        _ => evidence.mark(Mark::Forbidden, point),
    }
}

/// Whether the side to move may play here, and why.
pub(super) fn legality(game: &Game, point: Point) -> (bool, Evidence) {
    match game.preview(Move::Place(point)) {
        Err(why) => (false, refusal(game, point, why)),
        Ok(board) => {
            let captured = game.board().occupied() - board.occupied();
            let allowed = |group: Group| {
                let evidence =
                    Evidence::of(Fact::Allowed { point, captured: captured.len(), group });
                evidence.mark(Mark::Liberty, group.liberties - captured).mark(Mark::Focus, captured)
            };
            (true, Group::at(&board, point).map(allowed).unwrap_or_default())
        }
    }
}

//! Whether a group is alive, dead or unsettled, and the variation that shows it.

use crate::rules::{Colour, Game, Move, Point, PointSet};
use crate::solver::{Limits, Position};
use crate::status::{Reading, Status};
use crate::tutor::feedback::Evidence;
use crate::tutor::fight::Reader;
use crate::tutor::reason::{Fact, Notice};
use crate::tutor::stage::group_at;
use crate::tutor::{Mark, Unplayable, dead};

/// The right option and what settles it, with the game after its variation if it has one.
pub(super) fn of(
    game: &Game,
    stone: Point,
    limits: &Limits,
) -> Result<((usize, Evidence), Option<Game>), Unplayable> {
    let (board, group) = (game.board(), group_at(game.board(), stone)?);
    let unclear = || {
        Unplayable::task(
            format!("the group at {stone} is a ko, is not sealed in, or is too large to read"),
            "wall it in more tightly",
        )
    };
    let Reading { status, solver } =
        dead::status(board, group.stones, limits.clone()).ok_or_else(unclear)?;
    let (mut reader, owner) = (Reader::new(solver, board), group.colour);
    let turn_of = |colour: Colour| {
        let mut game = game.clone();
        game.resume();
        game.set_to_play(colour);
        game
    };
    // The side that plays first is the one with most to prove.
    let (option, first) = match status {
        Status::Ko => return Err(unclear()),
        Status::Alive | Status::Seki => (0, owner.opponent()),
        Status::Dead => (1, owner),
        Status::Unsettled => (2, owner.opponent()),
    };
    let variation = reader.variation(&turn_of(first));
    let mut evidence = Evidence::default();
    if status == Status::Unsettled {
        let mut best = |colour: Colour| {
            reader
                .solver
                .best_move(&Position::new(*board, colour))
                .ok()
                .flatten()
                .unwrap_or(Move::Pass)
        };
        let shown = variation.as_ref().and_then(|(end, _)| end.moves().nth(game.moves().len()));
        let (kill, live) = (shown.map_or_else(|| best(first), |played| played.action), best(owner));
        let points: PointSet = [kill, live].into_iter().filter_map(Move::point).collect();
        evidence = evidence.and(Fact::Unsettled { owner, kill, live });
        if variation.is_none() {
            return Ok(((option, evidence.mark(Mark::Hint, points)), None));
        }
    }
    Ok(match variation {
        Some((end, told)) => ((option, evidence.and(Notice::Suppose(first)).then(told)), Some(end)),
        None => ((option, reader.standing(&Position::new(*board, first))), None),
    })
}

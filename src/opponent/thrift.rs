//! Under Japanese rules a stone inside a territory costs a point, so it needs a reason.

use fastrand::Rng;

use super::{Chance, Outlook, Standing, reading};
use crate::analysis::pass_alive;
use crate::rules::grid::Grid;
use crate::rules::{Colour, Game, Move, PointSet, Territory};
use crate::solver::Limits;

/// A territory is worth defending, or invading, while its owner ends with less than this share of it.
const AT_RISK: f32 = 0.65;
/// Stones that keep their points less often than this are not worth a point to capture, or to save.
const HOPELESS: f32 = 0.1;
/// Stones that look dead, and keep their points more often than this, are worth one.
const LIVELY: f32 = 0.2;
/// Behind a border that is still open, a point is as good as a side's if it ends so this often.
const AS_GOOD_AS: f32 = 0.75;
const PLAYOUTS: usize = 150;

/// The points on which the side to move would only lose one.
pub(super) fn wasted(game: &Game, glance: &Outlook, limits: &Limits) -> PointSet {
    let (board, size) = (game.board(), game.board().size());
    if board.occupied().len() * 5 < size.points().len() {
        return PointSet::EMPTY;
    }
    let living = board.without(glance.dead());
    let open = Territory::of(&living).neutral();
    // Beside the other side's living stones, a move closes the border or pushes it.
    let behind = |owner: Colour| {
        let inner = open - size.around(living.stones(owner.opponent()));
        inner.iter().filter(move |&point| glance.share(owner, point) > AS_GOOD_AS)
    };
    let unclosed: PointSet = Colour::BOTH.into_iter().flat_map(behind).collect();
    let is_late = (open - unclosed).len() * 3 <= size.points().len();
    if is_late { needless(game, unclosed, limits) } else { unclosed }
}

/// The settled territories and `unclosed`, without the points where there is a fight.
fn needless(game: &Game, unclosed: PointSet, limits: &Limits) -> PointSet {
    let (board, size, colour) = (game.board(), game.board().size(), game.to_play());
    let last = game.last_move().map(|played| played.action);
    // If it passes too, the game is counted by this very verdict.
    let has_passed = last == Some(Move::Pass);
    let standing = if has_passed {
        Standing::at_the_end(board, limits)
    } else {
        Standing::during(game, limits)
    };
    let Standing { dead, proved, contested, ref outlook, .. } = standing;
    let territory = Territory::of(&board.without(dead));
    let own = size
        .parts(territory.owned_by(colour))
        .filter(|&part| has_passed || outlook.mean_share(colour, part) > AT_RISK);
    let enemy = colour.opponent();
    let lost = size
        .parts(territory.owned_by(enemy))
        .filter(|&part| outlook.mean_share(enemy, part) > AT_RISK);
    let settled: PointSet = own.chain(lost).collect();

    let is_real = |chance: &Chance| {
        if chance.stones.meets(dead) {
            outlook.mean_share(chance.owner, chance.stones) > HOPELESS
        } else {
            chance.owner == enemy || would_be_lost(game, chance)
        }
    };
    let fights: PointSet = reading::chances(game, proved)
        .into_iter()
        .filter(is_real)
        .map(|chance| if chance.owner == colour { chance.defence } else { chance.attack })
        .collect();
    let living = board.stones(colour) - dead;
    // A stone that has just come in has cost its player a point, so an answer loses nothing.
    let invader = last.and_then(Move::point).map(PointSet::from).unwrap_or_default()
        & (territory.owned_by(colour) - proved - pass_alive(board, colour).eyes);
    let in_atari: PointSet =
        size.parts(living).filter(|&group| board.liberties_of(group).len() == 1).collect();
    let captors: PointSet = size
        .parts_meeting(board.stones(enemy), size.beside(in_atari))
        .filter(|&group| board.liberties_of(group).len() == 1)
        .collect();
    // Stones that only look dead may yet live, or win a race, while their player goes on.
    let lively: PointSet = size
        .parts((dead - proved) & board.stones(enemy))
        .filter(|&group| !has_passed && outlook.mean_share(enemy, group) > LIVELY)
        .collect();
    let answers = size.around(invader)
        | board.liberties_of(board.groups_at(invader) | in_atari | captors | contested | lively);
    (settled | unclosed) - fights - answers
}

/// Stones whose captors would die in their turn need no defence.
fn would_be_lost(game: &Game, chance: &Chance) -> bool {
    let mut attacked = game.with_turn(chance.owner.opponent());
    attacked.play(Move::Place(chance.attack)).is_ok() && {
        let outlook = Outlook::sampled(&attacked, PLAYOUTS, &mut Rng::with_seed(0));
        outlook.mean_share(chance.owner, chance.stones) < AS_GOOD_AS
    }
}

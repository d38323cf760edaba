//! Goes over a game: the lead after each move, and the moves that turned it.

use fastrand::Rng;
use rayon::prelude::*;

use super::moments::{Moment, moments};
use crate::opponent::{Outlook, Tree};
use crate::rules::{Colour, Game, Move, Played};
use crate::solver::{Goal, Limits};
use crate::work::Work;

/// Playouts on 9×9: for a lead, for a better move, and for the reply to a move that is being weighed.
const FOR_A_LEAD: usize = 300;
const FOR_A_MOVE: usize = 2_500;
const FOR_A_REPLY: usize = 500;
/// A larger board gets fewer, down to this share.
const LEAST_SHARE: usize = 4;
/// The moves after which the lead fell most are looked at closely.
const SUSPECTS: usize = 6;
const MOST_ESTIMATED: usize = 3;
/// In points on 9×9. A smaller loss could be the playouts' luck.
const LEAST_LOSS: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cost {
    Proved(Goal),
    /// In points.
    Estimated(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TurningPoint {
    pub played: Played,
    pub better: Move,
    pub cost: Cost,
}

pub(crate) struct Review {
    pub(super) game: Game,
    /// Black's estimated lead at the start, and after each move.
    pub(super) leads: Vec<i32>,
    /// In the order of the game.
    pub(crate) turning_points: Vec<TurningPoint>,
    pub(crate) moments: Vec<Moment>,
}

impl Review {
    /// `side` of `None` looks at both. `None` if it is stopped.
    pub(crate) fn of(
        game: &Game,
        side: Option<Colour>,
        limits: &Limits,
        work: &Work,
    ) -> Option<Self> {
        let moves: Vec<Played> = game.moves().collect();
        let is_own = |played: &Played| side.is_none_or(|side| side == played.colour);
        work.expect(
            moves.len() + 1 + moves.iter().filter(|played| is_own(played)).count() + SUSPECTS,
        );
        let is_wanted = || {
            work.advance();
            !limits.is_interrupted()
        };
        let leads: Vec<f32> = (0..=moves.len())
            .into_par_iter()
            .map(|made| is_wanted().then(|| lead(&after(game, made), Colour::Black)))
            .collect::<Option<_>>()?;
        let (moments, mut turning_points): (Vec<_>, Vec<_>) =
            moments(game, side, limits, work).into_iter().unzip();

        // Over a move and its reply, so that the same side is to play at both ends.
        let fall = |made: usize| {
            let change = leads[(made + 2).min(moves.len())] - leads[made];
            if moves[made].colour == Colour::Black { -change } else { change }
        };
        let is_told = |played: &Played| {
            turning_points.iter().any(|point: &TurningPoint| point.played == *played)
        };
        let mut suspects: Vec<usize> = (0..moves.len())
            .filter(|&made| is_own(&moves[made]) && !is_told(&moves[made]))
            .collect();
        suspects.sort_by(|&one, &other| fall(other).total_cmp(&fall(one)));
        let mut found: Vec<(u32, Played, Move)> = suspects
            .par_iter()
            .take(SUSPECTS)
            .filter(|_| is_wanted())
            .filter_map(|&made| weigh(&after(game, made), moves[made]))
            .collect();
        found.sort_by_key(|&(loss, ..)| std::cmp::Reverse(loss));
        let estimated = found.into_iter().take(MOST_ESTIMATED);
        turning_points.extend(estimated.map(|(loss, played, better)| TurningPoint {
            played,
            better,
            cost: Cost::Estimated(loss),
        }));
        turning_points.sort_by_key(|point| point.played.number);
        (!limits.is_interrupted()).then(|| Self {
            game: game.clone(),
            leads: evened(&leads),
            turning_points,
            moments,
        })
    }
}

/// The game when it had so many moves.
pub(super) fn after(game: &Game, made: usize) -> Game {
    let mut game = game.clone();
    while game.moves().len() > made && game.undo().is_some() {}
    game.resume();
    game
}

fn playouts(game: &Game, usual: usize) -> usize {
    (usual * 81 / game.board().size().points().len()).clamp(usual / LEAST_SHARE, usual)
}

fn lead(game: &Game, colour: Colour) -> f32 {
    Outlook::sampled(game, playouts(game, FOR_A_LEAD), &mut Rng::with_seed(0)).lead(game, colour)
}

/// Playouts favour the side to move, which would make a saw of the graph.
fn evened(leads: &[f32]) -> Vec<i32> {
    let even = |made: usize| match (made.checked_sub(1), leads.get(made + 1)) {
        (Some(earlier), Some(later)) => (leads[earlier] + 2.0 * leads[made] + later) / 4.0,
        _ => leads[made],
    };
    (0..leads.len()).map(|made| even(made).round() as i32).collect()
}

fn best_move(game: &Game, usual: usize) -> Move {
    let (mut tree, mut random) = (Tree::new(game, game.legal_points()), Rng::with_seed(0));
    (0..playouts(game, usual)).for_each(|_| tree.grow(&mut random));
    tree.best().map_or(Move::Pass, Move::Place)
}

/// What a move lost beside the best that a search finds, each taken with its best reply.
fn weigh(before: &Game, played: Played) -> Option<(u32, Played, Move)> {
    let better = Some(best_move(before, FOR_A_MOVE))
        .filter(|&better| better != played.action && better != Move::Pass)?;
    let worth = |action: Move| {
        let mut game = before.clone();
        game.play(action).ok()?;
        game.resume();
        game.play(best_move(&game, FOR_A_REPLY)).ok()?;
        Some(lead(&game, played.colour))
    };
    let scale = (before.board().size().points().len() as f32 / 81.0).max(1.0);
    let loss =
        Some(worth(better)? - worth(played.action)?).filter(|&loss| loss >= LEAST_LOSS * scale)?;
    Some((loss.round() as u32, played, better))
}

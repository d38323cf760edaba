//! The rules engine, through its public interface.

mod counting;
mod gnugo;
#[path = "../support/gtp.rs"]
mod gtp;
mod model;
mod moves;
mod published;

use twoeyes::rules::{Board, Game, Move, PointSet, Ruleset, Size};

fn points(text: &str) -> PointSet {
    text.split_whitespace().map(|point| point.parse::<twoeyes::rules::Point>().unwrap()).collect()
}

/// A game on an empty board, after these moves.
fn game(width: u8, height: u8, rules: Ruleset, moves: &str) -> Game {
    let mut game = Game::new(Board::empty(Size::new(width, height).unwrap()), rules);
    for action in moves.split_whitespace() {
        game.play(action.parse().unwrap()).unwrap_or_else(|why| panic!("{action}: {why}"));
    }
    game
}

fn legal_moves(game: &Game) -> Vec<Move> {
    let placements = game.board().empty_points().iter().map(Move::Place);
    placements.chain([Move::Pass]).filter(|&action| game.preview(action).is_ok()).collect()
}

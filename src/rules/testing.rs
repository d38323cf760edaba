//! Positions written inline, for the unit tests of every layer.

use super::{Board, Colour, Game, Point, PointSet, Ruleset, Size};

pub(crate) fn point(text: &str) -> Point {
    text.parse().unwrap()
}

pub(crate) fn points(text: &str) -> PointSet {
    text.split_whitespace().map(point).collect()
}

/// Rows from the top, parted by white space: `"..X .XO"`.
pub(crate) fn board(diagram: &str) -> Board {
    let rows: Vec<&str> = diagram.split_whitespace().rev().collect();
    let size = Size::new(rows[0].len() as u8, rows.len() as u8).unwrap();
    let stones = |symbol: u8| -> PointSet {
        let holds = |point: &Point| {
            rows[usize::from(point.row())].as_bytes()[usize::from(point.column())] == symbol
        };
        size.points().iter().filter(holds).collect()
    };
    Board::with_stones(size, stones(b'X'), stones(b'O')).unwrap()
}

pub(crate) fn game(diagram: &str, to_play: Colour) -> Game {
    let mut game = Game::new(board(diagram), Ruleset::default());
    game.set_to_play(to_play);
    game
}

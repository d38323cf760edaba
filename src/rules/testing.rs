//! Positions written inline, for the unit tests of every layer.

use super::{Board, Point, PointSet, Size};

pub(crate) fn point(text: &str) -> Point {
    text.parse().unwrap()
}

pub(crate) fn points(text: &str) -> PointSet {
    text.split_whitespace().map(point).collect()
}

/// Black's and White's stones, from rows parted by white space and listed from the top: `"..X .XO"`.
pub(crate) fn stones(diagram: &str) -> [PointSet; 2] {
    let rows = || diagram.split_whitespace().rev().zip(0..);
    let cells = || {
        rows().flat_map(|(row, y)| {
            row.chars().zip(0..).map(move |(symbol, x)| (symbol, Point::new(x, y).unwrap()))
        })
    };
    ['X', 'O'].map(|wanted| {
        cells().filter(|&(symbol, _)| symbol == wanted).map(|(_, point)| point).collect()
    })
}

pub(crate) fn board(diagram: &str) -> Board {
    let (rows, [black, white]) = (diagram.split_whitespace().collect::<Vec<_>>(), stones(diagram));
    Board::with_stones(Size::new(rows[0].len() as u8, rows.len() as u8).unwrap(), black, white)
        .unwrap()
}

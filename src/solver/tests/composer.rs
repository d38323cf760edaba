//! Fights drawn at random, to train the guide on, to time the search by, and to test it with.

use fastrand::Rng;

use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Point, PointSet, Size, Suicide};

pub(super) fn pick(points: PointSet, random: &mut Rng) -> Option<Point> {
    points.iter().nth(random.usize(..points.len().max(1)))
}

/// Columns of uneven height along the bottom edge, from the corner or not.
fn plot(points: usize, size: Size, random: &mut Rng) -> Option<PointSet> {
    let left = if random.u8(..3) == 0 { 3 } else { 0 };
    let mut height = if left == 0 { random.u8(3..=5) } else { random.u8(2..=3) };
    let mut plot = PointSet::EMPTY;
    for column in left..size.width() - 3 {
        plot |= (0..height).filter_map(|row| Point::new(column, row)).collect();
        let is_ending = plot.len() + 6 >= points;
        height = match random.u8(..10) {
            _ if plot.len() >= points => return Some(plot),
            0..4 if is_ending => height - 1,
            0..2 => height - 1,
            2 if height < 4 => height + 1,
            _ => height,
        }
        .max(2);
    }
    None
}

/// A white group in a plot of about so many points, with a few black stones among it, and Black's wall
/// around. `gaps` stones are left out of the wall, its ends first.
pub(super) fn besieged(points: usize, gaps: usize, random: &mut Rng) -> Option<(Board, PointSet)> {
    let size = Size::square(13).ok()?;
    let (plot, edge) = (plot(points, size, random)?, size.edge());
    let ring = size.beside(plot) - plot;
    let (front, solidity) = (size.beside(ring) & plot, random.u8(60..92));
    let mut chance = |set: PointSet, odds: u8| -> PointSet {
        set.iter().filter(|_| random.u8(..100) < odds).collect()
    };
    let second = (size.beside(front) & plot) - front;
    let mut white = chance(front - edge, solidity)
        | chance(front & edge, 12)
        | chance(size.around(ring) & (second - edge), 35);
    white |= chance(size.beside(front - white - edge) & (second - edge), 50);
    white |= chance(plot - front, 7);
    let black = chance(plot - front - white, 8) | chance(front - white - edge, 20);
    let mut wall = size.around(plot) - plot;
    for nth in 0..gaps {
        let ends = wall & edge;
        wall -= pick(if nth < 2 && !ends.is_empty() { ends } else { wall }, random)?.into();
    }
    let board = Board::with_stones(size, wall | black, white).ok()?;
    let target = size.parts(white).max_by_key(|group| group.len()).filter(|all| all.len() > 2)?;
    Some((board, target))
}

/// The board after two players have fought at close quarters, and without much thought.
pub(super) fn skirmish(size: Size, moves: usize, random: &mut Rng) -> Board {
    let mut board = Board::empty(size);
    let mut last = PointSet::from_iter(pick(size.points() - size.edge(), random));
    for colour in Colour::BOTH.into_iter().cycle().take(moves) {
        let near = if random.u8(..10) < 7 { last } else { last | board.occupied() };
        let near =
            if random.u8(..10) < 7 { size.around(near) } else { size.around(size.around(near)) };
        let tried = (0..6).find_map(|_| {
            let point = pick(near & board.empty_points(), random)?;
            let after = board.after(colour, point, Suicide::Forbidden).ok()?;
            let is_low = size.depth(point) == 0 && random.u8(..4) > 0;
            (after.liberties(point).len() > 1 && !is_low).then_some((after, point))
        });
        if let Some((after, point)) = tried {
            (board, last) = (after, point.into());
        }
    }
    board
}

/// Two groups side by side on the bottom edge, each walled in by the other's friends. White's is the target.
pub(super) fn race(random: &mut Rng) -> Option<(Board, PointSet)> {
    let (size, height) = (Size::square(13).ok()?, random.u8(2..=7));
    let block = |columns: std::ops::Range<u8>, top: u8| -> PointSet {
        columns.flat_map(|column| (0..top).filter_map(move |row| Point::new(column, row))).collect()
    };
    let [left, right] = [(); 2].map(|()| random.u8(2..=if height > 4 { 2 } else { 4 }));
    let (black_side, white_side) = (block(6 - left..6, height), block(6..6 + right, height));
    let mut chance = |set: PointSet, odds: u8| -> PointSet {
        set.iter().filter(|_| random.u8(..100) < odds).collect()
    };
    let shared = chance(block(5..7, height - 1), 15);
    let spine = |side: PointSet, column: u8| {
        (block(column..column + 1, height) | (size.around(shared) & side)) - shared
    };
    let black = spine(black_side, 5) | (chance(black_side, 25) - shared);
    let white = spine(white_side, 6) | (chance(white_side, 25) - shared);
    let around = size.around(black_side | white_side) - black_side - white_side;
    let white_wall = (around & block(0..6, 13)) | (chance(black_side, 10) - black - shared);
    let black_wall = (around - white_wall) | (chance(white_side, 10) - white - shared);
    let board = Board::with_stones(size, black | black_wall, white | white_wall).ok()?;
    Some((board, size.parts(white).max_by_key(|group| group.len())?))
}

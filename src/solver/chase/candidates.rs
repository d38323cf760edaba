//! The moves that a prover tries. Missing one can leave a fate unknown, but never wrong.

use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, PointSet};

/// The liberties of the groups of `colour` that meet `seeds` and have at most `most` of them.
fn weak_liberties(board: &Board, colour: Colour, seeds: PointSet, most: usize) -> PointSet {
    let groups = board.size().parts_meeting(board.stones(colour), seeds);
    groups
        .map(|group| board.liberties_of(group))
        .filter(|liberties| liberties.len() <= most)
        .collect()
}

/// The moves that take a group out of atari: extending, or capturing a neighbour.
pub(super) fn rescues(board: &Board, defender: Colour, group: PointSet) -> PointSet {
    board.liberties_of(group)
        | weak_liberties(board, defender.opponent(), board.size().beside(group), 1)
}

/// Moves near the target, in rings from the likeliest outwards. More `reach` gives more rings.
pub(super) fn rings(board: &Board, defender: Colour, target: PointSet, reach: u8) -> [PointSet; 4] {
    let (size, attacker, empty) = (board.size(), defender.opponent(), board.empty_points());
    let liberties = board.liberties_of(target);
    let around = size.beside(target | liberties);
    let besiegers = size.flood(around, board.stones(attacker));
    let second = (around & empty)
        | weak_liberties(board, attacker, around, 2)
        | weak_liberties(board, defender, size.beside(besiegers) | around, 1);
    let third = weak_liberties(board, attacker, around, 3)
        | weak_liberties(board, defender, size.beside(besiegers) | around, 2);
    let fourth = size.beside(second) & empty;
    let within = |least: u8, ring: PointSet| if reach >= least { ring } else { PointSet::EMPTY };
    let first = liberties | weak_liberties(board, attacker, size.beside(target), 1);
    [
        first,
        within(1, second - first),
        within(2, third - second - first),
        within(3, fourth - third - second - first),
    ]
}

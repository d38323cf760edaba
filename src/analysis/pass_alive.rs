//! Benson's test: the stones that cannot be captured even if their owner only passes.
//! It holds where suicide is forbidden.

use crate::rules::grid::{Bits, Grid};
use crate::rules::{Board, Colour, PointSet, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PassAlive<Set> {
    pub stones: Set,
    /// The enclosed spaces that keep them alive, with any enemy stones inside.
    pub eyes: Set,
}

impl PassAlive<PointSet> {
    /// The eyes that keep any of these stones alive.
    pub(crate) fn eyes_of(&self, size: Size, stones: PointSet) -> PointSet {
        size.flood(stones & self.stones, self.stones | self.eyes) & self.eyes
    }
}

pub(crate) fn pass_alive(board: &Board, colour: Colour) -> PassAlive<PointSet> {
    let (size, own) = (board.size(), board.stones(colour));
    benson(size, own, size.points() - own, board.empty_points())
}

/// `spaces` holds the regions that may serve as eyes: whole regions of points that are not `own`.
#[inline]
pub(crate) fn benson<G: Grid>(
    grid: G,
    own: G::Set,
    spaces: G::Set,
    empty: G::Set,
) -> PassAlive<G::Set> {
    let none = G::Set::NONE;
    let mut spaces = spaces - grid.flood(empty - grid.beside(own), spaces);
    loop {
        let mut alive = PassAlive { stones: none, eyes: none };
        if grid.flood(spaces.lowest(), spaces) == spaces {
            return alive;
        }
        for group in grid.parts_meeting(own, grid.beside(spaces)) {
            let beside = grid.beside(group);
            let vital = grid.flood(beside, spaces) - grid.flood(empty - beside, spaces);
            if grid.flood(vital.lowest(), vital) != vital {
                alive = PassAlive { stones: alive.stones | group, eyes: alive.eyes | vital };
            }
        }
        let exposed = grid.flood(grid.beside(own - alive.stones), spaces);
        if exposed == none {
            return alive;
        }
        spaces = spaces - exposed;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::rules::Suicide;
    use crate::rules::testing::{board, points};

    #[test]
    fn two_eyes_are_pass_alive_and_one_big_eye_is_not() {
        let two = pass_alive(&board("..... ..... OOOO. .O.O."), Colour::White);
        assert_eq!(two.eyes, points("A1 C1"));
        assert_eq!(two.stones.len(), 6);
        assert!(pass_alive(&board("..... ..... OOOO. ...O."), Colour::White).stones.is_empty());
    }

    #[test]
    fn a_false_eye_does_not_count() {
        assert!(pass_alive(&board("...... ...... OOOXX. .O.O.."), Colour::White).stones.is_empty());
    }

    /// The white stones that survive every sequence of black moves.
    fn survivors(start: Board) -> PointSet {
        let mut left = start.stones(Colour::White);
        let (mut seen, mut open) = (HashSet::from([start]), vec![start]);
        while let Some(board) = open.pop() {
            left &= board.stones(Colour::White);
            let next = board
                .empty_points()
                .iter()
                .filter_map(|point| board.after(Colour::Black, point, Suicide::Forbidden).ok());
            open.extend(next.filter(|&board| seen.insert(board)));
        }
        left
    }

    #[test]
    fn it_finds_exactly_the_stones_that_no_run_of_enemy_moves_captures() {
        let mut random = fastrand::Rng::with_seed(1);
        let size = Size::new(4, 3).unwrap();
        let mut living = 0;
        for _ in 0..600 {
            let white: PointSet = size.points().iter().filter(|_| random.u8(..10) < 6).collect();
            let black = (size.points() - white).iter().filter(|_| random.u8(..10) < 2).collect();
            let Ok(board) = Board::with_stones(size, black, white) else { continue };
            let stones = pass_alive(&board, Colour::White).stones;
            assert_eq!(stones, survivors(board), "{board:?}");
            living += usize::from(!stones.is_empty());
        }
        assert!(living > 50, "only {living} boards had living stones");
    }
}

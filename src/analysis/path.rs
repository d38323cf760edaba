use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Point, PointSet};

/// A shortest walk over empty points from `start` to a stone of `colour`: the walk and the stone.
pub(crate) fn path_to_stone(
    board: &Board,
    start: Point,
    colour: Colour,
) -> Option<(PointSet, Point)> {
    let size = board.size();
    let mut rings = vec![PointSet::from(start)];
    let mut seen = PointSet::from(start);
    let stone = loop {
        let next = size.beside(*rings.last()?) - seen;
        if let Some(stone) = (next & board.stones(colour)).first() {
            break stone;
        }
        let ring = next & board.empty_points();
        ring.first()?;
        seen |= ring;
        rings.push(ring);
    };
    let walk_back = rings.iter().rev().scan(stone, |at, &ring| {
        *at = (size.neighbours(*at) & ring).first()?;
        Some(*at)
    });
    Some((walk_back.collect(), stone))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::{board, point, points};

    #[test]
    fn the_path_goes_through_the_gap() {
        let open = board("...O .X.. .X..");
        assert_eq!(
            path_to_stone(&open, point("A1"), Colour::White),
            Some((points("A1 A2 A3 B3 C3"), point("D3")))
        );
        assert_eq!(path_to_stone(&board(".X.O .X.."), point("A1"), Colour::White), None);
    }
}

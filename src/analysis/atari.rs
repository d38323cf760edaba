use crate::rules::{Board, Colour, Point, PointSet};

/// The groups of one colour that have a single liberty, each with that liberty.
pub(crate) fn groups_in_atari(
    board: &Board,
    colour: Colour,
) -> impl Iterator<Item = (PointSet, Point)> {
    board.groups(colour).filter_map(|group| Some((group, board.liberties_of(group).only()?)))
}

/// The groups in atari on `after` that did not stand in atari, just so, on `before`.
pub(crate) fn new_ataris(before: &Board, after: &Board, colour: Colour) -> Vec<(PointSet, Point)> {
    let old: Vec<_> = groups_in_atari(before, colour).collect();
    groups_in_atari(after, colour).filter(|atari| !old.contains(atari)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::{board, point, points};

    #[test]
    fn an_atari_is_new_once() {
        let (before, after) = (board("OX..O ....."), board("OX.XO ....."));
        assert_eq!(new_ataris(&before, &after, Colour::White), [(points("E2"), point("E1"))]);
        assert_eq!(groups_in_atari(&after, Colour::White).count(), 2);
    }
}

//! The 3×3 shapes in which a move is usually urgent: the hane, the cut, and blocks on the edge.

use std::sync::LazyLock;

use super::field::{Cell, Content, Field};

/// The eight points around a move, clockwise from above, for either colour as `X`.
/// `x` is anything but `X`, `o` anything but `O`, `?` anything, and `#` is off the board.
const URGENT: [&[u8; 8]; 12] = [
    // Hanes.
    b"OX.???.X",
    b"O..?.?.X",
    b"O?.?.?XX",
    b"OO.?.?.X",
    b"O.....X.",
    // Cuts.
    b"O?o?o?OX",
    b"X?OoooO?",
    // On the edge.
    b".??###OX",
    b"X?O###x?",
    b"XO?###??",
    b"XOo###??",
    b"XOX###O?",
];

static TABLE: LazyLock<Vec<bool>> = LazyLock::new(|| {
    let mut table = vec![false; 1 << 16];
    let colourings = [[Content::Black, Content::White], [Content::White, Content::Black]];
    for (pattern, [x, o]) in
        URGENT.iter().flat_map(|pattern| colourings.map(|sides| (pattern, sides)))
    {
        let fits = |symbol: u8, content: Content| match symbol {
            b'X' => content == x,
            b'O' => content == o,
            b'x' => content != x,
            b'o' => content != o,
            b'.' => content == Content::Empty,
            b'#' => content == Content::Border,
            _ => true,
        };
        for (turn, step) in [0, 2, 4, 6].into_iter().flat_map(|turn| [(turn, 1), (turn, 7)]) {
            let codes = (0..8).fold(vec![0], |codes: Vec<usize>, place| {
                let contents = [x, o, Content::Empty, Content::Border].into_iter();
                contents
                    .filter(|&content| fits(pattern[(turn + place * step) % 8], content))
                    .flat_map(|content| codes.iter().map(move |code| code << 2 | content as usize))
                    .collect()
            });
            codes.into_iter().for_each(|code| table[code] = true);
        }
    }
    table
});

#[inline]
pub(super) fn is_urgent(field: &Field, cell: Cell) -> bool {
    TABLE[cell.ring().into_iter().fold(0, |code, next| code << 2 | field.at[next] as usize)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::{board, point};
    use crate::rules::{Game, Ruleset};

    #[test]
    fn a_hane_is_urgent_whichever_way_it_faces() {
        let urgent = |rows: &str| {
            is_urgent(
                &Field::of(&Game::new(board(rows), Ruleset::default())),
                Cell::of(point("B2")),
            )
        };
        assert_eq!(
            ["XOX ... ...", "..O ..X ..O", "XO. ... ...", "... ..X ..O"].map(urgent),
            [true; 4]
        );
        assert_eq!(["... ... ...", "XX. X.. ..."].map(urgent), [false; 2]);
    }
}

//! A puzzle as SGF that any viewer shows, and that imports again as it was.

use crate::content::{Line, Puzzle};
use crate::format::writing::keys_of;
use crate::rules::{Board, Colour, Move, Point, PointSet, Size};

/// A private property that holds, as TOML, the keys for which SGF has no place.
pub(super) const OWN_KEYS: &str = "XT";

pub(super) fn property(name: &str, text: &str) -> String {
    format!("{name}[{}]", text.replace('\\', "\\\\").replace(']', "\\]"))
}

pub(super) fn code(size: Size, point: Point) -> String {
    String::from_iter(
        [b'a' + point.column(), b'a' + size.height() - 1 - point.row()].map(char::from),
    )
}

pub(super) fn list(size: Size, name: &str, points: PointSet) -> String {
    points
        .iter()
        .enumerate()
        .map(|(index, point)| property(if index == 0 { name } else { "" }, &code(size, point)))
        .collect()
}

pub(super) fn node(size: Size, colour: Colour, action: Move) -> String {
    format!(
        ";{}",
        property(
            colour.initial(),
            &action.point().map(|point| code(size, point)).unwrap_or_default()
        )
    )
}

/// Opens a game, and sets up its position.
pub(super) fn heading(board: &Board, first: Colour) -> String {
    let size = board.size();
    let sides = if size.width() == size.height() {
        size.width().to_string()
    } else {
        format!("{}:{}", size.width(), size.height())
    };
    let stones = list(size, "AB", board.stones(Colour::Black))
        + &list(size, "AW", board.stones(Colour::White));
    format!("(;GM[1]FF[4]CA[UTF-8]SZ[{sides}]PL[{}]{stones}", first.initial())
}

/// `task` is the comment on the position.
pub(crate) fn write(puzzle: &Puzzle, task: &str, lines: &[Line]) -> String {
    let (board, first) = (&puzzle.position.board, puzzle.position.to_play);
    let size = board.size();
    let mut root = vec![
        heading(board, first)
            + &list(size, "TR", puzzle.problem.map_or(PointSet::EMPTY, |own| own.target)),
        property("GN", &puzzle.title)
            + &puzzle.credit.as_deref().map(|credit| property("SO", credit)).unwrap_or_default(),
        property("C", task),
        property(OWN_KEYS, &keys_of(puzzle).to_string()),
    ];
    for line in lines {
        let colours = [first, first.opponent()].into_iter().cycle();
        let node = |(action, colour): (Move, Colour)| node(size, colour, action);
        let verdict = if line.is_right() { "Correct." } else { "Wrong." };
        let comment =
            line.comment().map_or(verdict.to_owned(), |comment| format!("{verdict} {comment}"));
        root.push(format!(
            "({}{})",
            line.actions().zip(colours).map(node).collect::<String>(),
            property("C", &comment)
        ));
    }
    root.join("\n") + ")\n"
}

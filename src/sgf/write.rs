//! Properties, moves and positions, as SGF spells them.

use crate::rules::{Board, Colour, Move, Point, PointSet, Size};

/// A private property that holds, as TOML, the keys for which SGF has no place.
pub(super) const OWN_KEYS: &str = "XT";
/// Another, which says that a game is one to step through, whatever position it starts from.
pub(super) const REPLAY: &str = "XR";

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

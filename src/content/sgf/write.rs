//! A puzzle as SGF that any viewer shows, and that imports again as it was.

use crate::content::writing::keys_of;
use crate::content::{Line, Puzzle};
use crate::rules::{Colour, Move, Point, PointSet};

/// A private property that holds, as TOML, the keys for which SGF has no place.
pub(super) const OWN_KEYS: &str = "XT";

fn property(name: &str, text: &str) -> String {
    format!("{name}[{}]", text.replace('\\', "\\\\").replace(']', "\\]"))
}

/// `task` is the comment on the position.
pub(crate) fn write(puzzle: &Puzzle, task: &str, lines: &[Line]) -> String {
    let (board, first) = (&puzzle.position.board, puzzle.position.to_play);
    let size = board.size();
    let code = |point: Point| {
        String::from_iter(
            [b'a' + point.column(), b'a' + size.height() - 1 - point.row()].map(char::from),
        )
    };
    let list = |name: &str, points: PointSet| {
        points
            .iter()
            .enumerate()
            .map(|(index, point)| property(if index == 0 { name } else { "" }, &code(point)))
            .collect::<String>()
    };
    let letter = |colour: Colour| if colour == Colour::Black { "B" } else { "W" };
    let sides = if size.width() == size.height() {
        size.width().to_string()
    } else {
        format!("{}:{}", size.width(), size.height())
    };
    let mut root = vec![
        format!("(;GM[1]FF[4]CA[UTF-8]SZ[{sides}]PL[{}]", letter(first)),
        property("GN", &puzzle.title)
            + &puzzle.credit.as_deref().map(|credit| property("SO", credit)).unwrap_or_default(),
        list("AB", board.stones(Colour::Black)),
        list("AW", board.stones(Colour::White)) + &list("TR", puzzle.problem.target),
        property("C", task),
        property(OWN_KEYS, &keys_of(puzzle).to_string()),
    ];
    for line in lines {
        let colours = [first, first.opponent()].into_iter().cycle();
        let node = |(action, colour): (&Move, Colour)| {
            format!(";{}", property(letter(colour), &action.point().map(code).unwrap_or_default()))
        };
        let verdict = if line.is_right { "Correct." } else { "Wrong." };
        let comment = line
            .comment
            .as_ref()
            .map_or(verdict.to_owned(), |comment| format!("{verdict} {comment}"));
        root.push(format!(
            "({}{})",
            line.moves.iter().zip(colours).map(node).collect::<String>(),
            property("C", &comment)
        ));
    }
    root.join("\n") + ")\n"
}

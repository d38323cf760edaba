//! Content back to TOML, as a teacher would write it.

use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, Value, value};

use crate::content::{Aim, Line, Play, Puzzle, Task, Window};
use crate::rules::{Board, Colour, Move, Played, Point, PointSet};

pub(crate) const fn colour_word(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "black",
        Colour::White => "white",
    }
}

pub(crate) fn point_list(points: PointSet) -> String {
    points.iter().map(|point| point.to_string()).collect::<Vec<_>>().join(" ")
}

/// "Black B1, White C1".
pub(crate) fn move_list(moves: &[Played]) -> String {
    let each = moves.iter().map(|played| format!("{} {}", played.colour, played.action));
    each.collect::<Vec<_>>().join(", ")
}

/// Paragraphs as a file holds them, with a blank line between.
pub(crate) fn spaced(text: &str) -> String {
    text.replace('\n', "\n\n")
}

/// As the keys `right` and `wrong` hold it.
pub(crate) fn variation(line: &Line) -> String {
    let moves = line.moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
    line.comment.as_ref().map_or(moves.clone(), |comment| format!("{moves}: {}", spaced(comment)))
}

/// One entry to a line.
pub(crate) fn lines(mut array: Array) -> Array {
    array.iter_mut().for_each(|entry| entry.decor_mut().set_prefix("\n  "));
    array.set_trailing_comma(true);
    array.set_trailing("\n");
    array
}

/// Sets a key, keeping the comments around its old value.
pub(crate) fn set(table: &mut Table, key: &str, new: impl Into<Value>) {
    let mut new = new.into();
    if let Some(old) = table.get(key).and_then(Item::as_value) {
        *new.decor_mut() = old.decor().clone();
    }
    table[key] = Item::Value(new);
}

/// The least of one side that a diagram must draw to hold the stones, and the word that places it.
fn placed(
    first: u8,
    last: u8,
    side: u8,
    [low, high]: [&'static str; 2],
) -> (u8, u8, Option<&'static str>) {
    let (before, after) = (first, side - 1 - last);
    match before.min(after) {
        margin @ 2.. if before.abs_diff(after) <= 1 => (margin, side - 1 - margin, None),
        _ if before > after => (first, side - 1, Some(high)),
        _ => (0, last, Some(low)),
    }
}

/// Sets `board`. On a large board that is the part with the stones, and `size` and `corner` place it.
pub(crate) fn set_board(table: &mut Table, board: &Board) {
    let size = board.size();
    let mut window = Window::whole(size);
    if size.points().len() > 81 || table.contains_key("size") {
        let stones =
            Window::around(board.occupied()).unwrap_or(Window { right: 0, top: 0, ..window });
        let (left, right, across) =
            placed(stones.left, stones.right, size.width(), ["left", "right"]);
        let (bottom, top, up) = placed(stones.bottom, stones.top, size.height(), ["bottom", "top"]);
        window = Window { left, right, bottom, top };
        let is_square = size.width() == size.height();
        set(
            table,
            "size",
            if is_square {
                Value::from(i64::from(size.width()))
            } else {
                Value::from(size.to_string())
            },
        );
        let words: Vec<&str> = up.into_iter().chain(across).collect();
        set(table, "corner", if words.is_empty() { "centre".to_owned() } else { words.join("-") });
    } else {
        table.remove("corner");
    }
    let symbol = |point: Point| {
        board.at(point).map_or(".", |colour| if colour == Colour::Black { "X" } else { "O" })
    };
    let rows: String = (window.bottom..=window.top)
        .rev()
        .map(|row| window.row(row).map(symbol).collect::<Vec<_>>().join(" ") + "\n")
        .collect();
    set(table, "board", rows);
}

/// Every key of a puzzle but those of its position.
pub(crate) fn keys_of(puzzle: &Puzzle) -> DocumentMut {
    let (step, mut document) = (&puzzle.step, DocumentMut::new());
    let outcome = match step.task {
        Task::Play(Play::Goal(Aim { outcome, .. })) => outcome,
        _ => None,
    };
    let texts = [
        ("id", puzzle.id.is_plain().then(|| puzzle.id.to_string())),
        ("title", Some(puzzle.title.clone())),
        ("goal", Some(puzzle.problem.goal.name().to_owned())),
        ("target", Some(point_list(puzzle.problem.target))),
        ("region", puzzle.problem.region.map(point_list)),
        ("outcome", outcome.map(|fate| fate.to_string())),
        ("credit", puzzle.credit.clone()),
        ("say", Some(step.say.clone()).filter(|say| !say.is_empty())),
        ("idea", step.after.clone()),
        ("hint", step.hint.clone()),
        ("answer", step.answer.clone()),
    ];
    texts
        .into_iter()
        .filter_map(|(key, text)| Some((key, text?)))
        .for_each(|(key, text)| document[key] = value(spaced(&text)));
    puzzle.rating.into_iter().for_each(|rating| document["rating"] = value(i64::from(rating.0)));
    let key = |is_right: bool| {
        puzzle.key.iter().filter(|line| line.is_right == is_right).map(variation).collect::<Array>()
    };
    for (name, list) in [
        ("themes", puzzle.themes.iter().collect::<Array>()),
        ("right", lines(key(true))),
        ("wrong", lines(key(false))),
    ] {
        if !list.is_empty() {
            document[name] = value(list);
        }
    }
    if !step.when.is_empty() {
        document["when"] = value(
            step.when
                .iter()
                .map(|(answer, words)| (answer, spaced(words)))
                .collect::<InlineTable>(),
        );
    }
    if !puzzle.is_proved {
        document["proved"] = value(false);
    }
    document
}

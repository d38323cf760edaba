//! Content back to TOML, as a teacher would write it.

use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, Value, value};

use crate::content::{
    Aim, Annotated, Grade, Line, Play, Puzzle, Replay, Sign, Signs, Task, Window, move_names,
    points_by_sign,
};
use crate::rules::{Board, Colour, Played, Point, PointSet};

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

/// The values of the keys `labels` and `mark`. Either may be empty.
fn sign_tables(signs: &Signs) -> [(&'static str, InlineTable); 2] {
    let grouped = points_by_sign(signs);
    [("labels", true), ("mark", false)].map(|(key, is_label)| {
        let own = grouped.iter().filter(|(sign, _)| sign.is_label() == is_label);
        (key, own.map(|(sign, &points)| (sign.to_string(), point_list(points))).collect())
    })
}

/// Sets `labels`, and the shapes under `mark`. The marks that the engine works out stay.
pub(crate) fn set_signs(table: &mut Table, signs: &Signs) {
    for (key, mut drawn) in sign_tables(signs) {
        let old = table.get(key).and_then(Item::as_table_like).filter(|_| key == "mark");
        for (name, item) in old.iter().flat_map(|old| old.iter()) {
            if Sign::SHAPES.iter().all(|&(shape, _)| shape != name) {
                drawn.extend(item.as_value().map(|points| (name, points.clone())));
            }
        }
        drawn.fmt();
        if drawn.is_empty() {
            table.remove(key);
        } else {
            set(table, key, drawn);
        }
    }
}

/// Moves that follow each other. Nothing is said or drawn but on the last.
fn entry(moves: &[Annotated]) -> Value {
    let actions = move_names(moves);
    let comment = moves.last().and_then(|last| last.comment.as_deref()).map(spaced);
    let Some(last) = moves.last().filter(|last| !last.signs.is_empty()) else {
        return comment.map_or(actions.clone(), |comment| format!("{actions}: {comment}")).into();
    };
    let mut table = InlineTable::from_iter([("moves", actions)]);
    table.extend(comment.map(|comment| ("say", comment)));
    table.extend(sign_tables(&last.signs).into_iter().filter(|(_, drawn)| !drawn.is_empty()));
    table.into()
}

/// As few entries as keep each comment and sign with its move.
fn entries(moves: &[Annotated]) -> Value {
    let runs = moves.split_inclusive(|own| own.comment.is_some() || !own.signs.is_empty());
    match &runs.map(entry).collect::<Vec<_>>()[..] {
        [only] => only.clone(),
        several => several.iter().cloned().collect::<Array>().into(),
    }
}

/// Sets `right`, `good` and `wrong`.
pub(crate) fn set_key(table: &mut Table, key: &[Line]) {
    for grade in Grade::ALL {
        let own = key.iter().filter(|line| line.grade == grade);
        let own: Array = own.map(|line| entries(&line.moves)).collect();
        if own.is_empty() {
            table.remove(grade.key());
        } else {
            set(table, grade.key(), lines(own));
        }
    }
}

/// Sets `replay`, and whichever of `numbers`, `guess` and `variations` it needs.
pub(crate) fn set_replay(table: &mut Table, replay: &Replay) {
    match replay.first_number {
        Some(1) => set(table, "numbers", true),
        Some(first) => set(table, "numbers", i64::from(first)),
        None => {}
    }
    match replay.guessed[..] {
        [] => {}
        [colour] => set(table, "guess", colour_word(colour)),
        _ => set(table, "guess", "both"),
    }
    set(table, "replay", lines(replay.moves.chunks(1).map(entry).collect()));
    let variations = replay.variations.iter().map(|variation| {
        let from = Value::from(replay.number_after(variation.shared) as i64);
        InlineTable::from_iter([("from", from), ("replay", entries(&variation.moves))])
    });
    if !replay.variations.is_empty() {
        set(table, "variations", lines(variations.collect()));
    }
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
    set_board_showing(table, board, PointSet::EMPTY);
}

/// The same, with these points drawn too.
pub(crate) fn set_board_showing(table: &mut Table, board: &Board, shown: PointSet) {
    let size = board.size();
    let mut window = Window::whole(size);
    if size.points().len() > 81 || table.contains_key("size") {
        let stones = Window::around(board.occupied() | shown).unwrap_or(Window {
            right: 0,
            top: 0,
            ..window
        });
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
    let puzzle = &puzzle.as_written();
    let (step, mut document) = (&puzzle.step, DocumentMut::new());
    let outcome = match step.task {
        Task::Play(Play::Goal(Aim { outcome, .. })) => outcome,
        _ => None,
    };
    let texts = [
        ("id", puzzle.id.is_plain().then(|| puzzle.id.to_string())),
        ("title", Some(puzzle.title.clone())),
        ("goal", puzzle.problem.map(|problem| problem.goal.name().to_owned())),
        ("target", puzzle.problem.map(|problem| point_list(problem.target))),
        ("region", puzzle.problem.and_then(|problem| problem.region).map(point_list)),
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
    if !puzzle.themes.is_empty() {
        document["themes"] = value(puzzle.themes.iter().collect::<Array>());
    }
    set_signs(&mut document, &step.signs.clone().unwrap_or_default());
    set_key(&mut document, &puzzle.key);
    if !step.when.is_empty() {
        let remarks = step.when.iter().map(|remark| {
            let words = Value::from(spaced(&remark.words));
            let instead = || InlineTable::from_iter([("instead", words.clone())]).into();
            (&remark.answer, if remark.is_instead { instead() } else { words.clone() })
        });
        document["when"] = value(remarks.collect::<InlineTable>());
    }
    if !puzzle.is_proved && puzzle.problem.is_some() {
        document["proved"] = value(false);
    }
    if puzzle.templates.is_some() {
        document["turn"] = value(true);
    }
    document
}

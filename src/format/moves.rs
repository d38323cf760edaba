//! Moves with a teacher's comments and signs: replays, their variations, and the lines of a tree.

use super::limits::MOVES;
use super::signs;
use super::values::{self, Value, list, parse_move, string};
use crate::content::{Annotated, Grade, Line, Signs, list_items};
use crate::fault::Flaw;
use crate::text::paragraphs;

/// A variation as it is written: the number of its first move, and its moves.
pub(super) type Branch = (u32, Vec<Annotated>);

/// `"D4 C3"`, `"D3: Black extends."` or `{ moves = "D3", say = "…", labels = …, mark = … }`.
/// What is said and drawn goes with the last move.
fn entry(item: &Value) -> Result<Vec<Annotated>, Flaw> {
    let (actions, comment, signs) = if item.get_ref().is_table() {
        let [moves, say, labels, mark] = values::table(item, ["moves", "say", "labels", "mark"])?;
        let drawn = [labels.map(signs::labels), mark.map(signs::shapes)];
        let drawn = drawn.into_iter().flatten().collect::<Result<Vec<_>, _>>()?;
        (
            moves.map(values::moves).transpose()?.unwrap_or_default(),
            say.map(values::prose).transpose()?,
            signs::placed(drawn.concat())?,
        )
    } else {
        let text = string(item)?;
        let (moves, comment) = text.split_once([':', '：']).unwrap_or((text, ""));
        let comment = Some(paragraphs(comment)).filter(|comment| !comment.is_empty());
        (list_items(moves).map(parse_move).collect::<Result<_, _>>()?, comment, Signs::new())
    };
    let mut moves: Vec<Annotated> = actions.into_iter().map(Annotated::from).collect();
    let last = moves.last_mut().ok_or_else(|| {
        Flaw::new("an entry has no move", "write it as \"D4\" or \"D4 C3: your comment\"")
    })?;
    (last.comment, last.signs) = (comment, signs);
    Ok(moves)
}

/// One entry, or a list of them that follow each other.
pub(super) fn sequence(value: &Value) -> Result<Vec<Annotated>, Flaw> {
    let moves = list(value, entry)?.concat();
    if moves.is_empty() {
        Err(Flaw::new("no move is given", "list them, such as [\"D4\", \"C3\"]"))
    } else {
        MOVES.allows(moves.len()).map(|()| moves)
    }
}

/// Each item of the list is a line of its own.
pub(super) fn lines(value: &Value, grade: Grade) -> Result<Vec<Line>, Flaw> {
    list(value, |line| Ok(Line { moves: sequence(line)?, grade }))
}

pub(super) fn branches(value: &Value) -> Result<Vec<Branch>, Flaw> {
    let flaw = || {
        Flaw::new(
            "a variation needs `from` and `replay`",
            "write it as { from = 4, replay = [\"D3: In place of move 4.\", \"C4\"] }",
        )
    };
    list(value, |item| {
        let keys = item.get_ref().is_table().then(|| values::table(item, ["from", "replay"]));
        match keys.transpose()? {
            Some([Some(from), Some(moves)]) => Ok((values::whole_number(from)?, sequence(moves)?)),
            _ => Err(flaw()),
        }
    })
}

/// `true`, `false`, or the number of the first move.
pub(super) fn first_number(value: &Value) -> Result<Option<u16>, Flaw> {
    let number = values::whole_number(value).ok().and_then(|number| u16::try_from(number).ok());
    let number = number.filter(|&number| number > 0).map(Some);
    number.or(values::flag(value).ok().map(|is_shown| is_shown.then_some(1))).ok_or_else(|| {
        Flaw::new(
            "this is not true, nor a move's number",
            "write numbers = true, or numbers = 21 to start at 21",
        )
    })
}

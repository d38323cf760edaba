//! Points and colours in a teacher's text that follow the board when it is turned.

use crate::fault::Flaw;
use crate::rules::{Point, Size, Symmetry};

/// Each word, and the same for the other colour.
const COLOURS: [[&str; 2]; 2] = [["black", "white"], ["Black", "White"]];

/// Fills in `{C3}`, `{Black}` and `{negras|blancas}`. Of two words, the first fits the board as drawn.
pub(crate) fn fill(
    text: &str,
    size: Size,
    symmetry: Symmetry,
    is_swapped: bool,
) -> Result<String, Flaw> {
    let mut pieces = text.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (inside, rest) = piece
            .split_once('}')
            .ok_or_else(|| Flaw::new("a `{` in this text is never closed", "end it with `}`"))?;
        let colours = COLOURS.iter().flat_map(|&[black, white]| [(black, white), (white, black)]);
        let words = inside.split_once('|').or(colours.clone().find(|pair| pair.0 == inside.trim()));
        filled += &match (words, inside.trim().parse::<Point>()) {
            (Some((drawn, other)), _) => if is_swapped { other } else { drawn }.trim().to_owned(),
            (_, Ok(point)) if size.contains(point) => symmetry.point(size, point).to_string(),
            _ => {
                return Err(Flaw::new(
                    format!("`{{{inside}}}` is not a point of the {size} board, nor a colour"),
                    "write {C3}, {Black}, {white}, or a word and its opposite, as {negras|blancas}",
                ));
            }
        };
        filled += rest;
    }
    Ok(filled)
}

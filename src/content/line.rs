use std::fmt;

use super::Flaw;
use super::decode::paragraphs;
use super::values::{self, Value};
use super::writing::spaced;
use crate::rules::Move;

/// One variation of a problem's own key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// Never empty.
    pub moves: Vec<Move>,
    pub comment: Option<String>,
    pub is_right: bool,
}

impl Line {
    /// Reads `["B1 C1 D1: A comment."]`.
    pub(super) fn read_all(value: &Value, is_right: bool) -> Result<Vec<Self>, Flaw> {
        values::list(value, |item| {
            let text = values::string(item)?;
            let (moves, comment) = text.split_once(':').unwrap_or((text, ""));
            let moves =
                moves.split_whitespace().map(values::parse_move).collect::<Result<Vec<_>, _>>()?;
            super::limits::MOVES.allows(moves.len())?;
            let line = Self {
                moves,
                comment: Some(paragraphs(comment)).filter(|comment| !comment.is_empty()),
                is_right,
            };
            if line.moves.is_empty() {
                Err(Flaw::new(
                    "a line has no move",
                    "write it as \"B1 C1\" or \"B1 C1: your comment\"",
                ))
            } else {
                Ok(line)
            }
        })
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" "))?;
        self.comment.as_ref().map_or(Ok(()), |comment| write!(f, ": {}", spaced(comment)))
    }
}

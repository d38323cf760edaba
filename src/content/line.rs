use crate::rules::Move;

/// One variation of a problem's own key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// Never empty.
    pub moves: Vec<Move>,
    pub comment: Option<String>,
    pub is_right: bool,
}

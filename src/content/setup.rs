use super::Window;
use crate::rules::{Board, Colour, Size};

/// A position, and the part of it to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub board: Board,
    pub window: Window,
    /// The side to move, if the diagram itself says.
    pub to_play: Option<Colour>,
}

impl Setup {
    pub(crate) const fn empty(size: Size) -> Self {
        Self { board: Board::empty(size), window: Window::whole(size), to_play: None }
    }
}

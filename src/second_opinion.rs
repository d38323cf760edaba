//! Another Go program, for the tests that want a second opinion.

#[path = "../tests/support/gtp.rs"]
mod gtp;

pub(crate) use gtp::Gtp;

use crate::rules::{Board, Colour};

/// Other programs know only square boards.
pub(crate) fn set_up(rival: &mut Gtp, board: &Board) {
    rival.ask(&format!("boardsize {}", board.size().width()));
    rival.ask("clear_board");
    for colour in Colour::BOTH {
        for stone in board.stones(colour).iter() {
            rival.ask(&format!("play {colour} {stone}"));
        }
    }
}

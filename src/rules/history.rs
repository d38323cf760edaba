//! What the course of a game tells that its board does not.

use super::{Board, Colour, Game, Move, Played, Point, Repetition, Suicide};

/// A change to the board that no move made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edit {
    /// The number of the move before it.
    pub after_move: usize,
    pub from: Board,
    pub to: Board,
}

fn outcome(board: Board, played: Played) -> Board {
    let placed = |point: Point| board.after(played.colour, point, Suicide::Allowed).ok();
    played.action.point().and_then(placed).unwrap_or(board)
}

impl Game {
    /// Those after the first move, oldest first.
    pub(crate) fn edits(&self) -> impl Iterator<Item = Edit> {
        let later = self.turns().skip(1).map(|(board, _)| board).chain([*self.board()]);
        let edit = |((board, played), to): ((Board, Played), Board)| Edit {
            after_move: played.number,
            from: outcome(board, played),
            to,
        };
        self.turns().zip(later).map(edit).filter(|edit| edit.from != edit.to)
    }

    /// The stones that each side has taken. An edit that only takes stones off lifts dead ones.
    pub(crate) fn prisoners(&self) -> [usize; 2] {
        let mut taken = [0; 2];
        let mut count = |from: Board, to: Board| {
            for colour in Colour::BOTH {
                let enemy = colour.opponent();
                taken[colour as usize] += (from.stones(enemy) - to.stones(enemy)).len();
            }
        };
        self.edits().filter(Edit::only_removes).for_each(|edit| count(edit.from, edit.to));
        self.turns().for_each(|(board, played)| count(board, outcome(board, played)));
        // A suicide also gives up the stone that makes it.
        for (board, played) in self.turns() {
            let is_lost = |point: Point| outcome(board, played).at(point).is_none();
            taken[played.colour.opponent() as usize] +=
                usize::from(played.action.point().is_some_and(is_lost));
        }
        taken
    }

    pub(crate) fn has_had(&self, board: &Board) -> bool {
        self.turns().any(|(earlier, _)| earlier == *board)
    }

    /// Whether the position has come for the third time with no pass between, as in a triple ko.
    /// In a cycle with a pass, one side gives up stones for nothing, which may not void a game.
    pub(crate) fn is_going_round(&self) -> bool {
        let unbroken = self.turns().rev().take_while(|(_, played)| played.action != Move::Pass);
        let same = unbroken
            .filter(|(board, played)| board == self.board() && played.colour == self.to_play());
        self.rules().repetition == Repetition::SimpleKo && same.count() >= 2
    }
}

impl Edit {
    pub(crate) fn only_removes(&self) -> bool {
        self.to == self.from.without(self.to.empty_points())
    }
}

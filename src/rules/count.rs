use std::cmp::Ordering;

use super::grid::Grid;
use super::{Board, Colour, PointSet, Ruleset, Score};

/// The empty points of a board, by the colours that they reach along the lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Territory {
    owned: [PointSet; 2],
    neutral: PointSet,
}

impl Territory {
    /// Sorts the empty points, taking every stone as alive.
    pub fn of(board: &Board) -> Self {
        let (size, empty) = (board.size(), board.empty_points());
        let [black, white] =
            Colour::BOTH.map(|colour| size.flood(size.beside(board.stones(colour)), empty));
        let owned = [black - white, white - black];
        Self { owned, neutral: empty - owned[0] - owned[1] }
    }

    /// The empty points that reach this colour only.
    pub const fn owned_by(&self, colour: Colour) -> PointSet {
        self.owned[colour as usize]
    }

    /// The empty points that reach both colours, or none.
    pub const fn neutral(&self) -> PointSet {
        self.neutral
    }
}

/// An area count: stones plus territory, and for White the komi and any handicap points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    board: Board,
    territory: Territory,
    komi: Score,
    handicap_points: usize,
}

impl Count {
    pub(super) fn new(board: Board, rules: &Ruleset) -> Self {
        let (komi, handicap_points) = (rules.komi_for(board.size()), rules.handicap_points.into());
        Self { board, territory: Territory::of(&board), komi, handicap_points }
    }

    /// The stones that count for this colour.
    pub const fn stones(&self, colour: Colour) -> PointSet {
        self.board.stones(colour)
    }

    /// Who holds the empty points.
    pub const fn territory(&self) -> &Territory {
        &self.territory
    }

    /// Stones and territory together.
    pub fn area(&self, colour: Colour) -> PointSet {
        self.stones(colour) | self.territory.owned_by(colour)
    }

    /// The komi that this colour receives: none for Black.
    pub const fn komi(&self, colour: Colour) -> Score {
        match colour {
            Colour::Black => Score::ZERO,
            Colour::White => self.komi,
        }
    }

    /// The points that this colour receives for the other's handicap stones.
    pub(crate) const fn handicap_points(&self, colour: Colour) -> usize {
        match colour {
            Colour::Black => 0,
            Colour::White => self.handicap_points,
        }
    }

    /// Area plus komi and any handicap points.
    pub fn score(&self, colour: Colour) -> Score {
        Score::whole(self.area(colour).len() + self.handicap_points(colour)) + self.komi(colour)
    }

    /// The side with the higher score, or `None` in a draw.
    pub fn winner(&self) -> Option<Colour> {
        match self.score(Colour::Black).cmp(&self.score(Colour::White)) {
            Ordering::Greater => Some(Colour::Black),
            Ordering::Less => Some(Colour::White),
            Ordering::Equal => None,
        }
    }

    /// The gap between the two scores.
    pub fn margin(&self) -> Score {
        (self.score(Colour::Black) - self.score(Colour::White)).abs()
    }
}

use std::fmt;

use super::grid::Grid;
use super::{Colour, Illegal, Point, PointSet, Size, Suicide};

/// The stones on a board, with no history. Every group has a liberty.
///
/// It is a small `Copy` value, and no method allocates.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    stones: [PointSet; 2],
    size: Size,
}

impl Board {
    /// A board with no stones.
    pub const fn empty(size: Size) -> Self {
        Self { stones: [PointSet::EMPTY; 2], size }
    }

    /// A board with these stones.
    ///
    /// # Errors
    /// The points at fault: off the board, given both colours, or in a group with no liberty.
    pub fn with_stones(size: Size, black: PointSet, white: PointSet) -> Result<Self, PointSet> {
        let empty = size.points() - black - white;
        let misplaced = ((black | white) - size.points()) | (black & white);
        let faulty =
            misplaced | size.smothered(black, black, empty) | size.smothered(white, white, empty);
        if faulty.is_empty() { Ok(Self { stones: [black, white], size }) } else { Err(faulty) }
    }

    /// The board's shape.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The stones of one colour.
    pub const fn stones(&self, colour: Colour) -> PointSet {
        self.stones[colour as usize]
    }

    /// The points with no stone.
    pub fn empty_points(&self) -> PointSet {
        self.size.points() - self.occupied()
    }

    /// The colour of the stone on a point.
    pub fn at(&self, point: Point) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.stones(colour).contains(point))
    }

    /// The stones joined to this one along the lines. Empty if the point has no stone.
    pub fn group(&self, stone: Point) -> PointSet {
        self.groups_at(stone.into())
    }

    /// The liberties of this stone's group.
    pub fn liberties(&self, stone: Point) -> PointSet {
        self.liberties_of(self.group(stone))
    }

    /// The groups of one colour.
    pub fn groups(&self, colour: Colour) -> impl Iterator<Item = PointSet> + use<> {
        self.size.parts(self.stones(colour))
    }

    pub(crate) fn occupied(&self) -> PointSet {
        self.stones[0] | self.stones[1]
    }

    /// Every stone of every group that has a stone in `points`.
    pub(crate) fn groups_at(&self, points: PointSet) -> PointSet {
        self.size.flood(points, self.stones[0]) | self.size.flood(points, self.stones[1])
    }

    pub(crate) fn liberties_of(&self, stones: PointSet) -> PointSet {
        self.size.beside(stones) - self.occupied()
    }

    #[must_use]
    pub(crate) fn without(mut self, stones: PointSet) -> Self {
        self.stones = self.stones.map(|own| own - stones);
        self
    }

    /// The board after a stone is placed and captures are removed. Repetition is the game's concern.
    pub(crate) fn after(
        mut self,
        colour: Colour,
        point: Point,
        suicide: Suicide,
    ) -> Result<Self, Illegal> {
        if !self.size.contains(point) {
            return Err(Illegal::OffBoard);
        }
        if self.occupied().contains(point) {
            return Err(Illegal::Occupied);
        }
        let (own, other) = (colour as usize, colour.opponent() as usize);
        let neighbours = self.size.neighbours(point);
        self.stones[own] = self.stones[own].with(point);
        self.stones[other] -=
            self.size.smothered(self.stones[other], neighbours, self.empty_points());
        if (neighbours - self.occupied()).is_empty() {
            let stones = self.size.smothered(self.stones[own], point.into(), self.empty_points());
            // A lone stone's suicide would change nothing, so no ruleset has a use for it.
            if stones.len() == 1 || (!stones.is_empty() && suicide == Suicide::Forbidden) {
                return Err(Illegal::Suicide { stones });
            }
            self.stones[own] -= stones;
        }
        Ok(self)
    }
}

/// The rows from the top, with `X` for Black and `O` for White.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in (0..self.size.height()).rev() {
            f.write_str("\n")?;
            for point in (0..self.size.width()).filter_map(|column| Point::new(column, row)) {
                f.write_str(match self.at(point) {
                    Some(Colour::Black) => "X ",
                    Some(Colour::White) => "O ",
                    None => ". ",
                })?;
            }
        }
        Ok(())
    }
}

//! The score of a whole game, by area or by territory and prisoners.

use std::cmp::Ordering;

use super::grid::Grid;
use super::{Board, Colour, Count, Game, Point, PointSet, Score, Scoring, Suicide, Territory};

/// A board counted both ways, and the way that decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reckoning {
    pub scoring: Scoring,
    pub area: Count,
    /// Black's, then White's, with the dead stones.
    prisoners: [usize; 2],
    /// The points that groups in seki enclose.
    in_seki: PointSet,
}

impl Game {
    /// `seki` holds the stones that are known to live in seki.
    pub(crate) fn reckon(&self, dead: PointSet, seki: PointSet) -> Reckoning {
        let (area, taken) = (self.count(dead), self.prisoners());
        let lifted =
            self.board().occupied() - area.stones(Colour::Black) - area.stones(Colour::White);
        let (board, size) = (self.board().without(lifted), self.board().size());
        let enclosed = board.empty_points() - area.territory().neutral();
        Reckoning {
            scoring: self.rules().scoring,
            area,
            prisoners: Colour::BOTH.map(|colour| {
                let dead = lifted & self.board().stones(colour.opponent());
                taken[colour as usize] + dead.len()
            }),
            in_seki: size.flood(size.beside(seki | deadlocked(&board, area.territory())), enclosed),
        }
    }

    /// What must be added to White's area for a count by area to give this game's margin.
    /// By territory, every stone that has been put down is a point less than by area.
    pub(crate) fn head_start(&self) -> Score {
        let usual = self.rules().head_start(self.board().size());
        if self.rules().scoring == Scoring::Area {
            return usual;
        }
        let taken = self.prisoners();
        let [black, white] = Colour::BOTH.map(|colour| {
            Score::whole(self.board().stones(colour).len() + taken[colour.opponent() as usize])
        });
        usual + black - white
    }
}

/// Stones that are agreed to live with one small eye, beside a point that neither side can fill.
/// That is a seki, whether or not it has been read.
fn deadlocked(board: &Board, territory: &Territory) -> PointSet {
    let size = board.size();
    let is_fatal = |colour: Colour, point: Point| {
        board.after(colour, point, Suicide::Forbidden).is_ok_and(|after| {
            after.liberties(point).len() == 1 && after.occupied().len() > board.occupied().len()
        })
    };
    let is_stuck = |&point: &Point| Colour::BOTH.into_iter().all(|colour| is_fatal(colour, point));
    let stuck: PointSet = territory.neutral().iter().filter(is_stuck).collect();
    let with_one_eye = |colour: Colour| {
        let (stones, owned) = (board.stones(colour), territory.owned_by(colour));
        size.parts_meeting(stones | owned, size.beside(stuck))
            .filter(move |&cluster| (cluster & owned).len() == 1)
            .map(move |cluster| cluster & stones)
    };
    Colour::BOTH.into_iter().flat_map(with_one_eye).collect()
}

impl Reckoning {
    #[must_use]
    pub(crate) const fn by(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }

    /// The enclosed points that count for nobody.
    pub(crate) const fn forfeited(&self) -> PointSet {
        match self.scoring {
            Scoring::Area => PointSet::EMPTY,
            Scoring::Territory => self.in_seki,
        }
    }

    pub(crate) fn territory(&self, colour: Colour) -> PointSet {
        self.area.territory().owned_by(colour) - self.forfeited()
    }

    /// The empty points that count for nobody.
    pub(crate) fn neutral(&self) -> PointSet {
        self.area.territory().neutral() | self.forfeited()
    }

    pub(crate) const fn prisoners(&self, colour: Colour) -> usize {
        self.prisoners[colour as usize]
    }

    pub(crate) fn score(&self, colour: Colour) -> Score {
        match self.scoring {
            Scoring::Area => self.area.score(colour),
            Scoring::Territory => {
                Score::whole(self.territory(colour).len() + self.prisoners(colour))
                    + self.area.komi(colour)
            }
        }
    }

    /// Black's.
    pub(crate) fn lead(&self) -> Score {
        self.score(Colour::Black) - self.score(Colour::White)
    }

    pub(crate) fn winner(&self) -> Option<Colour> {
        match self.lead().cmp(&Score::ZERO) {
            Ordering::Greater => Some(Colour::Black),
            Ordering::Less => Some(Colour::White),
            Ordering::Equal => None,
        }
    }

    pub(crate) fn margin(&self) -> Score {
        self.lead().abs()
    }

    /// "B+3.5", as SGF and GTP write a result.
    pub(crate) fn code(&self) -> String {
        self.winner().map_or("0".into(), |winner| format!("{}+{}", winner.initial(), self.margin()))
    }
}

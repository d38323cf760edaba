use super::{Score, Size};

/// Which repetitions are forbidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Repetition {
    /// Only undoing the opponent's last move.
    SimpleKo,
    /// Any earlier board.
    #[default]
    PositionalSuperko,
    /// Any earlier board with the same player to move.
    SituationalSuperko,
}

/// Whether a move may leave its own group without a liberty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Suicide {
    /// Such a move is refused.
    #[default]
    Forbidden,
    /// The group is removed. A lone stone is still refused: the board would not change.
    Allowed,
}

/// What happens to dead stones when the game is counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DeadStones {
    /// The players agree on them, and they are taken off.
    #[default]
    Removed,
    /// Every stone on the board counts.
    Stay,
}

/// What a side's points are, in the result of a whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scoring {
    /// Stones and territory.
    #[default]
    Area,
    /// Territory outside any seki, and prisoners.
    Territory,
}

/// What White gets for Black's handicap stones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Repayment {
    #[default]
    EachStone,
    AllButOne,
    Nothing,
}

impl Repayment {
    pub(super) const fn points(self, stones: u16) -> u16 {
        match (self, stones) {
            (Self::Nothing, _) | (_, ..2) => 0,
            (Self::EachStone, _) => stones,
            (Self::AllButOne, _) => stones - 1,
        }
    }
}

/// The rule options. [`Game::count`](super::Game::count) is always by area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ruleset {
    /// Which repetitions are forbidden.
    pub repetition: Repetition,
    /// Whether suicide is allowed.
    pub suicide: Suicide,
    /// Whether dead stones are removed before counting.
    pub dead_stones: DeadStones,
    /// White's compensation. `None` takes the usual amount for the board.
    pub komi: Option<Score>,
    pub(crate) scoring: Scoring,
    pub(crate) repayment: Repayment,
    /// What White gets besides komi, since Black's handicap stones count as area.
    pub(crate) handicap_points: u16,
}

impl Ruleset {
    /// The Tromp-Taylor rules: positional superko, suicide allowed, no removal of stones.
    pub const TROMP_TAYLOR: Self = Self {
        suicide: Suicide::Allowed,
        dead_stones: DeadStones::Stay,
        repayment: Repayment::Nothing,
        ..Self::CHINESE
    };

    /// The default.
    pub(crate) const CHINESE: Self = Self {
        repetition: Repetition::PositionalSuperko,
        suicide: Suicide::Forbidden,
        dead_stones: DeadStones::Removed,
        komi: None,
        scoring: Scoring::Area,
        repayment: Repayment::EachStone,
        handicap_points: 0,
    };

    pub(crate) const JAPANESE: Self = Self {
        repetition: Repetition::SimpleKo,
        scoring: Scoring::Territory,
        repayment: Repayment::Nothing,
        ..Self::CHINESE
    };

    pub(crate) const AGA: Self = Self {
        repetition: Repetition::SituationalSuperko,
        repayment: Repayment::AllButOne,
        ..Self::CHINESE
    };

    pub(crate) const NEW_ZEALAND: Self =
        Self { suicide: Suicide::Allowed, repayment: Repayment::Nothing, ..Self::AGA };

    /// The komi that was set, or else 5.5 on boards of up to 81 points and 6.5 on larger ones.
    pub fn komi_for(&self, size: Size) -> Score {
        let usual = Score::from_halves(if size.points().len() <= 81 { 11 } else { 13 });
        self.komi.unwrap_or(usual)
    }

    /// With the points that these rules give White for so many handicap stones.
    #[must_use]
    pub(crate) const fn with_handicap(self, stones: u16) -> Self {
        Self { handicap_points: self.repayment.points(stones), ..self }
    }

    /// All that White adds to its area: the komi and the handicap points.
    pub(crate) fn head_start(&self, size: Size) -> Score {
        self.komi_for(size) + Score::whole(self.handicap_points.into())
    }
}

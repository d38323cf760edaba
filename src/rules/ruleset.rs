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

/// The rule options. Scoring is always by area.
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
    /// What White gets besides komi, since Black's handicap stones count as area.
    pub(crate) handicap_points: u16,
}

impl Ruleset {
    /// The Tromp-Taylor rules: positional superko, suicide allowed, no removal of stones.
    pub const TROMP_TAYLOR: Self = Self {
        repetition: Repetition::PositionalSuperko,
        suicide: Suicide::Allowed,
        dead_stones: DeadStones::Stay,
        komi: None,
        handicap_points: 0,
    };

    /// The komi that was set, or else 5.5 on boards of up to 81 points and 6.5 on larger ones.
    pub fn komi_for(&self, size: Size) -> Score {
        let usual = Score::from_halves(if size.points().len() <= 81 { 11 } else { 13 });
        self.komi.unwrap_or(usual)
    }

    /// Chinese rules give White a point for each handicap stone. Tromp-Taylor rules give none.
    #[must_use]
    pub(crate) fn with_handicap(self, stones: u16) -> Self {
        let is_repaid = stones > 1 && self.dead_stones == DeadStones::Removed;
        Self { handicap_points: if is_repaid { stones } else { 0 }, ..self }
    }

    /// All that White adds to its area: the komi and the handicap points.
    pub(crate) fn head_start(&self, size: Size) -> Score {
        self.komi_for(size) + Score::whole(self.handicap_points.into())
    }
}

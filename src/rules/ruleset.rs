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
}

impl Ruleset {
    /// The Tromp-Taylor rules: positional superko, suicide allowed, no removal of stones.
    pub const TROMP_TAYLOR: Self = Self {
        repetition: Repetition::PositionalSuperko,
        suicide: Suicide::Allowed,
        dead_stones: DeadStones::Stay,
        komi: None,
    };

    /// The komi that was set, or else 5.5 on boards of up to 81 points and 6.5 on larger ones.
    pub fn komi_for(&self, size: Size) -> Score {
        let usual = Score::from_halves(if size.points().len() <= 81 { 11 } else { 13 });
        self.komi.unwrap_or(usual)
    }
}

use std::fmt;

/// How hard a puzzle is, on the scale of players' ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub(crate) struct Rating(pub u32);

/// A band of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub(crate) enum Level {
    /// One move, and the result is plain to see
    #[value(alias = "1")]
    FirstDay,
    /// Up to four moves
    #[value(alias = "2")]
    Easy,
    /// Five moves or more
    #[value(alias = "3", alias = "hard")]
    Harder,
}

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::FirstDay, Self::Easy, Self::Harder];

    pub(crate) const fn lowest(self) -> Rating {
        Rating(match self {
            Self::FirstDay => 0,
            Self::Easy => 600,
            Self::Harder => 1000,
        })
    }

    pub(crate) fn of(rating: Rating) -> Self {
        Self::ALL.into_iter().rfind(|level| level.lowest() <= rating).unwrap_or(Self::FirstDay)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::FirstDay => "first-day",
            Self::Easy => "easy",
            Self::Harder => "harder",
        })
    }
}

/// How hard a puzzle is, on the scale of players' ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub(crate) struct Rating(pub u32);

/// A band of ratings.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Level {
    FirstDay,
    Easy,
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

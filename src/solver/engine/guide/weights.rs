//! Where the networks' weights come from.

use crate::solver::engine::Stake;

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(in crate::solver) enum Name {
    Group,
    Stones,
    Link,
}

/// Gets a part that the site keeps out of its engine, so that the first lesson need not wait for it.
#[cfg(site)]
pub(crate) static FETCH_PART: std::sync::OnceLock<fn(&str) -> Vec<u8>> = std::sync::OnceLock::new();

impl Name {
    pub(super) const fn of(stake: Stake) -> Self {
        match stake {
            Stake::Group => Self::Group,
            Stake::Stones { .. } => Self::Stones,
            Stake::Link => Self::Link,
        }
    }

    #[cfg(site)]
    pub(super) fn weights(self) -> Vec<u8> {
        FETCH_PART.get().expect("it is set as the engine starts")(self.into())
    }

    #[cfg(not(site))]
    pub(super) const fn weights(self) -> &'static [u8] {
        match self {
            Self::Group => include_bytes!("weights/group.bin"),
            Self::Stones => include_bytes!("weights/stones.bin"),
            Self::Link => include_bytes!("weights/link.bin"),
        }
    }
}

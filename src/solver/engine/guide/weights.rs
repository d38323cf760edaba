//! Where the networks' weights come from.

use crate::solver::engine::{Ground, Stake};

/// The fewest points of a region that is roomy.
const ROOMY: usize = 26;

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::EnumCount)]
#[strum(serialize_all = "lowercase")]
pub(in crate::solver) enum Name {
    Group,
    /// A group sealed in a large space, which takes the longest to read.
    Roomy,
    Stones,
    Link,
}

/// Gets a part that the site keeps out of its engine, so that the first lesson need not wait for it.
#[cfg(site)]
pub(crate) static FETCH_PART: std::sync::OnceLock<fn(&str) -> Vec<u8>> = std::sync::OnceLock::new();

impl Name {
    pub(super) fn of(ground: &Ground) -> Self {
        // A frame as wide as the board assumes nothing either, but is mostly outskirts.
        let is_sealed = ground.is_closed && ground.outskirts.is_empty();
        match ground.stake {
            Stake::Group if is_sealed && ground.region.len() >= ROOMY => Self::Roomy,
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
            Self::Roomy => include_bytes!("weights/roomy.bin"),
            Self::Stones => include_bytes!("weights/stones.bin"),
            Self::Link => include_bytes!("weights/link.bin"),
        }
    }
}

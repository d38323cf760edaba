use std::time::{SystemTime, UNIX_EPOCH};

const DAY: f64 = 86_400e6;

/// Microseconds since 1970, which also tell two like events apart.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
pub(crate) struct Time(pub(super) u64);

impl Time {
    pub(crate) fn now() -> Self {
        Self(
            SystemTime::now()
                .duration_since(UNIX_EPOCH)
                .map_or(0, |elapsed| elapsed.as_micros() as u64),
        )
    }

    pub(crate) fn days_since(self, earlier: Self) -> f32 {
        (self.0.saturating_sub(earlier.0) as f64 / DAY) as f32
    }

    pub(super) const fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub(super) fn after_days(self, days: f32) -> Self {
        Self(self.0.saturating_add((f64::from(days) * DAY) as u64))
    }
}

use std::time::Duration;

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
    pub(crate) const fn since_1970(elapsed: Duration) -> Self {
        Self(elapsed.as_micros() as u64)
    }

    pub(crate) const fn as_duration(self) -> Duration {
        Duration::from_micros(self.0)
    }

    pub(crate) fn days_since(self, earlier: Self) -> f32 {
        (self.0.saturating_sub(earlier.0) as f64 / DAY) as f32
    }

    pub(super) const fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub(crate) fn before_days(self, days: f32) -> Self {
        Self(self.0.saturating_sub((f64::from(days) * DAY) as u64))
    }

    pub(crate) fn after_days(self, days: f32) -> Self {
        Self(self.0.saturating_add((f64::from(days) * DAY) as u64))
    }
}

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

/// A number of points, exact to the half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i32);

impl Score {
    /// No points.
    pub const ZERO: Self = Self(0);

    /// This many half points: 11 is 5.5.
    pub const fn from_halves(halves: i16) -> Self {
        Self(halves as i32)
    }

    /// The number of half points.
    pub const fn halves(self) -> i32 {
        self.0
    }

    /// A count of things on a board.
    pub(crate) const fn whole(count: usize) -> Self {
        Self(count as i32 * 2)
    }

    pub(crate) const fn abs(self) -> Self {
        Self(self.0.abs())
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Score {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let half = if self.0 % 2 == 0 { "" } else { ".5" };
        write!(f, "{sign}{}{half}", self.0.abs() / 2)
    }
}

/// A text is not a whole or half number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a whole or half number, such as 3 or 5.5")]
#[non_exhaustive]
pub struct ParseScoreError;

/// Reads `3`, `5.5` or `5,5`.
impl FromStr for Score {
    type Err = ParseScoreError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let halves = text.replace(',', ".").parse::<f64>().map_err(|_| ParseScoreError)? * 2.0;
        if halves.fract() == 0.0 && halves.abs() <= f64::from(i16::MAX) {
            Ok(Self(halves as i32))
        } else {
            Err(ParseScoreError)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_read_and_print_to_the_half() {
        for text in ["0", "36", "5.5", "-0.5"] {
            assert_eq!(text.parse::<Score>().unwrap().to_string(), text);
        }
        assert_eq!("6,5".parse(), Ok(Score::from_halves(13)));
        for text in ["", "5.25", "nan", "inf", "1e9", "five"] {
            assert_eq!(text.parse::<Score>(), Err(ParseScoreError), "{text}");
        }
    }
}

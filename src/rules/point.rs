use std::fmt;
use std::str::FromStr;

/// The longest side a board can have.
pub(super) const MAX_SIDE: u8 = 19;
/// One spare bit ends each column, so that shifting a set never wraps a point to the next.
pub(super) const STRIDE: u16 = MAX_SIDE as u16 + 1;
const COLUMN_LETTERS: &str = "ABCDEFGHJKLMNOPQRST";

/// An intersection, written as in GTP: columns A–T without I, row 1 at the bottom.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point(pub(super) u16);

impl Point {
    /// The point in this column and row, both counted from 0 at the bottom left.
    /// `None` beyond 19×19.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < MAX_SIDE && row < MAX_SIDE {
            Some(Self(column as u16 * STRIDE + row as u16))
        } else {
            None
        }
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        (self.0 / STRIDE) as u8
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> u8 {
        (self.0 % STRIDE) as u8
    }

    pub(crate) fn column_letter(self) -> char {
        char::from(COLUMN_LETTERS.as_bytes()[usize::from(self.column())])
    }

    pub(crate) fn column_of_letter(letter: char) -> Option<u8> {
        COLUMN_LETTERS.find(letter.to_ascii_uppercase()).map(|column| column as u8)
    }

    pub(crate) fn offset(self, right: i8, up: i8) -> Option<Self> {
        Self::new(self.column().checked_add_signed(right)?, self.row().checked_add_signed(up)?)
    }

    /// The number of steps along the lines to `other`.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.column().abs_diff(other.column()) + self.row().abs_diff(other.row())
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), self.row() + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why a text is not a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePointError {
    /// The column is I, which Go boards leave out.
    #[error("there is no column I: the letters go from H to J")]
    ColumnI,
    /// Anything else.
    #[error("a point is a column letter and a row number, such as D4")]
    Malformed,
}

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut chars = text.chars();
        let letter = chars.next().ok_or(ParsePointError::Malformed)?;
        let digits = chars.as_str();
        let row = Some(digits)
            .filter(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()))
            .and_then(|digits| digits.parse::<u8>().ok()?.checked_sub(1))
            .ok_or(ParsePointError::Malformed)?;
        if letter.eq_ignore_ascii_case(&'I') {
            return Err(ParsePointError::ColumnI);
        }
        Self::column_of_letter(letter)
            .and_then(|column| Self::new(column, row))
            .ok_or(ParsePointError::Malformed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_skip_i_and_ignore_case() {
        assert_eq!("j1".parse().ok(), Point::new(8, 0));
        assert_eq!("T19".parse().ok(), Point::new(18, 18));
        assert_eq!("I3".parse::<Point>(), Err(ParsePointError::ColumnI));
    }

    #[test]
    fn anything_else_is_malformed() {
        for text in ["", "A", "A0", "A20", "U1", "A+1", "4D", "é1", "A999", "A1 "] {
            assert_eq!(text.parse::<Point>(), Err(ParsePointError::Malformed), "{text}");
        }
    }
}

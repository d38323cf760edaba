//! Sets of points, as teachers write them and learners type them.

use super::Window;
use crate::rules::{ParsePointError, Point, PointSet};

/// The parts of a text that spaces or commas part.
pub(crate) fn list_items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_whitespace() || matches!(letter, ',' | '，' | '、'))
        .filter(|item| !item.is_empty())
}

/// `A1-C2` is the rectangle with those corners. `Err` holds the part that is no point.
pub(crate) fn parse_points(text: &str) -> Result<PointSet, (&str, ParsePointError)> {
    let rectangle = |item| {
        let corners: Result<PointSet, _> =
            str::splitn(item, 2, '-').map(str::parse::<Point>).collect();
        corners
            .map(|corners| Window::around(corners).map_or(corners, Window::points))
            .map_err(|error| (item, error))
    };
    list_items(text).map(rectangle).collect()
}

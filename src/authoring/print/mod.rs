//! Worksheets and diagrams. Both are drawn from one list of shapes.

mod card;
mod ink;
mod pdf;
mod svg;

pub(crate) use card::{Card, cards};
pub(crate) use pdf::{Paper, pdf};
pub(crate) use svg::svg;

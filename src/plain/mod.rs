//! The application line by line, for screen readers and scripts.

mod diagram;
mod pages;
mod reader;

pub(crate) use diagram::diagram;
pub(crate) use pages::charts;
pub(crate) use reader::run;

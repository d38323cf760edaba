//! What is wrong in a file, where, and how to mend it.

mod flaw;
mod source;

pub(crate) use flaw::{Fault, Flaw, counted};
pub(crate) use source::{Place, Places, Source};

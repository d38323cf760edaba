//! For a teacher: what her pupils' exports add up to.

mod overview;
mod pupil;
mod question;
mod results;
mod standing;
mod studies;

pub(crate) use overview::Overview;
pub(crate) use pupil::Pupil;
pub(crate) use question::{Question, Wrong};
pub(crate) use results::{Block, Results};
pub(crate) use standing::Standing;

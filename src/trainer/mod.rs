//! The learner's log as data, and the rating, reviews and practice that follow from it.

mod exchange;
mod history;
mod memory;
mod practice;
mod progress;
mod record;
mod report;
mod skill;
mod summary;
#[cfg(test)]
mod tests;
mod time;
mod timeline;
mod trouble;

pub(crate) use exchange::Export;
pub(crate) use history::{History, LessonProgress};
pub(crate) use practice::{Plan, Practice, due, has_theme};
pub(crate) use progress::Progress;
pub(crate) use record::Event;
pub(crate) use report::Report;
pub(crate) use skill::Skill;
pub(crate) use summary::{Summary, ThemeRecord, themes};
pub(crate) use time::Time;

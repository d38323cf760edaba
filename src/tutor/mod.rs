//! The tutor: an answer in, feedback out. It knows no terminal, disk or clock.

mod activity;
mod answer;
mod card;
mod contest;
mod dead;
mod drill;
mod exercise;
mod feedback;
mod game;
mod glossary;
mod invitation;
mod keyed;
mod marking;
mod mistake_kind;
mod quiz;
mod reason;
mod remarks;
mod scene;
mod session;
mod stage;
#[cfg(test)]
mod tests;
mod view;
pub(crate) mod wording;

pub(crate) use answer::{Answer, Prompt};
pub(crate) use card::{Card, Quiz, Subject, Suggestion};
pub(crate) use contest::Reader;
pub(crate) use exercise::{Exercise, Outcome};
pub(crate) use feedback::{Feedback, Verdict};
pub(crate) use game::{Company, Match, Moment, NewGame, Terms, moments, result_code};
pub(crate) use glossary::GLOSSARY;
pub(crate) use mistake_kind::MistakeKind;
pub(crate) use scene::{Mark, Scene};
pub(crate) use session::{Deck, Item, Session, StepDone};
pub(crate) use stage::{Stage, Unplayable};
pub(crate) use view::{Command, View};

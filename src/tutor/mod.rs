//! The tutor: an answer in, feedback out. It knows no terminal, disk or clock.

mod answer;
mod card;
mod dead;
mod exercise;
mod feedback;
mod fight;
mod game;
mod glossary;
mod invitation;
mod judge;
mod keyed;
mod marking;
mod mistake_kind;
mod move_task;
mod narration;
mod quiz;
mod reason;
mod scene;
mod session;
mod stage;
#[cfg(test)]
mod tests;
mod view;
pub(crate) mod wording;

pub(crate) use answer::{Answer, Prompt};
pub(crate) use card::{Card, Quiz, Subject, Suggestion};
pub(crate) use exercise::{Exercise, Outcome};
pub(crate) use feedback::{Feedback, Verdict};
pub(crate) use fight::Reader;
pub(crate) use game::{Match, Moment, NewGame, Opponent, Terms, moments, result_code};
pub(crate) use glossary::GLOSSARY;
pub(crate) use mistake_kind::MistakeKind;
pub(crate) use scene::{Mark, Scene};
pub(crate) use session::{Deck, Item, Session, StepDone};
pub(crate) use stage::{Stage, Unplayable};
pub(crate) use view::{Command, View};

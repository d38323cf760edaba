//! The tutor: an answer in, feedback out. It knows no terminal, disk or clock.

mod answer;
mod astray;
mod biggest;
mod card;
mod dead;
mod exercise;
mod feedback;
mod fight;
pub(crate) mod game;
mod invitation;
mod judge;
mod keyed;
mod linking;
mod marking;
mod mastery;
mod mistake_kind;
mod move_task;
mod narration;
mod passage;
mod ply;
pub(crate) mod purpose;
mod quiz;
mod quoting;
pub(crate) mod reason;
mod scene;
mod session;
mod stage;
#[cfg(test)]
mod tests;
mod view;
mod vocabulary;

pub(crate) use answer::{Answer, Choice, Prompt, Spelt};
pub(crate) use card::{Card, Quiz, Subject, Suggestion};
pub(crate) use exercise::{Exercise, Outcome, Solution};
pub(crate) use feedback::{Feedback, Verdict};
pub(crate) use fight::{Reader, is_under_the_stones, room_to_run};
pub(crate) use game::{Graph, Match, Moment, NewGame, Opponent, Replay, Review, Scoresheet, Terms};
pub(crate) use mastery::{Mastery, Scorecard};
pub(crate) use mistake_kind::MistakeKind;
pub(crate) use passage::{Brief, Headline, Passage, Place, Title};
pub(crate) use ply::Ply;
pub(crate) use scene::{Mark, Scene};
pub(crate) use session::{Deck, Item, Session, StepDone, WrongAnswer};
pub(crate) use stage::{Stage, Unplayable};
pub(crate) use view::{Command, Phase, View};

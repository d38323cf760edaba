//! Lessons, puzzles and games as data, known to be well formed.

mod course;
mod first_ratings;
mod game_record;
mod hashed_steps;
mod id;
mod language;
mod legality;
mod lesson;
mod level;
mod library;
mod line;
mod placeholders;
mod points;
mod puzzle;
mod rewording;
mod setup;
mod sign;
mod step;
mod target;
mod task;
mod texts;
mod translation;
mod turned;
mod window;

pub(crate) use course::{Course, Origin};
pub(crate) use first_ratings::first_rating;
pub(crate) use game_record::GameRecord;
pub(crate) use hashed_steps::current_key;
pub(crate) use id::{Id, StepKey};
pub(crate) use language::Language;
pub(crate) use legality::Legality;
pub(crate) use lesson::Lesson;
pub(crate) use level::{Level, Rating};
pub(crate) use library::Library;
pub(crate) use line::{Annotated, Grade, Line, Replay, Variation, move_names};
pub(crate) use placeholders::fill;
pub(crate) use points::{list_items, parse_points};
pub(crate) use puzzle::{Held, Matter, Missed, Puzzle, Unread};
pub(crate) use setup::Setup;
pub(crate) use sign::{Sign, Signs, points_by_sign};
pub(crate) use step::{MarkRule, Remark, Step, Topic};
pub(crate) use target::{checked_target, only_target, two_groups};
pub(crate) use task::{
    Aim, Forbidden, GameKind, OwnOption, Play, Quantity, Question, Selection, Spot, Task,
};
pub(crate) use texts::Wording;
pub(crate) use translation::{Owner, Translated, Translation, stamp};
pub(crate) use turned::Turn;
pub(crate) use window::Window;

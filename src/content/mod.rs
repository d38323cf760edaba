//! Lessons, puzzles and games as data, known to be well formed.

mod game_record;
mod hashed_steps;
mod id;
mod legality;
mod lesson;
mod level;
mod library;
mod line;
mod placeholders;
mod points;
mod puzzle;
mod setup;
mod sign;
mod step;
mod target;
mod task;
mod turned;
mod window;

pub(crate) use game_record::GameRecord;
pub(crate) use hashed_steps::current_key;
pub(crate) use id::{Id, StepKey};
pub(crate) use legality::Legality;
pub(crate) use lesson::Lesson;
pub(crate) use level::{Level, Rating};
pub(crate) use library::{Library, Origin};
pub(crate) use line::{Annotated, Grade, Line, Replay, Variation};
pub(crate) use points::{list_items, parse_points};
pub(crate) use puzzle::{Missed, Puzzle};
pub(crate) use setup::Setup;
pub(crate) use sign::{Sign, Signs};
pub(crate) use step::{MarkRule, Remark, Step, Topic};
pub(crate) use target::{checked_target, only_target, two_groups};
pub(crate) use task::{Aim, Forbidden, GameKind, Play, Quantity, Question, Selection, Spot, Task};
pub(crate) use turned::Turn;
pub(crate) use window::Window;

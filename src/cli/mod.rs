//! The command line.

mod args;
mod check;
mod dispatch;
mod export;
mod fonts;
mod game_args;
mod generate;
mod import;
mod language;
mod launch;
mod list;
mod manual;
mod output;
mod play;
mod print;
mod progress;
mod rate;
mod report;
mod share;
mod solve;
mod study;
mod translate;
mod values;
mod workbench;

pub use dispatch::run;

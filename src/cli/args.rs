use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, Subcommand};

use crate::authoring::Kind;
use crate::authoring::print::Paper;

const EXAMPLES: &str = "Examples:
  twoeyes                      the home screen
  twoeyes learn ko             one lesson, by its id or number
  twoeyes learn --plain        line by line, for screen readers and scripts
  twoeyes check my-lesson.toml prove a lesson of your own

Progress is kept in your data folder, or in TWOEYES_HOME if that is set.";

/// Learn the game of Go in the terminal.
#[derive(Debug, Parser)]
#[command(name = "twoeyes", version, after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub(super) struct LookArgs {
    /// Work line by line, with no full screen
    #[arg(long, global = true)]
    pub plain: bool,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    pub ascii: bool,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Take a lesson: the one in hand, or the one named
    Learn {
        /// A built-in lesson's id or number, or a file or folder
        #[arg(value_name = "ID|PATH")]
        lesson: Option<PathBuf>,
    },
    /// Solve puzzles
    Puzzles {
        /// A built-in puzzle's id, a theme, or a file or folder
        #[arg(value_name = "ID|PATH")]
        puzzle: Option<PathBuf>,
    },
    /// List the lessons and puzzles, with your progress
    List {
        /// A file or folder to list in place of the built-in content
        path: Option<PathBuf>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Validate lessons and puzzles, and prove them by playing them through
    Check {
        /// Files or folders; with none, the built-in content
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Give the target's fate after every move of a position
    Solve(SolveArgs),
    /// Write a short, commented example to start from
    New { kind: Kind, name: PathBuf },
    /// Put a course folder on the home screen
    Add { folder: PathBuf },
    /// Take a course off the home screen; its files and progress stay
    Remove { folder: PathBuf },
    /// Show the learner's view of a file or folder, reloaded on each save
    Preview { path: PathBuf },
    /// Edit the board of a puzzle or a lesson step, with the solver's verdict on every move
    Edit {
        file: PathBuf,
        /// Which step of a lesson, or which puzzle of a pack
        #[arg(long, short, visible_alias = "step", default_value_t = 1)]
        number: usize,
    },
    /// Print a JSON Schema of the file format, for completion in editors
    Schema,
    /// Turn SGF problems into puzzles, and games into lessons
    Import {
        /// SGF files or folders
        #[arg(value_name = "PATH", required = true)]
        paths: Vec<PathBuf>,
        /// The folder to write to
        #[arg(long, short, visible_alias = "output", default_value = ".")]
        out: PathBuf,
    },
    /// Write puzzles as SGF, with right and wrong lines
    Export {
        #[arg(value_name = "PATH", required = true)]
        paths: Vec<PathBuf>,
        /// The file to write, in place of standard output
        #[arg(long, short, visible_alias = "output")]
        out: Option<PathBuf>,
    },
    /// Make a PDF worksheet and its answer key, or SVG diagrams
    Print(PrintArgs),
}

#[derive(Debug, clap::Args)]
pub(super) struct PrintArgs {
    /// Puzzle files or folders
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// The worksheet's file; the key is named after it [default: worksheet.pdf]
    #[arg(long, short, visible_alias = "output")]
    pub out: Option<PathBuf>,
    #[arg(long, default_value = "a4", ignore_case = true)]
    pub paper: Paper,
    /// The heading of each page
    #[arg(long)]
    pub title: Option<String>,
    /// Write an SVG diagram of each puzzle and each answer instead
    #[arg(long)]
    pub svg: bool,
}

#[derive(Debug, clap::Args)]
pub(super) struct SolveArgs {
    /// Puzzle files or folders
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// Print one line of JSON for each puzzle
    #[arg(long)]
    pub json: bool,
    /// Stop at one correct move
    #[arg(long)]
    pub first: bool,
    /// Give up on a puzzle after this long, with the answer `unknown`
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds, such as 3 or 0.5")
}

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, Subcommand};

use super::game_args::{GtpArgs, PlayArgs, Side};
use super::print::PrintArgs;
use super::values::{language_code, seconds, web_address};
use crate::authoring::Theme;
use crate::authoring::examples::Example;
use crate::content::{Language, Level, Rating};

const EXAMPLES: &str = "Examples:
  twoeyes                      the home screen
  twoeyes learn ko             one lesson, by its id or number
  twoeyes practice             today's reviews and new puzzles
  twoeyes play --level steady  a 9x9 game, with a coach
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
    /// Whose progress to use, on a shared computer
    #[arg(long, global = true, value_name = "NAME")]
    pub profile: Option<String>,
    /// The learner's language: en, es, ja, or a translator's folder
    #[arg(long, global = true, value_name = "CODE|FOLDER")]
    pub language: Option<PathBuf>,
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
    #[command(after_help = "Examples:\n  twoeyes learn ko\n  twoeyes learn club-course")]
    Learn {
        /// A built-in lesson's id or number, or a file, folder or zip
        #[arg(value_name = "ID|PATH")]
        lesson: Option<PathBuf>,
    },
    /// Solve puzzles
    #[command(after_help = "Examples:\n  twoeyes puzzles ladder\n  twoeyes puzzles homework.toml")]
    Puzzles {
        /// A built-in puzzle's id, a theme, or a file, folder or zip
        #[arg(value_name = "ID|PATH")]
        puzzle: Option<PathBuf>,
    },
    /// Today's practice: the reviews that are due, then new puzzles at your level
    #[command(alias = "practise", alias = "train")]
    #[command(
        after_help = "Examples:\n  twoeyes practice\n  twoeyes practice ladder net --level harder"
    )]
    Practice(PracticeArgs),
    /// Play a game, or go on with the one in hand
    #[command(
        after_help = "Examples:\n  twoeyes play --size 7 --level steady\n  twoeyes play --engine \"gnugo --mode gtp\""
    )]
    Play(PlayArgs),
    /// Replay an SGF game with its turning points, and add what was missed to your reviews
    #[command(after_help = "Example:\n  twoeyes review my-game.sgf --colour white")]
    Review {
        file: PathBuf,
        /// The side that you played [default: both, unless the file says]
        #[arg(long, visible_alias = "color", ignore_case = true)]
        colour: Option<Side>,
    },
    /// Serve the rules and the opponent over GTP 2
    #[command(after_help = "Example:\n  twoeyes gtp --level steady --komi 7")]
    Gtp(GtpArgs),
    /// Show your rating, themes and reviews, or carry your progress to another machine
    #[command(
        after_help = "Examples:\n  twoeyes progress export ana.jsonl\n  twoeyes progress import ana.jsonl"
    )]
    Progress {
        #[command(subcommand)]
        command: Option<ProgressCommand>,
    },
    /// For a teacher: who is stuck where, from the learners' exported progress
    #[command(
        after_help = "Examples:\n  twoeyes report class --course club\n  twoeyes report class --course club --out class.html\n  twoeyes report class --csv > class.csv"
    )]
    Report(ReportArgs),
    /// List the lessons and puzzles, with your progress
    #[command(after_help = "Example:\n  twoeyes list --json")]
    List {
        /// A file or folder to list in place of the built-in content
        path: Option<PathBuf>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Validate lessons and puzzles, and prove them by playing them through
    #[command(after_help = "Example:\n  twoeyes check my-lesson.toml")]
    Check {
        /// Files or folders; with none, the built-in content
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Give the target's fate after every move of a position
    #[command(after_help = "Example:\n  twoeyes solve problem.sgf --first --time-limit 5")]
    Solve(SolveArgs),
    /// Write a short, commented example to start from, or give a course folder its id
    #[command(after_help = "Examples:\n  twoeyes new lesson first\n  twoeyes new course club")]
    New { kind: Example, name: PathBuf },
    /// Put a course, as a folder or a zip file, on the home screen
    #[command(after_help = "Example:\n  twoeyes add club-course")]
    Add { folder: PathBuf },
    /// Take a course off the home screen; its files and progress stay
    #[command(after_help = "Example:\n  twoeyes remove club-course")]
    Remove { folder: PathBuf },
    /// Show the learner's view of a file or folder, reloaded on each save
    #[command(after_help = "Example:\n  twoeyes preview first.toml")]
    Preview { path: PathBuf },
    /// Edit the board of a puzzle or a lesson step, with the solver's verdict on every move
    #[command(after_help = "Example:\n  twoeyes edit first.toml --step 2")]
    Edit {
        file: PathBuf,
        /// Which step of a lesson, or which puzzle of a pack
        #[arg(long, short, visible_alias = "step", default_value_t = 1)]
        number: usize,
    },
    /// Start a translation of a course or of the program, or bring one up to date
    #[command(after_help = "Examples:\n  twoeyes translate es club-course\n  twoeyes translate fr")]
    Translate {
        /// The language to translate into, such as es or pt-BR
        #[arg(value_name = "CODE", value_parser = language_code)]
        code: Language,
        /// A course, a lesson or a language's folder [default: the program, in a folder named CODE]
        path: Option<PathBuf>,
    },
    /// Print a JSON Schema of the file format, for completion in editors
    #[command(after_help = "Example:\n  twoeyes schema > twoeyes.json")]
    Schema,
    /// Turn SGF problems into puzzles, and games into lessons
    #[command(after_help = "Example:\n  twoeyes import problems/ --out my-puzzles")]
    Import {
        /// SGF files or folders
        #[arg(value_name = "PATH", required = true)]
        paths: Vec<PathBuf>,
        /// The folder to write to
        #[arg(long, short, visible_alias = "output", default_value = ".")]
        out: PathBuf,
    },
    /// Write puzzles and replayed games as SGF, with their variations and marks
    #[command(after_help = "Example:\n  twoeyes export homework.toml --out homework.sgf")]
    Export {
        #[arg(value_name = "PATH", required = true)]
        paths: Vec<PathBuf>,
        /// The file to write, in place of standard output
        #[arg(long, short, visible_alias = "output")]
        out: Option<PathBuf>,
    },
    /// Print lessons and puzzles: a PDF worksheet and its answer key, or SVG diagrams
    #[command(after_help = "Example:\n  twoeyes print homework.toml --title \"Week 3\"")]
    Print(PrintArgs),
    /// Print a link that carries a lesson or a few puzzles, to be opened in a browser
    #[command(after_help = "Example:\n  twoeyes share homework.toml --site http://localhost:8000")]
    Share {
        /// A file, or a small folder or zip
        #[arg(value_name = "FILE")]
        path: PathBuf,
        /// Where the twoeyes site is served
        #[arg(long, value_name = "URL", value_parser = web_address)]
        site: String,
    },
    /// Compose new puzzles, and prove them
    #[command(
        after_help = "Example:\n  twoeyes generate --theme ladder --level harder --count 12 --seed 7 --out homework.toml"
    )]
    Generate(GenerateArgs),
    /// Estimate how hard puzzles are, on the scale of the built-in ones
    #[command(after_help = "Example:\n  twoeyes rate homework.toml")]
    Rate {
        /// Puzzle files or folders
        #[arg(value_name = "FILE", required = true)]
        paths: Vec<PathBuf>,
    },
    /// Print a script that completes these commands in a shell
    #[command(
        after_help = "Example:\n  twoeyes completions bash > ~/.local/share/bash-completion/completions/twoeyes"
    )]
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    #[command(after_help = "Example:\n  twoeyes man > ~/.local/share/man/man1/twoeyes.1")]
    Man,
}

#[derive(Debug, clap::Args)]
pub(super) struct PracticeArgs {
    /// Practise only these themes
    #[arg(value_name = "THEME")]
    pub themes: Vec<String>,
    /// Practise only this level
    #[arg(long, ignore_case = true)]
    pub level: Option<Level>,
    /// Retry the puzzles that went wrong
    #[arg(long, conflicts_with_all = ["themes", "level", "streak"])]
    pub missed: bool,
    /// Ever harder puzzles, until the first slip
    #[arg(long, conflicts_with_all = ["themes", "level"])]
    pub streak: bool,
    /// As many puzzles as three minutes allow
    #[arg(long, conflicts_with_all = ["themes", "level", "missed", "streak"])]
    pub timed: bool,
    /// For someone who has played before: eight puzzles that find your level
    #[arg(long, conflicts_with_all = ["themes", "level", "missed", "streak", "timed"])]
    pub placement: bool,
    /// The next ten puzzles of this graded set
    #[arg(long, value_name = "NUMBER", conflicts_with_all = ["themes", "level", "missed", "streak", "timed", "placement"])]
    pub set: Option<usize>,
    /// Take the puzzles from a teacher's file or folder
    #[arg(long, value_name = "PATH")]
    pub from: Option<PathBuf>,
}

#[derive(Debug, Subcommand)]
pub(super) enum ProgressCommand {
    /// Write your progress, for another machine or for your teacher
    Export {
        /// The file to write, in place of standard output
        file: Option<PathBuf>,
        /// The same as FILE
        #[arg(long, short, visible_alias = "output", conflicts_with = "file")]
        out: Option<PathBuf>,
    },
    /// Merge exported progress into yours; nothing is lost or counted twice
    Import {
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
    /// List the profiles on this computer
    Profiles,
}

#[derive(Debug, clap::Args)]
pub(super) struct ReportArgs {
    /// Exported progress: files, or a folder or a zip of them
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// Print CSV, for a spreadsheet
    #[arg(long)]
    pub csv: bool,
    /// Print a web page that needs no other file
    #[arg(long, conflicts_with = "csv")]
    pub html: bool,
    /// Give a row to each step and puzzle, in place of each learner
    #[arg(long, conflicts_with = "html")]
    pub questions: bool,
    /// A course of your own, so that its lessons and steps can be named
    #[arg(long, value_name = "PATH")]
    pub course: Vec<PathBuf>,
    /// The file to write; a name that ends in .html or .csv chooses that form
    #[arg(long, short, visible_alias = "output")]
    pub out: Option<PathBuf>,
}

#[derive(Debug, clap::Args)]
pub(super) struct GenerateArgs {
    /// What the puzzles are about [default: anything]
    #[arg(long, ignore_case = true)]
    pub theme: Option<Theme>,
    /// How hard they are [default: any level]
    #[arg(long, ignore_case = true)]
    pub level: Option<Level>,
    /// The ratings that they may have, such as 1400-1700
    #[arg(long, value_name = "LOW-HIGH", value_parser = super::values::ratings, conflicts_with = "level")]
    pub rating: Option<RangeInclusive<Rating>>,
    /// How many to compose
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..=5000))]
    pub count: u16,
    /// Any number; the same one gives the same puzzles
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Repeat no puzzle of these files or folders
    #[arg(long, value_name = "PATH", num_args = 1..)]
    pub except: Vec<PathBuf>,
    /// The file to write, in place of standard output
    #[arg(long, short, visible_alias = "output")]
    pub out: Option<PathBuf>,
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

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::{Failure, report};
use crate::content::{Id, Library, Rating};
use crate::progress::{Profile, Progress};

#[derive(Serialize)]
struct Listing<'a> {
    lessons: Vec<LessonRow<'a>>,
    puzzles: Vec<PuzzleRow<'a>>,
}

#[derive(Serialize)]
struct LessonRow<'a> {
    id: &'a Id,
    title: &'a str,
    steps: usize,
    /// The number of steps finished.
    done: usize,
}

#[derive(Serialize)]
struct PuzzleRow<'a> {
    id: &'a Id,
    title: &'a str,
    goal: &'static str,
    themes: &'a [String],
    rating: Option<Rating>,
    solved: bool,
}

pub(super) fn run(path: Option<&Path>, json: bool, profile: Profile) -> Result<(), Failure> {
    let library = path.map_or_else(Library::built_in, |path| {
        crate::store::open_library(path, &Default::default())
    });
    let progress = Progress::load(profile);
    let history = progress.history(&library.origin);
    let lessons = library.lessons.iter().map(|lesson| LessonRow {
        id: &lesson.id,
        title: &lesson.title,
        steps: lesson.steps.len(),
        done: history.standing(lesson).done,
    });
    let puzzles = library.puzzles.iter().map(|puzzle| PuzzleRow {
        id: &puzzle.id,
        title: &puzzle.title,
        goal: puzzle.problem.goal.name(),
        themes: &puzzle.themes,
        rating: puzzle.rating,
        solved: history.tries(&puzzle.id).is_solved,
    });
    let listing = Listing { lessons: lessons.collect(), puzzles: puzzles.collect() };
    let mut output = io::stdout().lock();
    if json {
        writeln!(output, "{}", serde_json::to_string(&listing).map_err(io::Error::from)?)?;
    } else {
        print(&listing, &mut output)?;
    }
    progress.warning().map_or(Ok(()), |warning| writeln!(io::stderr(), "{warning}"))?;
    report(&library.faults, &mut io::stderr())
}

fn print(listing: &Listing, output: &mut dyn Write) -> io::Result<()> {
    if !listing.lessons.is_empty() {
        writeln!(output, "Lessons (steps done)")?;
    }
    for (LessonRow { id, title, steps, done }, number) in listing.lessons.iter().zip(1..) {
        writeln!(output, "{number:>4}  {id:<18} {done:>2}/{steps:<2}  {title}")?;
    }
    if !listing.puzzles.is_empty() {
        writeln!(output, "Puzzles")?;
    }
    listing.puzzles.iter().try_for_each(|PuzzleRow { id, title, goal, solved, .. }| {
        writeln!(output, "  {id:<24} {goal:<7} {:<6} {title}", if *solved { "solved" } else { "" })
    })
}

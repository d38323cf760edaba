use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::launch::Launcher;
use super::output::{Failure, Meter, report, stderr, stdout, warn};
use crate::app::Learner;
use crate::content::{Id, Library, Rating};
use crate::solver::Goal;
use crate::store::open_library;
use crate::text::padded;
use crate::words::{Words, say};

const LEAST_GOAL_WIDTH: usize = 7;

#[derive(Serialize)]
struct Listing<'a> {
    lessons: Vec<LessonRow<'a>>,
    puzzles: Vec<PuzzleRow<'a>>,
}

#[derive(Serialize)]
struct LessonRow<'a> {
    id: &'a Id,
    #[serde(skip)]
    number: Option<usize>,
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
    #[serde(skip)]
    aim: Option<Goal>,
    themes: &'a [String],
    rating: Option<Rating>,
    solved: bool,
    withdrawn: bool,
}

pub(super) fn run(
    path: Option<&Path>,
    json: bool,
    mut learner: Learner,
    mut launcher: Launcher,
) -> Result<(), Failure> {
    let mut library =
        path.map_or_else(Library::built_in, |path| open_library(path, &Meter::new("Reading").work));
    learner.meet(&library);
    let words =
        if json { Words::english() } else { launcher.speech.with(launcher.setting, &mut library) };
    let history = learner.progress.history(&library.origin);
    let lessons =
        library.lessons.iter().zip(library.lesson_numbers()).map(|(lesson, number)| LessonRow {
            id: &lesson.id,
            number,
            title: &lesson.title,
            steps: lesson.steps.len(),
            done: history.lesson(lesson).done,
        });
    let puzzles = library.puzzles.iter().map(|puzzle| PuzzleRow {
        id: &puzzle.id,
        title: &puzzle.title,
        goal: puzzle.goal_name(),
        aim: puzzle.problem.map(|problem| problem.goal),
        themes: &puzzle.themes,
        rating: puzzle.rating,
        solved: history.tries(&puzzle.id).is_solved,
        withdrawn: puzzle.is_withdrawn,
    });
    let mut listing = Listing { lessons: lessons.collect(), puzzles: puzzles.collect() };
    let mut output = io::BufWriter::new(stdout());
    if json {
        // Programs count on the nth entry being lesson n.
        listing.lessons.sort_by_key(|row| row.number.is_none());
        writeln!(output, "{}", serde_json::to_string(&listing).map_err(io::Error::from)?)?;
    } else {
        listing.puzzles.retain(|row| row.solved || !row.withdrawn);
        print(&listing, words, &mut output)?;
    }
    output.flush()?;
    learner.warning(words).map_or(Ok(()), |warning| warn(&warning))?;
    report(&library.faults, &mut stderr())
}

fn print(listing: &Listing, words: &Words, output: &mut dyn Write) -> io::Result<()> {
    if !listing.lessons.is_empty() {
        writeln!(output, "{}", say!(words, "list-lessons"))?;
    }
    for LessonRow { id, number, title, steps, done } in &listing.lessons {
        let number = number.map(|number| number.to_string()).unwrap_or_default();
        writeln!(output, "{number:>4}  {id:<18} {done:>2}/{steps:<2}  {title}")?;
    }
    if !listing.puzzles.is_empty() {
        writeln!(output, "{}", say!(words, "home-puzzles"))?;
    }
    let mark = say!(words, "list-solved");
    let goal = |row: &PuzzleRow| words.goal_name(row.aim);
    let goals =
        listing.puzzles.iter().map(|row| goal(row).width()).fold(LEAST_GOAL_WIDTH, usize::max);
    listing.puzzles.iter().try_for_each(|row @ PuzzleRow { id, title, solved, .. }| {
        let mark = padded(if *solved { &mark } else { "" }, mark.width());
        writeln!(output, "  {id:<24} {} {mark} {title}", padded(&goal(row), goals))
    })
}

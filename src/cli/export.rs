//! Puzzles and replays to one SGF file.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::output::{Failure, Meter, report, stderr, warn};
use super::workbench::deliver;
use crate::authoring::{located, replays_to_sgf, to_sgf};
use crate::content::Puzzle;
use crate::store::{open_library, saving};
use crate::words::Words;

pub(super) fn run(paths: &[PathBuf], out: Option<&Path>) -> Result<(), Failure> {
    out.map_or(Ok(()), saving::refuse_if_there)?;
    let (mut text, mut faults, mut passed_over) = (String::new(), Vec::new(), Vec::new());
    let meter = Meter::new("Working out the answers");
    for library in paths.iter().map(|path| open_library(path, &meter.work)) {
        meter.work.count_afresh();
        meter.work.expect(library.puzzles.len());
        let write = |puzzle: &Puzzle| {
            to_sgf(puzzle, Words::english()).map_err(|fault| located(&puzzle.step, fault))
        };
        let puzzles = library.puzzles.par_iter().map(write).inspect(|_| meter.work.advance());
        let mut games: Vec<_> = puzzles.collect();
        for lesson in &library.lessons {
            match replays_to_sgf(lesson) {
                Some(game) => games.push(game),
                None => passed_over.push(lesson.title.clone()),
            }
        }
        faults.extend(library.faults);
        text.extend(games.into_iter().filter_map(|game| game.map_err(|at| faults.push(at)).ok()));
    }
    drop(meter);
    if text.is_empty() {
        report(&faults, &mut stderr())?;
        return Err(Failure::Usage(
            "there are no puzzles there; this command does not take lessons, unless they only replay a game".into(),
        ));
    }
    deliver(&text, out)?;
    for title in passed_over {
        warn(&format!(
            "The lesson \"{title}\" is left out: it is more than the replay of a game."
        ))?;
    }
    report(&faults, &mut stderr())
}

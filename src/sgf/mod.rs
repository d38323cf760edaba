//! SGF in and out. A file is turned into our own format, and then loaded like any other.

mod book;
mod candidates;
mod dialect;
mod export;
mod game;
mod grammar;
mod infer;
mod key;
mod markup;
mod notes;
mod outline;
mod ply;
mod problem;
mod record;
mod source;
mod stretches;
#[cfg(test)]
mod tests;
mod verdict;
mod whole_game;
mod write;

pub(crate) use export::{write_puzzle, write_replays};
pub(crate) use whole_game::{read_game, write_game};

use crate::fault::{Fault, Flaw};
use crate::format::limits::SGF_GAMES;
use crate::solver::Limits;
use crate::work::Work;
use notes::Notes;
use record::Record;
use source::located;

/// One game or problem of an SGF file, as the text of a lesson or a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Imported {
    /// The file's name, with a number if it holds several.
    pub name: String,
    pub toml: String,
    /// What was inferred, left out, or found to disagree.
    pub notes: Vec<String>,
}

/// Each game of the file, or why it holds no puzzle or game. The caller counts the file as one
/// part of the work, and each further game is counted here.
pub(crate) fn import(
    file: &str,
    stem: &str,
    bytes: &[u8],
    limits: &Limits,
    work: &Work,
) -> Vec<Result<Imported, Fault>> {
    let (source, trees) = match source::read(file, bytes) {
        Ok(read) => read,
        Err(fault) => return vec![Err(fault)],
    };
    let at = |error: grammar::Error| located(&source, error);
    let records = || trees.iter().flat_map(book::records);
    let count = records().count();
    if let Err(flaw) = SGF_GAMES.allows(count) {
        return vec![Err(at((flaw, 0)))];
    }
    let read = |(record, number): (Result<Record, grammar::Error>, usize)| {
        let name = if count == 1 { stem.to_owned() } else { format!("{stem}-{number}") };
        let record = record.map_err(at)?;
        let (toml, notes) = convert(&record, &name, limits)
            .map_err(|flaw| at((flaw, record.own_opening()[0].offset)))?;
        let notes = notes.following(&record.tree.notes);
        let heading: String = notes.iter().map(|note| format!("# {note}\n")).collect();
        Ok(Imported { toml: heading + &toml, name, notes })
    };
    work.expect(count.saturating_sub(1));
    let games = records().zip(1..).take_while(|_| !work.is_stopped());
    let mut imported = Vec::new();
    for game in games {
        if !imported.is_empty() {
            work.advance();
        }
        imported.push(read(game));
    }
    imported
}

/// A puzzle if the record asks something, and otherwise a replay.
fn convert(record: &Record, name: &str, limits: &Limits) -> Result<(String, Notes), Flaw> {
    let mut notes = Notes::default();
    if record.value(write::REPLAY).is_some() {
        return game::convert(record, name);
    }
    if let Some(toml) = problem::convert(record, name, limits, &mut notes)? {
        return Ok((toml, notes));
    }
    let (toml, mut notes) = game::convert(record, name)?;
    if record.is_problem() {
        notes.add(problem::why_no_puzzle());
    }
    Ok((toml, notes))
}

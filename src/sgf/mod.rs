//! SGF in and out. A file is turned into our own format, and then loaded like any other.

mod book;
mod candidates;
mod dialect;
mod game;
mod grammar;
mod infer;
mod problem;
mod record;
mod source;
#[cfg(test)]
mod tests;
mod whole_game;
mod write;

pub(crate) use whole_game::{read_game, write_game};
pub(crate) use write::write;

use crate::fault::Fault;
use crate::format::limits::SGF_GAMES;
use crate::solver::Limits;
use crate::work::Work;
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
    let convert = |(record, number): (Result<Record, grammar::Error>, usize)| {
        let name = if count == 1 { stem.to_owned() } else { format!("{stem}-{number}") };
        let record = record.map_err(at)?;
        let mut notes = record.tree.notes.clone();
        let toml = if record.is_problem() {
            problem::convert(&record, &name, limits, &mut notes)
        } else {
            game::convert(&record, &name, &mut notes)
        };
        let toml = toml.map_err(|flaw| at((flaw, record.own_opening()[0].offset)))?;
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
        imported.push(convert(game));
    }
    imported
}

//! SGF in and out. A file is turned into our own format, and then loaded like any other.

mod candidates;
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

use crate::fault::{Fault, Source};
use crate::solver::Limits;
use crate::work::Work;
use record::Record;
use source::{located, text_of};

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
    let source = Source::new(file, text_of(bytes));
    let at = |error: grammar::Error| located(&source, error);
    let trees = match grammar::parse(&source.text) {
        Ok(trees) => trees,
        Err(error) => return vec![Err(at(error))],
    };
    let convert = |(tree, number): (&grammar::Tree, usize)| {
        let name = if trees.len() == 1 { stem.to_owned() } else { format!("{stem}-{number}") };
        let (record, mut notes) = (Record::read(tree).map_err(at)?, Vec::new());
        let toml = if record.is_problem() {
            problem::convert(&record, &name, limits, &mut notes)
        } else {
            game::convert(&record, &name, &mut notes)
        };
        let heading: String = notes.iter().map(|note| format!("# {note}\n")).collect();
        Ok(Imported { toml: heading + &toml.map_err(|flaw| at((flaw, tree.offset)))?, name, notes })
    };
    work.expect(trees.len().saturating_sub(1));
    let games = trees.iter().zip(1..).take_while(|_| !work.is_stopped());
    let mut imported = Vec::new();
    for game in games {
        if !imported.is_empty() {
            work.advance();
        }
        imported.push(convert(game));
    }
    imported
}

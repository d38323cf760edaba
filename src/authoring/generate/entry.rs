//! A finished puzzle, as a pack holds it.

use toml_edit::{Array, ArrayOfTables, DocumentMut, Table, value};

use super::fingerprint::Fingerprint;
use super::proof::Proof;
use super::{Theme, difficulty};
use crate::authoring::check;
use crate::content::{Level, Library, Rating, Step, Turn};
use crate::format::writing::{colour_word, point_list, set_board};
use crate::rules::PointSet;
use crate::rules::grid::Grid;
use crate::solver::Limits;
use crate::tutor::{Command, Exercise};
use crate::words::Words;

/// The opponent varies its defence, and each of the first few must end on a visible result.
const DEFENCES: usize = 3;

#[derive(Clone)]
pub(super) struct Entry {
    pub fingerprint: Fingerprint,
    pub rating: Rating,
    table: Table,
}

impl Entry {
    /// `None` unless it passes `check` and plays as its proof does, whichever way it is turned.
    pub(super) fn of(
        proof: &mut Proof,
        solutions: PointSet,
        fingerprint: Fingerprint,
        themes: &[Theme],
        level: Level,
    ) -> Option<Self> {
        let (turn, goal) = (Turn::nth(fingerprint.0 as usize), proof.start.goal);
        let (size, rating) = (proof.start.board.size(), difficulty::rating(proof, level));
        let named: PointSet = size
            .parts(turn.symmetry.points(size, proof.start.target))
            .filter_map(PointSet::first)
            .collect();
        let mut table = Table::new();
        table["id"] = value(format!("{}-{:08x}", themes[0], fingerprint.0));
        table["title"] = value(Words::english().theme(&themes[0].to_string()));
        table["themes"] = value(themes.iter().map(Theme::to_string).collect::<Array>());
        table["rating"] = value(i64::from(rating.0));
        table["goal"] = value(goal.name());
        table["to_play"] = value(colour_word(turn.colour(proof.learner())));
        table["target"] = value(point_list(named));
        if proof.fate != goal.role().best() {
            table["outcome"] = value(proof.fate.to_string());
        }
        table["size"] = value(i64::from(size.width()));
        set_board(&mut table, &turn.symmetry.board(&proof.start.board, turn.as_black));
        table["answer"] = value(point_list(turn.symmetry.points(size, solutions)));
        let entry = Self { fingerprint, rating, table };
        entry.plays_well(level, themes).then_some(entry)
    }

    fn plays_well(&self, level: Level, themes: &[Theme]) -> bool {
        let library = Library::of_bytes(
            "generated.toml",
            pack("Trial", std::slice::from_ref(self)).as_bytes(),
        );
        let Some(puzzle) = library.puzzles.first() else { return false };
        let is_shown_well = |step: &Step, defence: usize| {
            Exercise::new(step, None, Limits::default()).is_ok_and(|mut exercise| {
                exercise.set_attempts(defence);
                let shown = exercise.handle(Command::ShowMe);
                shown.ends_visibly()
                    && (defence > 0 || difficulty::level(shown.moves.len(), themes) == level)
            })
        };
        (0..DEFENCES).all(|defence| is_shown_well(&puzzle.step, defence))
            && (0..7).all(|nth| is_shown_well(&puzzle.turned(Turn::nth(nth)).step, 0))
            && check(&library, &Default::default()).is_empty()
    }
}

pub(super) fn pack(title: &str, entries: &[Entry]) -> String {
    let mut document = DocumentMut::new();
    document["title"] = value(title);
    document["turn"] = value(true);
    document["puzzle"] =
        entries.iter().map(|entry| entry.table.clone()).collect::<ArrayOfTables>().into();
    document.to_string()
}

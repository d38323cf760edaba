//! A finished puzzle, as a pack holds it.

use toml_edit::{Array, ArrayOfTables, DocumentMut, Table, value};

use super::Theme;
use super::candidate::Candidate;
use super::known::Identity;
use super::proof::Proof;
use crate::content::{Rating, Turn};
use crate::format::writing::{colour_word, point_list, set_board};
use crate::rules::PointSet;
use crate::rules::grid::Grid;
use crate::solver::Goal;
use crate::words::Words;

#[derive(Clone)]
pub(super) struct Entry {
    pub candidate: Candidate,
    pub identity: Identity,
    pub rating: Rating,
    /// The main one, once it has been described.
    pub theme: Option<Theme>,
    table: Table,
}

impl Entry {
    /// Turned some way, and with no name, theme or rating yet.
    pub(super) fn of(proof: &Proof) -> Option<Self> {
        let identity = Identity::of(&proof.start, proof.key.into())?;
        let (turn, goal) = (Turn::nth(identity.fingerprint.0 as usize), proof.start.goal);
        let size = proof.start.board.size();
        // A mark on a tail would ask only for that to be captured.
        let body = proof.start.board.groups(proof.defender).max_by_key(|stones| stones.len());
        let target = body.filter(|_| goal == Goal::Kill).unwrap_or(proof.start.target);
        let named: PointSet =
            size.parts(turn.symmetry.points(size, target)).filter_map(PointSet::first).collect();
        let mut table = Table::new();
        for key in ["id", "title", "themes"] {
            table[key] = value("trial");
        }
        table["rating"] = value(0);
        table["goal"] = value(goal.name());
        table["to_play"] = value(colour_word(turn.colour(proof.learner())));
        table["target"] = value(point_list(named));
        if proof.fate != goal.role().best() {
            table["outcome"] = value(proof.fate.to_string());
        }
        table["size"] = value(i64::from(size.width()));
        set_board(&mut table, &turn.symmetry.board(&proof.start.board, turn.as_black));
        table["answer"] = value(turn.symmetry.point(size, proof.key).to_string());
        Some(Self { candidate: proof.start, identity, rating: Rating(0), theme: None, table })
    }

    /// The main theme is first.
    pub(super) fn describe(&mut self, themes: &[Theme], rating: Rating) {
        self.table["id"] = value(format!("{}-{:08x}", themes[0], self.identity.fingerprint.0));
        self.table["title"] =
            value(Words::english().theme_title(themes[0].into(), self.candidate.goal));
        self.table["themes"] = value(themes.iter().map(Theme::to_string).collect::<Array>());
        self.table["rating"] = value(i64::from(rating.0));
        (self.rating, self.theme) = (rating, Some(themes[0]));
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

//! Finds the mistake that keeps coming back.

use super::History;
use crate::content::Library;
use crate::tutor::MistakeKind;

/// A mistake recurs when it is in this many of the latest attempts.
const TIMES: usize = 3;
const LATEST: usize = 15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Trouble {
    pub kind: MistakeKind,
    /// The theme that treats it.
    pub theme: String,
    pub times: usize,
}

/// The commonest first.
pub(super) fn recurring(history: &History, library: &Library) -> Vec<Trouble> {
    let mut troubles: Vec<Trouble> = Vec::new();
    for attempt in
        history.attempts.iter().rev().take(LATEST).filter(|attempt| !attempt.mistakes.is_empty())
    {
        let puzzle = attempt.puzzle.as_ref().and_then(|id| library.puzzle(id));
        let mut kinds = attempt.mistakes.clone();
        kinds.sort();
        kinds.dedup();
        for kind in kinds {
            let Some(theme) =
                kind.theme().or(puzzle.and_then(|puzzle| Some(puzzle.themes.first()?.as_str())))
            else {
                continue;
            };
            // Mistakes with no name are alike only if their puzzles are.
            let is_same = |known: &&mut Trouble| {
                known.kind == kind && (kind != MistakeKind::Other || known.theme == theme)
            };
            match troubles.iter_mut().find(is_same) {
                Some(known) => known.times += 1,
                None => troubles.push(Trouble { kind, theme: theme.to_owned(), times: 1 }),
            }
        }
    }
    troubles.retain(|trouble| trouble.times >= TIMES);
    troubles.sort_by_key(|trouble| std::cmp::Reverse(trouble.times));
    troubles
}

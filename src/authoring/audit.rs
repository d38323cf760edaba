//! Reads a fight again, deeper and wider than the tutor does, to see whether any verdict moves.

use crate::rules::Move;
use crate::solver::{Basis, Care, Fate, Limits, Position, Solver};

/// A verdict of the tutor's that does not stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dispute {
    /// The moves that lead to it.
    pub moves: Vec<Move>,
    pub told: Fate,
    /// `None` if it is only in doubt.
    pub found: Option<Fate>,
}

/// The first moves that are read again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// Those near the fight, and any other whose verdict the tutor could not test to the end.
    Likely,
    #[cfg(test)]
    Every,
}

/// The first dispute at the start, after a first move, or along one of the `lines`.
pub(crate) fn dispute(
    tutor: &mut Solver,
    start: &Position,
    lines: &[Vec<Move>],
    scope: Scope,
    limits: &Limits,
) -> Option<Dispute> {
    let limits = Limits { care: Care::Thorough, ..limits.clone() };
    let mut judge = Solver::new(&start.board, *tutor.problem(), limits);
    let (nearby, mut firsts) = (tutor.nearby(&start.board), tutor.moves(start));
    firsts.retain(|&action| {
        let is_shaky =
            |next: Position| tutor.finding(&next).is_ok_and(|told| told.basis >= Basis::Unrefuted);
        scope != Scope::Likely
            || action.point().is_none_or(|point| nearby.contains(point))
            || start.after(action).is_some_and(is_shaky)
    });
    let firsts = firsts.into_iter().rev().map(|action| vec![action]);
    let along =
        lines.iter().flat_map(|line| (0..=line.len()).map(|length| line[..length].to_vec()));
    let mut paths = along.chain(firsts);
    paths.find_map(|moves| {
        let position = moves.iter().try_fold(*start, |at, &action| at.after(action))?;
        let told = tutor.finding(&position).ok()?;
        // On an open board a proof assumes nothing. Inside a wall, it still assumes the wall.
        let is_beyond_doubt = told.basis == Basis::Proof && told.fate == Fate::Dead;
        if is_beyond_doubt && !tutor.is_walled(&position) {
            return None;
        }
        let found = judge.verdict(&position).ok().flatten();
        let found = found.filter(|&fate| fate != told.fate || told.basis != Basis::Doubtful);
        (found != Some(told.fate)).then_some(Dispute { moves, told: told.fate, found })
    })
}

//! The puzzles that a new one must differ from.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::candidate::Candidate;
use super::fingerprint::Fingerprint;
use super::outline::Outline;
use super::seeds::Seeds;
use crate::content::{Puzzle, parse_points};
use crate::rules::PointSet;
use crate::solver::{Breadth, Limits, Solver};

#[derive(Clone, Debug)]
pub(super) struct Identity {
    pub fingerprint: Fingerprint,
    pub outline: Outline,
}

impl Identity {
    pub(super) fn of(candidate: &Candidate, solutions: PointSet) -> Option<Self> {
        let solver = candidate.solver()?;
        let fingerprint = Fingerprint::of(candidate, &solver, solutions)?;
        Some(Self { fingerprint, outline: Outline::of(candidate, &solver) })
    }

    pub(super) fn of_puzzle(puzzle: &Puzzle) -> Option<Self> {
        let (candidate, problem, position) =
            (Candidate::of(puzzle)?, puzzle.problem?, puzzle.position);
        let stated = puzzle.step.answer.as_deref().and_then(|answer| parse_points(answer).ok());
        let solved = || {
            let mut solver = Solver::new(&position.board, problem, Limits::default());
            let correct = solver.solution(&position, Breadth::EveryMove).correct;
            correct.iter().filter_map(|action| action.point()).collect()
        };
        Self::of(&candidate, stated.unwrap_or_else(solved))
    }
}

#[derive(Clone, Default)]
pub(super) struct Known {
    fingerprints: FxHashSet<Fingerprint>,
    outlines: FxHashSet<u64>,
}

impl Known {
    /// A withdrawn puzzle's shape is free to be used again, though not its very fight.
    pub(super) fn of(puzzles: &[Puzzle], seeds: &Seeds) -> Self {
        let identify = |puzzle: &Puzzle| Some((Identity::of_puzzle(puzzle)?, puzzle.is_withdrawn));
        let mut known = Self::default();
        for (identity, is_withdrawn) in puzzles.par_iter().filter_map(identify).collect::<Vec<_>>()
        {
            known.fingerprints.insert(identity.fingerprint);
            known.outlines.extend(identity.outline.0.into_iter().filter(|_| !is_withdrawn));
        }
        // A puzzle that has been redrawn keeps the id of its first fight, and a new one must not take it.
        let named =
            |puzzle: &Puzzle| u32::from_str_radix(puzzle.id.as_str().rsplit_once('-')?.1, 16).ok();
        known.fingerprints.extend(puzzles.iter().filter_map(named).map(Fingerprint));
        let outline = |seed: &Candidate| Some(Outline::of(seed, &seed.solver()?).0);
        known.outlines.extend(seeds.classics().filter_map(outline).flatten());
        known
    }

    pub(super) fn has_fight(&self, fingerprint: Fingerprint) -> bool {
        self.fingerprints.contains(&fingerprint)
    }

    pub(super) fn has_twin(&self, outline: &Outline) -> bool {
        outline.0.iter().any(|hash| self.outlines.contains(hash))
    }

    /// Adds it, unless it is like one that is known.
    pub(super) fn admit(&mut self, identity: &Identity) -> bool {
        let is_new = !self.has_fight(identity.fingerprint) && !self.has_twin(&identity.outline);
        if is_new {
            self.fingerprints.insert(identity.fingerprint);
            self.outlines.extend(&identity.outline.0);
        }
        is_new
    }
}

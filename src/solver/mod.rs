//! Proves what becomes of a target under best play. Past a limit it says `Unknown`, never a guess.

mod chase;
mod enclosure;
mod goal;
mod life;
mod limits;
mod position;
#[cfg(test)]
mod tests;

pub(crate) use enclosure::Enclosure;
pub(crate) use goal::{Fate, Finding, Goal, Role};
pub(crate) use limits::{Limits, Unknown};
pub(crate) use position::Position;

use crate::rules::{Board, Colour, Move, PointSet};
use chase::Chase;
use life::{Claim, Life};
use limits::Budget;

const BRIEF_POSITIONS: u64 = 5_000;
/// The allowance for finding, among the moves that kill, one that leaves no ko.
const CLEAN_POSITIONS: u64 = 50_000;

/// A goal and the stones that it concerns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub goal: Goal,
    pub defender: Colour,
    pub target: PointSet,
    /// For `kill` and `live`: the points to read, in place of those found from the board.
    pub region: Option<PointSet>,
}

impl Problem {
    pub(crate) fn role(&self, colour: Colour) -> Role {
        if colour == self.defender { Role::Defender } else { Role::Attacker }
    }
}

enum Engine {
    Chase(Box<Chase>),
    /// No `Life` if the region is too large to hold.
    Life(Enclosure, Option<Box<Life>>),
}

/// Answers questions on one problem, for any position that play leads to, and remembers its work.
pub(crate) struct Solver {
    problem: Problem,
    engine: Engine,
    limits: Limits,
}

impl Solver {
    pub(crate) fn new(board: &Board, problem: Problem, limits: Limits) -> Self {
        let Problem { goal, defender, target, region } = problem;
        let engine = if goal.is_life_and_death() {
            let enclosure = Enclosure::find(board, defender, target, region);
            Engine::Life(enclosure, Life::new(board.size(), defender, &enclosure).map(Box::new))
        } else {
            Engine::Chase(Box::new(Chase::new(board, defender, target)))
        };
        Self { problem, engine, limits }
    }

    pub(crate) const fn problem(&self) -> &Problem {
        &self.problem
    }

    pub(crate) const fn enclosure(&self) -> Option<&Enclosure> {
        match &self.engine {
            Engine::Chase(_) => None,
            Engine::Life(enclosure, _) => Some(enclosure),
        }
    }

    pub(crate) fn fate(&mut self, position: &Position) -> Result<Fate, Unknown> {
        Ok(self.finding(position)?.fate)
    }

    pub(crate) fn finding(&mut self, position: &Position) -> Result<Finding, Unknown> {
        let budget = &mut Budget::new(&self.limits);
        match &mut self.engine {
            Engine::Chase(chase) => match chase.solve(position, budget)? {
                Some((finding, _)) => Ok(finding),
                None => self.seki(position),
            },
            Engine::Life(_, life) => {
                let life = life.as_mut().ok_or(Unknown)?;
                for (claim, fate) in [
                    (Claim::Dies, Fate::Dead),
                    (Claim::DiesByKo, Fate::Ko),
                    (Claim::TwoEyes, Fate::Alive),
                ] {
                    if let Some(length) = life.prove(position, claim, budget)? {
                        return Ok(Finding { fate, length });
                    }
                }
                Ok(Finding { fate: Fate::Seki, length: 0 })
            }
        }
    }

    /// A chase that neither side wins may be a seki, which only a sealed region can prove.
    fn seki(&self, position: &Position) -> Result<Finding, Unknown> {
        let mut sealed = Self::new(
            &position.board,
            Problem { goal: Goal::Kill, ..self.problem },
            self.limits.clone(),
        );
        sealed.enclosure().filter(|enclosure| enclosure.frame.is_empty()).ok_or(Unknown)?;
        sealed
            .briefly(|sealed| sealed.finding(position))
            .ok()
            .filter(|finding| finding.fate == Fate::Seki)
            .ok_or(Unknown)
    }

    /// Whether `role` gets `fate` or better. Often much less work than the exact fate.
    pub(crate) fn secures(
        &mut self,
        position: &Position,
        role: Role,
        fate: Fate,
    ) -> Result<bool, Unknown> {
        match (&mut self.engine, Claim::securing(role, fate)) {
            (_, None) => Ok(true),
            (Engine::Life(_, Some(life)), Some(claim)) => {
                let proved = life.prove(position, claim, &mut Budget::new(&self.limits))?.is_some();
                Ok(proved == (claim.terms().0 == role))
            }
            _ => Ok(!role.prefers(fate, self.fate(position)?)),
        }
    }

    /// A move that keeps the best fate for the side to move. `None` if every move gets its worst.
    pub(crate) fn best_move(&mut self, position: &Position) -> Result<Option<Move>, Unknown> {
        let (fate, role) = (self.fate(position)?, self.problem.role(position.to_play));
        let Some(claim) = Claim::securing(role, fate) else {
            return Ok(None);
        };
        let budget = &mut Budget::new(&self.limits);
        let from_proof = match &mut self.engine {
            Engine::Chase(chase) => chase.solve(position, budget)?.and_then(|(_, first)| first),
            Engine::Life(_, life) => life.as_mut().and_then(|life| {
                let brief = Limits { positions: CLEAN_POSITIONS, ..self.limits.clone() };
                let is_clean = fate == Fate::Dead
                    && life
                        .prove(position, Claim::DiesCleanly, &mut Budget::new(&brief))
                        .is_ok_and(|proof| proof.is_some());
                life.known_win(position, if is_clean { Claim::DiesCleanly } else { claim }, budget)
            }),
        };
        for action in from_proof.into_iter().chain(self.moves(position)) {
            if let Some(next) = position.after(action)
                && self.secures(&next, role, fate)?
            {
                return Ok(Some(action));
            }
        }
        Ok(None)
    }

    /// Asks a side question, whose answer is not worth a long search.
    pub(crate) fn briefly<T>(&mut self, ask: impl FnOnce(&mut Self) -> T) -> T {
        self.within(BRIEF_POSITIONS, ask)
    }

    pub(crate) fn within<T>(&mut self, positions: u64, ask: impl FnOnce(&mut Self) -> T) -> T {
        let full = self.limits.positions;
        self.limits.positions = full.min(positions);
        let answer = ask(self);
        self.limits.positions = full;
        answer
    }

    /// For `capture` and `save`: the number of liberties with which the target has escaped.
    pub(crate) const fn escape_liberties(&self) -> Option<usize> {
        match &self.engine {
            Engine::Chase(chase) => Some(chase.escape_liberties()),
            Engine::Life(..) => None,
        }
    }

    /// For `kill` and `live`: the points that the attacker cannot fill from the wall or make false.
    pub(crate) fn eye_space(&self, position: &Position) -> Option<PointSet> {
        match &self.engine {
            Engine::Chase(_) => None,
            Engine::Life(_, life) => life.as_ref()?.eye_space(position),
        }
    }

    /// The empty points at the heart of the fight. On an open board, others can matter too.
    pub(crate) fn nearby(&self, board: &Board) -> PointSet {
        match &self.engine {
            Engine::Chase(chase) => chase.nearby(board),
            Engine::Life(enclosure, _) => enclosure.region & board.empty_points(),
        }
    }

    /// Every legal move that the solver tells apart from a pass, then the pass.
    pub(crate) fn moves(&self, position: &Position) -> Vec<Move> {
        let empty = position.board.empty_points();
        let points = self.enclosure().map_or(empty, |enclosure| enclosure.region & empty);
        let placements =
            points.iter().map(Move::Place).filter(|&action| position.after(action).is_some());
        placements.chain([Move::Pass]).collect()
    }
}

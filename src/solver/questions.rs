//! The questions that can be asked of one problem.

use rustc_hash::FxHashMap;

use super::claim::{Claim, Inquiry, Reading};
use super::engine::Ground;
use super::limits::Budget;
use super::sites::{Site, Sites};
use super::{Basis, Care, Enclosure, Fate, Finding, Goal, Limits, Margin, Position, Role, Unknown};
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Move, PointSet};

const BRIEF_POSITIONS: u64 = 5_000;
/// The most outside liberties of a group in the wall that one move is likely to threaten.
const THIN_WALL: usize = 3;
const MOST_REMEMBERED: usize = 20_000;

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

/// Answers questions on one problem, for any position that play leads to, and remembers its work.
pub(crate) struct Solver {
    problem: Problem,
    pub(super) sites: Sites,
    readings: FxHashMap<Position, Reading>,
    pub(super) limits: Limits,
}

impl Solver {
    pub(crate) fn new(board: &Board, problem: Problem, limits: Limits) -> Self {
        let sites = Sites::new(board, problem, limits.care);
        Self { problem, sites, readings: FxHashMap::default(), limits }
    }

    pub(crate) const fn problem(&self) -> &Problem {
        &self.problem
    }

    /// For `kill` and `live`: the narrowest enclosure on the first board.
    pub(crate) const fn enclosure(&self) -> Option<&Enclosure> {
        self.sites.first.as_ref()
    }

    pub(crate) fn fate(&mut self, position: &Position) -> Result<Fate, Unknown> {
        Ok(self.finding(position)?.fate)
    }

    pub(crate) fn finding(&mut self, position: &Position) -> Result<Finding, Unknown> {
        Ok(self.reading(position)?.finding)
    }

    /// As `fate`, but `None` where the deeper reading leaves it in doubt.
    pub(crate) fn verdict(&mut self, position: &Position) -> Result<Option<Fate>, Unknown> {
        let finding = self.finding(position)?;
        Ok((finding.basis != Basis::Doubtful).then_some(finding.fate))
    }

    /// Whether this position has been read, and left with no verdict.
    pub(crate) fn is_in_doubt(&self, position: &Position) -> bool {
        self.readings.get(position).is_some_and(|known| known.finding.basis == Basis::Doubtful)
    }

    pub(super) fn reading(&mut self, position: &Position) -> Result<Reading, Unknown> {
        let limits = self.limits.clone();
        self.reading_within(position, &mut Budget::new(&limits))
    }

    pub(super) fn reading_within(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Reading, Unknown> {
        if let Some(&reading) = self.readings.get(position) {
            return Ok(reading);
        }
        let reading = match self.limits.care {
            Care::Hasty => {
                let (ground, margin) = (self.sites.narrowest(&position.board), self.first_margin());
                Inquiry::new(self.sites.engine(ground), position, margin, budget).reading()?
            }
            Care::Brief => self.sites.read(position, budget)?,
            Care::Usual | Care::Thorough => {
                let first = self.sites.read(position, budget)?;
                self.second_look(position, first, budget)?
            }
        };
        self.remember(position, reading);
        Ok(reading)
    }

    pub(super) fn remember(&mut self, position: &Position, reading: Reading) {
        // What `hastily` finds must not pass for a verdict later.
        if self.limits.care != self.sites.care {
            return;
        }
        if self.readings.len() >= MOST_REMEMBERED {
            self.readings.clear();
        }
        self.readings.insert(*position, reading);
    }

    /// For a reading that is not deepened. By the narrow margin, most groups are apart from the start.
    const fn first_margin(&self) -> Margin {
        if self.problem.goal.is_link() { Margin::Fair } else { Margin::Narrow }
    }

    /// The ground of a position in which nothing is assumed, so that one claim can be asked alone.
    pub(super) fn closed(&mut self, position: &Position) -> Option<Ground> {
        match self.sites.site(&position.board) {
            Site::Closed(ground) => Some(ground),
            _ if self.limits.care == Care::Hasty => Some(self.sites.narrowest(&position.board)),
            Site::Framed | Site::Open(_) => None,
        }
    }

    /// Whether `role` gets `fate` or better. Often much less work than the exact fate.
    pub(crate) fn secures(
        &mut self,
        position: &Position,
        role: Role,
        fate: Fate,
    ) -> Result<bool, Unknown> {
        if fate == role.other().best() {
            return Ok(true);
        }
        let Some(ground) = self.closed(position).filter(|_| !self.readings.contains_key(position))
        else {
            return Ok(!role.prefers(fate, self.fate(position)?));
        };
        let (budget, margin) = (&mut Budget::new(&self.limits), self.first_margin());
        let mut inquiry = Inquiry::new(self.sites.engine(ground), position, margin, budget);
        Ok(!inquiry.betters(role.other(), fate)?)
    }

    /// Whether the position is read inside a wall, rather than on the whole board.
    pub(crate) fn is_walled(&mut self, position: &Position) -> bool {
        !matches!(self.sites.site(&position.board), Site::Open(_))
    }

    /// Whether an open fight is over by this margin, with no reading: the stones are out, or apart.
    pub(crate) fn is_plain(&mut self, position: &Position, margin: Margin) -> bool {
        let Site::Open(ground) = self.sites.site(&position.board) else { return false };
        self.sites.engine(ground).ending(position, Claim::Lives.terms(margin)).is_some()
    }

    /// Asks a side question, whose answer is not worth a long search.
    pub(crate) fn briefly<T>(&mut self, ask: impl FnOnce(&mut Self) -> T) -> T {
        self.within(BRIEF_POSITIONS, ask)
    }

    /// The same, with nothing that it assumes put to the test. It is for choosing a move, never for a verdict.
    pub(crate) fn hastily<T>(&mut self, ask: impl FnOnce(&mut Self) -> T) -> T {
        let care = std::mem::replace(&mut self.limits.care, Care::Hasty);
        let answer = self.briefly(ask);
        self.limits.care = care;
        answer
    }

    /// A solver for a side question on another board or target, with the same short search.
    pub(crate) fn aside(&self, board: &Board, problem: Problem) -> Self {
        let positions = BRIEF_POSITIONS.min(self.limits.positions);
        Self::new(
            board,
            problem,
            Limits { positions, care: self.limits.care.min(Care::Brief), ..self.limits.clone() },
        )
    }

    /// Bounds each question from now on, and returns the bound that it had.
    pub(crate) const fn set_positions(&mut self, positions: u64) -> u64 {
        std::mem::replace(&mut self.limits.positions, positions)
    }

    pub(crate) fn within<T>(&mut self, positions: u64, ask: impl FnOnce(&mut Self) -> T) -> T {
        let full = self.limits.positions;
        self.limits.positions = full.min(positions);
        let answer = ask(self);
        self.limits.positions = full;
        answer
    }

    /// For `kill` and `live`: the points that the attacker cannot fill from the wall or make false.
    pub(crate) fn eye_space(&self, position: &Position) -> Option<PointSet> {
        super::engine::eye_space(self.sites.ground_of(&position.board, self.enclosure()?), position)
    }

    /// The empty points at the heart of the fight. Others can matter too.
    pub(crate) fn nearby(&self, board: &Board) -> PointSet {
        let (size, empty) = (board.size(), board.empty_points());
        if let Some(enclosure) = self.enclosure() {
            return enclosure.region & empty;
        }
        let groups = board.groups_at(self.problem.target);
        let around = size.beside(groups | board.liberties_of(groups));
        let besiegers = size.flood(around, board.stones(self.problem.defender.opponent()));
        let weak = |colour: Colour, seeds: PointSet, most: usize| -> PointSet {
            let groups = size.parts_meeting(board.stones(colour), seeds);
            groups.map(|group| board.liberties_of(group)).filter(|all| all.len() <= most).collect()
        };
        let most = board.liberties_of(groups).len().max(3);
        (around & empty)
            | weak(self.problem.defender.opponent(), around, most)
            | weak(self.problem.defender, size.beside(besiegers) | around, 2)
    }

    /// The legal moves, then the pass. For `kill` and `live`, only those in and around the region.
    pub(crate) fn moves(&mut self, position: &Position) -> Vec<Move> {
        let mut points = position.board.empty_points();
        if self.enclosure().is_some() {
            points &= self.sites.ground(&position.board, 2).region;
        }
        let placements =
            points.iter().map(Move::Place).filter(|&action| position.after(action).is_some());
        placements.chain([Move::Pass]).collect()
    }

    /// For `live`: the points from which the defender could attack a thin part of the wall.
    pub(crate) fn by_thin_wall(&self, position: &Position) -> PointSet {
        let (board, size) = (&position.board, position.board.size());
        let Some(enclosure) =
            self.enclosure().filter(|_| position.to_play == self.problem.defender)
        else {
            return PointSet::EMPTY;
        };
        let attackers = board.stones(self.problem.defender.opponent());
        let wall = size.parts_meeting(attackers, size.beside(enclosure.region));
        let liberties = wall.map(|group| board.liberties_of(group) - enclosure.region);
        let thin: PointSet = liberties.filter(|outside| outside.len() <= THIN_WALL).collect();
        (thin | size.beside(thin)) & board.empty_points()
    }
}

//! Capture and escape on an open board.
//!
//! Each side in turn tries to prove its win, with more and more quiet moves allowed. The prover
//! picks from likely moves; the other side gets every move that the proof's zone leaves relevant.

mod candidates;
mod zone;

use rustc_hash::FxHashMap;

use super::limits::Budget;
use super::position::{KO_THREATS, Threats};
use super::{Fate, Finding, Position, Role, Unknown};
use crate::analysis::pass_alive;
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Move, Point, PointSet};

/// Stones with this many liberties have escaped, unless they began with as many.
const ESCAPE_LIBERTIES: usize = 4;
/// One liberty fewer is an escape too, once no capture has been found with this many quiet moves.
/// Otherwise a plain extension on a small board would turn into a fight over the whole of it.
const QUIET_MOVES_TO_CATCH: u8 = 3;
const LATE_POSITIONS: u64 = 10_000;
const MOST_QUIET_MOVES: u8 = 10;
/// Enough for a ladder that crosses the board and turns.
const LONGEST_LINE: usize = 240;
/// Just under what a hash map of 2^18 slots holds: about 50 MB.
const TABLE_CAPACITY: usize = 225_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Question {
    position: Position,
    prover: Role,
    /// The prover's own if positive.
    threats: Threats,
    /// The liberties with which the target has escaped.
    enough: usize,
}

#[derive(Clone, Copy)]
struct Proof {
    zone: PointSet,
    length: u8,
    /// The prover's move, when it is the prover's turn.
    first: Move,
}

/// A fate, and the move of its proof if the side to move has one.
type Found = (Finding, Option<Move>);

impl Proof {
    fn found(self, fate: Fate, is_movers: bool) -> Found {
        (Finding { fate, length: self.length }, is_movers.then_some(self.first))
    }
}

#[derive(Clone, Copy)]
enum Entry {
    Proved(Proof),
    NotWithin(u8),
}

pub(super) struct Chase {
    defender: Colour,
    target: PointSet,
    escape: usize,
    narrow_escape: usize,
    table: FxHashMap<Question, Entry>,
    /// The latest whole answers. Each holds for any board that is the same inside its zone.
    recent: Vec<(Question, Proof)>,
    line: Vec<Position>,
}

impl Chase {
    pub(super) fn new(board: &Board, defender: Colour, target: PointSet) -> Self {
        let fewest = target.iter().map(|stone| board.liberties(stone).len()).min().unwrap_or(0);
        let [escape, narrow_escape] =
            [ESCAPE_LIBERTIES, ESCAPE_LIBERTIES - 1].map(|least| least.max(fewest + 1));
        Self {
            defender,
            target,
            escape,
            narrow_escape,
            table: FxHashMap::default(),
            recent: Vec::new(),
            line: Vec::new(),
        }
    }

    pub(super) const fn escape_liberties(&self) -> usize {
        self.escape
    }

    pub(super) fn solve(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Found, Unknown> {
        for quiet in 0..=MOST_QUIET_MOVES {
            if let Some(found) = self.settle(position, self.escape, quiet, budget)? {
                return Ok(found);
            }
            if quiet >= QUIET_MOVES_TO_CATCH
                && let Some(narrow) = self.settle(position, self.narrow_escape, quiet, budget)?
            {
                return Ok(self.late_capture(position, quiet, budget).unwrap_or(narrow));
            }
        }
        Err(Unknown)
    }

    /// The fate, if it can be proved with this many quiet moves and `enough` liberties for an escape.
    fn settle(
        &mut self,
        position: &Position,
        enough: usize,
        quiet: u8,
        budget: &mut Budget,
    ) -> Result<Option<Found>, Unknown> {
        let (mover, escape) = (self.role(position), self.escape);
        let mut ask = |prover: Role, threats: Threats| {
            let enough = if prover == Role::Attacker { escape } else { enough };
            self.answer(Question { position: *position, prover, threats, enough }, quiet, budget)
        };
        for prover in [mover.other(), mover] {
            if let Some(proof) = ask(prover, -KO_THREATS)? {
                return Ok(Some(proof.found(prover.best(), prover == mover)));
            }
        }
        Ok(match ask(mover, KO_THREATS)? {
            Some(proof) if ask(mover.other(), KO_THREATS)?.is_some() => {
                Some(proof.found(Fate::Ko, true))
            }
            _ => None,
        })
    }

    /// A last, bounded look for a deeper capture, before a narrow escape is believed.
    fn late_capture(
        &mut self,
        position: &Position,
        tried: u8,
        budget: &mut Budget,
    ) -> Option<Found> {
        let question = Question {
            position: *position,
            prover: Role::Attacker,
            threats: -KO_THREATS,
            enough: self.escape,
        };
        let mut budget = budget.part(LATE_POSITIONS);
        let mut proofs = (tried + 1..=MOST_QUIET_MOVES)
            .map_while(|quiet| self.answer(question, quiet, &mut budget).ok());
        let proof = proofs.find_map(|proof| proof)?;
        Some(proof.found(Fate::Dead, self.role(position) == Role::Attacker))
    }

    /// The empty points around the fight, nearest first.
    pub(super) fn nearby(&self, board: &Board) -> [PointSet; 4] {
        candidates::rings(board, self.defender, self.groups(board).collect(), 2)
    }

    fn recall(&self, question: &Question) -> Option<Proof> {
        let applies = |(known, proof): &&(Question, Proof)| {
            let (old, new) = (&known.position, &question.position);
            let same = |colour: Colour| {
                old.board.stones(colour) & proof.zone == new.board.stones(colour) & proof.zone
            };
            Question { position: Position { board: new.board, ..*old }, ..*known } == *question
                && Colour::BOTH.into_iter().all(same)
        };
        self.recent.iter().find(applies).map(|&(_, proof)| proof)
    }

    fn answer(
        &mut self,
        question: Question,
        quiet: u8,
        budget: &mut Budget,
    ) -> Result<Option<Proof>, Unknown> {
        if let Some(proof) = self.recall(&question) {
            return Ok(Some(proof));
        }
        self.line.clear();
        let proof = self.prove(question, quiet, budget)?;
        if let Some(proof) = proof {
            self.recent.truncate(255);
            self.recent.insert(0, (question, proof));
        }
        Ok(proof)
    }

    fn role(&self, position: &Position) -> Role {
        if position.to_play == self.defender { Role::Defender } else { Role::Attacker }
    }

    fn groups(&self, board: &Board) -> impl Iterator<Item = PointSet> + use<> {
        board.size().parts_meeting(board.stones(self.defender), self.target)
    }

    /// The side that has won already, and the points that show it.
    fn winner(&self, board: &Board, enough: usize) -> Option<(Role, PointSet)> {
        let taken = self.target - board.stones(self.defender);
        if !taken.is_empty() {
            return Some((Role::Attacker, taken));
        }
        let mut zone = PointSet::EMPTY;
        for group in self.groups(board) {
            let liberties = board.liberties_of(group);
            zone |= if liberties.len() >= enough {
                group | zone::some_liberties(board, group, zone, enough)
            } else {
                self.two_eyes(board, group, liberties)?
            };
        }
        Some((Role::Defender, zone))
    }

    fn two_eyes(&self, board: &Board, group: PointSet, liberties: PointSet) -> Option<PointSet> {
        let size = board.size();
        let open = board.empty_points() - size.beside(board.stones(self.defender));
        if (liberties - size.beside(open)).len() < 2 {
            return None;
        }
        let alive = pass_alive(board, self.defender);
        alive.stones.meets(group).then(|| alive.stones | alive.eyes)
    }

    fn prove(
        &mut self,
        question: Question,
        quiet: u8,
        budget: &mut Budget,
    ) -> Result<Option<Proof>, Unknown> {
        let position = question.position;
        if let Some((winner, zone)) = self.winner(&position.board, question.enough) {
            return Ok((winner == question.prover).then_some(Proof {
                zone,
                length: 0,
                first: Move::Pass,
            }));
        }
        match self.table.get(&question) {
            Some(&Entry::Proved(proof)) => return Ok(Some(proof)),
            Some(&Entry::NotWithin(tried)) if tried >= quiet => return Ok(None),
            _ if self.line.len() >= LONGEST_LINE || self.line.contains(&position) => {
                return Ok(None);
            }
            _ => budget.spend()?,
        }
        self.line.push(position);
        let proof = if self.role(&position) == question.prover {
            self.find_a_win(question, quiet, budget)?
        } else {
            self.answer_every_move(question, quiet, budget)?
        };
        self.line.pop();
        let proof = proof.map(|proof| match question.prover {
            // The capture holds only while the target has no more liberties than it has here.
            Role::Attacker => Proof {
                zone: proof.zone
                    | zone::with_border(&position.board, self.groups(&position.board).collect()),
                ..proof
            },
            Role::Defender => proof,
        });
        let proof = proof.map(|proof| self.secured(question, proof));
        if self.table.len() >= TABLE_CAPACITY {
            self.table.clear();
        }
        self.table.insert(question, proof.map_or(Entry::NotWithin(quiet), Entry::Proved));
        Ok(proof)
    }

    fn secured(&self, question: Question, proof: Proof) -> Proof {
        let position = question.position;
        if self.role(&position) == question.prover {
            return proof;
        }
        Proof {
            zone: zone::secured(&position.board, position.to_play.opponent(), proof.zone),
            ..proof
        }
    }

    /// The question after a stone is placed, if that is legal or a threat pays for it.
    fn after(&self, question: Question, point: Point) -> Option<Question> {
        let mut threats = question.threats;
        if question.position.ko == Some(point) {
            let spender = if self.role(&question.position) == question.prover { 1 } else { -1 };
            threats = (threats.signum() == spender).then_some(threats - spender)?;
        }
        Some(Question { position: question.position.placed(point)?, threats, ..question })
    }

    /// The target's group with the fewest liberties, and their number.
    fn weakest(&self, board: &Board) -> (PointSet, usize) {
        let groups = self.groups(board).map(|group| (group, board.liberties_of(group).len()));
        groups.min_by_key(|&(_, liberties)| liberties).unwrap_or_default()
    }

    fn find_a_win(
        &mut self,
        question: Question,
        quiet: u8,
        budget: &mut Budget,
    ) -> Result<Option<Proof>, Unknown> {
        let position = question.position;
        for (point, next, cost) in self.likely_moves(question, quiet) {
            if let Some(proof) = self.prove(next, quiet - cost, budget)? {
                let zone = proof.zone | zone::of_move(&position, point, &next.position);
                return Ok(Some(Proof {
                    zone,
                    length: proof.length.saturating_add(1),
                    first: Move::Place(point),
                }));
            }
        }
        if position.ko.is_none() || quiet == 0 {
            return Ok(None);
        }
        let waited =
            self.prove(Question { position: position.passed(), ..question }, quiet - 1, budget)?;
        Ok(waited.map(|proof| Proof {
            length: proof.length.saturating_add(1),
            first: Move::Pass,
            ..proof
        }))
    }

    /// The prover's moves, best first, each with the number of quiet moves that it uses up.
    fn likely_moves(&self, question: Question, quiet: u8) -> Vec<(Point, Question, u8)> {
        let board = &question.position.board;
        let (weakest, liberties) = self.weakest(board);
        let rings = match question.prover {
            Role::Defender if liberties == 1 => [
                candidates::rescues(board, self.defender, weakest),
                PointSet::EMPTY,
                PointSet::EMPTY,
                PointSet::EMPTY,
            ],
            Role::Attacker if liberties > usize::from(quiet) + 2 => return Vec::new(),
            _ => candidates::rings(board, self.defender, self.groups(board).collect(), quiet),
        };
        let mut moves = Vec::new();
        for (ring, points) in rings.into_iter().enumerate() {
            for point in points.iter() {
                let Some(next) = self.after(question, point) else { continue };
                let after = &next.position.board;
                let left = if (self.target - after.occupied()).is_empty() {
                    self.weakest(after).1
                } else {
                    0
                };
                let room = (board.size().neighbours(point) & after.empty_points()).len() as i32;
                let (is_forcing, promise) = match question.prover {
                    Role::Attacker => (left <= 1, room - 8 * left as i32),
                    Role::Defender => {
                        (liberties == 1 || left >= question.enough, room + 8 * left as i32)
                    }
                };
                if is_forcing || quiet > 0 {
                    moves.push((ring as i32 * 4 - promise, (point, next, u8::from(!is_forcing))));
                }
            }
        }
        moves.sort_by_key(|&(rank, _)| rank);
        moves.into_iter().map(|(_, candidate)| candidate).collect()
    }

    fn answer_every_move(
        &mut self,
        question: Question,
        quiet: u8,
        budget: &mut Budget,
    ) -> Result<Option<Proof>, Unknown> {
        let position = question.position;
        let (board, prover) = (&position.board, position.to_play.opponent());
        let counter =
            Question { prover: question.prover.other(), threats: -question.threats, ..question };
        if quiet > 0 && self.find_a_win(counter, 0, budget)?.is_some() {
            return Ok(None);
        }
        let Some(mut whole) =
            self.prove(Question { position: position.passed(), ..question }, quiet, budget)?
        else {
            return Ok(None);
        };
        let urgent = board.liberties_of(self.weakest(board).0);
        let mut untried = zone::disturbers(board, prover, whole.zone);
        while let Some(point) = (untried & urgent).first().or(untried.first()) {
            untried -= point.into();
            let Some(next) = self.after(question, point) else {
                whole.zone |= zone::of_refusal(&position, point);
                continue;
            };
            let Some(proof) = self.prove(next, quiet, budget)? else {
                return Ok(None);
            };
            let change = zone::of_move(&position, point, &next.position);
            if !change.meets(proof.zone) {
                untried &= zone::disturbers(board, prover, proof.zone);
            }
            whole.zone |= proof.zone | change;
            whole.length = whole.length.max(proof.length);
        }
        Ok(Some(Proof { length: whole.length.saturating_add(1), ..whole }))
    }
}

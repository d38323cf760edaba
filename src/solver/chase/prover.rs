//! Proves a capture or an escape.
//!
//! The prover picks from likely moves, and may make only so many that are not forcing. The other
//! side gets every move that the proof's zone leaves relevant.

use rustc_hash::FxHashMap;

use super::{candidates, zone};
use crate::analysis::pass_alive;
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Move, Point, PointSet};
use crate::solver::limits::Budget;
use crate::solver::position::Threats;
use crate::solver::{Position, Role, Unknown};

/// Enough for a ladder that crosses the board and turns.
const LONGEST_LINE: usize = 240;
const PLAINEST_MOVES: usize = 2;
/// Just under what a hash map of 2^18 slots holds: about 50 MB.
const TABLE_CAPACITY: usize = 225_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Question {
    pub position: Position,
    pub prover: Role,
    /// The prover's own if positive.
    pub threats: Threats,
    /// The liberties with which the target has escaped.
    pub enough: usize,
}

impl Question {
    /// The other side's question, about `position`.
    const fn reversed(self, position: Position) -> Self {
        Self { position, prover: self.prover.other(), threats: -self.threats, ..self }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Proof {
    zone: PointSet,
    pub length: u8,
    /// The quiet moves that it needs. No search takes a proof that it could not have found itself,
    /// or a verdict would depend on the questions asked before it.
    quiet: u8,
    /// The prover's move, when it is the prover's turn.
    pub first: Move,
}

#[derive(Clone, Copy)]
enum Entry {
    Proved(Proof),
    /// No proof with this many quiet moves. More ko threats can only help if a ko came up.
    NotWithin {
        quiet: u8,
        met_ko: bool,
    },
}

pub(super) struct Prover {
    defender: Colour,
    target: PointSet,

    table: FxHashMap<Question, Entry>,
    /// The latest whole answers. Each holds for any board that is the same inside its zone.
    recent: Vec<(Question, Proof)>,
    line: Vec<Position>,
    /// Counts the kos that searches have come across.
    pub kos_met: u64,
}

impl Prover {
    pub(super) fn new(defender: Colour, target: PointSet) -> Self {
        Self {
            defender,
            target,
            table: FxHashMap::default(),
            recent: Vec::new(),
            line: Vec::new(),
            kos_met: 0,
        }
    }

    /// The empty points around the fight.
    pub(super) fn nearby(&self, board: &Board) -> PointSet {
        candidates::rings(board, self.defender, self.groups(board).collect(), 2)
            .into_iter()
            .collect()
    }

    fn recall(&self, question: &Question, quiet: u8) -> Option<Proof> {
        let applies = |(known, proof): &&(Question, Proof)| {
            let (old, new) = (&known.position, &question.position);
            let same = |colour: Colour| {
                old.board.stones(colour) & proof.zone == new.board.stones(colour) & proof.zone
            };
            Question { position: Position { board: new.board, ..*old }, ..*known } == *question
                && proof.quiet <= quiet
                && Colour::BOTH.into_iter().all(same)
        };
        self.recent.iter().find(applies).map(|&(_, proof)| proof)
    }

    pub(super) fn answer(
        &mut self,
        question: Question,
        quiet: u8,
        budget: &mut Budget,
    ) -> Result<Option<Proof>, Unknown> {
        if let Some(proof) = self.recall(&question, quiet) {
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

    pub(super) fn role(&self, position: &Position) -> Role {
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
                quiet: 0,
                first: Move::Pass,
            }));
        }
        match self.table.get(&question) {
            Some(&Entry::Proved(proof)) if proof.quiet <= quiet => return Ok(Some(proof)),
            Some(&Entry::NotWithin { quiet: tried, met_ko }) if tried >= quiet => {
                self.kos_met += u64::from(met_ko);
                return Ok(None);
            }
            _ if self.line.len() >= LONGEST_LINE || self.line.contains(&position) => {
                return Ok(None);
            }
            _ => budget.spend()?,
        }
        self.line.push(position);
        let kos_before = self.kos_met;
        self.kos_met += u64::from(position.ko.is_some());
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
        let failure = Entry::NotWithin { quiet, met_ko: self.kos_met > kos_before };
        self.table.insert(question, proof.map_or(failure, Entry::Proved));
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
        let moves = self.likely_moves(question, quiet);
        // Against a threat, only the moves that could disturb it are worth trying.
        let threat = if quiet > 0 && moves.len() > 2 {
            self.find_a_win(question.reversed(position.passed()), 0, budget)?
        } else {
            None
        };
        let useful = threat.map(|threat| {
            zone::disturbers(&position.board, position.to_play.opponent(), threat.zone)
        });
        for (point, next, cost) in moves {
            if useful.is_some_and(|useful| !useful.contains(point)) {
                continue;
            }
            if let Some(proof) = self.prove(next, quiet - cost, budget)? {
                let zone = proof.zone | zone::of_move(&position, point, &next.position);
                return Ok(Some(Proof {
                    zone,
                    length: proof.length.saturating_add(1),
                    quiet: proof.quiet + cost,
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
            quiet: proof.quiet + 1,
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
        if quiet > 0 {
            // Most failures show at once on the plainest moves, and the table keeps the work otherwise.
            let counter = question.reversed(position);
            if self.find_a_win(counter, 0, budget)?.is_some() {
                return Ok(None);
            }
            for (_, next, _) in self.likely_moves(counter, 1).into_iter().take(PLAINEST_MOVES) {
                if self.prove(next.reversed(next.position), quiet, budget)?.is_none() {
                    return Ok(None);
                }
            }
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
            whole.quiet = whole.quiet.max(proof.quiet);
        }
        Ok(Some(Proof { length: whole.length.saturating_add(1), ..whole }))
    }
}

//! What the solver and the tutor make of a candidate, if it is a puzzle at all.

use super::candidate::Candidate;
use crate::rules::{Colour, Game, Move, Played, Point, PointSet};
use crate::solver::{Fate, Goal, Position, Role, Solver};
use crate::tutor::reason::Reason;
use crate::tutor::{Ply, Reader};

/// The positions that a proof may take while fights are being sifted.
const QUICK: u64 = 800;
/// The same for each question in playing out a capture, whose proof is known by then.
const QUICK_LINE: u64 = 150;
const LONGEST_LINE: usize = 17;
const LONGEST_LINE_FOR_EYES: usize = 11;

pub(super) struct Proof {
    pub start: Candidate,
    pub defender: Colour,
    pub fate: Fate,
    /// For life and death: the points inside the wall.
    pub region: Option<PointSet>,
    /// The only right move.
    pub key: Point,
    /// The tutor's main line. It is never empty, and holds no pass.
    pub moves: Vec<Played>,
    pub end: Game,
    pub reader: Reader,
    /// `None` until it is asked for.
    pub told: Option<Vec<Reason>>,
}

/// Whether the learner gets its way. A capture or a connection is quick to prove, and the opposite is
/// slow, so that is taken for granted until the trial.
fn seems_won(solver: &mut Solver, position: &Position) -> bool {
    let goal = solver.problem().goal;
    let prover = if goal.is_link() { Role::Defender } else { Role::Attacker };
    let is_proved = solver.within(QUICK, |solver| solver.secures(position, prover, prover.best()));
    (is_proved == Ok(true)) == (prover == goal.role())
}

impl Proof {
    /// `None` unless it needs a move, and has just one that works.
    pub(super) fn of(start: Candidate, mut solver: Solver) -> Option<Self> {
        let role = start.goal.role();
        let (defender, enclosure) = (solver.problem().defender, solver.enclosure().copied());
        let position = start.position()?;
        let fate = match enclosure {
            Some(found) => {
                (found.group == start.board.stones(defender))
                    .then(|| solver.eye_space(&position))??;
                let fate = solver.fate(&position).ok().filter(|&fate| !role.fails_with(fate))?;
                solver.fate(&position.passed()).ok().filter(|&lost| role.fails_with(lost))?;
                fate
            }
            None => {
                let mut is_won = |position: &Position| seems_won(&mut solver, position);
                let is_fight = match start.goal {
                    Goal::Capture | Goal::Connect => {
                        is_won(&position) && !is_won(&position.passed())
                    }
                    _ => !is_won(&position.passed()) && is_won(&position),
                };
                is_fight.then_some(role.best())?
            }
        };
        let mut key = None;
        for ply in solver.nearby(&start.board).iter().filter_map(|point| Ply::of(position, point)) {
            let is_right = match enclosure {
                Some(_) => solver.secures(&ply.after, role, fate).ok()?,
                None => seems_won(&mut solver, &ply.after),
            };
            if is_right && key.replace(ply.point).is_some() {
                return None;
            }
        }
        let (key, mut reader) = (key?, Reader::new(solver, &start.board));
        let mut end = position.game();
        // A fight for a connection is slow to play out, and its first move tells its theme.
        if start.goal.is_link() {
            end.play(Move::Place(key)).ok()?;
        } else if start.goal == Goal::Capture {
            let usual = reader.solver.set_positions(QUICK_LINE);
            end = reader.played_out(&end).ok()?;
            reader.solver.set_positions(usual);
        } else {
            end = reader.played_out(&end).ok()?;
        }
        let region = enclosure.map(|enclosure| enclosure.region);
        Self {
            start,
            defender,
            fate,
            region,
            key,
            moves: Vec::new(),
            end: position.game(),
            reader,
            told: None,
        }
        .ending_at(end)
    }

    /// With another main line, if that is fit to be one.
    pub(super) fn ending_at(self, end: Game) -> Option<Self> {
        let moves: Vec<Played> = end.moves().collect();
        let longest = if self.region.is_some() { LONGEST_LINE_FOR_EYES } else { LONGEST_LINE };
        let is_clean = moves.first()?.action == Move::Place(self.key)
            && moves.len() <= longest
            && moves.iter().all(|played| played.action != Move::Pass);
        is_clean.then_some(Self { moves, end, ..self })
    }

    pub(super) const fn learner(&self) -> Colour {
        self.start.goal.counterpart(self.defender)
    }

    pub(super) const fn position(&self) -> Position {
        Position::new(self.start.board, self.learner())
    }

    pub(super) fn makes_ko(&self) -> bool {
        Position::of(&self.end).ko.is_some()
    }

    /// Each move of the line, with the positions before and after it.
    pub(super) fn plies(&self) -> Vec<Ply> {
        Ply::all(self.position(), self.moves.iter().map(|played| played.action))
    }

    /// What the tutor says at the end of the line.
    pub(super) fn told(&mut self) -> &[Reason] {
        let start = self.position().game();
        self.told.get_or_insert_with(|| self.reader.closing_words(&start, &self.end))
    }
}

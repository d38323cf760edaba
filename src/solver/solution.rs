//! Every move's fate in a position, whether or not it makes a puzzle.

use super::{Basis, Fate, Position, Solver, Unknown};
use crate::rules::{Move, PointSet};

/// Once one move has run into the limit, hundreds more might. Each then gets only this many positions.
const SHORT_SEARCH: u64 = 50_000;

/// Moves, each with the fate after it.
type Fates = Vec<(Move, Option<Fate>)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breadth {
    /// For an unproved puzzle: its goal is only a guess, and so would any verdict on it be.
    Nothing,
    /// Stop at one correct move.
    First,
    EveryMove,
}

/// What the solver has found in one position. A fate of `None` is unknown: it never guesses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) outcome: Option<Fate>,
    pub(crate) moves: Fates,
    pub(crate) correct: Vec<Move>,
    /// The points that were taken to be the attacker's, to close an open position.
    pub(crate) frame: PointSet,
    is_proved: bool,
}

impl Solution {
    /// The target's fate under best play.
    pub const fn outcome(&self) -> Option<Fate> {
        self.outcome
    }

    /// The moves that reach the outcome. There are none if that is the mover's worst.
    pub fn correct(&self) -> &[Move] {
        &self.correct
    }

    /// The target's fate after a move. For [`Kill`](super::Goal::Kill) and
    /// [`Live`](super::Goal::Live), only the moves in and around the fight are read.
    pub fn fate_after(&self, action: Move) -> Option<Fate> {
        self.moves.iter().find(|(read, _)| *read == action)?.1
    }

    /// Whether the outcome assumes nothing. One that rests on a frame around an open position, or
    /// on stones being out in the open, has only held when it was read wider.
    pub const fn is_proved(&self) -> bool {
        self.is_proved
    }
}

impl Solver {
    pub(crate) fn solution(&mut self, position: &Position, breadth: Breadth) -> Solution {
        let mut outcome =
            if breadth == Breadth::Nothing { None } else { self.verdict(position).ok().flatten() };
        let role = self.problem().role(position.to_play);
        let mut moves = match (outcome, breadth) {
            (None, _) | (_, Breadth::Nothing) => Vec::new(),
            (Some(fate), Breadth::First) => {
                let found = self.first_fates(position, fate);
                outcome = outcome.filter(|_| found.is_ok());
                found.unwrap_or_default()
            }
            (Some(_), Breadth::EveryMove) => self.fates(position, breadth),
        };
        // On an open board, reading from one move further on can find a capture that was out of reach.
        outcome = moves.iter().filter_map(|&(_, fate)| fate).fold(outcome, |best, fate| {
            best.map(|best| if role.prefers(fate, best) { fate } else { best })
        });
        let worst = role.other().best();
        let is_correct = |&(_, fate): &(Move, Option<Fate>)| fate == outcome && fate != Some(worst);
        if breadth == Breadth::First {
            moves = moves.into_iter().find(is_correct).into_iter().collect();
        }
        let correct: Vec<Move> =
            moves.iter().filter(|own| is_correct(own)).map(|&(action, _)| action).collect();
        if let Some(&action) = correct.first() {
            self.learn_from(position, action);
        }
        let frame = self.enclosure().map(|enclosure| enclosure.frame).unwrap_or_default();
        let is_proof =
            |found: super::Finding| Some(found.fate) == outcome && found.basis == Basis::Proof;
        let is_proved = outcome.is_some() && self.finding(position).is_ok_and(is_proof);
        Solution { outcome, moves, correct, frame, is_proved }
    }

    /// A move that reaches `fate`. Where that is no proof, the others too, in case one does better.
    fn first_fates(&mut self, position: &Position, fate: Fate) -> Result<Fates, Unknown> {
        let mut fates = Vec::from_iter(self.right_move(position)?.map(|it| (it, Some(fate))));
        let best = self.problem().role(position.to_play).best();
        if fate != best && self.finding(position)?.basis != Basis::Proof {
            fates.extend(self.fates(position, Breadth::First));
        }
        Ok(fates)
    }

    /// The fate after each move. For `Breadth::First`, none is read after one that cannot be bettered.
    fn fates(&mut self, position: &Position, breadth: Breadth) -> Fates {
        let best = self.problem().role(position.to_play).best();
        let (mut fates, mut allowance) = (Vec::new(), u64::MAX);
        // The pass goes first: on an open board its proof settles most other moves.
        for action in self.moves(position).into_iter().rev() {
            let fate = position.after(action).and_then(|next| {
                let read = self.within(allowance, |solver| solver.verdict(&next));
                read.inspect_err(|_| allowance = SHORT_SEARCH).ok()?
            });
            fates.push((action, fate));
            if breadth == Breadth::First && fate == Some(best) {
                break;
            }
        }
        fates.reverse();
        fates
    }
}

//! Every move's fate in a position, whether or not it makes a puzzle.

use super::claim::Sequel;
use super::{Basis, Fate, Finding, Position, Solver};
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
        let (found, moves) = self.moves_read(position, breadth).unzip();
        let found = found.filter(|found| found.basis != Basis::Doubtful);
        let outcome = found.map(|found| found.fate);
        let worst = self.problem().role(position.to_play).other().best();
        let is_correct = |&(_, fate): &(Move, Option<Fate>)| {
            fate.is_some_and(|it| it != worst) && fate == outcome
        };
        let mut moves = moves.unwrap_or_default();
        if breadth == Breadth::First {
            moves = moves.into_iter().find(is_correct).into_iter().collect();
        }
        let correct =
            moves.iter().filter(|own| is_correct(own)).map(|&(action, _)| action).collect();
        let frame = self.enclosure().map(|enclosure| enclosure.frame).unwrap_or_default();
        let is_proved = found.is_some_and(|found| found.basis == Basis::Proof);
        Solution { outcome, moves, correct, frame, is_proved }
    }

    /// The moves that `breadth` calls for, and the position's finding in the light of them.
    fn moves_read(&mut self, position: &Position, breadth: Breadth) -> Option<(Finding, Fates)> {
        (breadth != Breadth::Nothing).then_some(())?;
        let own = self.reading(position).ok().filter(|own| !own.is_doubtful())?;
        let Finding { fate, basis, .. } = own.finding;
        let mut fates = Vec::new();
        if breadth == Breadth::First {
            fates.extend(self.right_move(position).ok()?.map(|action| (action, Some(fate))));
            // Short of a proof, another move may do better, or none as well.
            let is_best = fate == self.problem().role(position.to_play).best();
            if basis == Basis::Proof || (is_best && !fates.is_empty()) {
                return Some((own.finding, fates));
            }
        }
        let sequels = self.sequels(position, breadth);
        let own = own.in_line_with(&sequels, self.problem().role(position.to_play));
        self.remember(position, own);
        fates.extend(sequels.iter().map(|&(action, after)| {
            (action, after.filter(|after| !after.is_doubtful()).map(|after| after.finding.fate))
        }));
        Some((own.finding, fates))
    }

    /// The reading after each move. For `Breadth::First`, none is read after one that cannot be bettered.
    fn sequels(&mut self, position: &Position, breadth: Breadth) -> Vec<Sequel> {
        let role = self.problem().role(position.to_play);
        let (mut sequels, mut allowance) = (Vec::new(), u64::MAX);
        // The pass goes first: on an open board its proof settles most other moves.
        for action in self.moves(position).into_iter().rev() {
            let after = position.after(action).and_then(|next| {
                let read = self.within(allowance, |solver| solver.reading(&next));
                read.inspect_err(|_| allowance = SHORT_SEARCH).ok()
            });
            sequels.push((action, after));
            if breadth == Breadth::First && after.is_some_and(|after| after.is_sure_win(role)) {
                break;
            }
        }
        sequels.reverse();
        sequels
    }
}

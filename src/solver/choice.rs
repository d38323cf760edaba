//! Chooses among the moves that keep a fate.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::claim::{Claim, Inquiry};
use super::enclosure::ground_held;
use super::engine::Verdict;
use super::limits::Budget;
use super::{Basis, Care, Fate, Finding, Margin, Position, Problem, Role, Solver, Unknown};
use crate::rules::{Move, Point};

/// The allowance for finding, among the moves that kill, one that leaves no ko.
const CLEAN_POSITIONS: u64 = 10_000;
/// The same, where any right move will do.
const QUICK_POSITIONS: u64 = 1_000;
/// The same, in a reading from which no line is shown.
const HASTY_POSITIONS: u64 = 100;
/// The allowance for each move that might end a fight sooner.
const GLANCE_POSITIONS: u64 = 20;
/// So many of the moves that look safest are tried for a clear escape, each with this allowance.
const BEST_FEW: usize = 4;
const CLEAR_POSITIONS: u64 = 1_500;
/// A move that leaves the verdict in doubt is passed over for one that does not. Each takes a whole
/// allowance to read, so the search for a better one ends after this many.
const MOST_DOUBTFUL: usize = 4;

impl Solver {
    /// A move that keeps the best fate for the side to move. `None` if every move gets its worst.
    pub(crate) fn right_move(&mut self, position: &Position) -> Result<Option<Move>, Unknown> {
        let found = self.finding(position)?;
        let clean = self.within(QUICK_POSITIONS, |solver| solver.cleaner_kill(position, found));
        self.first_right_move(position, clean.and_then(|proof| proof.first))
    }

    /// As `right_move`, with more work to find one that is clean and short.
    pub(crate) fn best_move(&mut self, position: &Position) -> Result<Option<Move>, Unknown> {
        let found = self.finding(position)?;
        if found.fate == self.problem().role(position.to_play).other().best() {
            return Ok(None);
        }
        // Stones that are only taken to be out would be just as out after any idle move.
        let is_idle = self.reading(position)?.first.and_then(Move::point).is_none();
        if is_idle
            && self.problem().goal.is_chase()
            && self.limits.care >= Care::Usual
            && found.basis != Basis::Proof
        {
            return self.safest_move(position);
        }
        let clean = self.cleaner_kill(position, found);
        let shortest = self.shorter_move(position, found).filter(|&action| {
            clean.is_none()
                || position.after(action).is_some_and(|next| self.clean_kill(&next).is_some())
        });
        self.first_right_move(position, shortest.into_iter().chain(clean.and_then(|it| it.first)))
    }

    /// For a verdict that is no proof: the right move that leaves the other side the least hope.
    /// Of several, an attacker's leaves the target fewest liberties, and a defender's gains most room.
    pub(crate) fn safest_move(&mut self, position: &Position) -> Result<Option<Move>, Unknown> {
        let (fate, board) = (self.fate(position)?, &position.board);
        let challenger = self.problem().role(position.to_play).other();
        let found = self.reading(position)?.first.and_then(Move::point);
        // A group's fight may have left the region in which it began.
        let near = match self.enclosure() {
            Some(_) => self.sites.narrowest(board).region,
            None => self.nearby(board),
        };
        let points = near | found.into_iter().collect();
        let weigh = |point: Point| {
            let next = position.after(Move::Place(point))?;
            let odds = self.sites.odds(&next, challenger, fate, &mut Budget::new(&self.limits));
            let hunted =
                next.board.groups_at(self.problem().target & next.board.stones(next.to_play));
            let room = ground_held(&next.board, position.to_play).len();
            Some((odds, (Reverse(next.board.liberties_of(hunted).len()), room), Move::Place(point)))
        };
        let mut moves: Vec<_> = points.iter().filter_map(weigh).collect();
        moves.sort_by(|one, other| other.0.total_cmp(&one.0).then(other.1.cmp(&one.1)));
        let ranked = moves.into_iter().map(|(.., action)| action);
        // A proof is worth more than an estimate.
        let clear = ranked.clone().take(BEST_FEW).find(|&action| self.gets_clear(position, action));
        self.first_right_move(position, clear.into_iter().chain(ranked))
    }

    /// Whether this move by the defender is soon shown to get chased stones well out into the open.
    fn gets_clear(&mut self, position: &Position, action: Move) -> bool {
        let Problem { goal, defender, .. } = *self.problem();
        let is_chased = goal.is_chase() && position.to_play == defender;
        position.after(action).filter(|_| is_chased).is_some_and(|next| {
            self.within(CLEAR_POSITIONS, |solver| solver.proof(&next, Claim::Lives, Margin::Clear))
                .is_some()
        })
    }

    /// As `clean_kill`, where the side to move has been `found` to kill, perhaps with a ko left.
    fn cleaner_kill(&mut self, position: &Position, found: Finding) -> Option<Verdict> {
        let can_kill = found.fate == Fate::Dead
            && self.problem().goal.is_life_and_death()
            && self.problem().role(position.to_play) == Role::Attacker;
        can_kill.then(|| self.clean_kill(position)).flatten()
    }

    /// The first move that keeps the fate, beginning with those preferred.
    fn first_right_move(
        &mut self,
        position: &Position,
        preferred: impl IntoIterator<Item = Move>,
    ) -> Result<Option<Move>, Unknown> {
        let (reading, role) = (self.reading(position)?, self.problem().role(position.to_play));
        let fate = reading.finding.fate;
        if fate == role.other().best() {
            return Ok(None);
        }
        let (mut doubtful, mut unread) = (Vec::new(), Ok(None));
        let most = if reading.finding.basis == Basis::Doubtful { 1 } else { MOST_DOUBTFUL };
        let mut moves: VecDeque<Move> = preferred.into_iter().chain(reading.first).collect();
        let mut others = Some(self.moves(position));
        loop {
            if let Some(others) = others.take_if(|_| moves.is_empty()) {
                moves = self.likeliest_first(position, others, fate).into();
            }
            let Some(action) = moves.pop_front() else { break };
            let Some(next) = position.after(action).filter(|_| !doubtful.contains(&action)) else {
                continue;
            };
            match self.secures(&next, role, fate) {
                Ok(true) if self.is_in_doubt(&next) => doubtful.push(action),
                Ok(true) => return Ok(Some(action)),
                Ok(false) => {}
                Err(_) if unread.is_err() => break,
                Err(unknown) => unread = Err(unknown),
            }
            if doubtful.len() == most {
                break;
            }
        }
        doubtful.first().map_or(unread, |&action| Ok(Some(action)))
    }

    /// In a frame, an attack that fails can take far longer to read than one that works. So those
    /// that work in the narrowest frame go first.
    fn likeliest_first(
        &mut self,
        position: &Position,
        mut moves: Vec<Move>,
        fate: Fate,
    ) -> Vec<Move> {
        let is_attacker = position.to_play != self.problem().defender;
        if is_attacker && self.enclosure().is_some() && self.closed(position).is_none() {
            moves.sort_by_cached_key(|&action| {
                let works = |next: Position| {
                    self.hastily(|solver| solver.secures(&next, Role::Attacker, fate)) == Ok(true)
                };
                !position.after(action).is_some_and(works)
            });
        }
        moves
    }

    /// The search stops at the first proof that it finds. This looks for one that is plainly shorter.
    fn shorter_move(&mut self, position: &Position, found: Finding) -> Option<Move> {
        let role = self.problem().role(position.to_play);
        (found.fate == role.best() && found.length > 1).then_some(())?;
        let lengths = self.nearby(&position.board).iter().filter_map(|point| {
            let next = position.after(Move::Place(point)).filter(|next| next.ko.is_none())?;
            let after = self.within(GLANCE_POSITIONS, |solver| solver.finding(&next)).ok()?;
            let is_shorter = after.length + 1 < found.length && !after.is_by_waiting;
            (after.fate == found.fate && is_shorter).then_some((after.length, point))
        });
        lengths.min().map(|(_, point)| Move::Place(point))
    }

    /// The proof of a kill that leaves no ko, if there is a short one.
    fn clean_kill(&mut self, position: &Position) -> Option<Verdict> {
        self.closed(position)?;
        let most = if self.limits.care == Care::Hasty { HASTY_POSITIONS } else { CLEAN_POSITIONS };
        self.within(most, |solver| solver.proof(position, Claim::DiesCleanly, Margin::Narrow))
    }

    /// The proof of one claim on the narrowest ground, if it is found within the limits.
    fn proof(&mut self, position: &Position, claim: Claim, margin: Margin) -> Option<Verdict> {
        let (ground, budget) =
            (self.sites.narrowest(&position.board), &mut Budget::new(&self.limits));
        Inquiry::new(self.sites.engine(ground), position, margin, budget).proof(claim).ok()?
    }
}

//! Follows a group that only its frame may be stopping into a far wider one.
//!
//! Life can be proved there, but death seldom: the defender has too many idle moves. For the same
//! reason the estimates favour the defender, so it must keep a lead for the search to go on.

use super::claim::{Inquiry, Reading};
use super::enclosure::{Width, grow};
use super::engine::{Ground, Margin};
use super::frames::USUAL_WIDTH;
use super::limits::{Budget, Care, Probe};
use super::sites::Sites;
use super::{Basis, Fate, Finding, Position, Role, Unknown};
use crate::rules::grid::Grid;
use crate::rules::{Board, Move, PointSet};

/// How far a search is taken.
#[derive(Clone, Copy)]
struct Reach {
    /// The allowance is divided by this.
    divisor: u64,
    /// How many times easier the defender's win must go on looking than its loss.
    least_lead: f32,
}

/// To see whether a group gets as far as the usual frame.
const TO_THE_FRAME: Reach = Reach { divisor: 25, least_lead: 0.0 };
/// In the far frame, for a group that has pushed out: on its own turn, and on the attacker's.
const PATIENT: Reach = Reach { divisor: 1, least_lead: 2.0 };
const DEMANDING: Reach = Reach { divisor: 1, least_lead: 256.0 };
/// For one that is still behind its wall, where a long lead is common and casts no doubt.
const SHORT: Reach = Reach { divisor: 8, ..DEMANDING };
/// For one that was well ahead in the far frame, where there was too much room to finish.
const HALFWAY: Reach = Reach { divisor: 25, least_lead: 8.0 };
const HALFWAY_WIDTH: Width = 5;
/// For an exact fate that should come soon.
const SOON: Reach = Reach { divisor: 3, least_lead: 0.0 };

impl Sites {
    /// The reading inside one frame. That takes longest where there is only just room to live, so if
    /// it is slow to come, life is looked for in the far frame first.
    pub(super) fn read_within(
        &mut self,
        position: &Position,
        width: Width,
        budget: &mut Budget,
    ) -> Result<Reading, Unknown> {
        let ground = self.ground(&position.board, width);
        if let Probe::Found(reading) =
            self.probe(position, ground, SOON, budget, |it| it.reading())?
        {
            return Ok(reading);
        }
        let far = self.far_ground(position);
        match self.probe(position, far, PATIENT, budget, |mut it| it.life())? {
            Probe::Found(Some(life)) => Ok(life),
            _ => Inquiry::new(self.engine(ground), position, Margin::Narrow, budget).reading(),
        }
    }

    /// `framed` is the reading inside the usual frame. The result is that one, a better one for the
    /// defender, or one in doubt.
    pub(super) fn pursue(
        &mut self,
        position: &Position,
        framed: Reading,
        budget: &mut Budget,
    ) -> Result<Reading, Unknown> {
        let (board, Finding { fate, basis, .. }) = (&position.board, framed.finding);
        let leaky = self.leaky_ground(board, USUAL_WIDTH);
        let is_out = has_pushed_out(board, leaky);
        let reach = match (is_out, position.to_play == leaky.defender) {
            (true, true) => PATIENT,
            (true, false) => DEMANDING,
            (false, _) => SHORT,
        };
        let betters = |mut inquiry: Inquiry| inquiry.betters(Role::Defender, fate);
        let resting_on =
            |basis: Basis| Reading { finding: Finding { basis, ..framed.finding }, ..framed };
        let unfinished = resting_on(basis.max(Basis::Likely));
        match self.probe(position, leaky, TO_THE_FRAME, budget, betters)? {
            Probe::Found(true) => {}
            Probe::RanOut if is_out => {}
            Probe::Found(false) => return Ok(resting_on(Basis::Tested)),
            Probe::RanOut | Probe::GivenUp { .. } => return Ok(unfinished),
        }
        let far = self.far_ground(position);
        let lead = match self.probe(position, far, reach, budget, betters)? {
            Probe::Found(true) => return self.bettered(position, far, framed, budget),
            Probe::Found(false) => return Ok(resting_on(Basis::Tested)),
            Probe::RanOut if is_out => return Ok(resting_on(Basis::Doubtful)),
            // Then no search that gave the group room has come to anything.
            Probe::GivenUp { .. } if is_out && basis == Basis::Unrefuted => {
                return Ok(resting_on(Basis::Doubtful));
            }
            Probe::RanOut => reach.least_lead,
            Probe::GivenUp { lead } => lead,
        };
        // With the attacker to play, the position after its move is read too.
        if position.to_play != leaky.defender || self.care < Care::Usual || lead < 1.0 {
            return Ok(unfinished);
        }
        if lead >= HALFWAY.least_lead {
            let halfway = self.ground(board, HALFWAY_WIDTH);
            if self.probe(position, halfway, HALFWAY, budget, betters)? == Probe::Found(true) {
                return self.bettered(position, halfway, framed, budget);
            }
        }
        let jump = if is_out { self.jump(position, leaky, fate, budget)? } else { None };
        Ok(jump.unwrap_or(unfinished))
    }

    /// The reading by a jump into the open, if one does better than `fate`. No frame shows that soon,
    /// since only on a board that already has the stone is it seen to be a friend.
    fn jump(
        &mut self,
        position: &Position,
        leaky: Ground,
        fate: Fate,
        budget: &mut Budget,
    ) -> Result<Option<Reading>, Unknown> {
        let (board, size) = (&position.board, position.board.size());
        let near = grow(size, board.stones(leaky.defender) & leaky.region, board.empty_points(), 2);
        for action in (near & open_board(board, leaky, 1)).iter().map(Move::Place) {
            let Some(next) = position.after(action) else { continue };
            let ground = self.ground(&next.board, 1);
            let betters = |mut inquiry: Inquiry| inquiry.betters(Role::Defender, fate);
            if (ground.friends - board.occupied()).is_empty()
                || self.probe(&next, ground, TO_THE_FRAME, budget, betters)? != Probe::Found(true)
            {
                continue;
            }
            let after = self.read(&next, budget)?;
            if after.finding.fate > fate {
                return Ok(Some(after.before(Role::Defender, action, Basis::Likely)));
            }
        }
        Ok(None)
    }

    /// The reading on a wider ground, where the defender does better than in `framed`.
    fn bettered(
        &mut self,
        position: &Position,
        wider: Ground,
        framed: Reading,
        budget: &mut Budget,
    ) -> Result<Reading, Unknown> {
        let (fate, basis) = (framed.finding.fate.next(), Basis::Doubtful);
        Ok(match self.probe(position, wider, SOON, budget, |it| it.reading())? {
            Probe::Found(reading) => resting_on_a_frame(reading),
            Probe::GivenUp { .. } | Probe::RanOut => {
                Reading { finding: Finding { fate, basis, ..framed.finding }, ..framed }
            }
        })
    }

    fn probe<T>(
        &mut self,
        position: &Position,
        ground: Ground,
        reach: Reach,
        budget: &mut Budget,
        ask: impl FnOnce(Inquiry) -> Result<T, Unknown>,
    ) -> Result<Probe<T>, Unknown> {
        let positions = budget.care().allowance() / reach.divisor;
        budget.probe(positions, reach.least_lead, |budget| {
            ask(Inquiry::new(self.engine(ground), position, Margin::Narrow, budget))
        })
    }
}

/// Inside a frame, only two eyes are a proof.
fn resting_on_a_frame(mut reading: Reading) -> Reading {
    if reading.finding.fate != Fate::Alive {
        reading.finding.basis = Basis::Tested;
    }
    reading
}

/// Whether a defending stone has a liberty above the first line that opens on the empty board.
fn has_pushed_out(board: &Board, ground: Ground) -> bool {
    let stones = board.stones(ground.defender) & ground.region;
    board.size().beside(stones).meets(open_board(board, ground, 3))
}

/// The points above the first line within so many steps of one that is outside and touches no stone.
fn open_board(board: &Board, ground: Ground, steps: usize) -> PointSet {
    let size = board.size();
    let empty = board.empty_points() - size.edge();
    let clear = size.flood(empty - ground.region, empty) - size.beside(board.occupied());
    grow(size, clear, empty, steps)
}

//! Tests a verdict that rests on a frame.

use super::claim::{Inquiry, Reading};
use super::enclosure::Width;
use super::engine::Margin;
use super::limits::{Budget, Care, SECOND_ATTEMPT, Trial};
use super::sites::Sites;
use super::{Basis, Fate, Finding, Position, Role, Unknown};
use crate::rules::PointSet;

/// Every such verdict is tested as far as this frame.
pub(super) const USUAL_WIDTH: Width = 3;
/// For a group that can get to that frame, each with the odds against the group at which it is given
/// up: the wider the frame, the more the guide overrates its chances.
const FAR_FRAMES: [(Width, f32); 3] = [(4, 2.0), (5, 1.0), (WIDEST, 1.0 / 32.0)];
const WIDEST: Width = 6;
/// The allowance is divided by these, to see whether the group gets to the frame, and for each far one.
const BREAKOUT_DIVISOR: u64 = 25;
const FAR_DIVISOR: u64 = 10;

/// A group that is known to get a ko, and may get more.
const NOT_DEAD: Reading = Reading {
    finding: Finding { fate: Fate::Ko, length: 0, basis: Basis::Doubtful, is_by_waiting: false },
    first: None,
    zone: PointSet::EMPTY,
};

impl Sites {
    pub(super) fn read_framed(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Reading, Unknown> {
        let reading = self.widen(position, budget)?;
        let Finding { fate, basis, .. } = reading.finding;
        // On its own turn the attacker can block, and the move that it chooses is tested in its turn.
        let is_at_risk = fate == Fate::Dead
            && basis != Basis::Doubtful
            && position.to_play == self.problem.defender;
        if is_at_risk && self.breaks_out(position, budget)? {
            return Ok(self.pursue(position, budget)?.unwrap_or(reading));
        }
        Ok(reading)
    }

    /// Reads inside the narrowest frame, and widens it until the fate stays the same.
    fn widen(&mut self, position: &Position, budget: &mut Budget) -> Result<Reading, Unknown> {
        let (least, start) =
            (USUAL_WIDTH + Width::from(self.care == Care::Thorough), budget.spent());
        let mut reading = self.inquiry(position, 1, budget).reading()?;
        let mut is_hopeless = false;
        for width in 2..=least + 1 {
            let fate = reading.finding.fate;
            // A frame only hinders the defender, so two eyes inside one need no second look.
            if fate == Fate::Alive && reading.finding.basis == Basis::Proof {
                return Ok(reading);
            }
            let challenger = if fate == Fate::Alive { Role::Attacker } else { Role::Defender };
            let (ground, mut is_overturned) = (self.ground(&position.board, width), false);
            // The move that won in the narrower frame most likely wins in this one.
            let is_challenged = self.problem.role(position.to_play) != challenger;
            let kept = reading.first.filter(|_| is_challenged).and_then(|it| position.after(it));
            let costs = [budget.spent() - start, SECOND_ATTEMPT];
            let attempt = |budget: &mut Budget| {
                let engine = self.engine(ground);
                if let Some(next) = &kept
                    && !Inquiry::new(engine, next, Margin::Narrow, budget)
                        .betters(challenger, fate)?
                {
                    return Ok(());
                }
                let mut inquiry = Inquiry::new(engine, position, Margin::Narrow, budget);
                is_overturned = inquiry.betters(challenger, fate)?;
                reading.first = inquiry.first().or(reading.first);
                Ok(())
            };
            // An attempt that looked hopeless may only have lacked the room.
            let trial = if is_hopeless {
                budget.glance(challenger, attempt)?
            } else {
                budget.persist(challenger, costs, attempt)?
            };
            is_hopeless = trial == Trial::Hopeless;
            if is_overturned {
                reading = self.inquiry(position, width, budget).reading()?;
                continue;
            }
            if width >= least || trial.basis() > Basis::Tested {
                reading.finding.basis = trial.basis().max(Basis::Tested);
                return Ok(reading);
            }
        }
        let is_proved =
            reading.finding.fate == Fate::Alive && reading.finding.basis == Basis::Proof;
        is_proved.then_some(reading).ok_or(Unknown)
    }

    /// Whether it is only the frame that stops a dead group: it could get that far.
    fn breaks_out(&mut self, position: &Position, budget: &mut Budget) -> Result<bool, Unknown> {
        let ground = self.leaky_ground(&position.board, USUAL_WIDTH);
        let positions = budget.care().allowance() / BREAKOUT_DIVISOR;
        let is_out = budget.probe(positions, f32::INFINITY, |budget| {
            Inquiry::new(self.engine(ground), position, Margin::Narrow, budget).reaches(Fate::Ko)
        })?;
        Ok(is_out == Some(true))
    }

    /// The better fate that such a group is soon found to get in a far frame, if any.
    fn pursue(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Reading>, Unknown> {
        let positions = budget.care().allowance() / FAR_DIVISOR;
        let mut is_finished = true;
        for (width, hopeless) in FAR_FRAMES {
            // The search is longest in a frame that only just leaves room to live, so it skips those.
            if !is_finished && width < WIDEST {
                continue;
            }
            let survives = budget.probe(positions, hopeless, |budget| {
                self.inquiry(position, width, budget).reaches(Fate::Ko)
            })?;
            is_finished = survives.is_some();
            if survives == Some(true) {
                let settled = budget.probe(2 * positions, f32::INFINITY, |budget| {
                    self.settled(position, width, budget)
                })?;
                return Ok(Some(settled.unwrap_or(NOT_DEAD)));
            }
        }
        Ok(None)
    }

    /// The reading in the first frame from this one whose fate is life, or holds in the next.
    fn settled(
        &mut self,
        position: &Position,
        width: Width,
        budget: &mut Budget,
    ) -> Result<Reading, Unknown> {
        let mut reading = self.inquiry(position, width, budget).reading()?;
        let fate = reading.finding.fate;
        if fate == Fate::Alive {
            return Ok(reading);
        } else if self.inquiry(position, width + 1, budget).betters(Role::Defender, fate)? {
            return self.settled(position, width + 1, budget);
        }
        reading.finding.basis = Basis::Tested;
        Ok(reading)
    }

    fn inquiry<'a, 'b>(
        &'a mut self,
        position: &'a Position,
        width: Width,
        budget: &'a mut Budget<'b>,
    ) -> Inquiry<'a, 'b> {
        let ground = self.ground(&position.board, width);
        Inquiry::new(self.engine(ground), position, Margin::Narrow, budget)
    }
}

//! Tests a verdict that rests on a frame.

use super::claim::{Inquiry, Reading};
use super::enclosure::Width;
use super::engine::Margin;
use super::limits::{Budget, Care, SECOND_ATTEMPT, Trial};
use super::sites::Sites;
use super::{Basis, Fate, Finding, Position, Role, Unknown};

/// Every such verdict is tested as far as this frame.
pub(super) const USUAL_WIDTH: Width = 3;

impl Sites {
    pub(super) fn read_framed(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Reading, Unknown> {
        let reading = self.widen(position, budget)?;
        let Finding { fate, basis, .. } = reading.finding;
        if fate == Fate::Alive || basis == Basis::Doubtful {
            return Ok(reading);
        }
        self.pursue(position, reading, budget)
    }

    /// Reads inside the narrowest frame, and widens it until the fate stays the same.
    fn widen(&mut self, position: &Position, budget: &mut Budget) -> Result<Reading, Unknown> {
        let (least, start) =
            (USUAL_WIDTH + Width::from(self.care == Care::Thorough), budget.spent());
        let mut reading = self.read_within(position, 1, budget)?;
        let mut is_hopeless = false;
        for width in 2..=least + 2 {
            let fate = reading.finding.fate;
            // A frame only hinders the defender, so two eyes inside one need no second look.
            if fate == Fate::Alive && reading.finding.basis == Basis::Proof {
                return Ok(reading);
            }
            // Only a life that the last frame has shown gets one more, in which to be tested.
            if width > least + 1 && fate != Fate::Alive {
                break;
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
                reading = self.read_within(position, width, budget)?;
                continue;
            }
            if width >= least || trial.basis() >= Basis::Unrefuted {
                reading.finding.basis = trial.basis().max(Basis::Tested);
                return Ok(reading);
            }
        }
        let is_proved =
            reading.finding.fate == Fate::Alive && reading.finding.basis == Basis::Proof;
        is_proved.then_some(reading).ok_or(Unknown)
    }
}

//! Tests a verdict that rests on stones being out in the open.

use super::claim::{Inquiry, Reading};
use super::engine::{Engine, Margin, Stake};
use super::limits::{Budget, SECOND_ATTEMPT, Trial};
use super::{Basis, Fate, Position, Role, Unknown};

/// The least that is spent on attacking stones that cannot get out; and again, if that looks promising.
const ATTACKS: [u64; 2] = [60_000, 150_000];

/// Wherever stones are out by one margin, reads afresh by the next.
pub(super) fn deepen(
    engine: &mut dyn Engine,
    position: &Position,
    widest: Margin,
    budget: &mut Budget,
) -> Result<Reading, Unknown> {
    let challenger =
        if engine.ground().stake == Stake::Link { Role::Defender } else { Role::Attacker };
    let start = budget.spent();
    let mut reading = narrow(engine, position, budget)?;
    if reading.finding.basis >= Basis::Unrefuted {
        return Ok(reading);
    }
    let trial = budget.persist(challenger, [budget.spent() - start, SECOND_ATTEMPT], |budget| {
        for margin in Margin::wider(widest) {
            if reading.finding.basis != Basis::Proof {
                reading = Inquiry::new(engine, position, margin, budget).reading()?;
            }
        }
        Ok(())
    })?;
    reading.finding.basis = reading.finding.basis.max(trial.basis());
    Ok(reading)
}

/// Stones in a crowd may be neither caught nor clear away. Then all that can be said is that they
/// have liberties, and that no capture was found.
fn narrow(
    engine: &mut dyn Engine,
    position: &Position,
    budget: &mut Budget,
) -> Result<Reading, Unknown> {
    if engine.ground().stake != Stake::Link {
        let mut found = Err(Unknown);
        let trial = budget.persist(Role::Attacker, ATTACKS, |budget| {
            found = Inquiry::new(engine, position, Margin::Narrow, budget).reading();
            found.map(drop)
        })?;
        if trial == Trial::Finished {
            return found;
        }
        let mut bare = Inquiry::new(engine, position, Margin::Bare, budget).reading()?;
        if bare.finding.fate == Fate::Alive {
            bare.finding.basis =
                if trial == Trial::Hopeless { Basis::Unrefuted } else { Basis::Doubtful };
            return Ok(bare);
        }
    }
    Inquiry::new(engine, position, Margin::Narrow, budget).reading()
}

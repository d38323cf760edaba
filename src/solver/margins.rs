//! Tests a verdict that rests on stones being out in the open.

use super::claim::{Inquiry, Reading};
use super::engine::{Engine, Margin, Stake};
use super::limits::{Budget, Probe, SECOND_ATTEMPT, Trial};
use super::{Basis, Fate, Position, Role, Unknown};

/// The least that is spent on attacking stones that cannot get out; and again, if that looks promising.
const ATTACKS: [u64; 2] = [60_000, 150_000];
/// What the narrow reading gets before a win is looked for by the widest margin, and what that gets.
const SOON_NARROW: u64 = 20_000;
const SOON_WIDE: u64 = 10_000;
/// From this margin on there may be no wider one to follow, so even stones that have it already are attacked.
const AFRESH: Margin = Margin::Clear;

/// Wherever stones are out by one margin, reads afresh by the next.
pub(super) fn deepen(
    engine: &mut dyn Engine,
    position: &Position,
    challenger: Role,
    widest: Margin,
    budget: &mut Budget,
) -> Result<Reading, Unknown> {
    let start = budget.spent();
    let mut reading = match soon(engine, position, challenger, widest, budget)? {
        Some(reading) => reading,
        None => narrow(engine, position, budget)?,
    };
    if reading.finding.basis >= Basis::Unrefuted {
        return Ok(reading);
    }
    let (costs, mut held_in) = ([budget.spent() - start, SECOND_ATTEMPT], None);
    let mut trial = budget.persist(challenger, costs, |budget| {
        for margin in Margin::wider(widest) {
            if reading.finding.basis != Basis::Proof {
                let mut inquiry = Inquiry::new(engine, position, margin, budget);
                if challenger == Role::Attacker && inquiry.is_held_in()? {
                    held_in = Some(margin);
                }
                reading = if margin >= AFRESH { inquiry.afresh() } else { inquiry }.reading()?;
            }
        }
        Ok(())
    })?;
    // Stones that cannot get out must not be said to. Their capture may pass through a position that
    // this margin takes for an escape.
    if let (Trial::Hopeless, Some(margin)) = (trial, held_in) {
        trial = Trial::Behind;
        if margin < widest {
            let attack = |budget: &mut Budget| {
                reading = Inquiry::new(engine, position, widest, budget).reading()?;
                Ok(())
            };
            trial = Some(budget.persist(challenger, costs, attack)?)
                .filter(|&ended| ended != Trial::Hopeless)
                .unwrap_or(trial);
        }
    }
    reading.finding.basis = reading.finding.basis.max(trial.basis());
    Ok(reading)
}

/// The narrow reading, or else the challenger's win by the widest margin, if either comes soon.
/// The plain way to win may pass through a position that the narrow margin takes for a loss,
/// and leave that search only endless ones.
fn soon(
    engine: &mut dyn Engine,
    position: &Position,
    challenger: Role,
    widest: Margin,
    budget: &mut Budget,
) -> Result<Option<Reading>, Unknown> {
    let read =
        |budget: &mut Budget| Inquiry::new(engine, position, Margin::Narrow, budget).reading();
    if let Probe::Found(reading) = budget.probe(SOON_NARROW, 0.0, read)? {
        return Ok(Some(reading));
    }
    let win = |budget: &mut Budget| {
        let mut inquiry = Inquiry::new(engine, position, widest, budget);
        if challenger == Role::Attacker { inquiry.death() } else { inquiry.life() }
    };
    Ok(match budget.probe(SOON_WIDE, 0.0, win)? {
        Probe::Found(win) => win,
        Probe::GivenUp { .. } | Probe::RanOut => None,
    })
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

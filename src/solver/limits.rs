use std::sync::Arc;
use std::time::Duration;

use super::{Basis, Role};

/// The least that is spent on a second attempt to overturn a verdict.
pub(super) const SECOND_ATTEMPT: u64 = 30_000;
/// An attempt ends once it looks this many times harder to overturn a verdict than to confirm it.
const HOPELESS_ODDS: f32 = 16.0;

/// The search stopped at a limit, with nothing proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unknown;

/// Asked now and then whether to give up, so that the solver itself needs no clock.
pub(crate) type Interrupt = Arc<dyn Fn() -> bool + Send + Sync>;

/// The time since some fixed moment.
pub(crate) type Stopwatch = Arc<dyn Fn() -> Duration + Send + Sync>;

/// How much work one question may take.
#[derive(Clone)]
pub(crate) struct Limits {
    /// Positions visited. Unlike a time limit, it gives the same result on every machine.
    pub positions: u64,
    pub interrupt: Option<Interrupt>,
    pub care: Care,
    /// For the opponent, which thinks by the second. No verdict depends on it.
    pub clock: Option<Stopwatch>,
}

/// How hard an assumption is tested before a verdict may rest on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Care {
    /// Nothing is tested. It is for sifting and rating positions, and no verdict is shown from it.
    Hasty,
    /// A short search, for choosing what to play or to look into.
    Brief,
    Usual,
    /// A wider margin, a wider frame and a longer search, for checking content.
    Thorough,
}

impl Care {
    /// The positions that may be spent on trying to overturn a verdict.
    pub(super) const fn allowance(self) -> u64 {
        match self {
            Self::Hasty | Self::Brief => 1_000,
            Self::Usual => 40_000,
            Self::Thorough => 120_000,
        }
    }
}

/// How an attempt to overturn a verdict ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trial {
    Finished,
    Hopeless,
    /// The allowance ran out, with the challenger behind.
    Behind,
    /// The allowance ran out, with the challenger ahead.
    Ahead,
}

impl Trial {
    /// The firmest that the verdict can be called after it.
    pub(super) const fn basis(self) -> Basis {
        match self {
            Self::Finished => Basis::Proof,
            Self::Hopeless => Basis::Likely,
            Self::Behind => Basis::Unrefuted,
            Self::Ahead => Basis::Doubtful,
        }
    }
}

/// How a short search on the defender's behalf ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Probe<T> {
    Found(T),
    /// With how many times easier the defender's win last looked than its loss.
    GivenUp {
        lead: f32,
    },
    RanOut,
}

#[derive(Clone, Copy)]
struct Challenge {
    challenger: Role,
    /// How many times harder its win looks than its loss.
    odds: f32,
    /// The odds at which it is given up.
    hopeless: f32,
    /// It is not given up before this much has been spent.
    earliest_end: u64,
}

impl Challenge {
    const fn new(challenger: Role, hopeless: f32) -> Self {
        Self { challenger, odds: 1.0, hopeless, earliest_end: 0 }
    }
}

impl Limits {
    pub(crate) fn time(&self) -> Option<Duration> {
        self.clock.as_ref().map(|clock| clock())
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.interrupt.as_ref().is_some_and(|stop| stop())
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { positions: 2_000_000, interrupt: None, care: Care::Usual, clock: None }
    }
}

/// What is left of the limits during one question.
pub(super) struct Budget<'a> {
    limits: &'a Limits,
    spent: u64,
    end: u64,
    challenge: Option<Challenge>,
}

impl<'a> Budget<'a> {
    pub(super) const fn new(limits: &'a Limits) -> Self {
        Self { limits, spent: 0, end: limits.positions, challenge: None }
    }

    pub(super) const fn spent(&self) -> u64 {
        self.spent
    }

    pub(super) const fn care(&self) -> Care {
        self.limits.care
    }

    /// Lets one side try to overturn a verdict that took `cost` positions: the more, the longer it
    /// may try. It is an error only to run out of budget altogether.
    fn trial(
        &mut self,
        challenger: Role,
        cost: u64,
        hopeless: f32,
        search: impl FnOnce(&mut Self) -> Result<(), Unknown>,
    ) -> Result<Trial, Unknown> {
        let positions = self.care().allowance() + 4 * cost;
        let challenge =
            Challenge { earliest_end: self.spent + cost, ..Challenge::new(challenger, hopeless) };
        Ok(match self.challenged(challenge, positions, search)? {
            Ok(()) => Trial::Finished,
            Err(odds) if odds >= hopeless => Trial::Hopeless,
            Err(odds) if odds >= 1.0 => Trial::Behind,
            Err(_) => Trial::Ahead,
        })
    }

    /// What a search of at most so many positions finds, or else the last odds against the challenger.
    fn challenged<T>(
        &mut self,
        challenge: Challenge,
        positions: u64,
        search: impl FnOnce(&mut Self) -> Result<T, Unknown>,
    ) -> Result<Result<T, f32>, Unknown> {
        let end = self.end;
        (self.end, self.challenge) = (end.min(self.spent + positions), Some(challenge));
        let found = search(self);
        let odds = self.challenge.take().map_or(1.0, |challenge| challenge.odds);
        self.end = end;
        if found.is_err() && self.is_exhausted() { Err(Unknown) } else { Ok(found.or(Err(odds))) }
    }

    /// A trial, and a second if the challenger was ahead when the first ran out.
    pub(super) fn persist(
        &mut self,
        challenger: Role,
        [first, second]: [u64; 2],
        mut search: impl FnMut(&mut Self) -> Result<(), Unknown>,
    ) -> Result<Trial, Unknown> {
        match self.trial(challenger, first, HOPELESS_ODDS, &mut search)? {
            Trial::Ahead => self.trial(challenger, second, HOPELESS_ODDS, search),
            ended => Ok(ended),
        }
    }

    /// A trial that ends as soon as the challenger falls behind. It casts no doubt if it runs out.
    pub(super) fn glance(
        &mut self,
        challenger: Role,
        search: impl FnOnce(&mut Self) -> Result<(), Unknown>,
    ) -> Result<Trial, Unknown> {
        let ended = self.trial(challenger, 0, 1.0, search)?;
        Ok(if ended == Trial::Ahead { Trial::Behind } else { ended })
    }

    /// A search of at most so many positions. It is given up if the defender's win stops looking
    /// `least_lead` times easier than its loss.
    pub(super) fn probe<T>(
        &mut self,
        positions: u64,
        least_lead: f32,
        search: impl FnOnce(&mut Self) -> Result<T, Unknown>,
    ) -> Result<Probe<T>, Unknown> {
        let challenge = Challenge::new(Role::Defender, least_lead.recip());
        Ok(match self.challenged(challenge, positions, search)? {
            Ok(found) => Probe::Found(found),
            Err(odds) if odds >= challenge.hopeless => Probe::GivenUp { lead: odds.recip() },
            Err(_) => Probe::RanOut,
        })
    }

    fn is_exhausted(&self) -> bool {
        self.spent >= self.end || self.limits.is_interrupted()
    }

    /// How many times harder the challenger's win looks than its loss, at the search's first report.
    pub(super) fn odds(
        &mut self,
        challenger: Role,
        wins: impl FnOnce(&mut Self) -> Result<bool, Unknown>,
    ) -> f32 {
        self.challenge = Some(Challenge::new(challenger, 0.0));
        let wins = wins(self);
        let odds = self.challenge.take().map_or(1.0, |challenge| challenge.odds);
        wins.map_or(odds, |wins| if wins { 0.0 } else { f32::INFINITY })
    }

    /// Takes note of how many times harder a win looks than a loss, for one side.
    pub(super) fn report(&mut self, side: Role, odds: f32) -> Result<(), Unknown> {
        let Some(challenge) = &mut self.challenge else { return Ok(()) };
        challenge.odds = if side == challenge.challenger { odds } else { odds.recip() };
        let is_hopeless = challenge.odds >= challenge.hopeless;
        if is_hopeless && self.spent >= challenge.earliest_end { Err(Unknown) } else { Ok(()) }
    }

    pub(super) fn spend(&mut self) -> Result<(), Unknown> {
        if self.spent >= self.end
            || (self.spent.is_multiple_of(256) && self.limits.is_interrupted())
        {
            return Err(Unknown);
        }
        self.spent += 1;
        Ok(())
    }
}

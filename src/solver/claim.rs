//! From the results of searches on one ground to a fate.

use super::engine::{ENDLESS_THREATS, Engine, Margin, Stake, Terms, Verdict};
use super::limits::Budget;
use super::position::KO_THREATS;
use super::{Basis, Fate, Finding, Position, Role, Unknown};
use crate::rules::{Move, PointSet};

/// Something that a search can prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    /// The attacker wins, though the defender has the ko threats.
    Dies,
    /// The same, with no ko at all to wait out, even one that the defender could never win.
    DiesCleanly,
    /// The same, if the attacker has time to remove the threats whenever the defender can only pass.
    DiesByWaiting,
    /// The attacker wins, given the threats.
    DiesByKo,
    /// The defender gets there, though the attacker has the threats.
    Lives,
    /// The defender gets there, given the threats.
    LivesByKo,
}

impl Claim {
    pub(super) const fn terms(self, margin: Margin) -> Terms {
        let (prover, threats) = match self {
            Self::Dies | Self::DiesByWaiting => (Role::Attacker, -KO_THREATS),
            Self::DiesCleanly => (Role::Attacker, -ENDLESS_THREATS),
            Self::DiesByKo => (Role::Attacker, KO_THREATS),
            Self::Lives => (Role::Defender, KO_THREATS),
            Self::LivesByKo => (Role::Defender, -KO_THREATS),
        };
        let is_patient = matches!(self, Self::DiesByWaiting);
        Terms { prover, threats, margin, is_patient, is_afresh: false }
    }
}

/// A fate, and what is known of the way to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    pub finding: Finding,
    /// A move that gets it, if the side to move has something to get and the search chose one.
    pub first: Option<Move>,
    pub zone: PointSet,
}

/// A move and the reading after it, unless that ran into a limit.
pub(super) type Sequel = (Move, Option<Reading>);

impl Reading {
    /// What this shows of the position in which `role` played `action`. Short of that side's best,
    /// it still rests on no other move doing better, which is known on the basis of `others`.
    pub(super) fn before(self, role: Role, action: Move, others: Basis) -> Self {
        let Finding { fate, length, basis, .. } = self.finding;
        let basis = if fate == role.best() { basis } else { basis.max(others) };
        let finding = Finding { length: length.saturating_add(1), basis, ..self.finding };
        Self { finding, first: Some(action), ..self }
    }

    pub(super) fn is_doubtful(self) -> bool {
        self.finding.basis == Basis::Doubtful
    }

    pub(super) fn is_sure_win(self, role: Role) -> bool {
        self.finding.fate == role.best() && !self.is_doubtful()
    }

    /// This reading, unless the one `after` a move by `role` is better for that side, or a win
    /// where this is in doubt. A doubt does not overturn a proof.
    pub(super) fn or_better(self, after: Self, role: Role, action: Move) -> Self {
        let (fate, basis) = (self.finding.fate, self.finding.basis);
        let is_better = role.prefers(after.finding.fate, fate)
            || (after.is_sure_win(role) && self.is_doubtful());
        if !is_better || (basis == Basis::Proof && after.is_doubtful()) {
            return self;
        }
        Self { zone: self.zone | after.zone, ..after.before(role, action, basis) }
    }

    /// This reading, corrected by those after `role`'s moves: one may do better than it says, and
    /// all may do worse than a win that is no proof.
    pub(super) fn in_line_with(self, sequels: &[Sequel], role: Role) -> Self {
        let read = || sequels.iter().filter_map(|&(action, after)| Some((action, after?)));
        let is_refuted = self.finding.basis != Basis::Proof
            && self.finding.fate == role.best()
            && read().filter(|(_, after)| after.finding.fate != role.best()).count()
                == sequels.len();
        let others = read().map(|(_, after)| after.finding.basis).max().filter(|_| is_refuted);
        let start = read().next().zip(others).map_or(self, |((action, after), others)| Self {
            zone: self.zone | after.zone,
            ..after.before(role, action, others)
        });
        read().fold(start, |best, (action, after)| best.or_better(after, role, action))
    }
}

/// The claims put to one engine about one position.
pub(super) struct Inquiry<'a, 'b> {
    engine: &'a mut dyn Engine,
    position: &'a Position,
    margin: Margin,
    is_afresh: bool,
    budget: &'a mut Budget<'b>,
    /// The verdicts so far. The fate rests on them all.
    verdicts: Vec<Verdict>,
}

impl<'a, 'b> Inquiry<'a, 'b> {
    pub(super) const fn new(
        engine: &'a mut dyn Engine,
        position: &'a Position,
        margin: Margin,
        budget: &'a mut Budget<'b>,
    ) -> Self {
        Self { engine, position, margin, is_afresh: false, budget, verdicts: Vec::new() }
    }

    /// Lets the side to move try, even where the margin takes it to have lost already.
    pub(super) fn afresh(self) -> Self {
        Self { is_afresh: true, ..self }
    }

    pub(super) fn verdict(&mut self, claim: Claim) -> Result<Verdict, Unknown> {
        let terms = Terms { is_afresh: self.is_afresh, ..claim.terms(self.margin) };
        let verdict = self.engine.settle(self.position, terms, self.budget)?;
        self.verdicts.push(verdict);
        Ok(verdict)
    }

    /// The proof of a claim, or `None` if it is false.
    pub(super) fn proof(&mut self, claim: Claim) -> Result<Option<Verdict>, Unknown> {
        let prover = claim.terms(self.margin).prover;
        Ok(Some(self.verdict(claim)?).filter(|verdict| verdict.winner == prover))
    }

    /// The latest winning move that a claim has turned up.
    pub(super) fn first(&self) -> Option<Move> {
        self.verdicts.iter().rev().find_map(|verdict| verdict.first)
    }

    /// Whether the defender gets `fate` or better. Often much less work than the exact fate.
    pub(super) fn reaches(&mut self, fate: Fate) -> Result<bool, Unknown> {
        Ok(match fate {
            Fate::Dead => true,
            Fate::Ko => {
                self.proof(Claim::Dies)?.is_none() && self.proof(Claim::DiesByWaiting)?.is_none()
            }
            Fate::Seki => self.proof(Claim::DiesByKo)?.is_none(),
            Fate::Alive => self.proof(Claim::Lives)?.is_some(),
        })
    }

    /// Whether this side can do better than `fate`.
    pub(super) fn betters(&mut self, role: Role, fate: Fate) -> Result<bool, Unknown> {
        match role {
            Role::Defender => self.reaches(fate.next()),
            Role::Attacker => Ok(!self.reaches(fate)?),
        }
    }

    /// Whether the defender looks like getting there, and yet cannot.
    pub(super) fn is_held_in(&mut self) -> Result<bool, Unknown> {
        let terms = Claim::Lives.terms(self.margin);
        Ok(self.favourite() == Role::Defender
            && self.engine.settle(self.position, terms, self.budget)?.winner == Role::Attacker)
    }

    fn favourite(&mut self) -> Role {
        self.engine.favourite(self.position, Claim::Dies.terms(self.margin))
    }

    /// The reading, if the defender gets there against any threats.
    pub(super) fn life(&mut self) -> Result<Option<Reading>, Unknown> {
        Ok(self.proof(Claim::Lives)?.map(|proof| resting(Fate::Alive, &[proof])))
    }

    /// The reading, if the attacker wins against any threats.
    pub(super) fn death(&mut self) -> Result<Option<Reading>, Unknown> {
        Ok(self.proof(Claim::Dies)?.map(|proof| resting(Fate::Dead, &[proof])))
    }

    pub(super) fn reading(mut self) -> Result<Reading, Unknown> {
        let is_link = self.engine.ground().stake == Stake::Link;
        // The likelier claim goes first: proving it is the shorter search, and ends the matter.
        if (is_link || self.favourite() == Role::Defender)
            && let Some(life) = self.life()?
        {
            return Ok(life);
        }
        if is_link {
            // Groups that cannot be joined are cut, so there is no seki.
            return Ok(match self.proof(Claim::LivesByKo)? {
                Some(_) => resting(Fate::Ko, &self.verdicts),
                None => resting(Fate::Dead, &self.verdicts[1..]),
            });
        }
        self.verdicts.clear();
        if let Some(death) = self.death()? {
            return Ok(death);
        }
        let survival = self.verdicts[0];
        if let Some(by_ko) = self.proof(Claim::DiesByKo)? {
            let Some(proof) = self.proof(Claim::DiesByWaiting)? else {
                return Ok(resting(Fate::Ko, &[by_ko, survival]));
            };
            let mut reading = resting(Fate::Dead, &[proof]);
            reading.finding.is_by_waiting = true;
            return Ok(reading);
        }
        Ok(self.life()?.unwrap_or_else(|| resting(Fate::Seki, &self.verdicts[1..])))
    }
}

/// A fate that these verdicts establish together.
fn resting(fate: Fate, verdicts: &[Verdict]) -> Reading {
    let is_certain = verdicts.iter().all(|verdict| verdict.is_certain);
    let finding = Finding {
        fate,
        length: verdicts.first().filter(|_| fate != Fate::Seki).map_or(0, |first| first.length),
        basis: if is_certain { Basis::Proof } else { Basis::Tested },
        is_by_waiting: false,
    };
    let first = verdicts.iter().find_map(|verdict| verdict.first);
    Reading { finding, first, zone: verdicts.iter().map(|verdict| verdict.zone).collect() }
}

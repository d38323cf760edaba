//! One search for a puzzle. It starts from a fight and keeps making small changes, going on from
//! any that is not much worse: better looking, on the theme, new, and as hard as is wanted.

use std::ops::RangeInclusive;

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::allowance::{Allowance, Ticks};
use super::candidate::Candidate;
use super::entry::Entry;
use super::fingerprint::Fingerprint;
use super::known::Known;
use super::looks::{Looks, is_natural};
use super::outline::Outline;
use super::proof::Proof;
use super::seeds::Seeds;
use super::theme::Source;
use super::variation::{varied, without};
use super::{Theme, games, motifs, shapes, trial};
use crate::authoring::difficulty;
use crate::chance::Chance;
use crate::content::Rating;
use crate::rules::{Board, PointSet};
use crate::solver::{Goal, Solver};
use crate::work::Work;

/// Changes that are refused on sight cost little, and this many may be tried for each that is read.
const CHANGES_A_READING: usize = 25;
/// The positions that may be read to find a start, and then to improve on it.
const READINGS_TO_START: usize = 40;
/// A climb that has found nothing by then seldom does.
const READINGS_FOR_EYES: usize = 200;
const READINGS_FROM_A_PUZZLE: usize = 100;
const READINGS_IN_THE_OPEN: usize = 120;
/// A search ends this many readings after its best find. One from a seed or a puzzle has little to gain.
const PATIENCE: usize = 15;
const PATIENCE_NEAR_A_SEED: usize = 8;
/// A puzzle that is bred from another differs from it at so many points or more.
const LEAST_CHANGES: usize = 4;
const TICKS_A_READING: Ticks = 500;
/// Behind an open wall, a group that has gone wrong or dies by waiting is slow to prove dead, and
/// few such puzzles pass their trial.
const SHARE_SEALED_IF_SLOW: f32 = 0.7;
const SHARE_SEALED: f32 = 0.1;
const SHARE_BRED: f32 = 0.3;
const SHARE_BRED_IF_RARE: f32 = 0.75;
/// A quick reading does not prove every finished puzzle.
const PARENTS_TRIED: usize = 8;
const RARELY_REACHED: Rating = Rating(1800);

// Costs, on the scale of a position's flaws.
const STONE: f32 = 0.15;
const CHANGE_TO_A_SEED: f32 = 0.4;
const OFF_THEME: f32 = 7.0;
const UNFIT: f32 = 2.5;
const OTHER_GOAL: f32 = 1.5;
const TWIN: f32 = 2.5;
const NEAR_ENOUGH: u32 = 100;
const RATING_POINT_ASTRAY: f32 = 0.005;
/// The most by which a change may be worse, and still be gone on from.
const SLACK: f32 = 1.5;

/// A position that is a puzzle of some kind.
#[derive(Clone, Copy)]
struct Find {
    candidate: Candidate,
    /// Less is better.
    cost: f32,
    has_theme: bool,
    /// It is all that was ordered.
    is_wanted: bool,
}

pub(super) struct Search<'a> {
    /// With none, any of life and death will do.
    theme: Option<Theme>,
    ratings: Option<RangeInclusive<Rating>>,
    aim: Rating,
    /// For life and death: the goal that is preferred.
    goal: Goal,
    /// For life and death: the wall must come right down to the edge.
    is_sealed: bool,
    /// The classical position that the search began from, and stays close to.
    seed: Option<Board>,
    /// The puzzle that it began from instead, and must move away from.
    parent: Option<Board>,
    known: &'a Known,
    work: &'a Work,
    random: Rng,
    /// The positions that the solver has read.
    read: FxHashSet<Candidate>,
    /// The last rating worked out. It will do for a position that is only a step on the way.
    rated: Option<Rating>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        theme: Option<Theme>,
        ratings: Option<RangeInclusive<Rating>>,
        known: &'a Known,
        work: &'a Work,
        mut random: Rng,
    ) -> Self {
        let usual = Theme::usual_ratings(theme);
        let (least, most) = ratings.clone().unwrap_or(usual.clone()).into_inner();
        let lowest = (*usual.start()).clamp(least, most);
        let highest = (*usual.end()).clamp(lowest, most);
        let aim = Rating(random.u32(lowest.0..=highest.0));
        let either = if random.bool() { Goal::Live } else { Goal::Kill };
        let goal = theme.and_then(Theme::only_goal).unwrap_or(either);
        let is_slow = goal == Goal::Live || theme == Some(Theme::BentFour);
        let share = if is_slow { SHARE_SEALED_IF_SLOW } else { SHARE_SEALED };
        let is_sealed = random.f32() < share;
        Self {
            theme,
            ratings,
            aim,
            goal,
            is_sealed,
            seed: None,
            parent: None,
            known,
            work,
            random,
            read: FxHashSet::default(),
            rated: None,
        }
    }

    pub(super) fn run(mut self, seeds: &Seeds) -> Option<Entry> {
        let origin = self.bred(seeds).or_else(|| self.origin(seeds))?;
        let best = self.climb(origin)?;
        let best = self.pruned(best);
        trial::passed(best.candidate, self.theme, self.work)
            .filter(|entry| self.allows(entry.rating))
    }

    fn allows(&self, rating: Rating) -> bool {
        let is_worthy = || {
            !self.theme.is_some_and(Theme::is_of_part_four)
                || rating >= *Theme::usual_ratings(self.theme).start()
        };
        self.ratings.as_ref().map_or_else(is_worthy, |ratings| ratings.contains(&rating))
    }

    /// The cost of a rating. To be near the aim is enough, but not outside what was ordered.
    fn astray(&self, rating: Rating) -> f32 {
        let nearest =
            self.ratings.as_ref().map_or(rating, |own| rating.clamp(*own.start(), *own.end()));
        let points = rating.0.abs_diff(self.aim.0).saturating_sub(NEAR_ENOUGH)
            + 2 * rating.0.abs_diff(nearest.0);
        points as f32 * RATING_POINT_ASTRAY
    }

    /// Some searches start from a finished puzzle, and most do where the theme or the rating is rare.
    fn bred(&mut self, seeds: &Seeds) -> Option<Find> {
        let is_rare = self.aim >= RARELY_REACHED
            || self.theme.is_some_and(|theme| theme.sources().contains(&Source::Seeds));
        let share = if is_rare { SHARE_BRED_IF_RARE } else { SHARE_BRED };
        (self.random.f32() < share).then_some(())?;
        let find = (1..=PARENTS_TRIED).find_map(|nth| {
            let parent = seeds.parent(self.theme, self.aim, &mut self.random)?;
            self.parent = Some(parent.board);
            // Some themes have few puzzles with a sealed wall, or none.
            self.is_sealed &= nth <= PARENTS_TRIED / 2;
            self.weigh(parent, f32::MAX)
        });
        self.parent = self.parent.filter(|_| find.is_some());
        find
    }

    /// The first puzzle on the theme, or else the best on another.
    fn origin(&mut self, seeds: &Seeds) -> Option<Find> {
        let sources = self.theme.map_or(&[Source::Shapes][..], Theme::sources);
        let source = sources[self.random.below(sources.len())];
        self.is_sealed &= source == Source::Shapes;
        let (mut best, mut fights): (Option<Find>, _) = (None, Vec::new());
        for _ in 0..READINGS_TO_START * CHANGES_A_READING {
            let candidate = match source {
                Source::Shapes => shapes::compose(
                    self.theme.unwrap_or(Theme::Placement),
                    self.is_sealed,
                    &mut self.random,
                ),
                Source::Seeds => self.theme.and_then(|theme| {
                    let seed = seeds.pick(theme, &mut self.random)?;
                    // Its own cost is no measure for another seed.
                    (self.seed, best) = (Some(seed.board), None);
                    if self.random.bool() { Some(seed) } else { varied(&seed, &mut self.random) }
                }),
                Source::Games => {
                    if fights.is_empty() {
                        fights = games::fights(&mut self.random);
                    }
                    fights.pop()
                }
            };
            let most = best.map_or(f32::MAX, |best| best.cost);
            best = candidate.and_then(|candidate| self.weigh(candidate, most)).or(best);
            if self.read.len() >= READINGS_TO_START || best.is_some_and(|best| best.has_theme) {
                break;
            }
        }
        best
    }

    /// The best position met that is all that was ordered.
    fn climb(&mut self, mut current: Find) -> Option<Find> {
        let mut best = Some(current).filter(|find| find.is_wanted);
        let readings = if self.parent.is_some() {
            READINGS_FROM_A_PUZZLE
        } else if current.candidate.goal.is_life_and_death() {
            READINGS_FOR_EYES
        } else {
            READINGS_IN_THE_OPEN
        };
        let patience =
            if self.seed.or(self.parent).is_some() { PATIENCE_NEAR_A_SEED } else { PATIENCE };
        let mut end = readings;
        for _ in 0..readings * CHANGES_A_READING {
            if self.read.len() >= end {
                break;
            }
            let most = current.cost + SLACK * self.random.f32() * self.random.f32();
            let changed = varied(&current.candidate, &mut self.random);
            let Some(find) = changed.and_then(|candidate| self.weigh(candidate, most)) else {
                continue;
            };
            current = find;
            if find.is_wanted && best.is_none_or(|best| find.cost < best.cost) {
                best = Some(find);
                end = readings.min(self.read.len() + patience);
            }
        }
        best
    }

    /// Takes off each stone that the puzzle is better without.
    fn pruned(&mut self, mut best: Find) -> Find {
        self.read.clear();
        for stone in best.candidate.board.occupied().iter() {
            let barer = without(&best.candidate, PointSet::from(stone));
            let find = barer.and_then(|candidate| self.weigh(candidate, best.cost));
            best = find.filter(|find| find.is_wanted).unwrap_or(best);
        }
        best
    }

    /// Each change to a classical position must earn its place, and in any other, each stone.
    fn excess(&self, candidate: &Candidate) -> f32 {
        match &self.seed {
            Some(seed) => CHANGE_TO_A_SEED * candidate.changes_from(seed).len() as f32,
            None => STONE * candidate.board.occupied().len() as f32,
        }
    }

    /// `None` unless it is a puzzle that costs less than `most`. The cheaper tests come first.
    fn weigh(&mut self, candidate: Candidate, most: f32) -> Option<Find> {
        let looks = Looks::of(&candidate)?;
        let is_other = candidate.goal.is_life_and_death() && candidate.goal != self.goal;
        let extras = [(is_other, OTHER_GOAL), (!looks.is_fit_to_print(self.theme), UNFIT)];
        let extra: f32 = extras.iter().filter(|(is_so, _)| *is_so).map(|(_, cost)| cost).sum();
        let shape =
            Some(looks.flaws + self.excess(&candidate) + extra).filter(|&cost| cost < most)?;
        if self.theme.is_some_and(|theme| !theme.may_fit(&candidate))
            || self.work.is_stopped()
            || !self.read.insert(candidate)
        {
            return None;
        }
        let allowance = Allowance::new(self.work);
        allowance.spend(TICKS_A_READING, || {
            let solver = candidate.solver_within(allowance.limits())?;
            let is_open = solver.enclosure().is_some_and(|enclosure| !enclosure.is_closed);
            (!(self.is_sealed && is_open)).then_some(())?;
            self.read(candidate, solver, looks, shape, most)
        })?
    }

    fn read(
        &mut self,
        candidate: Candidate,
        mut solver: Solver,
        looks: Looks,
        shape: f32,
        most: f32,
    ) -> Option<Find> {
        let within = |cost: f32| Some(cost).filter(|&cost| cost < most);
        let is_twin = self.known.has_twin(&Outline::of(&candidate, &solver))
            || self.parent.is_some_and(|own| candidate.changes_from(&own).len() < LEAST_CHANGES);
        let least = within(shape + if is_twin { TWIN } else { 0.0 })?;
        if self.theme.is_some_and(|theme| !theme.may_end(&candidate, &mut solver)) {
            within(least + OFF_THEME)?;
        }
        let mut proof = Proof::of(candidate, solver).filter(is_natural)?;
        let fight = Fingerprint::of(&candidate, &proof.reader.solver, proof.key.into())?;
        let is_new = !is_twin && !self.known.has_fight(fight);
        let cost = within(shape + if is_new { 0.0 } else { TWIN })?;
        let main = motifs::themes(&mut proof, self.theme).first().copied();
        let has_theme = main.is_some();
        let cost = within(cost + if has_theme { 0.0 } else { OFF_THEME })?;
        let position = proof.position();
        // Rating is slow, and slowest in the open. It waits for the theme, unless it is part of the order.
        let is_sound = is_new && looks.is_fit_to_print(main);
        let rating = if let Some(last) = self.rated.filter(|_| !is_sound) {
            last
        } else if self.ratings.is_some() || (has_theme && proof.region.is_some()) {
            let moves = proof.moves.len();
            *self.rated.insert(difficulty::rating(&mut proof.reader, &position, proof.fate, moves))
        } else {
            self.aim
        };
        let cost = within(cost + self.astray(rating))?;
        let suits = self.theme.is_some() || rating <= *Theme::usual_ratings(main).end();
        let is_wanted = has_theme && suits && is_sound && self.allows(rating);
        Some(Find { candidate, cost, has_theme, is_wanted })
    }
}

//! Composes new puzzles. Positions are drawn at random, and nearly all are thrown away.

mod candidate;
mod difficulty;
mod entry;
mod fingerprint;
mod games;
mod looks;
mod motifs;
mod proof;
mod screening;
mod shapes;
#[cfg(test)]
mod tests;
mod theme;

use fastrand::Rng;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

pub(crate) use theme::Theme;

use crate::content::{Level, Puzzle, parse_points};
use crate::solver::{Breadth, Limits, Solver};
use crate::words::Words;
use crate::work::Work;
use candidate::Candidate;
use entry::Entry;
use fingerprint::Fingerprint;
use proof::Proof;
use theme::Source;

/// Batches are drawn this many at a time, however many cores there are, so that a seed always gives one result.
const ROUND: u64 = 6;
/// The search gives up after this many rounds in a row with nothing new.
const BARREN_ROUNDS: u32 = 60;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Order {
    pub theme: Option<Theme>,
    pub level: Option<Level>,
    pub count: usize,
    pub seed: u64,
}

/// A pack as TOML, easiest first.
pub(crate) struct Pack {
    pub toml: String,
    pub puzzles: usize,
}

/// None repeats a fight of `known`. `keep` is given the pack each time that it has grown.
pub(crate) fn generate<E>(
    order: Order,
    known: &[Puzzle],
    work: &Work,
    mut keep: impl FnMut(Pack) -> Result<(), E>,
) -> Result<(), E> {
    let mut seen: FxHashSet<Fingerprint> = known.par_iter().filter_map(fingerprint_of).collect();
    let name =
        order.theme.map_or("Puzzles".to_owned(), |theme| Words::english().theme(theme.into()));
    let title = order.level.map_or(name.clone(), |level| format!("{name}, {level}"));
    let (mut entries, mut barren) = (Vec::new(), 0);
    let mut seeds = Rng::with_seed(order.seed);
    work.expect(order.count);
    while entries.len() < order.count && barren < BARREN_ROUNDS && !work.is_stopped() {
        let round: Vec<Rng> = (0..ROUND).map(|_| seeds.fork()).collect();
        let found: Vec<Entry> = round
            .into_par_iter()
            .flat_map_iter(|random| batch(order, random, &seen, work))
            .collect();
        barren += 1;
        for entry in found {
            if entries.len() < order.count && seen.insert(entry.fingerprint) {
                entries.push(entry);
                barren = 0;
                work.advance();
            }
        }
        if barren == 0 {
            entries.sort_by_key(|entry| entry.rating);
            keep(Pack { toml: entry::pack(&title, &entries), puzzles: entries.len() })?;
        }
    }
    Ok(())
}

fn fingerprint_of(puzzle: &Puzzle) -> Option<Fingerprint> {
    let (problem, position) = (puzzle.problem?, puzzle.position);
    let stated = puzzle.step.answer.as_deref().and_then(|answer| parse_points(answer).ok());
    let solved = || {
        Solver::new(&position.board, problem, Limits::default())
            .solution(&position, Breadth::EveryMove)
            .correct
            .iter()
            .filter_map(|action| action.point())
            .collect()
    };
    let candidate = Candidate { board: position.board, goal: problem.goal, target: problem.target };
    puzzle.is_proved.then(|| Fingerprint::of(&candidate, stated.unwrap_or_else(solved)))?
}

fn batch(order: Order, mut random: Rng, seen: &FxHashSet<Fingerprint>, work: &Work) -> Vec<Entry> {
    let sources = order.theme.map_or(&[Source::Games, Source::Shapes][..], Theme::sources);
    let is_promising = |candidate: &Candidate| {
        order.theme.is_none_or(|theme| theme.may_fit(candidate)) && looks::is_promising(candidate)
    };
    let vet = |candidate: Candidate| (!work.is_stopped()).then(|| vet(order, candidate, seen))?;
    match sources[random.usize(..sources.len())] {
        // The fights of one game are much alike.
        Source::Games => games::candidates(is_promising, random).filter_map(vet).take(2).collect(),
        Source::Shapes => shapes::candidates(order.theme, &mut random)
            .into_iter()
            .filter(is_promising)
            .filter_map(vet)
            .take(4)
            .collect(),
    }
}

/// The puzzle's themes with the ordered one first, and its level, if they are as ordered.
fn classify(order: Order, proof: &Proof) -> Option<(Vec<Theme>, Level)> {
    let mut themes = motifs::themes(proof);
    let main = themes.iter().position(|&theme| order.theme.is_none_or(|wanted| wanted == theme))?;
    let level = difficulty::level(proof.moves.len(), &themes);
    themes[..=main].rotate_right(1);
    (order.level.is_none_or(|wanted| wanted == level) && themes[0].levels().contains(&level))
        .then_some((themes, level))
}

fn vet(order: Order, candidate: Candidate, seen: &FxHashSet<Fingerprint>) -> Option<Entry> {
    let proof = Proof::of(candidate, order.theme)?;
    classify(order, &proof)?;
    // Finding every solution is the slow part, and most often there is just the one.
    Fingerprint::of(&proof.start, proof.actions().next()?.point()?.into())
        .filter(|print| !seen.contains(print))?;
    let mut proof = looks::tidied(proof)?;
    let (themes, level) = classify(order, &proof)?;
    let solutions = proof.solutions()?;
    let fingerprint =
        Fingerprint::of(&proof.start, solutions).filter(|print| !seen.contains(print))?;
    // Two answers are allowed, but only now and then.
    let is_sharp = solutions.len() == 1 || (level != Level::FirstDay && fingerprint.0 % 4 == 0);
    let is_sound = is_sharp && !proof.traps(&proof.position()).is_empty() && proof.holds();
    is_sound.then(|| Entry::of(&mut proof, solutions, fingerprint, &themes, level))?
}

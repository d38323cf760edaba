//! The solver against a search that knows no region, wall, zone or count of liberties. It tries every
//! legal move on the board, and sees only what is finished within a few moves.

use fastrand::Rng;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::composer::{pick, skirmish};
use crate::analysis::pass_alive;
use crate::rules::{Board, Colour, PointSet, Size};
use crate::solver::{Fate, Goal, Limits, Position, Problem, Solver};

struct Search<F> {
    prover: Colour,
    /// The fewest stones that the prover must still play, at the least. Zero when it has won.
    needs: F,
    known: FxHashMap<(Position, usize), bool>,
}

impl<F: Fn(&Board) -> usize> Search<F> {
    /// Whether the prover wins with so many more stones. Only the other side may retake a ko at once.
    fn wins(&mut self, position: Position, stones: usize) -> bool {
        let needs = (self.needs)(&position.board);
        if needs == 0 || needs > stones {
            return needs == 0;
        } else if let Some(&wins) = self.known.get(&(position, stones)) {
            return wins;
        }
        let empty = position.board.empty_points().iter();
        let is_provers = position.to_play == self.prover;
        let legal = empty.filter(|&point| !is_provers || position.ko != Some(point));
        let mut nexts: Vec<Position> = legal.filter_map(|point| position.placed(point)).collect();
        nexts.sort_by_cached_key(|next| (self.needs)(&next.board));
        let wins = if is_provers {
            nexts.into_iter().any(|next| self.wins(next, stones - 1))
        } else {
            nexts.into_iter().rev().chain([position.passed()]).all(|next| self.wins(next, stones))
        };
        self.known.insert((position, stones), wins);
        wins
    }
}

fn forces(prover: Colour, start: Position, stones: usize, needs: impl Fn(&Board) -> usize) -> bool {
    Search { prover, needs, known: FxHashMap::default() }.wins(start, stones)
}

/// Black takes every one of these stones off the board.
fn is_captured(start: Position, target: PointSet, stones: usize) -> bool {
    forces(Colour::Black, start, stones, |board| {
        board.liberties_of(board.groups_at(target & board.stones(Colour::White))).len()
    })
}

fn makes_two_eyes(start: Position, target: PointSet, stones: usize) -> bool {
    forces(Colour::White, start, stones, |board| match board.stones(Colour::White).meets(target) {
        true => usize::from(!pass_alive(board, Colour::White).stones.meets(target)),
        false => usize::MAX,
    })
}

fn solver(board: &Board, goal: Goal, target: PointSet) -> Solver {
    let problem = Problem { goal, defender: Colour::White, target, region: None };
    Solver::new(board, problem, Limits { positions: 10_000, ..Limits::default() })
}

/// How many of so many seeds the search had a word on. `agrees` is `None` for the rest.
fn judged(seeds: u64, agrees: impl Fn(&mut Rng) -> Option<()> + Sync) -> usize {
    (0..seeds).into_par_iter().filter_map(|seed| agrees(&mut Rng::with_seed(seed))).count()
}

#[test]
fn stones_that_can_be_captured_are_never_said_to_escape() {
    let count = judged(700, |random| {
        let board = skirmish(Size::new(6, 5).ok()?, random.usize(8..24), random);
        let target = PointSet::from(pick(board.stones(Colour::White), random)?);
        let start = Position::new(board, Colour::BOTH[random.usize(..2)]);
        // Captures by atari alone would show nothing.
        (board.liberties_of(board.groups_at(target)).len() >= 3).then_some(())?;
        is_captured(start, target, 4).then_some(())?;
        assert_eq!(solver(&board, Goal::Capture, target).fate(&start), Ok(Fate::Dead), "{start:?}");
        Some(())
    });
    assert!(count >= 30, "only {count} captures were found");
}

#[test]
fn the_region_that_is_found_holds_every_way_to_live_and_to_kill() {
    let outcome = |random: &mut Rng| {
        let board = skirmish(Size::new(7, 4).ok()?, random.usize(24..70), random);
        let target = PointSet::from(pick(board.stones(Colour::White), random)?);
        let start = Position::new(board, Colour::BOTH[random.usize(..2)]);
        let mut solver = solver(&board, Goal::Kill, target);
        let enclosure = *solver.enclosure()?;
        // Only a region that leaves something out can be wrong about it.
        let is_partial = !(board.empty_points() - enclosure.region).is_empty();
        (is_partial && !makes_two_eyes(start, enclosure.group, 0)).then_some(())?;
        let found = solver.fate(&start).ok()?;
        let truth = if is_captured(start, enclosure.group, 4) {
            Fate::Dead
        } else {
            makes_two_eyes(start, enclosure.group, 2).then_some(Fate::Alive)?
        };
        assert_eq!(found, truth, "{target:?} in {start:?}");
        Some(truth)
    };
    let truths: Vec<Fate> =
        (0..900).into_par_iter().filter_map(|seed| outcome(&mut Rng::with_seed(seed))).collect();
    for fate in [Fate::Dead, Fate::Alive] {
        let count = truths.iter().filter(|&&truth| truth == fate).count();
        assert!(count >= 15, "only {count} groups were {fate}");
    }
}

#[test]
fn groups_that_can_be_joined_are_never_said_to_be_cut() {
    let count = judged(600, |random| {
        let board = skirmish(Size::new(6, 5).ok()?, random.usize(8..24), random);
        let first = pick(board.stones(Colour::White), random)?;
        let second = pick(board.stones(Colour::White) - board.group(first), random)?;
        let (target, start) =
            (PointSet::from(first).with(second), Position::new(board, Colour::Black));
        let needs = |board: &Board| match (target - board.stones(Colour::White)).is_empty() {
            true => usize::from(
                !board.group(first).contains(second) || board.liberties(first).len() < 3,
            ),
            false => usize::MAX,
        };
        forces(Colour::White, start, 2, needs).then_some(())?;
        assert_eq!(solver(&board, Goal::Cut, target).fate(&start), Ok(Fate::Alive), "{start:?}");
        Some(())
    });
    assert!(count >= 30, "only {count} connections were found");
}

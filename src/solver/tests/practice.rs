//! Trains the guide. The solver works through random fights, and the networks are fitted to its proofs.

use std::iter::repeat_n;

use fastrand::Rng;
use rayon::prelude::*;

use super::composer::{besieged, pick, race, skirmish};
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Move, PointSet, Size};
use crate::solver::engine::guide::examples::{Example, examples_from};
use crate::solver::engine::guide::training::fit;
use crate::solver::engine::guide::weights::Name;
use crate::solver::{Goal, Limits, Position, Problem, Solver};

const POSITIONS: u64 = 20_000;
const STRAY_MOVES: usize = 4;
/// Long searches would crowd out the rest.
const MOST_FROM_ONE_FIGHT: usize = 2_500;

fn fight(goal: Goal, network: Name, random: &mut Rng) -> Option<(Board, PointSet)> {
    let size = Size::square([7, 9, 9, 9, 10][random.usize(..5)]).ok()?;
    match (goal, random.u8(..10)) {
        (Goal::Kill, 2..) if network == Name::Roomy => besieged(random.usize(24..36), 0, random),
        (Goal::Kill, 0) | (Goal::Capture, 0) => race(random),
        (Goal::Kill, 1..=4) => besieged(random.usize(20..36), 0, random),
        (Goal::Kill, 5) => besieged(random.usize(14..30), random.usize(1..=3), random),
        (Goal::Kill, _) => besieged(random.usize(10..22), random.usize(..=4), random),
        (Goal::Capture, 1) => besieged(random.usize(8..18), random.usize(..3), random),
        (Goal::Capture, kind) => {
            let board = skirmish(size, random.usize(6..32), random);
            let is_weak = |group: &PointSet| board.liberties_of(*group).len() <= 3;
            let weak: PointSet = board.groups(Colour::White).filter(is_weak).collect();
            let target = PointSet::from(pick(weak, random)?);
            let other = pick(size.around(board.groups_at(target)) & weak, random);
            Some((board, target | other.filter(|_| kind == 2).into_iter().collect()))
        }
        _ => {
            let board = skirmish(size, random.usize(8..32), random);
            let (white, empty) = (board.stones(Colour::White), board.empty_points());
            let first = pick(white, random)?;
            let steps = 0..random.u8(1..=3);
            let near = steps.fold(board.group(first), |near, _| near | (size.beside(near) & empty));
            let second = pick((size.beside(near) & white) - near, random)?;
            Some((board, PointSet::from(first).with(second)))
        }
    }
}

fn examples(goal: Goal, network: Name, seed: u64) -> Vec<Example> {
    let mut random = Rng::with_seed(seed);
    let Some((board, target)) = fight(goal, network, &mut random) else { return Vec::new() };
    let problem = Problem { goal, defender: Colour::White, target, region: None };
    let mut solver =
        Solver::new(&board, problem, Limits { positions: POSITIONS, ..Limits::default() });
    let mut examples = examples_from(network, random.fork(), || {
        let starts = Colour::BOTH.map(|colour| Position::new(board, colour));
        let [attacked, defended] = starts.map(|start| solver.fate(&start));
        // Where the first move matters, so do the mistakes.
        for start in
            starts.iter().filter(|_| attacked != defended && attacked.and(defended).is_ok())
        {
            let (size, near) = (board.size(), solver.nearby(&board));
            let is_open = solver.enclosure().is_some_and(|enclosure| !enclosure.is_closed);
            let around = (0..3).fold(board.occupied(), |around, _| size.around(around) | around);
            // A stone outside a thin wall brings the open board into the fight.
            let is_exposed = is_open && start.to_play == problem.defender;
            let outside = repeat_n(around - near, if is_exposed { STRAY_MOVES } else { 0 });
            for points in outside.chain([near]) {
                let mistake = pick(points, &mut random).map(Move::Place);
                mistake.and_then(|action| start.after(action)).map(|next| solver.fate(&next));
            }
        }
    });
    random.shuffle(&mut examples);
    examples.truncate(MOST_FROM_ONE_FIGHT);
    examples
}

#[test]
#[ignore = "takes minutes, and rewrites the weights"]
fn train_the_guide() {
    for (goal, network, fights, steps) in [
        (Goal::Kill, Name::Group, 16_000, 24_000_000),
        (Goal::Kill, Name::Roomy, 24_000, 100_000_000),
        (Goal::Capture, Name::Stones, 8_000, 8_000_000),
        (Goal::Cut, Name::Link, 10_000, 4_000_000),
    ] {
        let seeds = (0..fights).into_par_iter();
        let examples: Vec<Example> =
            seeds.flat_map_iter(|seed| examples(goal, network, seed)).collect();
        let path = format!("src/solver/engine/guide/weights/{}.bin", <&str>::from(network));
        std::fs::write(path, fit(&examples, steps)).unwrap();
    }
}

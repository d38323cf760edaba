//! Composes the problems in `benches/sealed`. GNU Go picks them, so that none is there for being easy for us.

use std::ops::RangeInclusive;

use fastrand::Rng;
use rayon::prelude::*;

use super::composer::besieged;
use crate::rules::{Board, Colour, Point};
use crate::second_opinion::{Gtp, set_up};
use crate::solver::{Enclosure, Goal};

const EMPTY_POINTS: RangeInclusive<usize> = 12..=20;
const OF_EACH_SIZE: usize = 24;
/// Far above the seeds of the fights that train the guide.
const SEEDS_APART: u64 = 1_000_000;

/// Sealed groups with so many empty points, which GNU Go holds to live or die by who plays first.
fn unsettled(empty_points: usize) -> Vec<(Board, Point)> {
    let mut gnugo = Gtp::gnu_go(&[]);
    let drawn = |seed: u64| {
        let mut random = Rng::with_seed(seed);
        let (board, target) = besieged(empty_points + random.usize(5..14), 0, &mut random)?;
        let (enclosure, stone) =
            (Enclosure::find(&board, Colour::White, target, None), target.first()?);
        let room = (enclosure.region & board.empty_points()).len();
        (enclosure.is_closed && room == empty_points).then_some(())?;
        set_up(&mut gnugo, &board);
        let mut works = |command: &str| {
            let reply = gnugo.ask(&format!("{command} {stone}"));
            !reply.trim().starts_with('0') && !reply.contains("PASS")
        };
        (works("owl_attack") && works("owl_defend")).then_some((board, stone))
    };
    (SEEDS_APART * empty_points as u64..).filter_map(drawn).take(OF_EACH_SIZE).collect()
}

fn puzzle(id: &str, goal: Goal, board: &Board, target: Point) -> String {
    let extent = |side: fn(Point) -> u8| board.occupied().iter().map(side).max().unwrap();
    let symbol = |column: u8, row: u8| match board.at(Point::new(column, row).unwrap()) {
        Some(Colour::Black) => 'X',
        Some(Colour::White) => 'O',
        None => '.',
    };
    let row = |row: u8| (0..=extent(Point::column)).map(|column| symbol(column, row)).collect();
    let rows: Vec<String> = (0..=extent(Point::row)).rev().map(row).collect();
    format!(
        "\n[[puzzle]]\nid = '{id}'\ngoal = '{}'\nto_play = '{}'\ntarget = '{target}'\nsize = {}\nboard = '''\n{}\n'''\n",
        goal.name(),
        goal.counterpart(Colour::White).to_string().to_lowercase(),
        board.size().width(),
        rows.join("\n")
    )
}

#[test]
#[ignore = "needs GNU Go, and rewrites the benchmark"]
fn compose_the_benchmark() {
    let sizes: Vec<_> = EMPTY_POINTS.into_par_iter().map(|size| (size, unsettled(size))).collect();
    let mut packs = [(); 2].map(|()| "# Written by the test `compose_the_benchmark`.\n".to_owned());
    for (size, problems) in sizes {
        for (nth, (board, target)) in problems.iter().enumerate() {
            let goal = [Goal::Kill, Goal::Live][nth % 2];
            packs[usize::from(nth % 3 == 2)] +=
                &puzzle(&format!("sealed-{size}-{nth}"), goal, board, *target);
        }
    }
    for (name, pack) in ["tuning", "held-aside"].into_iter().zip(packs) {
        std::fs::write(format!("benches/sealed/{name}.toml"), pack).unwrap();
    }
}

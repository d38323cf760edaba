//! The solver against a search with no pruning, which lists every state and works back from the ends.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rustc_hash::FxHashMap;

use crate::analysis::pass_alive;
use crate::rules::grid::Grid;
use crate::rules::testing::{board, points};
use crate::rules::{Board, Colour, Move, Point, PointSet, Size};
use crate::solver::position::{KO_THREATS, Threats};
use crate::solver::{Fate, Goal, Limits, Position, Problem, Solver};

/// The random lines that each side begins in a region, and their moves.
const LINES: usize = 10;
const LINE_LENGTH: usize = 6;

/// A position, and the ko threats: Black's if positive.
type State = (Position, Threats);

/// Which of the `starts` the `prover` wins in finitely many moves. `winner` says where play ends.
fn wins(
    starts: &[State],
    region: PointSet,
    (prover, is_patient): (Colour, bool),
    winner: impl Fn(&Board) -> Option<Colour>,
) -> Vec<bool> {
    let mut states = starts.to_vec();
    let mut numbers: FxHashMap<State, usize> = states.iter().copied().zip(0..).collect();
    let (mut parents, mut needed, mut won) =
        (vec![Vec::new(); states.len()], Vec::new(), Vec::new());
    while let Some(&(position, threats)) = states.get(needed.len()) {
        let (number, ended) = (needed.len(), winner(&position.board));
        let own = if position.to_play == Colour::Black { 1 } else { -1 };
        let placed = region.iter().filter_map(|point| {
            let left = if position.ko == Some(point) {
                (threats.signum() == own).then_some(threats - own)?
            } else {
                threats
            };
            Some((position.placed(point)?, left))
        });
        // While White has only passes, Black can remove the ko threats.
        let forfeits = is_patient && own < 0 && position.ko.is_none();
        let children: Vec<State> = placed
            .chain([(position.passed(), if forfeits { 0 } else { threats })])
            .filter(|_| ended.is_none())
            .collect();
        for &child in &children {
            let child = *numbers.entry(child).or_insert_with(|| {
                states.push(child);
                parents.push(Vec::new());
                states.len() - 1
            });
            parents[child].push(number);
        }
        won.extend((ended == Some(prover)).then_some(number));
        needed.push(if ended == Some(prover) {
            0
        } else if position.to_play == prover {
            1
        } else {
            children.len().max(1)
        });
    }
    while let Some(state) = won.pop() {
        for &parent in &parents[state] {
            won.extend((needed[parent] == 1).then_some(parent));
            needed[parent] = needed[parent].saturating_sub(1);
        }
    }
    needed[..starts.len()].iter().map(|&left| left == 0).collect()
}

/// Who has won, once White's `group` has two eyes or is gone.
fn winner(board: &Board, group: PointSet) -> Option<Colour> {
    match board.stones(Colour::White).meets(group) {
        true => pass_alive(board, Colour::White).stones.meets(group).then_some(Colour::White),
        false => Some(Colour::Black),
    }
}

/// The fate of White's `group` in each position, straight from the definitions.
fn fates(positions: &[Position], region: PointSet, group: PointSet) -> Vec<Fate> {
    let claim = |prover: (Colour, bool), threats: Threats| {
        wins(
            &positions.iter().map(|&position| (position, threats)).collect::<Vec<_>>(),
            region,
            prover,
            |board| winner(board, group),
        )
    };
    let claims = [
        (claim((Colour::Black, true), -KO_THREATS), Fate::Dead),
        (claim((Colour::Black, false), KO_THREATS), Fate::Ko),
        (claim((Colour::White, false), KO_THREATS), Fate::Alive),
    ];
    (0..positions.len())
        .map(|index| {
            claims.iter().find(|(holds, _)| holds[index]).map_or(Fate::Seki, |&(_, fate)| fate)
        })
        .collect()
}

/// A space grown at random, White's wall around it, and all else Black's, with two eyes at the top.
fn enclosed(start: usize, growth: &[usize], contents: &[u8]) -> Option<(Board, PointSet)> {
    let size = Size::new(6, 7).unwrap();
    let allowed = Size::new(6, 3).unwrap().points();
    let pick = |set: PointSet, nth: usize| set.iter().nth(nth % set.len()).unwrap();
    let space =
        growth.iter().fold(PointSet::from(pick(allowed & size.edge(), start)), |space, &nth| {
            space.with(pick((size.beside(space) & allowed) - space, nth))
        });
    let ring = (space.iter().map(|point| size.diagonals(point)).collect::<PointSet>()
        | size.beside(space))
        - space;
    let of_kind = |set: PointSet, skip: usize, wanted: &dyn Fn(u8) -> bool| -> PointSet {
        set.iter()
            .zip(contents.iter().skip(skip))
            .filter(|&(_, &kind)| wanted(kind))
            .map(|(point, _)| point)
            .collect()
    };
    let (gaps, flaws) = (of_kind(ring, 8, &|kind| kind == 0), of_kind(ring, 8, &|kind| kind == 1));
    let (inner_black, inner_white) =
        (of_kind(space, 0, &|kind| kind < 6), of_kind(space, 0, &|kind| kind == 6));
    let region = (space | ring) - flaws;
    let wall = size.points() - region - points("A7 C7");
    let board =
        Board::with_stones(size, wall | inner_black, (ring - gaps - flaws) | inner_white).ok()?;
    // Capturing one large group of several would open more states than a quick test can list.
    let largest = board.groups(Colour::White).map(PointSet::len).max()?;
    let is_quick = region.len() - largest <= 7
        && (board.groups(Colour::White).count() == 1 || region.len() <= 8);
    (size.parts(wall).count() == 1
        && size.parts(region).count() == 1
        && (space | gaps).len() <= 6
        && is_quick)
        .then_some((board, region))
}

/// Positions from random play until the fight ends. One solver reads them all, so that its proofs
/// are tried on boards that differ outside their zones.
fn wanderings(board: Board, region: PointSet, group: PointSet) -> Vec<Position> {
    let (mut random, mut met) = (fastrand::Rng::with_seed(3), Vec::new());
    for colour in Colour::BOTH.repeat(LINES) {
        let mut at = Position::new(board, colour);
        for _ in 0..LINE_LENGTH {
            let moves = region.iter().filter_map(|point| at.after(Move::Place(point)));
            let going_on = moves.filter(|next| winner(&next.board, group).is_none());
            at = random.choice(going_on.collect::<Vec<_>>()).unwrap_or(at.passed());
            met.extend(Some(at).filter(|at| !met.contains(at)));
        }
    }
    met
}

#[test]
fn life_and_death_matches_the_reference_on_small_regions() {
    let cases =
        (0..100usize, prop::collection::vec(0..100usize, 2..6), prop::collection::vec(0..16u8, 40));
    let cases = cases.prop_filter_map("no such board", |(start, growth, contents)| {
        enclosed(start, &growth, &contents)
    });
    let config = Config {
        cases: 150,
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    };
    let seen = std::cell::RefCell::new(Vec::new());
    let outcome = TestRunner::new(config).run(&cases, |(board, region)| {
        let target = board.groups(Colour::White).max_by_key(|group| group.len()).unwrap();
        let mut solver = Solver::new(
            &board,
            Problem { goal: Goal::Kill, defender: Colour::White, target, region: Some(region) },
            Limits::default(),
        );
        let firsts = |colour: Colour| {
            let start = Position::new(board, colour);
            region.iter().filter_map(move |point| start.after(Move::Place(point))).chain([start])
        };
        let group = solver.enclosure().unwrap().group;
        let mut positions: Vec<Position> = Colour::BOTH.into_iter().flat_map(firsts).collect();
        if winner(&board, group).is_none() {
            positions.extend(wanderings(board, region, group));
        }
        let expected = fates(&positions, region, group);
        for (position, &fate) in positions.iter().zip(&expected) {
            prop_assert_eq!(solver.fate(position), Ok(fate), "{:?}", position);
        }
        seen.borrow_mut().extend(expected);
        Ok(())
    });
    outcome.unwrap();
    let seen = seen.into_inner();
    for fate in [Fate::Dead, Fate::Ko, Fate::Seki, Fate::Alive] {
        assert!(
            seen.iter().filter(|&&met| met == fate).count() >= 10,
            "too few positions were {fate}"
        );
    }
}

#[test]
fn on_3x3_every_fate_is_that_of_the_whole_board_played_out() {
    let (size, mut random) = (Size::square(3).unwrap(), fastrand::Rng::with_seed(5));
    let mut claims = 0;
    for target in points("A1 B1 B2").iter() {
        let mut random_position = || {
            let mut some = |set: PointSet, odds: u8| -> PointSet {
                set.iter().filter(|_| random.u8(..odds) == 0).collect()
            };
            let white = some(size.points(), 5).with(target);
            let board = Board::with_stones(size, some(size.points() - white, 3), white).ok()?;
            Some(Position::new(board, Colour::BOTH[random.usize(..2)]))
        };
        let positions: Vec<Position> = (0..150).filter_map(|_| random_position()).collect();
        for (position, fate) in
            positions.iter().zip(fates(&positions, size.points(), target.into()))
        {
            let (mut solver, _) = super::solver(position.board, Goal::Capture, target.into());
            let found = solver.briefly(|solver| solver.fate(position));
            assert!(found.is_err() || found == Ok(fate), "{target} is {fate} in {position:?}");
            claims += usize::from(found.is_ok());
        }
    }
    assert!(claims > 300, "only {claims} fates were claimed");
}

/// The zones claim that no move elsewhere matters. Here every defence on the board is really played.
#[test]
fn a_proved_capture_goes_through_against_every_first_defence() {
    for diagram in [
        "......... ......... ..X...... .XO...... .X....... ......... ......... ......... .........",
        "......... .....O... ..XX..... .XO...... .X....... ......... .O...O... ......... .........",
    ] {
        let target: Point = "C6".parse().unwrap();
        let (mut solver, start) = super::solver(board(diagram), Goal::Capture, target.into());
        let trapped = start.after(solver.best_move(&start).unwrap().unwrap()).unwrap();
        for defence in solver.moves(&trapped) {
            let mut position = trapped.after(defence).unwrap();
            for _ in 0..60 {
                let runs = position
                    .board
                    .liberties(target)
                    .iter()
                    .filter_map(|point| position.after(Move::Place(point)));
                position = match position.to_play {
                    _ if position.board.at(target).is_none() => break,
                    Colour::Black => {
                        position.after(solver.best_move(&position).unwrap().unwrap()).unwrap()
                    }
                    Colour::White => runs
                        .max_by_key(|next| next.board.liberties(target).len())
                        .unwrap_or(position.passed()),
                };
            }
            assert_eq!(position.board.at(target), None, "after {defence}");
        }
    }
}

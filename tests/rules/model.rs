//! The engine against a flood-fill model that is too plain to be wrong.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use twoeyes::rules::{Colour, Game, Illegal, Move, Point, PointSet, Repetition, Ruleset, Suicide};

type Cell = (u8, u8);
type Stones = BTreeMap<Cell, Colour>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Refusal {
    Occupied,
    Suicide,
    Repeats,
}

struct Model {
    width: u8,
    height: u8,
    rules: Ruleset,
    stones: Stones,
    /// Each earlier board, with the side that moved from it.
    past: Vec<(Stones, Colour)>,
}

impl Model {
    /// The cells like `start` that it is joined to, and what borders them.
    fn flood(&self, stones: &Stones, start: Cell) -> (BTreeSet<Cell>, Vec<Option<Colour>>) {
        let (mut found, mut border, mut open) = (BTreeSet::from([start]), Vec::new(), vec![start]);
        while let Some((x, y)) = open.pop() {
            for next in [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)] {
                if next.0 >= self.width || next.1 >= self.height {
                    continue;
                } else if stones.get(&next) != stones.get(&start) {
                    border.push(stones.get(&next).copied());
                } else if found.insert(next) {
                    open.push(next);
                }
            }
        }
        (found, border)
    }

    fn cleared(&self, stones: &Stones, colour: Colour) -> Stones {
        let stays =
            |cell: Cell| stones[&cell] != colour || self.flood(stones, cell).1.contains(&None);
        stones.clone().into_iter().filter(|&(cell, _)| stays(cell)).collect()
    }

    fn play(&mut self, colour: Colour, cell: Option<Cell>) -> Result<(), Refusal> {
        let mut next = self.stones.clone();
        if let Some(cell) = cell {
            if next.insert(cell, colour).is_some() {
                return Err(Refusal::Occupied);
            }
            next = self.cleared(&self.cleared(&next, colour.opponent()), colour);
            if next == self.stones
                || (!next.contains_key(&cell) && self.rules.suicide == Suicide::Forbidden)
            {
                return Err(Refusal::Suicide);
            }
            let repeats = match self.rules.repetition {
                Repetition::SimpleKo => self.past.last().is_some_and(|(board, _)| *board == next),
                Repetition::PositionalSuperko => self.past.iter().any(|(board, _)| *board == next),
                _ => self.past.contains(&(next.clone(), colour.opponent())),
            };
            if repeats {
                return Err(Refusal::Repeats);
            }
        }
        self.past.push((std::mem::replace(&mut self.stones, next), colour));
        Ok(())
    }

    fn owner(&self, cell: Cell) -> Option<Colour> {
        self.stones.get(&cell).copied().or_else(|| {
            let border = self.flood(&self.stones, cell).1;
            border
                .first()
                .copied()
                .flatten()
                .filter(|&colour| border.iter().all(|&other| other == Some(colour)))
        })
    }
}

fn cell(point: Point) -> Cell {
    (point.column(), point.row())
}

fn assert_same_board(game: &Game, model: &Model) {
    let count = game.count(PointSet::EMPTY);
    for point in game.board().size().points().iter() {
        assert_eq!(game.board().at(point), model.stones.get(&cell(point)).copied());
        let owner = [Colour::Black, Colour::White]
            .into_iter()
            .find(|&colour| count.area(colour).contains(point));
        assert_eq!(owner, model.owner(cell(point)));
        if game.board().at(point).is_some() {
            let group: BTreeSet<Cell> = game.board().group(point).iter().map(cell).collect();
            assert_eq!(group, model.flood(&model.stones, cell(point)).0);
        }
    }
}

/// Plays both side by side, checks every undo, and returns the refusals met.
fn compare(width: u8, height: u8, rules: Ruleset, picks: &[usize]) -> Vec<Illegal> {
    let mut game = crate::game(width, height, rules, "");
    let mut model = Model { width, height, rules, stones: Stones::new(), past: Vec::new() };
    let points: Vec<Point> = game.board().size().points().iter().collect();
    let mut refusals = Vec::new();
    for pick in picks {
        game.resume();
        let action =
            points.get(pick % (points.len() + 1)).map_or(Move::Pass, |&point| Move::Place(point));
        let (before, expected) =
            (game.clone(), model.play(game.to_play(), action.point().map(cell)));
        let result =
            game.play(action).map(drop).inspect_err(|&why| refusals.push(why)).map_err(|why| {
                match why {
                    Illegal::Occupied => Refusal::Occupied,
                    Illegal::Suicide { .. } => Refusal::Suicide,
                    _ => Refusal::Repeats,
                }
            });
        assert_eq!(result, expected, "{action} on {:?}", before.board());
        let mut undone = game.clone();
        if result.is_ok() {
            undone.undo();
        }
        assert_eq!(undone, before);
    }
    assert_same_board(&game, &model);
    refusals
}

#[test]
fn random_games_agree_with_the_model_under_every_rule() {
    let repetition = prop::sample::select(vec![
        Repetition::SimpleKo,
        Repetition::PositionalSuperko,
        Repetition::SituationalSuperko,
    ]);
    let suicide = prop::sample::select(vec![Suicide::Forbidden, Suicide::Allowed]);
    let size = prop_oneof![8 => (1..5u8, 1..5u8), 1 => (1..=19u8, 1..=19u8)];
    let games = (size, repetition, suicide, prop::collection::vec(0..100_000usize, 0..200));
    let config = Config {
        cases: 400,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    };
    let refusals = RefCell::new(Vec::new());
    let outcome =
        TestRunner::new(config).run(&games, |((width, height), repetition, suicide, picks)| {
            let mut rules = Ruleset::default();
            (rules.repetition, rules.suicide) = (repetition, suicide);
            refusals.borrow_mut().extend(compare(width, height, rules, &picks));
            Ok(())
        });
    outcome.unwrap();
    let refusals = refusals.into_inner();
    assert!(refusals.iter().filter(|why| matches!(why, Illegal::Ko { .. })).count() > 50);
    assert!(refusals.iter().filter(|why| matches!(why, Illegal::Superko { .. })).count() > 50);
}

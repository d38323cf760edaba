//! What the solver can add at the end of a game, where playouts blur the fights that decide it.

use crate::rules::{Board, Colour, Game, Move, Point, PointSet};
use crate::solver::{Fate, Goal, Limits, Position, Problem, Solver};

const CAPTURE_POSITIONS: u64 = 300;
const POSITIONS: u64 = 3_000;
/// A group with more empty points inside its wall is left to the playouts.
const LARGEST_SPACE: usize = 9;

/// Stones whose fate turns on who plays first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chance {
    pub owner: Colour,
    pub stones: PointSet,
    /// The move that takes or kills them, and the one that saves them.
    pub attack: Point,
    pub defence: Point,
}

fn solver(board: &Board, goal: Goal, defender: Colour, target: PointSet) -> Option<Solver> {
    let solver = Solver::new(
        board,
        Problem { goal, defender, target, region: None },
        Limits { positions: POSITIONS, interrupt: None },
    );
    let is_readable = match solver.enclosure() {
        Some(found) => {
            found.frame.is_empty() && (found.region & board.empty_points()).len() <= LARGEST_SPACE
        }
        None => board.liberties_of(target).len() <= 2,
    };
    is_readable.then_some(solver)
}

/// The largest first. Stones in `ignored` are given up.
pub(crate) fn chances(game: &Game, ignored: PointSet) -> Vec<Chance> {
    let board = game.board();
    let chance = |goal: Goal, owner: Colour, stones: PointSet| {
        let mut solver = solver(board, goal, owner, stones)?;
        let [attacked, defended] =
            [owner.opponent(), owner].map(|first| Position::of(&game.with_turn(first)));
        let budget = if goal == Goal::Capture { CAPTURE_POSITIONS } else { POSITIONS };
        (solver.within(budget, |solver| solver.fate(&attacked)) == Ok(Fate::Dead)
            && solver.fate(&defended).ok()? >= Fate::Seki)
            .then_some(())?;
        let [attack, defence] = [attacked, defended]
            .map(|position| solver.best_move(&position).ok()?.and_then(Move::point));
        Some(Chance { owner, stones, attack: attack?, defence: defence? })
    };
    let groups = Colour::BOTH
        .into_iter()
        .flat_map(|owner| board.groups(owner).map(move |stones| (owner, stones)));
    let groups = groups.filter(|(_, stones)| !stones.meets(ignored));
    let mut found: Vec<Chance> = groups
        .filter_map(|(owner, stones)| {
            chance(Goal::Capture, owner, stones).or_else(|| chance(Goal::Kill, owner, stones))
        })
        .collect();
    found.sort_by_key(|chance| std::cmp::Reverse(chance.stones.len()));
    found
}

/// Whether a group is sealed in, and lives even if its enemy plays first.
pub(super) fn is_proved_alive(board: &Board, owner: Colour, stones: PointSet) -> bool {
    solver(board, Goal::Kill, owner, stones).is_some_and(|mut solver| {
        solver.fate(&Position::new(*board, owner.opponent())).is_ok_and(|fate| fate >= Fate::Seki)
    })
}

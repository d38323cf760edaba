//! Finds the moments of a game at which the solver proves that something was missed, as puzzles.

use fastrand::Rng;
use rayon::prelude::*;
use toml_edit::{DocumentMut, value};

use super::review::{Cost, TurningPoint};
use crate::content::{Library, Missed, Puzzle};
use crate::format::writing::{colour_word, point_list, set_board};
use crate::opponent::Outlook;
use crate::rules::{Colour, Game, Move, Played, PointSet};
use crate::solver::{Care, Goal, Limits, Position, Problem};
use crate::status::{Effort, Reading, Stake, Status, status};
use crate::text::stable_hash;
use crate::tutor::{Command, Exercise};
use crate::work::Work;

const MOST_MOMENTS: usize = 3;
const GOALS: [Goal; 4] = [Goal::Capture, Goal::Save, Goal::Kill, Goal::Live];
const POSITIONS: u64 = 8_000;
/// A group with more empty points inside its wall is too large to read for every move.
const LARGEST_SPACE: usize = 10;
const PLAYOUTS: usize = 150;
/// Stones whose prospects change less than this were lost, or safe, whatever the move.
const LEAST_SWING: f32 = 0.3;

/// A puzzle from a game, and the text from which it can be read again.
#[derive(Clone, Debug)]
pub(crate) struct Moment {
    pub puzzle: Puzzle,
    pub toml: String,
}

impl Moment {
    pub(crate) fn read(toml: String, missed: Option<Missed>) -> Option<Self> {
        let mut puzzle = Library::of_bytes("your game", toml.as_bytes()).puzzles.pop()?;
        puzzle.missed = missed;
        Some(Self { puzzle, toml })
    }
}

struct Miss {
    position: Position,
    played: Played,
    problem: Problem,
    /// Roughly the stones that it cost.
    cost: f32,
}

/// The costliest, in the order of the game. `side` of `None` looks at both.
pub(super) fn moments(
    game: &Game,
    side: Option<Colour>,
    limits: &Limits,
    work: &Work,
) -> Vec<(Moment, TurningPoint)> {
    let (mut earlier, mut turns) = (game.clone(), Vec::new());
    while let Some(played) = earlier.undo() {
        // A puzzle cannot hold a ko ban.
        turns.extend(Some((Position::of(&earlier), played)).filter(|(position, _)| {
            position.ko.is_none() && side.is_none_or(|side| side == played.colour)
        }));
    }
    let brief = Limits { positions: POSITIONS, care: Care::Brief, ..limits.clone() };

    let mut misses: Vec<Miss> = turns
        .par_iter()
        .rev()
        .filter(|_| !limits.is_interrupted())
        .inspect(|_| work.advance())
        .flat_map_iter(|&(position, played)| misses(position, played, &brief))
        .collect();
    misses.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    let mut kept: Vec<(&Miss, (Moment, Move))> = Vec::new();
    for miss in &misses {
        let is_repeat = kept.iter().any(|(other, _)| {
            other.problem.target.meets(miss.problem.target) || other.played == miss.played
        });
        if kept.len() < MOST_MOMENTS && !is_repeat {
            kept.extend(moment(miss, limits).map(|moment| (miss, moment)));
        }
    }
    kept.sort_by_key(|(miss, _)| miss.played.number);
    kept.into_iter()
        .map(|(miss, (moment, better))| {
            (
                moment,
                TurningPoint { played: miss.played, better, cost: Cost::Proved(miss.problem.goal) },
            )
        })
        .collect()
}

fn misses(position: Position, played: Played, limits: &Limits) -> impl Iterator<Item = Miss> {
    let problems = GOALS.into_iter().flat_map(move |goal| {
        let defender = goal.counterpart(played.colour);
        position.board.groups(defender).map(move |target| Problem {
            goal,
            defender,
            target,
            region: None,
        })
    });
    problems.filter_map(move |problem| {
        Some(Miss { position, played, problem, cost: cost(position, played, problem, limits)?.0 })
    })
}

/// The enemy stones that this move has let go, and the move that would have caught them.
pub(super) fn missed_capture(position: Position, played: Played) -> Option<(PointSet, Move)> {
    let limits = Limits { positions: POSITIONS, care: Care::Brief, ..Limits::default() };
    let defender = played.colour.opponent();
    let missed = position.board.groups(defender).filter_map(|target| {
        let problem = Problem { goal: Goal::Capture, defender, target, region: None };
        Some((target, cost(position, played, problem, &limits)?))
    });
    missed
        .max_by(|(_, one), (_, other)| one.0.total_cmp(&other.0))
        .map(|(target, (_, better))| (target, better))
}

/// With the better move. `None` unless the goal was there to be had, needed a move, and was lost by this one.
fn cost(
    position: Position,
    played: Played,
    problem: Problem,
    limits: &Limits,
) -> Option<(f32, Move)> {
    let role = problem.goal.role();
    let stake = if problem.goal.is_life_and_death() { Stake::Life } else { Stake::Stones };
    let effort = Effort { limits: limits.clone(), largest_space: LARGEST_SPACE };
    let Reading { mut solver, .. } = status(&position, problem.target, stake, &effort)
        .filter(|reading| reading.status == Status::Unsettled)?;
    let stones = match solver.enclosure() {
        Some(found) => Some(found.group).filter(|group| group.len() > 3)?,
        None => problem.target,
    };
    let after = position.after(played.action)?;
    let fates = [
        (position, role.best()),
        (after, role.other().best()),
        (position.passed(), role.other().best()),
    ];
    (played.captured.len() < stones.len()
        && fates.iter().all(|(position, fate)| solver.fate(position) == Ok(*fate)))
    .then_some(())?;
    let best = solver.best_move(&position).ok()??;
    let better = position.after(best)?;
    let share = |position: Position| {
        Outlook::sampled(&position.game(), PLAYOUTS, &mut Rng::with_seed(0))
            .mean_share(played.colour, stones)
    };
    Some(share(better) - share(after))
        .filter(|&swing| swing > LEAST_SWING)
        .map(|swing| (swing * stones.len() as f32, best))
}

/// With the first move of its answer.
fn moment(
    Miss { position, played, problem, .. }: &Miss,
    limits: &Limits,
) -> Option<(Moment, Move)> {
    let mut document = DocumentMut::new();
    document["goal"] = value(problem.goal.name());
    document["to_play"] = value(colour_word(played.colour));
    document["target"] = value(point_list(problem.target.first().map(PointSet::from)?));
    set_board(&mut document, &position.board);
    document["id"] = value(format!("game-{:08x}", stable_hash(document.to_string().bytes())));
    let missed = Missed { number: played.number, played: played.action };
    let moment = Moment::read(document.to_string(), Some(missed))?;
    let mut exercise = Exercise::new(
        &moment.puzzle.step,
        None,
        Limits { positions: POSITIONS * 10, ..limits.clone() },
    )
    .ok()?;
    // The miss was found by a brief reading. What the learner is told must stand a full one.
    let (solver, lost) = (&mut exercise.reader()?.solver, problem.goal.role().other().best());
    (solver.verdict(&position.after(played.action)?) == Ok(Some(lost))).then_some(())?;
    let line = exercise.handle(Command::ShowMe).moves;
    let first = *line.first().filter(|&&first| first != Move::Pass && !exercise.is_unsolved())?;
    Some((moment, first))
}

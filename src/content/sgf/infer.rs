//! Works out the goal and the target of a position that states neither.

use std::cmp::Reverse;

use crate::analysis::pass_alive;
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Move, Point, PointSet};
use crate::solver::{Enclosure, Fate, Goal, Limits, Position, Problem, Solver, Unknown};

/// The allowance of the likeliest reading, and of each of the others.
const POSITIONS: (u64, u64) = (600_000, 60_000);

/// What the file suggests.
pub(super) struct Hunch {
    pub goal: Option<Goal>,
    pub marked: PointSet,
    /// The first moves of the file's right lines, and of its wrong ones.
    pub right: Vec<Move>,
    pub wrong: Vec<Move>,
}

pub(super) struct Reading {
    pub problem: Problem,
    /// `None` if no reading makes a puzzle that the solver can prove.
    pub outcome: Option<Fate>,
    pub remarks: Vec<String>,
}

pub(super) fn read(position: &Position, hunch: &Hunch, limits: &Limits) -> Option<Reading> {
    let candidates = candidates(position, hunch);
    let mut best: Option<(usize, Reading)> = None;
    let mut refusal = None;
    for (index, &problem) in candidates.iter().enumerate() {
        let limits = Limits {
            positions: if index == 0 { POSITIONS.0 } else { POSITIONS.1 },
            ..limits.clone()
        };
        match weigh(position, problem, hunch, limits) {
            Ok(Some((0, reading))) if reading.outcome.is_some() => return Some(reading),
            Ok(Some((_, reading))) if reading.outcome.is_none() => {
                refusal = refusal.or(Some(reading))
            }
            Ok(Some(found)) => {
                best = best.into_iter().chain([found]).min_by_key(|&(disputes, _)| disputes)
            }
            Ok(None) if !hunch.right.is_empty() => {}
            Err(Unknown) if !hunch.right.is_empty() => {}
            // With no key to tell them apart, a less likely reading would only be a guess.
            Ok(None) | Err(Unknown) => break,
        }
    }
    let unproved = |problem: Problem| Reading { problem, outcome: None, remarks: Vec::new() };
    let mut reading = best
        .map(|(_, reading)| reading)
        .or(refusal)
        .or(candidates.first().copied().map(unproved))?;
    if reading.outcome.is_none() {
        reading
            .remarks
            .push("Unproved: the solver cannot settle any reading that makes a puzzle and fits the file's key.".into());
    }
    Some(reading)
}

/// The reading, with the number of the key's first moves that it disputes. `None` if it makes no puzzle.
fn weigh(
    position: &Position,
    problem: Problem,
    hunch: &Hunch,
    limits: Limits,
) -> Result<Option<(usize, Reading)>, Unknown> {
    let (mut solver, role) = (Solver::new(&position.board, problem, limits), problem.goal.role());
    let fate = solver.fate(position)?;
    if role.fails_with(fate) || solver.secures(&position.passed(), role, fate)? {
        return Ok(None);
    }
    let mut remarks = Vec::new();
    let (mut upholds_any, mut is_suspect) = (hunch.right.is_empty(), false);
    let is_framed = solver.enclosure().is_some_and(|enclosure| !enclosure.frame.is_empty());
    let wrong = hunch.wrong.iter().filter(|action| !hunch.right.contains(action));
    let mut seen = Vec::new();
    for (&action, is_right) in
        hunch.right.iter().map(|action| (action, true)).chain(wrong.map(|action| (action, false)))
    {
        let Some(next) = position.after(action).filter(|_| !seen.contains(&action)) else {
            continue;
        };
        seen.push(action);
        let works = solver.secures(&next, role, fate)?;
        upholds_any |= works && is_right;
        // The frame may be all that makes such a move work, and then the key knows better.
        is_suspect |= works && !is_right && is_framed;
        if works != is_right {
            let (key, found) = if is_right { ("right", "fails") } else { ("wrong", "works") };
            remarks.push(format!(
                "Disagreement: the key has {action} as {key}, but the solver finds that it {found}."
            ));
        }
    }
    Ok(Some((
        remarks.len(),
        Reading { problem, outcome: (upholds_any && !is_suspect).then_some(fate), remarks },
    )))
}

/// Every plausible goal and target, the likeliest first.
fn candidates(position: &Position, hunch: &Hunch) -> Vec<Problem> {
    let board = &position.board;
    let inner = inner_side(board);
    let problem = |defender: Colour, goals: [Goal; 2], group: PointSet| {
        let named = Some(group & hunch.marked).filter(|marked| !marked.is_empty()).unwrap_or(group);
        Problem {
            goal: goals[usize::from(defender == position.to_play)],
            defender,
            target: named.iter().take(1).collect(),
            region: None,
        }
    };
    let groups = |colour: Colour| {
        let mut groups: Vec<PointSet> =
            board.size().parts(board.stones(colour) - pass_alive(board, colour).stones).collect();
        let reach =
            |group: PointSet| board.size().flood(group, board.empty_points() | group).len() > 60;
        groups.sort_by_key(|&group| (reach(group) && group.len() < 2, Reverse(group.len())));
        groups
    };
    let mut all = Vec::new();
    for colour in [inner, inner.opponent()] {
        let mut covered = PointSet::EMPTY;
        for group in groups(colour) {
            if !covered.meets(group) {
                covered |= Enclosure::find(board, colour, group, None).group;
                all.push((colour != inner, problem(colour, [Goal::Kill, Goal::Live], group)));
            }
        }
        let weak = groups(colour).into_iter().filter(|&group| board.liberties_of(group).len() <= 4);
        all.extend(weak.map(|group| (false, problem(colour, [Goal::Capture, Goal::Save], group))));
    }
    all.sort_by_key(|&(is_outer, problem)| {
        (
            !problem.target.meets(hunch.marked),
            hunch.goal.is_some_and(|goal| goal != problem.goal),
            is_outer,
        )
    });
    all.into_iter().map(|(_, problem)| problem).take(16).collect()
}

/// The side that is shut in: the other's stones are the ones that face the open board.
fn inner_side(board: &Board) -> Colour {
    let size = board.size();
    let near = (0..2).fold(board.occupied(), |near, _| near | size.beside(near));
    let open = size.parts(size.points() - near).max_by_key(|part| part.len()).unwrap_or_default();
    let exposure = |colour: Colour| {
        let stones = board.stones(colour);
        let facing = |point: Point| {
            board
                .occupied()
                .iter()
                .min_by_key(|stone| stone.distance(point))
                .is_some_and(|stone| stones.contains(stone))
        };
        let rim = size.beside(open) - open;
        (
            rim.iter().filter(|&point| facing(point)).count(),
            stones.iter().map(|stone| usize::from(size.depth(stone))).sum::<usize>() * 100
                / stones.len().max(1),
        )
    };
    if exposure(Colour::Black) < exposure(Colour::White) { Colour::Black } else { Colour::White }
}

//! Works out the goal and the target of a position that states neither.

use super::candidates::{Hunch, candidates};
use super::key::Branch;
use crate::analysis::pass_alive;
use crate::content::Grade;
use crate::rules::Move;
use crate::rules::grid::Grid;
use crate::solver::{Basis, Fate, Limits, Position, Problem, Solver, Unknown};

/// The allowance of the likeliest reading, and of each of the others, for one question.
const POSITIONS: (u64, u64) = (1_000_000, 60_000);
/// The readings that may run out of their allowance before the rest are given up.
const MOST_UNKNOWN: usize = 4;
/// A reading with more right moves than this, beyond the key's, is not what the problem is about.
const SPARE_SOLUTIONS: usize = 2;
/// The allowance for each move in counting those.
const COUNTING_POSITIONS: u64 = 10_000;

pub(super) struct Reading {
    pub problem: Problem,
    /// `None` if no reading makes a puzzle that the solver can prove.
    pub outcome: Option<Fate>,
    pub notes: Vec<String>,
}

/// How well a reading that makes a puzzle suits the file, from the best down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Exact,
    /// It finds fault with some of the key's right moves, or by proof accepts a wrong one.
    Disputed,
    /// Many moves solve it.
    Loose,
    /// It contradicts the key, and the key may know better.
    Refused,
}

pub(super) fn read(position: &Position, hunch: &Hunch, limits: &Limits) -> Option<Reading> {
    let candidates = candidates(position, hunch);
    let (mut found, mut unknown) = (Vec::new(), 0);
    for (index, &problem) in candidates.iter().enumerate() {
        let positions = if index == 0 { POSITIONS.0 } else { POSITIONS.1 };
        let mut solver =
            Solver::new(&position.board, problem, Limits { positions, ..limits.clone() });
        // Against a guess, the first reading that makes a puzzle at all is as good as the likeliest.
        let leads = index == 0 || !hunch.is_firm && unknown == 0 && found.is_empty();
        match weigh(&mut solver, position, hunch, leads, index == 0) {
            Ok(Some((Fit::Exact, reading))) => return Some(reading),
            // To look on for a goal that suits a guess would let the guess overrule the proof.
            Ok(Some((Fit::Disputed, reading))) if index == 0 && !hunch.is_firm => {
                return Some(reading);
            }
            Ok(weighed) => found.extend(weighed),
            // With no key to tell them apart, a less likely reading would only be a guess.
            Err(Unknown) if hunch.right.is_empty() || unknown == MOST_UNKNOWN => break,
            Err(Unknown) => unknown += 1,
        }
    }
    Some(match found.into_iter().min_by_key(|&(fit, _)| fit) {
        Some((Fit::Disputed, reading)) => reading,
        Some((Fit::Refused, reading)) if hunch.is_firm => Reading { outcome: None, ..reading },
        _ => Reading { problem: *candidates.first()?, outcome: None, notes: Vec::new() },
    })
}

/// Where the file only hints or says nothing, a line is right if the solver upholds each of the
/// learner's moves in it.
pub(super) fn grade_by_proof(
    position: &Position,
    reading: &Reading,
    key: &mut [Branch],
    limits: &Limits,
) {
    let Some(fate) = reading.outcome else { return };
    let limits = Limits { positions: POSITIONS.0, ..limits.clone() };
    let mut solver = Solver::new(&position.board, reading.problem, limits);
    let role = reading.problem.goal.role();
    for branch in key {
        let is_silent = branch.moves.iter().all(|own| own.comment.is_none());
        if branch.is_firm || !(is_silent || branch.grade.is_none() || branch.is_right()) {
            continue;
        }
        let mut now = *position;
        let holds = branch.moves.iter().enumerate().try_fold(true, |holds, (nth, own)| {
            now = now.after(own.action)?;
            let allowance = if nth == 0 { POSITIONS.0 } else { POSITIONS.1 };
            match holds && nth.is_multiple_of(2) {
                true => solver.within(allowance, |solver| solver.secures(&now, role, fate)).ok(),
                false => Some(holds),
            }
        });
        if branch.is_right() && holds == Some(false) {
            // Its praise would follow the tutor's refutation.
            branch.moves.iter_mut().for_each(|own| own.comment = None);
        }
        branch.grade = holds.map(|holds| if holds { Grade::Right } else { Grade::Wrong });
    }
}

/// `None` if the reading makes no puzzle: it needs no move, or has no solution.
fn weigh(
    solver: &mut Solver,
    position: &Position,
    hunch: &Hunch,
    leads: bool,
    is_likeliest: bool,
) -> Result<Option<(Fit, Reading)>, Unknown> {
    let (problem, finding) = (*solver.problem(), solver.finding(position)?);
    let (role, fate) = (problem.goal.role(), finding.fate);
    if role.fails_with(fate) || solver.secures(&position.passed(), role, fate)? {
        return Ok(None);
    }
    (finding.basis != Basis::Doubtful).then_some(()).ok_or(Unknown)?;
    let nearby = solver.nearby(&position.board);
    let is_near =
        hunch.tried.iter().filter_map(|action| action.point()).any(|at| nearby.contains(at));
    let is_about_it = hunch.tried.is_empty()
        || is_near && (problem.goal.is_life_and_death() || hunch.goal == Some(problem.goal))
        || hunch.tried.iter().filter_map(|&action| position.after(action)).any(|next| {
            solver.within(POSITIONS.1, |solver| solver.secures(&next, role, fate)) == Ok(true)
        });
    // A frame is an assumption, and so are a friend without two eyes and a goal that was not the first
    // to suggest itself. Only a key that the file states outright counts for more than the first two.
    let living = pass_alive(&position.board, problem.defender).stones;
    let is_sealed = solver.enclosure().is_some_and(|found| {
        found.is_closed && !position.board.size().beside(found.region).meets(found.friends - living)
    });
    let may_overrule = leads && is_about_it && (is_sealed || !hunch.is_firm);
    let (mut fit, mut notes, mut seen) = (Fit::Exact, Vec::new(), Vec::new());
    let mut upholds_any = hunch.right.is_empty() && is_about_it;
    for &action in hunch.right.iter().chain(&hunch.wrong) {
        let Some(next) = position.after(action).filter(|_| !seen.contains(&action)) else {
            continue;
        };
        seen.push(action);
        let (is_right, works) = (hunch.right.contains(&action), solver.secures(&next, role, fate)?);
        upholds_any |= works && is_right;
        if works != is_right {
            let (key, found) = if is_right { ("right", "fails") } else { ("wrong", "works") };
            notes.push(format!(
                "Disagreement: the key has {action} as {key}, but the solver finds that it {found}."
            ));
            fit = fit.max(if may_overrule { Fit::Disputed } else { Fit::Refused });
        }
    }
    if !upholds_any && !may_overrule {
        fit = Fit::Refused;
    } else if fit <= Fit::Disputed && !is_likeliest && is_loose(solver, position, fate, &seen) {
        fit = Fit::Loose;
    }
    Ok(Some((fit, Reading { problem, outcome: Some(fate), notes })))
}

fn is_loose(solver: &mut Solver, position: &Position, fate: Fate, keyed: &[Move]) -> bool {
    let role = solver.problem().goal.role();
    let others = solver.nearby(&position.board).iter().map(Move::Place);
    let nexts = others.filter(|action| !keyed.contains(action)).filter_map(|at| position.after(at));
    let mut works = nexts.filter(|next| {
        solver.within(COUNTING_POSITIONS, |solver| solver.secures(next, role, fate)) == Ok(true)
    });
    works.nth(SPARE_SOLUTIONS + usize::from(keyed.is_empty())).is_some()
}

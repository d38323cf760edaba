//! The goals and targets that a bare position might be about.

use std::cmp::Reverse;

use crate::analysis::pass_alive;
use crate::rules::grid::{Bits, Grid};
use crate::rules::{Board, Colour, Move, Point, PointSet};
use crate::solver::{Enclosure, Goal, Position, Problem};

/// What the file suggests.
pub(super) struct Hunch {
    pub goal: Option<Goal>,
    pub marked: PointSet,
    /// The first moves of the file's right lines, and of its wrong ones.
    pub right: Vec<Move>,
    pub wrong: Vec<Move>,
    /// The first moves of all its lines.
    pub tried: Vec<Move>,
    /// It calls its right lines so outright. If not, they are only a guess.
    pub is_firm: bool,
}

const MOST_CANDIDATES: usize = 24;
/// A group with more liberties than this is not chased, unless it is shut in as in a race.
const CHASED_LIBERTIES: usize = 4;
/// A group that the frame leaves more empty points than this is not surrounded at all.
const LARGEST_SPACE: usize = 30;
/// Fewer stones than this are an opening, and not yet a matter of life and death.
const SMALLEST_GROUP: usize = 3;
/// Groups that more stones than this would be needed to join are not tried as a link.
const WIDEST_GAP: usize = 4;

/// Every plausible goal and target, the likeliest first.
pub(super) fn candidates(position: &Position, hunch: &Hunch) -> Vec<Problem> {
    let (board, size) = (&position.board, position.board.size());
    if hunch.goal.is_none() && !hunch.tried.is_empty() && is_opening(board) {
        return Vec::new();
    }
    let inner = inner_side(board);
    let named = |group: PointSet| {
        Some(group & hunch.marked).filter(|marked| !marked.is_empty()).unwrap_or(group).lowest()
    };
    let mut all = Vec::new();
    for defender in [inner, inner.opponent()] {
        let problem = |goals: [Goal; 2], target: PointSet| Problem {
            goal: goals[usize::from(defender == position.to_play)],
            defender,
            target,
            region: None,
        };
        let groups = mortal_groups(board, defender);
        let (mut covered, mut targets) = (PointSet::EMPTY, PointSet::EMPTY);
        for &group in &groups {
            let enclosure = Enclosure::find(board, defender, group, None);
            // Stones that could live by joining an earlier target have a fight of their own.
            if !covered.meets(group) || enclosure.friends.meets(targets) {
                (covered, targets) = (covered | enclosure.kin, targets | group);
                let is_shut_in = (enclosure.region & board.empty_points()).len() <= LARGEST_SPACE;
                let rank = if !is_shut_in { 3 } else { u8::from(defender != inner) * 2 };
                all.push((rank, problem([Goal::Kill, Goal::Live], named(group))));
            }
        }
        for &group in &groups {
            let liberties = board.liberties_of(group);
            if liberties.len() <= CHASED_LIBERTIES
                || board.liberties_of(liberties).len() <= 2 * liberties.len() / 3
            {
                let rank = if group.len() > 1 { 1 } else { 4 };
                all.push((rank, problem([Goal::Capture, Goal::Save], named(group))));
            }
        }
        let strings: Vec<PointSet> = board.groups(defender).collect();
        for (nth, &group) in groups.iter().enumerate().filter(|(_, group)| group.len() > 1) {
            let steps = 0..WIDEST_GAP;
            let near = steps.fold(group, |near, _| near | board.liberties_of(near));
            let others = strings.iter().filter(|other| !groups[..=nth].contains(other));
            for &other in others.filter(|other| other.meets(size.beside(near))) {
                all.push((5, problem([Goal::Cut, Goal::Connect], named(group) | named(other))));
            }
        }
    }
    // The file's word on life and death is believed. Its other words are used too loosely for that.
    let is_believed =
        |goal: Goal| goal.is_life_and_death() && all.iter().any(|(_, each)| each.goal == goal);
    let believed = hunch.goal.filter(|&goal| is_believed(goal));
    all.retain(|(_, problem)| believed.is_none_or(|goal| goal == problem.goal));
    all.sort_by_key(|&(rank, problem)| {
        let is_unnamed = hunch.goal.is_some_and(|goal| goal != problem.goal);
        (!problem.target.meets(hunch.marked), is_unnamed, rank)
    });
    all.into_iter().map(|(_, problem)| problem).take(MOST_CANDIDATES).collect()
}

/// Whether a goal that is not proved is still what the file is about: it says so, or its answer
/// lies within a group that is shut in.
pub(super) fn is_fight(position: &Position, problem: &Problem, hunch: &Hunch) -> bool {
    let board = &position.board;
    let is_shut_in = || {
        let Enclosure { region, group, frame, .. } =
            Enclosure::find(board, problem.defender, problem.target, None);
        let besiegers = board.size().beside(region) & board.stones(problem.defender.opponent());
        let answers = if hunch.right.is_empty() { &hunch.tried } else { &hunch.right };
        (region & board.empty_points()).len() <= LARGEST_SPACE
            && group.len() >= SMALLEST_GROUP
            && besiegers.len() >= frame.len()
            && answers.iter().filter_map(|action| action.point()).any(|at| region.contains(at))
    };
    hunch.goal == Some(problem.goal) || problem.goal.is_life_and_death() && is_shut_in()
}

/// Every stone stands alone and at ease, so that there is no fight to read.
fn is_opening(board: &Board) -> bool {
    let mut groups = Colour::BOTH.into_iter().flat_map(|colour| board.groups(colour));
    groups.all(|group| group.len() == 1 && board.liberties_of(group).len() > 2)
}

/// The largest first.
fn mortal_groups(board: &Board, colour: Colour) -> Vec<PointSet> {
    let size = board.size();
    let mut groups: Vec<PointSet> =
        size.parts(board.stones(colour) - pass_alive(board, colour).stones).collect();
    let is_astray = |group: PointSet| {
        group.len() < 2 && size.flood(group, board.empty_points() | group).len() > 60
    };
    groups.sort_by_key(|&group| (is_astray(group), Reverse(group.len())));
    groups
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

//! What a group's status is, by proof. The count, the coach, the review and the opponent all ask here.

use crate::analysis::pass_alive;
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, PointSet, Suicide};
use crate::solver::{Fate, Goal, Limits, Position, Problem, Role, Solver};

/// Stones with more liberties are not chased.
const CHASED_LIBERTIES: usize = 2;
/// Most stones cannot be captured, and a short look finds those that can.
const CHASE_POSITIONS: u64 = 400;
/// The most that is spent on each group around a dead one.
const WALL_POSITIONS: u64 = 10_000;
const LARGEST_SPACE: usize = 30;
const LARGEST_WALL_SPACE: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// Even if the opponent plays first.
    Alive,
    /// The same, but it cannot make two eyes.
    Seki,
    /// Even if its owner plays first.
    Dead,
    /// Whoever plays first decides.
    Unsettled,
    /// With one side playing first, or with either, a ko decides.
    Ko,
}

impl Status {
    pub(crate) const fn lives(self) -> bool {
        matches!(self, Self::Alive | Self::Seki)
    }
}

/// What is asked about the stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stake {
    /// Whether any of the stones that share their sealed space live.
    Life,
    /// Whether these very stones are captured. They are never called alive.
    Stones,
}

#[derive(Clone)]
pub(crate) struct Effort {
    pub limits: Limits,
    /// A group with more empty points inside its wall is not read.
    pub largest_space: usize,
}

impl Effort {
    /// For a space of any size.
    pub(crate) const fn within(limits: Limits) -> Self {
        Self { limits, largest_space: usize::MAX }
    }
}

/// A status, and the solver that can show the moves behind it.
pub(crate) struct Reading {
    pub status: Status,
    pub solver: Solver,
}

impl Reading {
    /// The stones that the proof takes to be safe.
    pub(crate) fn wall(&self, board: &Board) -> PointSet {
        let attackers = board.stones(self.solver.problem().defender.opponent());
        self.solver.enclosure().map_or(PointSet::EMPTY, |found| {
            board.groups_at((board.size().beside(found.region) - found.region) & attackers)
        })
    }
}

/// The status of `stones`, all of one colour, whoever is to play.
/// `None` if they are not sealed in, are too much to read, or are held only by stones in danger.
pub(crate) fn status(
    position: &Position,
    stones: PointSet,
    stake: Stake,
    effort: &Effort,
) -> Option<Reading> {
    match stake {
        Stake::Stones => chase(position, stones, effort),
        Stake::Life => {
            let reading = inside_a_safe_wall(position, stones, effort)?;
            let status = match reading.status {
                Status::Dead | Status::Unsettled => given_its_captors(position, &reading, effort)?,
                other => other,
            };
            Some(Reading { status, ..reading })
        }
    }
}

/// A ko ban binds only the side whose turn it really is.
pub(crate) fn with_first(position: &Position, first: Colour) -> Position {
    if position.to_play == first { *position } else { position.passed() }
}

fn solver(board: &Board, goal: Goal, target: PointSet, effort: &Effort) -> Option<Solver> {
    let defender = board.at(target.first()?)?;
    Some(Solver::new(
        board,
        Problem { goal, defender, target, region: None },
        effort.limits.clone(),
    ))
}

fn chase(position: &Position, stones: PointSet, effort: &Effort) -> Option<Reading> {
    (position.board.liberties_of(stones).len() <= CHASED_LIBERTIES).then_some(())?;
    let mut solver = solver(&position.board, Goal::Capture, stones, effort)?;
    let owner = solver.problem().defender;
    let attacked = with_first(position, owner.opponent());
    (solver.within(CHASE_POSITIONS, |solver| solver.fate(&attacked)) == Ok(Fate::Dead))
        .then_some(())?;
    let status = match solver.fate(&with_first(position, owner)).ok()? {
        Fate::Dead => Status::Dead,
        fate if fate >= Fate::Seki => Status::Unsettled,
        _ => Status::Ko,
    };
    Some(Reading { status, solver })
}

fn inside_a_safe_wall(position: &Position, stones: PointSet, effort: &Effort) -> Option<Reading> {
    let board = &position.board;
    let owner = board.at(stones.first()?)?;
    let (enemy, living) = (owner.opponent(), pass_alive(board, owner).stones);
    let plain = [(living, Status::Alive), (pass_alive(board, enemy).eyes, Status::Dead)];
    let plain = plain.into_iter().find(|(points, _)| points.meets(stones));
    // Finding a wall takes reading, which a space that is too large is not worth.
    let space = board.size().flood(stones, board.size().points() - board.stones(enemy) - living);
    let is_small = (space & board.empty_points()).len() <= effort.largest_space.min(LARGEST_SPACE);
    (plain.is_some() || is_small).then_some(())?;
    let mut solver = solver(board, Goal::Kill, stones, effort)?;
    if let Some((_, status)) = plain {
        return Some(Reading { status, solver });
    }
    solver.enclosure().filter(|found| {
        found.frame.is_empty()
            && (found.region & board.empty_points()).len() <= effort.largest_space
    })?;
    let mut holds = |first: Colour, role: Role, fate: Fate| {
        solver.secures(&with_first(position, first), role, fate).ok()
    };
    let status = if holds(enemy, Role::Defender, Fate::Seki)? {
        match holds(owner, Role::Defender, Fate::Alive) {
            Some(false) => Status::Seki,
            _ => Status::Alive,
        }
    } else if holds(owner, Role::Attacker, Fate::Dead)? {
        Status::Dead
    } else if holds(owner, Role::Defender, Fate::Seki)? && holds(enemy, Role::Attacker, Fate::Dead)?
    {
        Status::Unsettled
    } else {
        Status::Ko
    };
    Some(Reading { status, solver })
}

/// Stones that can be captured are not lost if their captors would pay for it with their own lives.
fn given_its_captors(position: &Position, caught: &Reading, effort: &Effort) -> Option<Status> {
    let (board, size) = (&position.board, position.board.size());
    let Problem { defender, target, .. } = *caught.solver.problem();
    let (attackers, wall) = (board.stones(defender.opponent()), caught.wall(board));
    let around = size.beside(size.flood(target, size.points() - attackers));
    let effort = Effort {
        limits: Limits {
            positions: effort.limits.positions.min(WALL_POSITIONS),
            ..effort.limits.clone()
        },
        largest_space: effort.largest_space.min(LARGEST_WALL_SPACE),
    };
    let immortal = pass_alive(board, defender.opponent()).stones;
    let (mut is_held, mut is_locked) = (around.meets(immortal), false);
    for captor in size.parts_meeting(attackers - immortal, around | wall) {
        let is_wall = captor.meets(wall);
        // Once a living group holds them, weak stones inside the fight are mere sacrifices.
        if is_held && !is_wall {
            continue;
        }
        match inside_a_safe_wall(position, captor, &effort).map(|reading| reading.status) {
            None | Some(Status::Alive) => is_held |= captor.meets(around),
            Some(Status::Seki) if can_take(board, captor, target, &effort) => is_held = true,
            Some(Status::Seki) if is_wall && captor.meets(around) => return Some(Status::Seki),
            Some(Status::Seki) => is_locked |= captor.meets(around),
            Some(Status::Dead | Status::Unsettled | Status::Ko) if is_wall => return None,
            // In a race, each side is unsettled.
            Some(Status::Unsettled | Status::Ko) => is_held |= caught.status == Status::Unsettled,
            Some(Status::Dead) => {}
        }
    }
    if is_held { Some(caught.status) } else { is_locked.then_some(Status::Seki) }
}

/// Whether a group in seki can capture `prey` with one move, and still live.
fn can_take(board: &Board, captor: PointSet, prey: PointSet, effort: &Effort) -> bool {
    let afterwards = || {
        let (colour, point) = (board.at(captor.first()?)?, board.liberties_of(prey).only()?);
        let taken = board.after(colour, point, Suicide::Forbidden).ok()?;
        inside_a_safe_wall(&Position::new(taken, colour.opponent()), captor, effort)
    };
    afterwards().is_some_and(|reading| reading.status.lives())
}

//! What the solver and the tutor make of a candidate, if it is a puzzle at all.

use super::Theme;
use super::candidate::Candidate;
use crate::analysis::{groups_in_atari, new_ataris};
use crate::authoring::audit::{Scope, dispute};
use crate::rules::grid::Grid;
use crate::rules::{Colour, Game, Move, Played, Point, PointSet};
use crate::solver::{Fate, Goal, Limits, Position, Problem, Solver};
use crate::tutor::Reader;

/// No question about a generated puzzle may take more, so that every reply comes at once.
const POSITIONS: u64 = 8_000;
const QUICK_CAPTURE: u64 = 200;
const MOST_SOLUTIONS: usize = 2;
const LONGEST_LINE: usize = 17;
const LONGEST_LINE_FOR_EYES: usize = 9;
/// A move with this much appeal is tempting.
const TEMPTING: u8 = 2;

pub(super) struct Proof {
    pub start: Candidate,
    pub defender: Colour,
    pub fate: Fate,
    /// For life and death: the points inside the wall.
    pub region: Option<PointSet>,

    /// The tutor's main line. It is never empty, and holds no pass.
    pub moves: Vec<Played>,
    pub end: Game,
    pub reader: Reader,
}

pub(super) fn solver(Candidate { board, goal, target }: &Candidate) -> Option<Solver> {
    let problem = Problem {
        goal: *goal,
        defender: board.at(target.first()?)?,
        target: *target,
        region: None,
    };
    Some(Solver::new(board, problem, Limits { positions: POSITIONS, ..Limits::default() }))
}

/// With a theme to capture by, that takes a move that could begin it, and no other atari may do as well.
fn is_caught_quickly(solver: &mut Solver, start: &Candidate, theme: Option<Theme>) -> bool {
    let position = Position::new(start.board, solver.problem().defender.opponent());
    let mut is_caught = |position: &Position| {
        solver.within(QUICK_CAPTURE, |solver| solver.fate(position)) == Ok(Fate::Dead)
    };
    let Some(theme) = theme.filter(|_| start.goal == Goal::Capture) else {
        return is_caught(&position);
    };
    let liberties = start.board.liberties_of(start.target);
    let tried = if theme == Theme::Net {
        liberties | start.board.size().beside(liberties)
    } else {
        liberties
    };
    let plies = tried.iter().filter_map(|point| Ply::of(position, point));
    let (fitting, others): (Vec<Ply>, Vec<Ply>) =
        plies.partition(|first| theme.may_begin(start, first));
    let rivals = || others.iter().filter(|first| liberties.contains(first.point));
    !rivals().any(|first| is_caught(&first.after))
        && (1..=MOST_SOLUTIONS)
            .contains(&fitting.iter().filter(|first| is_caught(&first.after)).count())
}

impl Proof {
    /// `None` unless it needs a move, and has one that works and could begin the theme.
    pub(super) fn of(start: Candidate, theme: Option<Theme>) -> Option<Self> {
        let (mut solver, role) = (solver(&start)?, start.goal.role());
        let (defender, enclosure) = (solver.problem().defender, solver.enclosure().copied());
        if enclosure
            .is_some_and(|found| !found.is_closed || found.group != start.board.stones(defender))
        {
            return None;
        }
        let position = Position::new(start.board, start.goal.counterpart(defender));
        // Proving an escape is slow, so a chase must first show a quick capture.
        (enclosure.is_some() || is_caught_quickly(&mut solver, &start, theme)).then_some(())?;
        solver.fate(&position.passed()).ok().filter(|&lost| role.fails_with(lost))?;
        let fate = solver.fate(&position).ok().filter(|&fate| {
            fate == role.best() || (enclosure.is_some() && !role.fails_with(fate))
        })?;
        let mut reader = Reader::new(solver, &start.board);
        let end = reader.played_out(&position.game()).ok()?;
        let moves: Vec<Played> = end.moves().collect();
        let longest = if enclosure.is_some() { LONGEST_LINE_FOR_EYES } else { LONGEST_LINE };
        let is_clean = (1..=longest).contains(&moves.len())
            && moves.iter().all(|played| played.action != Move::Pass);
        let region = enclosure.map(|enclosure| enclosure.region);
        is_clean.then_some(Self { start, defender, fate, region, moves, end, reader })
    }

    /// The right first moves. `None` if there are too many, or some move is too slow to read.
    pub(super) fn solutions(&mut self) -> Option<PointSet> {
        let (position, solver, mut solutions) =
            (self.position(), &mut self.reader.solver, PointSet::EMPTY);
        let nearby = solver.nearby(&position.board);
        let far = solver
            .moves(&position)
            .into_iter()
            .filter_map(Move::point)
            .filter(|&point| !nearby.contains(point));
        for point in nearby.iter().chain(far) {
            let Some(next) = position.after(Move::Place(point)) else { continue };
            if solver.fate(&next).ok()? == self.fate {
                solutions =
                    Some(solutions.with(point)).filter(|all| all.len() <= MOST_SOLUTIONS)?;
            }
        }
        Some(solutions)
    }

    pub(super) const fn learner(&self) -> Colour {
        self.start.goal.counterpart(self.defender)
    }

    pub(super) const fn position(&self) -> Position {
        Position::new(self.start.board, self.learner())
    }

    pub(super) fn actions(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().map(|played| played.action)
    }

    pub(super) fn points(&self) -> PointSet {
        self.actions().filter_map(Move::point).collect()
    }

    pub(super) fn makes_ko(&self) -> bool {
        Position::of(&self.end).ko.is_some()
    }

    /// Each move of the line, with the positions before and after it.
    pub(super) fn plies(&self) -> Vec<Ply> {
        let ply = |position: &mut Position, played: &Played| {
            Ply::of(*position, played.action.point()?).inspect(|ply| *position = ply.after)
        };
        self.moves.iter().scan(self.position(), ply).collect()
    }

    /// How strongly a beginner is drawn to a move, from 0 to 4.
    pub(super) fn appeal(&self, position: &Position, point: Point) -> u8 {
        let (board, mover) = (&position.board, position.to_play);
        let Some(Position { board: after, .. }) = position.after(Move::Place(point)) else {
            return 0;
        };
        let target = board.groups_at(self.start.target & board.stones(self.defender));
        let room = self.reader.solver.eye_space(position).unwrap_or_default();
        if after.stones(mover.opponent()) != board.stones(mover.opponent()) {
            4
        } else if groups_in_atari(board, mover).any(|(_, liberty)| liberty == point) {
            3
        } else if after.liberties(point).len() == 1 {
            0
        } else if !new_ataris(board, &after, mover.opponent()).is_empty() || room.contains(point) {
            3
        } else if (board.size().beside(target | room) | board.size().around(target)).contains(point)
        {
            2
        } else {
            1
        }
    }

    /// The tempting moves that spoil the result.
    pub(super) fn traps(&mut self, position: &Position) -> PointSet {
        let points =
            self.region.unwrap_or(position.board.size().points()) & position.board.empty_points();
        let tempting: Vec<Point> =
            points.iter().filter(|&point| self.appeal(position, point) >= TEMPTING).collect();
        let (role, solver) = (self.start.goal.role(), &mut self.reader.solver);
        let fails = |&point: &Point| {
            position
                .after(Move::Place(point))
                .is_some_and(|next| solver.secures(&next, role, self.fate) == Ok(false))
        };
        tempting.into_iter().filter(fails).collect()
    }

    /// Whether every verdict stands when it is read deeper and wider.
    pub(super) fn holds(&mut self) -> bool {
        let (position, line) = (self.position(), self.actions().collect::<Vec<_>>());
        let problem = self.reader.solver.problem();
        let is_marked_to_the_end = problem.goal != Goal::Live
            || (problem.target - self.end.board().stones(self.defender)).is_empty();
        is_marked_to_the_end
            && dispute(
                &mut self.reader.solver,
                &position,
                &[line],
                Scope::Likely,
                &Limits::default(),
            )
            .is_none()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Ply {
    pub before: Position,
    pub point: Point,
    pub captured: PointSet,
    pub after: Position,
}

impl Ply {
    /// `None` if the move is illegal.
    pub(super) fn of(before: Position, point: Point) -> Option<Self> {
        let after = before.after(Move::Place(point))?;
        Some(Self {
            before,
            point,
            captured: before.board.occupied() - after.board.occupied(),
            after,
        })
    }

    /// The stones that it leaves in atari on purpose.
    pub(super) fn sacrifice(&self) -> Option<PointSet> {
        (self.captured.is_empty() && self.after.board.liberties(self.point).len() == 1)
            .then(|| self.after.board.group(self.point))
    }

    /// The groups of a colour that its point touches.
    pub(super) fn touches(&self, colour: Colour) -> impl Iterator<Item = PointSet> + use<> {
        let (board, size) = (self.before.board, self.before.board.size());
        size.parts_meeting(board.stones(colour), size.neighbours(self.point))
    }

    /// The position if the other side had taken this point first.
    pub(super) fn forestalled(&self) -> Option<Position> {
        self.before.passed().after(Move::Place(self.point))
    }
}

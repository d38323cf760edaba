//! Sparing remarks on a move. Each states a fact of the board, or what the solver has proved.

use std::mem::{Discriminant, discriminant};

use fastrand::Rng;

use super::moments::missed_capture;
use super::remark::{Advice, Remark, Rescue};
use crate::analysis::{EyeKind, Eyes, new_ataris};
use crate::opponent::Outlook;
use crate::rules::grid::Grid;
use crate::rules::{Game, Move, Point, Territory};
use crate::solver::{Basis, Fate, Finding, Goal, Limits, Position, Problem, Solver, Unknown};
use crate::tutor::feedback::Evidence;
use crate::tutor::reason::Group;
use crate::tutor::{Mark, Reader, narration};

const POSITIONS: u64 = 10_000;
const GLANCE: usize = 150;
const HOPELESS: f32 = 0.15;
/// How often one kind of remark is made in a game, and the moves that pass between two of them.
const MOST_OF_A_KIND: usize = 4;
const MOVES_BETWEEN: usize = 4;
/// A player who ends with this share of a point has it for sure.
pub(super) const SURE: f32 = 0.93;
pub(super) const CONTESTED: f32 = 0.3;

#[derive(Default)]
pub(super) struct Coach {
    /// Each remark made, with the length of the game then.
    said: Vec<(Discriminant<Advice>, usize)>,
}

fn solver(game: &Game, group: Group) -> Solver {
    let problem =
        Problem { goal: Goal::Save, defender: group.colour, target: group.stones, region: None };
    Solver::new(game.board(), problem, Limits { positions: POSITIONS, ..Limits::default() })
}

/// `None` if the group is lost.
fn rescue(game: &Game, group: Group) -> Option<Rescue> {
    match solver(game, group).finding(&Position::of(game)) {
        Ok(Finding { fate: Fate::Alive, basis: Basis::Proof | Basis::Tested, .. }) => {
            Some(Rescue::Known)
        }
        Ok(Finding { fate: Fate::Alive, .. }) | Err(Unknown) => Some(Rescue::Unread),
        Ok(_) => None,
    }
}

impl Coach {
    /// On the move that led to `after`, for the player who made it.
    pub(super) fn on_own_move(&mut self, before: &Game, after: &Game) -> Evidence {
        let Some(point) = after.last_move().and_then(|played| played.action.point()) else {
            return Evidence::default();
        };
        let checks =
            [filled_in, lost_run, self_atari, left_in_atari, overlooked, thrown_away, first_line];
        match checks.into_iter().find_map(|check| check(before, after, point)) {
            Some(advice) => self.give(advice, after, true),
            None => self.ko(after),
        }
    }

    /// On the same move, for the player who must answer it.
    pub(super) fn on_reply(&mut self, before: &Game, after: &Game) -> Evidence {
        let ataris = new_ataris(before.board(), after.board(), after.to_play());
        let groups =
            ataris.into_iter().filter_map(|(stones, _)| Group::weakest(after.board(), stones));
        match groups
            .filter_map(|group| Some((group, rescue(after, group)?)))
            .max_by_key(|(group, _)| group.stones.len())
        {
            Some((group, rescue)) => self.give(Advice::InAtari(group, rescue), after, false),
            None => self.ko(after),
        }
    }

    fn ko(&mut self, game: &Game) -> Evidence {
        narration::ko_point(game)
            .map(|point| self.give(Advice::Ko { banned: game.to_play(), point }, game, false))
            .unwrap_or_default()
    }

    fn give(&mut self, advice: Advice, game: &Game, is_regretted: bool) -> Evidence {
        let (kind, now) = (discriminant(&advice), game.moves().len());
        let earlier = || self.said.iter().filter(|&&(said, _)| said == kind);
        let is_warning = matches!(advice, Advice::InAtari(..));
        if !is_warning
            && (earlier().count() >= MOST_OF_A_KIND
                || earlier().any(|&(_, then)| (then + 1..then + MOVES_BETWEEN).contains(&now)))
        {
            return Evidence::default();
        }
        if !self.said.contains(&(kind, now)) {
            self.said.push((kind, now));
        }
        let mark = match advice {
            Advice::InAtari(group, _)
            | Advice::LeftInAtari(group, _)
            | Advice::SelfAtari(group)
            | Advice::OneLiberty(group) => (Mark::Atari, group.stones),
            Advice::LostRun { group, .. }
            | Advice::ThrownAway { group, .. }
            | Advice::Hopeless(group)
            | Advice::Overlooked { group, .. } => (Mark::Focus, group.stones),
            Advice::FilledEye(point)
            | Advice::FilledTerritory(point, _)
            | Advice::FirstLine(point) => (Mark::Focus, point.into()),
            Advice::Ko { point, .. } => (Mark::Ko, point.into()),
        };
        let evidence = Evidence::of(Remark::Coach(advice)).mark(mark.0, mark.1);
        if is_regretted { evidence.and(Remark::OfferBack) } else { evidence }
    }
}

fn captured_any(after: &Game) -> bool {
    after.last_move().is_some_and(|played| !played.captured.is_empty())
}

fn lost_run(before: &Game, after: &Game, point: Point) -> Option<Advice> {
    let group = Group::at(after.board(), point)
        .filter(|group| group.liberties.len() == 2 && !captured_any(after))?;
    let mut parts = before.board().size().parts(group.stones - point.into());
    parts.any(|part| before.board().liberties_of(part).len() == 1).then_some(())?;
    let mut solver = solver(after, group);
    (solver.fate(&Position::of(after)) == Ok(Fate::Dead)).then_some(())?;
    let mut end = Reader::new(solver, after.board()).line(after).ok()?;
    let chase = end.moves().nth(after.moves().len())?.action.point()?;
    let mut is_ladder = end.moves().len() > after.moves().len() + 3;
    while end.moves().len() > after.moves().len() {
        is_ladder &= end.to_play() != group.colour || end.board().liberties(point).len() <= 1;
        end.undo();
    }
    Some(Advice::LostRun { group, chase, is_ladder })
}

/// A stone that can be taken only at a greater loss is a snapback, and gets no remark.
fn self_atari(_before: &Game, after: &Game, point: Point) -> Option<Advice> {
    let group = Group::at(after.board(), point).filter(|_| !captured_any(after))?;
    let mut taken = after.clone();
    let taker = taken.play(Move::Place(group.liberties.only()?)).ok()?.action.point()?;
    let snaps_back = taken.board().liberties(taker).len() == 1
        && taken.board().group(taker).len() > group.stones.len();
    (!snaps_back).then_some(Advice::SelfAtari(group))
}

fn left_in_atari(before: &Game, after: &Game, _point: Point) -> Option<Advice> {
    let gain = after.last_move()?.captured.len();
    let groups = before.board().groups(before.to_play()).filter(|group| group.len() > gain.max(1));
    let hanging =
        groups.filter_map(|stones| Group::weakest(before.board(), stones)).filter(|group| {
            group.liberties.len() == 1 && Group::at(after.board(), group.stone) == Some(*group)
        });
    hanging
        .filter_map(|group| Some((group, rescue(before, group)?)))
        .max_by_key(|(group, _)| group.stones.len())
        .map(|(group, rescue)| Advice::LeftInAtari(group, rescue))
}

fn overlooked(before: &Game, after: &Game, _point: Point) -> Option<Advice> {
    let position = Some(Position::of(before)).filter(|position| position.ko.is_none())?;
    let (stones, chase) = missed_capture(position, after.last_move()?)?;
    let group = Group::weakest(after.board(), stones)?;
    // The miss was found by a brief reading. What the learner is told must stand a full one.
    let mut solver = solver(before, Group::weakest(before.board(), stones)?);
    let is_let_go = solver.fate(&position.after(chase)?) == Ok(Fate::Dead)
        && solver.fate(&Position::of(after)) == Ok(Fate::Alive);
    is_let_go.then_some(Advice::Overlooked { group, chase: chase.point()? })
}

/// A stone that gives atari, or leaves the stones around it worse off, may be a sacrifice with a purpose.
fn thrown_away(before: &Game, after: &Game, point: Point) -> Option<Advice> {
    let (board, enemy) = (after.board(), after.to_play());
    let is_plain = !captured_any(after) && new_ataris(before.board(), board, enemy).is_empty();
    let group = Group::at(board, point).filter(|_| is_plain)?;
    let (mut solver, position) = (solver(after, group), Position::of(after));
    let is_caught = group.liberties.len() == 2 && solver.fate(&position) == Ok(Fate::Dead);
    let is_invader =
        group.stones.len() == 1 && board.occupied().len() * 5 > board.size().points().len();
    (is_caught || is_invader).then_some(())?;
    let around = board.size().around(group.stones | group.liberties) & board.stones(enemy);
    let [was, is] = [&before.with_turn(enemy), after]
        .map(|game| Outlook::sampled(game, GLANCE, &mut Rng::with_seed(0)));
    (is.mean_share(enemy, around) >= was.mean_share(enemy, around) - HOPELESS).then_some(())?;
    if is_caught {
        return Some(Advice::ThrownAway {
            group,
            chase: solver.best_move(&position).ok()??.point()?,
        });
    }
    (is.share(group.colour, point) < HOPELESS).then_some(Advice::Hopeless(group))
}

/// A move that joins groups, or stands in territory that could still be lost, may be a needed defence.
fn filled_in(before: &Game, _after: &Game, point: Point) -> Option<Advice> {
    let (board, colour, size) = (before.board(), before.to_play(), before.board().size());
    let territory = Some(Territory::of(board).owned_by(colour))
        .filter(|territory| territory.contains(point))?;
    let eye = Eyes::around(board, point).and_then(|eyes| eyes.at(point));
    if eye.is_some_and(|eye| eye.kind == EyeKind::Real && eye.points.len() == 1) {
        return Some(Advice::FilledEye(point));
    }
    let (space, outlook) =
        (size.flood(point.into(), territory), Outlook::of(&before.with_turn(colour.opponent())));
    let joins = size.parts_meeting(board.stones(colour), size.neighbours(point)).count() > 1;
    let is_sure =
        (space | size.beside(space)).iter().all(|point| outlook.share(colour, point) > SURE);
    (is_sure && !joins).then_some(Advice::FilledTerritory(point, before.rules().scoring))
}

fn first_line(before: &Game, _after: &Game, point: Point) -> Option<Advice> {
    let (board, size) = (before.board(), before.board().size());
    let is_early =
        size.width().min(size.height()) >= 7 && board.occupied().len() < size.points().len() / 5;
    (is_early && size.depth(point) == 0 && !size.around(point.into()).meets(board.occupied()))
        .then_some(Advice::FirstLine(point))
}

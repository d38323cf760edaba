//! Quick tests that spare the solver most of the positions in which a theme cannot arise.

use super::candidate::Candidate;
use super::motifs::{at_once, cannot_connect, is_net, sacrifice};
use super::tesuji::rivals;
use super::theme::Source;
use super::{Theme, named};
use crate::analysis::groups_in_atari;
use crate::rules::grid::Grid;
use crate::rules::{Colour, Point, PointSet};
use crate::solver::{Fate, Finding, Goal, Position, Solver};
use crate::tutor::{Ply, is_under_the_stones};

/// The liberties of stones that may soon be given up, or taken.
const TIGHT: usize = 3;

impl Theme {
    /// For the themes of life and death that only one side can show.
    pub(super) const fn only_goal(self) -> Option<Goal> {
        match self {
            Self::Seki | Self::Miai => Some(Goal::Live),
            Self::Placement | Self::BentFour => Some(Goal::Kill),
            _ => None,
        }
    }

    pub(super) fn may_fit(self, candidate: &Candidate) -> bool {
        let Candidate { board, goal, target } = candidate;
        let (groups, liberties) =
            (board.size().parts(*target).count(), board.liberties_of(*target));
        let Some(start) = candidate.position() else { return false };
        let ply = |point: Point| Ply::of(start, point);
        match (self, goal) {
            // Across a wider gap, "cut" rests on too much that is assumed.
            (_, Goal::Connect | Goal::Cut) if !is_narrow(candidate) => false,
            (Self::Underneath, _) => *goal == Goal::Connect,
            (Self::Cutting, _) => *goal == Goal::Cut,
            (_, Goal::Connect | Goal::Cut) => false,
            (Self::LongRace, _) => *goal == Goal::Capture && rivals(candidate, 3).next().is_some(),
            (Self::Race, _) => *goal == Goal::Capture && rivals(candidate, 2).next().is_some(),
            (Self::Squeeze, _) => *goal == Goal::Capture && groups == 1 && liberties.len() <= 3,
            (Self::CornerShapes | Self::SideShapes, _) => named::theme(candidate) == Some(self),
            (Self::TakeTheKo, Goal::Kill | Goal::Live) => {
                let takes = |point: Point| ply(point).is_some_and(|ply| ply.after.ko.is_some());
                groups_in_atari(board, start.to_play.opponent()).any(|(_, liberty)| takes(liberty))
            }
            (Self::UnderTheStones, Goal::Kill | Goal::Live) => may_give_up_stones(start),
            (Self::Centre, _) => goal.is_life_and_death() && candidate.is_in_the_centre(),
            _ if self.only_goal().is_some() => self.only_goal() == Some(*goal),
            (_, Goal::Kill | Goal::Live) => {
                self.sources() != [Source::Games]
                    && !matches!(self, Self::ConnectAndDie | Self::Net | Self::Race)
            }
            _ if self.is_on_eyes() => false,
            (Self::Connect | Self::Escape, _) => *goal == Goal::Save,
            (_, Goal::Save) => false,
            _ if (groups > 1) != (self == Self::DoubleAtari) => false,
            (Self::Net, _) => board
                .size()
                .beside(liberties)
                .iter()
                .filter_map(ply)
                .any(|first| is_net(&first, *target)),
            _ => liberties.iter().filter_map(ply).any(|first| self.may_begin(candidate, &first)),
        }
    }

    /// Whether the fight's result can be the one that the theme is about.
    pub(super) fn may_end(self, candidate: &Candidate, solver: &mut Solver) -> bool {
        let Some(start) = candidate.position() else { return false };
        let mut is = |fits: fn(Finding) -> bool| solver.finding(&start).is_ok_and(fits);
        match self {
            Self::Seki => is(|found| found.fate == Fate::Seki),
            Self::BentFour => is(|found| found.is_by_waiting),
            Self::Miai => is(|found| found.fate == Fate::Alive),
            _ => true,
        }
    }

    /// Whether a capture on this theme could start with this move.
    fn may_begin(self, Candidate { board, target, .. }: &Candidate, first: &Ply) -> bool {
        let (size, defender, liberties) =
            (board.size(), first.after.to_play, board.liberties_of(*target));
        let is_atari = liberties.len() == 2 && liberties.contains(first.point);
        let flight = (liberties - first.point.into())
            .only()
            .filter(|_| is_atari && first.sacrifice().is_none());
        match self {
            Self::TakeTheKo | Self::CaptureFirst | Self::CaptureNow => {
                // The threat must be plain too: one move would take the stones well clear.
                first.captured().meets(*target)
                    && at_once(first) == self
                    && first.instead().is_some_and(|saved| {
                        saved.board().liberties(first.point).len()
                            > 2 + usize::from(target.len() > 1 && self == Self::CaptureNow)
                    })
            }
            Self::Snapback | Self::ThrowIn => is_atari && sacrifice(first) == Some(self),
            Self::ConnectAndDie => {
                is_atari
                    && (cannot_connect(&first.after, *target)
                        || sacrifice(first) == Some(Self::ThrowIn))
            }
            Self::Net => is_net(first, *target),
            Self::Ladder => flight.is_some_and(|flight| size.depth(flight) > 1),
            Self::Edge => {
                flight.is_some_and(|flight| size.depth(flight) < size.depth(first.point).min(2))
            }
            Self::Atari => flight.is_some(),
            Self::Cut | Self::DoubleAtari => first.touches(defender).count() > 1,
            _ => true,
        }
    }
}

/// Whether the side to move can, at once or after one exchange, offer stones that are worth playing under.
fn may_give_up_stones(start: Position) -> bool {
    let plies = |position: Position| {
        let board = position.board;
        let groups = Colour::BOTH.into_iter().flat_map(|colour| board.groups(colour));
        let liberties = groups.map(|group| board.liberties_of(group));
        let tight: PointSet = liberties.filter(|own| own.len() <= TIGHT).collect();
        tight.iter().filter_map(move |point| Ply::of(position, point))
    };
    let is_offer = |ply: &Ply| {
        let captures =
            groups_in_atari(ply.board(), ply.mover()).filter_map(|(_, at)| Ply::of(ply.after, at));
        captures.into_iter().any(|capture| {
            let mut unders = capture.captured().iter().filter_map(|at| Ply::of(capture.after, at));
            unders.any(|under| is_under_the_stones(&capture, &under))
        })
    };
    plies(start).any(|key| {
        is_offer(&key)
            || plies(key.after).any(|reply| plies(reply.after).any(|next| is_offer(&next)))
    })
}

/// Whether three stones would join the two groups.
fn is_narrow(Candidate { board, target, .. }: &Candidate) -> bool {
    let (size, mut ends) = (board.size(), target.iter().map(|stone| board.group(stone)));
    let step = |reached: PointSet, _| reached | board.liberties_of(reached);
    ends.next()
        .zip(ends.next())
        .is_some_and(|(one, other)| size.beside((0..3).fold(one, step)).meets(other))
}

//! Quick tests that spare the solver most of the positions in which a theme cannot arise.

use super::Theme;
use super::candidate::Candidate;
use super::motifs::{at_once, cannot_connect, is_net, sacrifice};
use super::proof::Ply;
use crate::rules::Point;
use crate::rules::grid::Grid;
use crate::solver::{Goal, Position};

impl Theme {
    pub(super) fn may_fit(self, candidate: &Candidate) -> bool {
        let Candidate { board, goal, target } = candidate;
        let (groups, liberties) =
            (board.size().parts(*target).count(), board.liberties_of(*target));
        let Some(defender) = target.first().and_then(|stone| board.at(stone)) else { return false };
        let ply = |point: Point| Ply::of(Position::new(*board, defender.opponent()), point);
        match (self, goal) {
            (Self::Seki, _) => *goal == Goal::Live,
            (Self::Placement, _) => *goal == Goal::Kill,
            (_, Goal::Kill | Goal::Live) => true,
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

    /// Whether a capture on this theme could start with this move.
    pub(super) fn may_begin(
        self,
        Candidate { board, target, .. }: &Candidate,
        first: &Ply,
    ) -> bool {
        let (size, defender, liberties) =
            (board.size(), first.after.to_play, board.liberties_of(*target));
        let is_atari = liberties.len() == 2 && liberties.contains(first.point);
        let flight = (liberties - first.point.into())
            .only()
            .filter(|_| is_atari && first.sacrifice().is_none());
        let rivals = || size.parts_meeting(board.stones(defender.opponent()), size.beside(*target));
        match self {
            Self::TakeTheKo | Self::CaptureFirst | Self::CaptureNow => {
                // The threat must be plain too: one move would take the stones well clear.
                first.captured.meets(*target)
                    && at_once(first) == self
                    && first.forestalled().is_some_and(|saved| {
                        saved.board.liberties(first.point).len()
                            > 2 + usize::from(target.len() > 1 && self == Self::CaptureNow)
                    })
            }
            Self::Snapback | Self::ThrowIn => is_atari && sacrifice(first) == Some(self),
            Self::ConnectAndDie => {
                is_atari
                    && (cannot_connect(&first.after, *target)
                        || sacrifice(first) == Some(Self::ThrowIn))
            }
            Self::Race => {
                target.len() > 1
                    && rivals().any(|rival| {
                        rival.len() > 1
                            && (2..=liberties.len()).contains(&board.liberties_of(rival).len())
                    })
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

//! Invites a forbidden move, so that the learner meets the rule before it is named.

use super::feedback::{Evidence, Ruling};
use super::judge::Judge;
use super::reason::{Clue, Slip};
use super::stage::on_board;
use super::{Answer, Unplayable, Verdict, narration};
use crate::content::Forbidden;
use crate::rules::{Game, Illegal, Move, Point, PointSet};

pub(super) struct Invitation {
    /// The moves that end the step, each of them refused by the rules.
    points: PointSet,
}

impl Invitation {
    pub(super) fn new(forbidden: Forbidden, game: &Game) -> Result<Self, Unplayable> {
        let points = match forbidden {
            Forbidden::Occupied => game.board().occupied(),
            Forbidden::Suicide => game.refused(|why| matches!(why, Illegal::Suicide { .. })),
            Forbidden::Ko => game.refused(|why| matches!(why, Illegal::Ko { .. })),
            Forbidden::Superko => game.refused(|why| matches!(why, Illegal::Superko { .. })),
            Forbidden::Listed(points) => points,
        };
        on_board(game.board(), points)?;
        let remedy =
            "check who is to play; a ko needs the capture in `moves`, or in the step before";
        match (points & game.legal_points()).first() {
            Some(point) => Err(Unplayable::task(
                format!("{} may play {point}: no rule forbids it", game.to_play()),
                remedy,
            )),
            None if points.is_empty() => Err(Unplayable::task(
                format!("{} has no move that this rule forbids", game.to_play()),
                remedy,
            )),
            None => Ok(Self { points }),
        }
    }
}

impl Judge for Invitation {
    fn judge(&mut self, game: &Game, answer: Answer, after: &Game) -> Option<Ruling> {
        let Answer::Move(action) = answer else { return None };
        let evidence = match action {
            Move::Pass => Evidence::of(Slip::NeedsStone),
            Move::Place(point) if self.points.meets(game.board().occupied()) => {
                Evidence::of(Slip::NeedsOccupied(point))
            }
            Move::Place(point) => narration::legality(game, point).1.and(Slip::NeedsRefusal),
        };
        Some(Ruling::new(Verdict::NotYet).showing(evidence).leading_to(after.clone()))
    }

    fn invites(&self, point: Point) -> bool {
        self.points.contains(point)
    }

    fn solution(&mut self, _game: &Game) -> Option<Answer> {
        self.points.first().map(|point| Answer::Move(Move::Place(point)))
    }

    fn idea(&mut self, _game: &Game) -> Clue {
        Clue::Refusal
    }
}

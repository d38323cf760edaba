//! The line that a player would show: the clearest win against natural resistance, and no more.

use std::cmp::Reverse;

use super::Reader;
use super::ending::OUT_OF_REACH;
use super::reader::{LONGEST_LINE, play};
use crate::rules::grid::Grid;
use crate::rules::{Board, Game, Move, Point, PointSet};
use crate::solver::{Basis, Fate, Position, Role, Unknown};
use crate::tutor::Ply;

/// How many tries the losing side gets. In a chase, ataris, runs and the moves of a race are free.
const TRIES_SHOWN: usize = 3;

impl Reader {
    /// Play from here until the result can be seen, or the loser has nothing left to try. Nobody passes.
    pub(crate) fn line(&mut self, game: &Game) -> Result<Game, Unknown> {
        let (start, mut game, mut tries) = (game.moves().len(), game.clone(), 0);
        let goal = self.solver.problem().goal;
        // A short line cannot test a verdict that is no proof, so that is played to the end first.
        if goal.is_life_and_death()
            && self.solver.finding(&Position::of(&game))?.basis != Basis::Proof
        {
            self.played_out(&game)?;
        }
        while !self.is_clear(&game)? && game.moves().len() < start + LONGEST_LINE {
            let fate = self.fate(&game)?;
            let is_lost = fate == self.role(&game).other().best();
            let action =
                if is_lost { self.resistance(&game, fate)? } else { self.clearest(&game, fate)? };
            tries += usize::from(is_lost && !(goal.is_chase() && self.is_chase(&game, action)));
            if action == Move::Pass || tries > TRIES_SHOWN {
                break;
            }
            if !self.extend(&mut game, action, fate)? {
                break;
            }
        }
        Ok(if self.is_clear(&game)? { game } else { self.trimmed(game, start) })
    }

    /// A line that reaches no plain result is cut back to the first point at which as much can be said.
    fn trimmed(&mut self, end: Game, start: usize) -> Game {
        let (goal, defender) = (self.solver.problem().goal, self.solver.problem().defender);
        let (mut game, mut shortest) = (end.clone(), end);
        while game.moves().len() > start + 1
            && let Some(undone) = game.undo()
            // To win a race, the stones must be seen to come off.
            && !(goal.is_chase() && undone.colour == defender && undone.captured.len() > 1)
        {
            let position = Position::of(&game);
            let has_room = self
                .target(game.board())
                .is_some_and(|group| group.liberties.len() >= OUT_OF_REACH);
            let says_as_much = match self.fate(&game) {
                Ok(Fate::Alive) if goal.is_chase() => has_room && game.to_play() != defender,
                Ok(Fate::Seki) => goal.is_life_and_death(),
                _ => self.last_word(&position).is_some(),
            };
            if says_as_much {
                shortest = game.clone();
            }
        }
        shortest
    }

    /// Whether a line can stop here. While the winner has yet to move, only the plainest results count.
    fn is_clear(&mut self, game: &Game) -> Result<bool, Unknown> {
        let position = Position::of(game);
        let is_early = match self.role(game) {
            Role::Attacker => self.cramped(&position).is_some(),
            Role::Defender => self.fate(game)? == Fate::Alive,
        };
        Ok(if is_early { self.ending(&position)? } else { self.sight(&position)? }.is_some())
    }

    /// The opponent's answer to a right move: the one that the step teaches, or else its nth most testing.
    pub(super) fn answer(&mut self, game: &Game, variation: usize) -> Result<Move, Unknown> {
        let (position, role, fate) = (Position::of(game), self.role(game), self.fate(game)?);
        if let Some(taught) = self.taught(&position).filter(|_| variation == 0)
            && let (Ok(_), Some(next)) = (game.preview(taught), position.after(taught))
            && self.solver.secures(&next, role, fate)?
        {
            return Ok(taught);
        }
        let chosen = self.next_move(game, variation)?;
        let in_atari =
            |board: &Board| self.target(board).is_some_and(|group| group.liberties.len() == 1);
        let is_lost_chase =
            self.solver.problem().goal.is_chase() && (fate, role) == (Fate::Dead, Role::Defender);
        // A threat elsewhere is no resistance for stones that are about to be taken.
        let ignores_atari = is_lost_chase
            && in_atari(game.board())
            && game.preview(chosen).is_ok_and(|board| in_atari(&board));
        Ok(ignores_atari.then(|| self.last_stand(game)).flatten().map_or(chosen, Move::Place))
    }

    /// Of the moves that keep `fate`, one after which it can be seen, if there is one.
    fn clearest(&mut self, game: &Game, fate: Fate) -> Result<Move, Unknown> {
        let (position, proved) = (Position::of(game), self.answer(game, 0)?);
        if self.taught(&position) == Some(proved) || !self.solver.problem().goal.is_life_and_death()
        {
            return Ok(proved);
        }
        // The point that the other side has just missed shows best why it mattered.
        let missed = self.lesson.first().and_then(|(_, action)| action.point());
        let points =
            missed.into_iter().chain(proved.point()).chain(self.close_by(game.board()).iter());
        let moves: Vec<(Move, Position)> = points
            .filter(|&point| game.preview(Move::Place(point)).is_ok())
            .filter_map(|point| Some((Move::Place(point), position.after(Move::Place(point))?)))
            .collect();
        for &(action, next) in &moves {
            if self.looks(&next, fate)
                && self.plainly(&next, fate)
                && self.sight(&next).is_ok_and(|sight| sight.is_some())
            {
                return Ok(action);
            }
        }
        if !matches!(fate, Fate::Alive | Fate::Dead) {
            // A ko may have to be started by offering a stone.
            let starts_ko = |(action, next): &&(Move, Position)| {
                let bait = action.point().and_then(|point| next.board.liberties(point).only());
                let taken = bait.and_then(|point| next.after(Move::Place(point)));
                taken.is_some_and(|taken| {
                    taken.ko.is_some() && self.plainly(next, fate) && self.plainly(&taken, fate)
                })
            };
            let offer = moves.iter().filter(|_| fate == Fate::Ko).find(starts_ko);
            return Ok(offer.map_or(proved, |&(action, _)| action));
        }
        let leaves_miai = |(_, next): &&(Move, Position)| {
            self.miai(next, fate).is_some() && self.plainly(next, fate)
        };
        let clear = moves.iter().find(leaves_miai).or_else(|| {
            moves
                .first()
                .filter(|(action, next)| action.point() == missed && self.plainly(next, fate))
        });
        Ok(clear.map_or(proved, |&(action, _)| action))
    }

    /// The loser's most testing move. With no threat left, it tries what a player would.
    fn resistance(&mut self, game: &Game, fate: Fate) -> Result<Move, Unknown> {
        let (threat, position) = (self.answer(game, 0)?, Position::of(game));
        if !self.solver.problem().goal.is_life_and_death() {
            return Ok(threat);
        }
        let near = self.close_by(game.board()) & game.legal_points();
        // A move that itself makes the loss plain is giving up.
        let resists = |reader: &Self, point: Point| {
            near.contains(point)
                && position.after(Move::Place(point)).is_some_and(|next| !reader.looks(&next, fate))
        };
        if threat.point().is_some_and(|point| resists(self, point)) {
            return Ok(threat);
        }
        if let Some(point) = self.last_try(&position, near, fate) {
            return Ok(Move::Place(point));
        }
        let mut idle = game.clone();
        play(&mut idle, Move::Pass);
        let wanted = self.clearest(&idle, fate)?.point();
        let dividers =
            near.iter().filter(|&point| fate == Fate::Dead && self.divides(&position, point));
        let tried = dividers.chain(wanted).find(|&point| resists(self, point));
        // To take what is on offer is natural, even where it settles the matter.
        let captures = |&point: &Point| {
            game.preview(Move::Place(point))
                .is_ok_and(|board| board.occupied().len() <= game.board().occupied().len())
        };
        let capture = || threat.point().into_iter().chain(near.iter()).find(captures);
        Ok(tried.or_else(capture).map_or(Move::Pass, Move::Place))
    }

    /// The loser's most natural move that is met at once by one that shows the result.
    fn last_try(&mut self, position: &Position, near: PointSet, fate: Fate) -> Option<Point> {
        let (board, size) = (&position.board, position.board.size());
        let room = self.solver.eye_space(position).unwrap_or_default();
        let intruders = board.stones(position.to_play.opponent()) & size.around(room);
        let is_sound = |ply: &Ply| {
            ply.after.board.liberties(ply.point).len() > 1 && !self.looks(&ply.after, fate)
        };
        let mut tries: Vec<Ply> = (near & (size.around(room) | room))
            .iter()
            .filter_map(|point| Ply::of(*position, point))
            .filter(is_sound)
            .collect();
        tries.sort_by_cached_key(|&Ply { point, after, .. }| {
            let left = self.solver.eye_space(&after).unwrap_or_default();
            let is_contact = size.neighbours(point).meets(intruders);
            Reverse(match fate {
                Fate::Dead => (size.parts(left).count(), is_contact, left.len()),
                _ => (
                    usize::from(room.contains(point)),
                    is_contact,
                    room.len().saturating_sub(left.len()),
                ),
            })
        });
        let is_met = |ply: &Ply| {
            let mut answers = near.iter().filter_map(|point| ply.after.after(Move::Place(point)));
            answers.any(|next| self.looks(&next, fate) && self.plainly(&next, fate))
        };
        tries.into_iter().take(TRIES_SHOWN).find(is_met).map(|ply| ply.point)
    }

    /// As `line`, but where that stops short of a result that can be seen, the fight is played out.
    pub(super) fn finish(&mut self, game: &Game) -> Result<Game, Unknown> {
        let end = self.line(game)?;
        let is_seen = self.sight(&Position::of(&end))?.is_some()
            || self.last_word(&Position::of(&end)).is_some()
            || self.solver.problem().goal.is_link();
        if is_seen { Ok(end) } else { self.played_out(game) }
    }

    /// Whether the defender's move would leave its eye space in more parts, and its own stones out of atari.
    fn divides(&self, position: &Position, point: Point) -> bool {
        let parts = |at: &Position| {
            at.board.size().parts(self.solver.eye_space(at).unwrap_or_default()).count()
        };
        position.after(Move::Place(point)).is_some_and(|next| {
            next.board.liberties(point).len() > 1 && parts(&next) > parts(position).max(1)
        })
    }
}

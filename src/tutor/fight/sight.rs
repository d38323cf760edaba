//! Results that a player sees a move early, so that a line can stop: real eyes, miai, a seki.

use super::Reader;
use super::ending::Walls;
use crate::analysis::{Eyes, Shape, pass_alive};
use crate::rules::grid::Grid;
use crate::rules::{Board, Move, Point, PointSet};
use crate::solver::{Fate, Position, Unknown};
use crate::tutor::Mark;
use crate::tutor::Ply;
use crate::tutor::feedback::Evidence;
use crate::tutor::purpose::letters;
use crate::tutor::reason::Ending;

/// A larger space is not seen to be dead at a glance.
const LARGEST_CRAMPED: usize = 6;

impl Reader {
    /// As `ending`, with the results that a learner who is still playing would have to prove.
    pub(super) fn sight(&mut self, position: &Position) -> Result<Option<Evidence>, Unknown> {
        let ending = self.ending(position)?;
        if ending.is_some() || !self.solver.problem().goal.is_life_and_death() {
            return Ok(ending);
        }
        let (fate, owner) = (self.solver.fate(position)?, self.solver.problem().defender);
        if fate == Fate::Seki {
            return Ok(self.seki(position));
        } else if fate == Fate::Ko {
            return self.long_ko(position);
        } else if fate != self.solver.problem().role(position.to_play).other().best() {
            // The winner is to move, and may have no need to.
            let idle = position.passed();
            let is_over = self.looks(&idle, fate) && self.plainly(&idle, fate);
            return if is_over { self.sight(&idle) } else { Ok(None) };
        }
        if fate == Fate::Dead
            && let Some(shape) = self.dead_shape(position, Walls::Any)?
        {
            return Ok(Some(shape));
        }
        if let Some(cramped) = self.cramped(position).filter(|_| fate == Fate::Dead) {
            let space =
                if let Ending::Undivided(_, space) = cramped { space } else { PointSet::EMPTY };
            return Ok(Some(
                Evidence::of(cramped).mark(Mark::LargeEye, space & position.board.empty_points()),
            ));
        }
        if let Some(eyes) = self.eyes_in_sight(position).filter(|_| fate == Fate::Alive) {
            let empty = eyes.iter().copied().collect::<PointSet>() & position.board.empty_points();
            return Ok(Some(Evidence::of(Ending::RealEyes(owner, eyes)).mark(Mark::Eye, empty)));
        }
        Ok(self.miai(position, fate).map(|(first, second)| Evidence {
            reasons: vec![Ending::Miai { owner, first, second, lives: fate == Fate::Alive }.into()],
            marks: letters(first, second),
        }))
    }

    /// Whether a player can stop reading here.
    pub(crate) fn is_in_sight(&mut self, position: &Position) -> bool {
        self.sight(position).is_ok_and(|sight| sight.is_some())
    }

    pub(super) fn real_eyes(&self, board: &Board) -> Vec<PointSet> {
        let (owner, survivors) = (self.solver.problem().defender, self.survivors(board));
        let firm = pass_alive(board, owner).eyes_of(board.size(), survivors);
        if firm.is_empty() {
            Eyes::of(board, owner, survivors).real().collect()
        } else {
            board.size().parts(firm).collect()
        }
    }

    /// Two real eyes or more, or two small closed spaces that are all the room that there is.
    fn eyes_in_sight(&self, position: &Position) -> Option<Vec<PointSet>> {
        let (board, real) = (&position.board, self.real_eyes(&position.board));
        if real.len() >= 2 {
            return Some(real);
        }
        let (size, own) = (board.size(), board.stones(self.solver.problem().defender));
        let parts: Vec<PointSet> = size.parts(self.solver.eye_space(position)?).collect();
        let is_closed =
            |&part: &PointSet| part.len() <= 2 && (size.beside(part) - part - own).is_empty();
        let is_firm = |&part: &PointSet| part.len() == 2 || real.contains(&part);
        (parts.len() == 2 && parts.iter().all(|part| is_closed(part) && is_firm(part)))
            .then_some(parts)
    }

    /// Whether the board looks like `fate`, with no reading. The solver has the last word.
    pub(super) fn looks(&self, position: &Position, fate: Fate) -> bool {
        let board = &position.board;
        let is_one_eye = |room: PointSet| {
            let is_held = |(_, vital): (Shape, Option<Point>)| {
                vital.is_none_or(|vital| board.at(vital).is_some())
            };
            board.size().parts(room).count() <= 1
                && (room.len() <= 2 || Shape::of(board.size(), room).is_some_and(is_held))
        };
        match fate {
            Fate::Alive => self.eyes_in_sight(position).is_some(),
            Fate::Dead => {
                self.is_taken(board)
                    || self.solver.eye_space(position).is_some_and(is_one_eye)
                    || self.cramped(position).is_some()
            }
            Fate::Ko => position.ko.is_some(),
            Fate::Seki => self.shared_with_inside(position).len() == 2,
        }
    }

    /// The winner's next move, if that would make the result plain and the loser is to play.
    pub(super) fn last_word(&mut self, position: &Position) -> Option<Evidence> {
        let (problem, idle) = (*self.solver.problem(), position.passed());
        let fate = problem.role(idle.to_play).best();
        let is_lost = problem.goal.is_life_and_death() && self.solver.fate(position) == Ok(fate);
        let moves = self.close_by(&position.board).iter().filter(|_| is_lost);
        let mut moves: Vec<Ply> = moves.filter_map(|point| Ply::of(idle, point)).collect();
        // A move that spoils an eye says more than one that takes the group off.
        moves.sort_by_key(|ply| ply.captured().len());
        let Ply { point, after: next, .. } = moves
            .into_iter()
            .find(|ply| self.looks(&ply.after, fate) && self.plainly(&ply.after, fate))?;
        let room = |at: &Position| self.solver.eye_space(at).unwrap_or_default();
        let ending = Ending::Follows {
            owner: problem.defender,
            point,
            lives: fate == Fate::Alive,
            captured: (idle.board.occupied() - next.board.occupied()).len(),
            spoilt: (room(&idle) - room(&next)) & idle.board.empty_points(),
        };
        Some(Evidence::of(ending).mark(Mark::Focus, point))
    }

    /// Eye space that no move divides: one piece of it, or one for each half of a group that is cut in two.
    pub(super) fn cramped(&self, position: &Position) -> Option<Ending> {
        let (board, size, owner) =
            (&position.board, position.board.size(), self.solver.problem().defender);
        let parts: Vec<PointSet> = size.parts(self.solver.eye_space(position)?).collect();
        let is_undividable = |&part: &PointSet| {
            let splits = |point: Point| size.parts(part - point.into()).count() > 1;
            // An open space of four or more can be divided in two moves, unless a stone is in the way.
            let is_small =
                part.len() <= 2 || (part.len() <= LARGEST_CRAMPED && part.meets(board.occupied()));
            is_small && !(part & board.empty_points()).iter().any(splits)
        };
        let wall = |part: PointSet| board.groups_at(size.beside(part) & board.stones(owner));
        let reach = |part: PointSet| wall(part) | board.liberties_of(wall(part));
        match parts[..] {
            _ if !parts.iter().all(is_undividable) => None,
            // Stones in atari die of that, and not of their shape.
            [space] if wall(space).iter().any(|stone| board.liberties(stone).len() == 1) => None,
            [space] if space.len() > 2 => Some(Ending::Undivided(owner, space)),
            [first, second] if !reach(first).meets(reach(second)) => {
                let stone = |part: PointSet| (size.beside(part) & board.stones(owner)).first();
                Some(Ending::CutInTwo(owner, stone(first)?, stone(second)?))
            }
            _ => None,
        }
    }

    /// Whether a short reading finds this fate.
    pub(in crate::tutor) fn plainly(&mut self, position: &Position, fate: Fate) -> bool {
        self.solver.briefly(|solver| solver.verdict(position)) == Ok(Some(fate))
    }

    /// The empty points in and next to the group.
    pub(super) fn close_by(&self, board: &Board) -> PointSet {
        let stones = board.groups_at(self.survivors(board));
        self.solver.nearby(board) & board.size().around(stones | board.liberties_of(stones))
    }

    /// Whether the named stones are among those that have the eyes, and have not been given up for them.
    fn is_whole(&self, position: &Position) -> bool {
        let (board, problem) = (&position.board, self.solver.problem());
        let eyes: PointSet = self.eyes_in_sight(position).into_iter().flatten().collect();
        (problem.target
            - board.groups_at(board.size().beside(eyes) & board.stones(problem.defender)))
        .is_empty()
    }

    /// Two points such that, if the side to move takes either, the other makes `fate` plain to see.
    pub(crate) fn miai(&mut self, position: &Position, fate: Fate) -> Option<(Point, Point)> {
        let after = |start: Position, points: &[Point]| {
            points.iter().try_fold(start, |at, &point| at.after(Move::Place(point)))
        };
        let settles = |point: &Point| {
            after(position.passed(), &[*point]).is_some_and(|next| self.looks(&next, fate))
        };
        let points: Vec<Point> = self.close_by(&position.board).iter().filter(settles).collect();
        let pairs = points.iter().flat_map(|&first| {
            points
                .iter()
                .take_while(move |&&other| other != first)
                .map(move |&other| (other, first))
        });
        pairs.into_iter().find(|&(first, second)| {
            let ends = [[first, second], [second, first]].map(|order| after(*position, &order));
            let both = after(*position, &[first]).and_then(|next| after(next.passed(), &[second]));
            // Points that do not matter even when one side gets both are no miai.
            ends.iter().all(|end| {
                end.is_some_and(|end| {
                    self.looks(&end, fate) && (fate == Fate::Dead || self.is_whole(&end))
                })
            }) && ends.iter().flatten().all(|end| self.plainly(end, fate))
                && both.is_some_and(|both| {
                    self.solver.briefly(|solver| solver.fate(&both)).is_ok_and(|got| got != fate)
                })
        })
    }

    /// The liberties that the group shares with the stones inside it.
    fn shared_with_inside(&self, position: &Position) -> PointSet {
        let (board, owner) = (position.board, self.solver.problem().defender);
        let inside =
            self.solver.eye_space(position).unwrap_or_default() & board.stones(owner.opponent());
        board.liberties_of(board.groups_at(inside)) & board.liberties_of(board.stones(owner))
    }

    /// A ko that has just been taken, where the other side can only wait, though one more move does not end it.
    fn long_ko(&mut self, position: &Position) -> Result<Option<Evidence>, Unknown> {
        let Some(point) = position.ko else { return Ok(None) };
        let role = self.solver.problem().role(position.to_play);
        let can_wait = self.solver.secures(&position.passed(), role, Fate::Ko)?;
        Ok(can_wait.then(|| Evidence::of(Ending::LongKo(point)).mark(Mark::Ko, point)))
    }

    /// Two shared liberties, where whoever fills one loses.
    fn seki(&mut self, position: &Position) -> Option<Evidence> {
        let (board, owner) = (position.board, self.solver.problem().defender);
        let shared = self.shared_with_inside(position);
        let mut loses = |mover, fate| {
            let start = Position::new(board, mover);
            let mut tries = shared.iter().map(|point| start.after(Move::Place(point)));
            tries.all(|next| next.is_some_and(|next| self.plainly(&next, fate)))
        };
        let holds =
            shared.len() == 2 && loses(owner, Fate::Dead) && loses(owner.opponent(), Fate::Alive);
        let (first, second) = (shared.first()?, shared.iter().last()?);
        holds.then(|| Evidence {
            reasons: vec![Ending::Seki { owner, first, second }.into()],
            marks: letters(first, second),
        })
    }
}

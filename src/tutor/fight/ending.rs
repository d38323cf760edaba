//! Recognises the results that a beginner can see: stones removed, two eyes, one eye, a named shape.

use super::{Reader, bent_four};
use crate::analysis::{Eyes, Shape, pass_alive};
use crate::rules::grid::Grid;
use crate::rules::{Board, Point, PointSet, Suicide};
use crate::solver::{Basis, Fate, Finding, Margin, Position, Unknown};
use crate::tutor::Mark;
use crate::tutor::feedback::Evidence;
use crate::tutor::quiz::eye_at;
use crate::tutor::reason::{Ending, Group};

/// With this many liberties, stones cannot be put in atari, so the count helps to show that they are safe.
pub(super) const OUT_OF_REACH: usize = 3;

/// Whether an eye space must be walled in for its shape to be named.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Walls {
    Closed,
    Any,
}

fn is_unapproachable(board: &Board, group: &Group) -> bool {
    let is_suicide =
        |point: Point| board.after(group.colour.opponent(), point, Suicide::Forbidden).is_err();
    group.liberties.iter().all(is_suicide)
}

impl Reader {
    /// The result, with its reason, if the board shows it.
    pub(in crate::tutor) fn ending(
        &mut self,
        position: &Position,
    ) -> Result<Option<Evidence>, Unknown> {
        let board = &position.board;
        if self.is_taken(board) {
            return Ok(Some(Evidence::of(Ending::Taken(self.solver.problem().defender))));
        }
        let (finding, is_link) =
            (self.solver.finding(position)?, self.solver.problem().goal.is_link());
        Ok(match finding.fate {
            Fate::Alive if is_link => self.joined(board),
            Fate::Dead if is_link => {
                let apart = Ending::Apart(self.solver.problem().defender, finding.basis);
                self.solver.is_plain(position, Margin::Narrow).then(|| Evidence::of(apart))
            }
            Fate::Alive => self
                .two_eyes(board)
                .or_else(|| self.rescue(board).filter(|_| finding.length == 0))
                .or_else(|| self.escape(position, finding.basis)),
            Fate::Dead if finding.is_by_waiting => self.one_sided_ko(position)?,
            Fate::Dead => self.dead_shape(position, Walls::Closed)?,
            Fate::Ko => self.ko(position)?,
            Fate::Seki => None,
        })
    }

    /// The visible result if there is one, and else the bare fate.
    pub(in crate::tutor) fn standing(&mut self, position: &Position) -> Evidence {
        if let Ok(Some(shown)) = self.sight(position) {
            return shown;
        }
        if let Some(shown) = self.last_word(position) {
            return shown;
        }
        let Ok(finding) = self.solver.finding(position) else { return Evidence::default() };
        let is_uncaught = finding.fate == Fate::Alive && self.solver.problem().goal.is_chase();
        match self.target(&position.board) {
            Some(group) if is_uncaught && group.liberties.len() >= OUT_OF_REACH => {
                Evidence::of(Ending::Uncaught(group)).mark(Mark::Liberty, group.liberties)
            }
            Some(group) if is_uncaught && is_unapproachable(&position.board, &group) => {
                Evidence::of(Ending::Unapproachable(group)).mark(Mark::Liberty, group.liberties)
            }
            _ => self.bare(finding),
        }
    }

    fn bare(&self, finding: Finding) -> Evidence {
        let problem = self.solver.problem();
        Evidence::of(Ending::Found(problem.goal, problem.defender, finding))
    }

    /// The stones that the fight is about, as far as they are still on the board.
    pub(super) fn survivors(&self, board: &Board) -> PointSet {
        let problem = self.solver.problem();
        self.solver.enclosure().map_or(problem.target, |enclosure| enclosure.group)
            & board.stones(problem.defender)
    }

    pub(in crate::tutor) fn is_taken(&self, board: &Board) -> bool {
        let survivors = self.survivors(board);
        if self.solver.enclosure().is_some() {
            survivors.is_empty()
        } else {
            survivors != self.solver.problem().target
        }
    }

    fn two_eyes(&self, board: &Board) -> Option<Evidence> {
        let (size, defender) = (board.size(), self.solver.problem().defender);
        let (alive, survivors) = (pass_alive(board, defender), self.survivors(board));
        // One living part is life for a group, but every named stone must be saved.
        if self.solver.enclosure().is_none() && !(survivors - alive.stones).is_empty() {
            return None;
        }
        let eyes = alive.eyes_of(size, survivors);
        let shown = Evidence::of(Ending::TwoEyes(defender, size.parts(eyes).collect()));
        (!eyes.is_empty()).then(|| shown.mark(Mark::Eye, eyes & board.empty_points()))
    }

    /// A group that lives by having joined stones outside it.
    fn rescue(&self, board: &Board) -> Option<Evidence> {
        let enclosure = self.solver.enclosure()?;
        let joined = enclosure.friends & board.groups_at(self.survivors(board));
        let stone = (joined & board.size().beside(enclosure.region)).first()?;
        let ending = Ending::Rescued(self.solver.problem().defender, stone);
        Some(Evidence::of(ending).mark(Mark::Focus, stone))
    }

    /// Stones that are out in the open. Those that live by a race or by eyes are played on.
    fn escape(&mut self, position: &Position, basis: Basis) -> Option<Evidence> {
        let group = self.target(&position.board).filter(|_| basis != Basis::Proof)?;
        let has_run =
            group.liberties.len() > self.first_liberties && position.to_play != group.colour;
        let margin = if has_run { Margin::Narrow } else { Margin::Fair };
        let ending = match basis {
            Basis::Proof | Basis::Tested => Ending::Escaped,
            Basis::Likely => Ending::Loose,
            Basis::Unrefuted | Basis::Doubtful => Ending::Uncaught,
        };
        let shown = Evidence::of(ending(group)).mark(Mark::Liberty, group.liberties);
        self.solver.is_plain(position, margin).then_some(shown)
    }

    fn joined(&self, board: &Board) -> Option<Evidence> {
        let target = self.solver.problem().target;
        let group = Some(board.group(target.first()?)).filter(|&group| (target - group).is_empty());
        group.map(|group| Evidence::of(Ending::Joined(target)).mark(Mark::Focus, group))
    }

    /// The attacker has no more need to move, and can choose when to start the ko.
    fn one_sided_ko(&mut self, position: &Position) -> Result<Option<Evidence>, Unknown> {
        let (board, owner) = (position.board, self.solver.problem().defender);
        let is_at_rest =
            position.ko.is_none() && self.solver.fate(&Position::new(board, owner))? == Fate::Dead;
        let room = self.solver.eye_space(position).unwrap_or_default();
        let (is_corner, bent_four) =
            (room.meets(board.size().corners()), bent_four::of(&board, owner.opponent(), room));
        let ending = Ending::OneSidedKo { owner, is_corner, bent_four };
        Ok(is_at_rest.then(|| Evidence::of(ending)))
    }

    pub(super) fn shows_dead_shape(&mut self, position: &Position) -> bool {
        matches!(self.dead_shape(position, Walls::Closed), Ok(Some(_)))
    }

    pub(super) fn dead_shape(
        &mut self,
        position: &Position,
        walls: Walls,
    ) -> Result<Option<Evidence>, Unknown> {
        let (board, owner) = (&position.board, self.solver.problem().defender);
        let Some(room) =
            self.solver.eye_space(position).filter(|&room| board.size().parts(room).count() <= 1)
        else {
            return Ok(None);
        };
        let eyes = Eyes::of(board, owner, self.survivors(board));
        let is_closed = (board.size().beside(room) - room - board.stones(owner)).is_empty();
        let ending = if room.len() <= 2 {
            Ending::OneEye { owner, room, is_eye: eyes.real().any(|eye| eye == room) }
        } else {
            let is_held = |&(_, vital): &(Shape, Option<_>)| {
                vital.is_none_or(|vital| board.at(vital).is_some())
            };
            let Some((shape, vital)) = Shape::of(board.size(), room)
                .filter(|shape| (is_closed || walls == Walls::Any) && is_held(shape))
            else {
                return Ok(None);
            };
            if self.solver.fate(&Position::new(*board, owner))? != Fate::Dead {
                return Ok(None);
            }
            Ending::DeadShape { owner, shape, space: room, vital, is_closed }
        };
        // Marks on two sides of a stone would read as two eyes.
        let inside = Some(room & board.empty_points())
            .filter(|&empty| board.size().parts(empty).count() == 1);
        let shown = Evidence::of(ending).mark(Mark::Eye, inside.unwrap_or_default());
        // Of several false eyes, one is named and the rest are marked.
        let false_eyes = eyes.false_points() - room;
        let shown = shown.mark(Mark::FalseEye, false_eyes);
        Ok(Some(
            false_eyes.first().into_iter().fold(shown, |all, point| all.then(eye_at(&eyes, point))),
        ))
    }

    /// A ko that has just been taken, if ending it would settle the fight.
    fn ko(&mut self, position: &Position) -> Result<Option<Evidence>, Unknown> {
        let Some(point) = position.ko else { return Ok(None) };
        let decides = self.solver.fate(&position.passed())? != Fate::Ko;
        Ok(decides.then(|| Evidence::of(Ending::Ko(point)).mark(Mark::Ko, point)))
    }
}

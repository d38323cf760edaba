//! What a learner can do with a solved fight: play it out, try the other side, or explore every move.

use super::{Reader, reader};
use crate::rules::{Game, Move};
use crate::solver::{Fate, Margin, Position};
use crate::tutor::feedback::Evidence;
use crate::tutor::reason::{Ending, Notice};
use crate::tutor::{Mark, narration};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tutor) enum Mode {
    /// The learner plays one side, and the solver resists with the other.
    Sparring,
    /// The learner plays both, and every move's fate is marked.
    Exploring,
}

pub(in crate::tutor) struct Afterplay {
    pub mode: Mode,
    pub game: Game,
    /// The game at each of the learner's earlier turns.
    earlier: Vec<Game>,
    pub is_over: bool,
}

impl Afterplay {
    pub(in crate::tutor) const fn new(mode: Mode, game: Game) -> Self {
        Self { mode, game, earlier: Vec::new(), is_over: false }
    }

    pub(in crate::tutor) const fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(in crate::tutor) fn undo(&mut self, reader: &mut Reader) -> Evidence {
        if let Some(game) = self.earlier.pop() {
            (self.game, self.is_over) = (game, false);
        }
        self.survey(reader)
    }

    /// `after` is the game after the learner's legal move.
    pub(in crate::tutor) fn play(&mut self, reader: &mut Reader, mut after: Game) -> Evidence {
        let point = after.last_move().and_then(|played| played.action.point());
        let read = reader.solver.moves(&Position::of(&self.game));
        if let Some(point) = point.filter(|&point| !read.contains(&Move::Place(point))) {
            return Evidence::of(Notice::OutsideFight(point)).then(self.survey(reader));
        }
        after.resume();
        let before = std::mem::replace(&mut self.game, after);
        let mut evidence = narration::own_move(&self.game);
        if let (Ok(old), Ok(new)) =
            (reader.fate(&before), reader.solver.finding(&Position::of(&self.game)))
            && old != new.fate
        {
            let problem = reader.solver.problem();
            evidence = evidence.and(Notice::FateNow(problem.goal, problem.defender, new));
        }
        if self.mode == Mode::Sparring {
            evidence = evidence.then(self.reply(reader));
        }
        let mut evidence = evidence.then(narration::aftermath(&before, &self.game, &[]));
        self.earlier.push(before);
        if reader.is_taken(self.game.board()) {
            self.is_over = true;
            evidence = evidence.and(Ending::Taken(reader.solver.problem().defender));
        }
        evidence.then(self.survey(reader))
    }

    /// The solver's move, unless the fight is over.
    pub(in crate::tutor) fn reply(&mut self, reader: &mut Reader) -> Evidence {
        if reader.is_taken(self.game.board()) {
            return Evidence::default();
        }
        let before = self.game.clone();
        let Ok(action) = reader.next_move(&before, 0) else {
            self.is_over = true;
            return Evidence::of(Notice::Unknown);
        };
        let position = Position::of(&before);
        let is_settled = reader.fate(&before) == Ok(Fate::Alive)
            && reader.ending(&position).is_ok_and(|ending| ending.is_some());
        let action =
            if is_settled && reader.solver.enclosure().is_some() { Move::Pass } else { action };
        reader::play(&mut self.game, action);
        let evidence = narration::line(&before, &self.game);
        let position = Position::of(&self.game);
        let has_escaped = reader.solver.is_plain(&position, Margin::Fair)
            && reader.ending(&position).is_ok_and(|ending| ending.is_some());
        let both_passed = action == Move::Pass
            && before.last_move().is_some_and(|played| played.action == Move::Pass);
        self.is_over = both_passed || has_escaped;
        if self.is_over {
            evidence.then(reader.standing(&position)).and(Notice::NoMoreMoves)
        } else {
            evidence
        }
    }

    /// When exploring, the fate after every move. On an open board, those equal to a pass go unmarked.
    pub(in crate::tutor) fn survey(&self, reader: &mut Reader) -> Evidence {
        if self.mode != Mode::Exploring || self.is_over {
            return Evidence::default();
        }
        let (position, solver) = (Position::of(&self.game), &mut reader.solver);
        let elsewhere = solver.fate(&position.passed()).ok();
        let (goal, legal) = (solver.problem().goal, self.game.legal_points());
        let mut evidence = Evidence::of(Notice::Exploring(goal, position.to_play, elsewhere));
        for point in solver.moves(&position).into_iter().filter_map(Move::point) {
            let Some(next) = position.after(Move::Place(point)).filter(|_| legal.contains(point))
            else {
                continue;
            };
            let fate = solver.fate(&next).ok();
            if goal.is_life_and_death() || fate != elsewhere {
                evidence = evidence.mark(Mark::Fate(fate), point);
            }
        }
        evidence
    }
}

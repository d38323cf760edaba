//! Which line a book would show: a natural defence, and no more moves than make the point.

use std::mem::discriminant;

use super::Exercise;
use super::solution::{Solution, is_idea};
use crate::rules::{Game, Move, Played, PointSet};
use crate::solver::Position;
use crate::tutor::purpose::{Effect, Purpose, Subject};
use crate::tutor::reason::{Ending, Reason};
use crate::tutor::{Answer, Reader, narration, vocabulary};

const DEFENCES_TRIED: usize = 6;
const TELLING_CAPTURE: usize = 3;
/// The key, a try and its answer.
const SHORT_LINE: usize = 3;

/// The most testing defence may be an odd one. Unless it calls for a tesuji, a book shows the one
/// that a player would try.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Defence {
    MostTesting,
    /// Beside the last move.
    Block,
    /// At one of the tries that the words answer.
    Told(PointSet),
}

impl Solution {
    fn purposes(&self) -> impl Iterator<Item = &Purpose> {
        self.reasons.iter().filter_map(Reason::purpose)
    }

    fn later_tesuji(&self) -> Option<&Purpose> {
        self.purposes().find(|own| own.subject == Subject::Later && own.effect.is_tesuji())
    }

    /// The replies to a net or a link that its words answer.
    fn tries(&self) -> Option<PointSet> {
        self.purposes().find_map(|own| match &own.effect {
            Effect::Net(ways) | Effect::Holds { ways, .. } if own.subject != Subject::Later => {
                Some(ways.iter().map(|&(way, _)| way).collect())
            }
            _ => None,
        })
    }

    /// Whether it ends on an eye space with no name, which says less than a named shape or one eye.
    fn ends_undivided(&self) -> bool {
        self.reasons.iter().any(|reason| matches!(reason, Reason::Ending(Ending::Undivided(..))))
    }

    fn replies_outside(&self, tries: PointSet) -> bool {
        let reply = self.moves.get(1).and_then(|played| played.action.point());
        reply.is_some_and(|reply| !tries.contains(reply))
    }

    /// The moves until this tesuji has captured stones. A book stops there, though forcing moves are left.
    fn to_capture(&self, start: &Game, tesuji: &Purpose) -> Option<&[Played]> {
        let (mut game, mut has_come) = (start.clone(), false);
        let last = self.moves.iter().position(|played| {
            has_come |= game.play(played.action).is_ok() && *game.board() == tesuji.board;
            has_come && played.colour == tesuji.colour && played.captured.len() >= TELLING_CAPTURE
        })?;
        (last + 1 < self.moves.len()).then(|| &self.moves[..=last])
    }
}

impl Exercise {
    /// As `work_out`, with no search for other right moves and no word on the lesser ones.
    pub(crate) fn main_line(&mut self) -> Option<Solution> {
        let is_for_life = |reader: &mut Reader| reader.solver.problem().goal.is_life_and_death();
        let is_for_life = self.reader().is_some_and(is_for_life);
        let testing = self.played_through(Defence::MostTesting)?;
        if !self.step.lines.is_empty() || self.step.is_continued {
            Some(testing)
        } else if is_for_life {
            self.line_for_life(testing)
        } else if let Some(tries) = testing.tries() {
            self.restart();
            let told = self.played_through(Defence::Told(tries)).unwrap_or(testing);
            // Better no reply than one that the words pass over.
            let bare = told.replies_outside(tries).then(|| self.retold(&told, &told.moves[..1]));
            Some(bare.flatten().unwrap_or(told))
        } else {
            // Stones that cannot even run have no defence to show.
            let bare =
                self.traps_at_once(&testing).then(|| self.retold(&testing, &testing.moves[..1]));
            Some(bare.flatten().unwrap_or(testing))
        }
    }

    /// Whether the key is an atari from which it would be suicide to run, and the reply captures nothing.
    fn traps_at_once(&mut self, solution: &Solution) -> bool {
        let [key, reply, _] = solution.moves[..] else { return false };
        let mut game = self.start().clone();
        let Some(target) = self.reader().map(|reader| reader.solver.problem().target) else {
            return false;
        };
        game.play(key.action).is_ok()
            && reply.captured.is_empty()
            && game
                .board()
                .liberties_of(game.board().groups_at(target))
                .only()
                .is_some_and(|flight| game.preview(Move::Place(flight)).is_err())
    }

    fn line_for_life(&mut self, testing: Solution) -> Option<Solution> {
        let mut line = if let Some(tesuji) = testing.later_tesuji() {
            let moves = testing.to_capture(self.start(), tesuji);
            moves.and_then(|moves| self.retold(&testing, moves)).unwrap_or(testing)
        } else {
            self.restart();
            self.played_through(Defence::Block).unwrap_or(testing)
        };
        while let Some(shorter) = self.without_an_exchange(&line) {
            line = shorter;
        }
        Some(line)
    }

    /// The line less the last exchange without which its result can still be seen.
    fn without_an_exchange(&mut self, whole: &Solution) -> Option<Solution> {
        let moves = Some(&whole.moves).filter(|moves| moves.len() > SHORT_LINE + 1)?;
        let mut tries = (1..moves.len() - 1).step_by(2).rev();
        tries.find_map(|nth| {
            let rest = [&moves[..nth], &moves[nth + 2..]].concat();
            let shorter = self.is_shown_by(&rest).then(|| self.retold(whole, &rest))??;
            (whole.ends_undivided() || !shorter.ends_undivided()).then_some(shorter)
        })
    }

    /// Whether the moves capture as they did, keep the fate at each turn, and end where it can be seen.
    fn is_shown_by(&mut self, moves: &[Played]) -> bool {
        let mut game = self.start().clone();
        let Some(reader) = self.reader() else { return false };
        let Ok(fate) = reader.solver.fate(&Position::of(&game)) else { return false };
        let keeps = |own: &Played| {
            game.play(own.action).is_ok_and(|played| played.captured == own.captured)
                && reader.plainly(&Position::of(&game), fate)
        };
        moves.iter().all(keeps) && reader.is_in_sight(&Position::of(&game))
    }

    /// The solution with only these of its moves, if they have the same ideas.
    fn retold(&mut self, whole: &Solution, moves: &[Played]) -> Option<Solution> {
        let (start, mut end) = (self.start().clone(), self.start().clone());
        moves.iter().try_for_each(|played| end.play(played.action).map(drop)).ok()?;
        let words = self.reader()?.closing_words(&start, &end);
        let (ideas, result): (Vec<_>, Vec<_>) = words.into_iter().partition(is_idea);
        // Letters are drawn on the last board of the whole line only.
        let is_lettered =
            matches!(result[..], [Reason::Ending(Ending::Miai { .. } | Ending::Seki { .. }), ..]);
        let gist = |own: &Purpose| (own.point, discriminant(&own.effect));
        let is_same =
            ideas.iter().filter_map(Reason::purpose).map(gist).eq(whole.purposes().map(gist));
        (is_same && !is_lettered).then_some(())?;
        let notices = whole.reasons.iter().filter(|reason| matches!(reason, Reason::Notice(_)));
        let reasons = ideas.into_iter().chain(result).chain(notices.cloned());
        Some(Solution {
            answer: whole.answer.clone(),
            alternatives: Vec::new(),
            moves: narration::moves_between(&start, &end),
            reasons: reasons.filter_map(|own| vocabulary::plainly(own, &self.step.quiet)).collect(),
            end: Some(self.scene_of(&end)),
        })
    }

    pub(super) fn choose_natural_reply(&mut self, answer: Answer, defence: Defence) {
        let (Answer::Move(Move::Place(point)), Some(judge)) = (answer, &mut self.judge) else {
            return;
        };
        let mut after = self.game.clone();
        if after.play(Move::Place(point)).is_err() {
            return;
        }
        let wanted = match defence {
            Defence::Told(tries) => tries,
            _ => after.board().size().neighbours(point),
        };
        let mut reply_to = |nth: usize| {
            judge.vary(nth);
            let end = judge.judge(&self.game, answer, &after)?.game?;
            end.moves().nth(after.moves().len())?.action.point()
        };
        let mut replies = (0..DEFENCES_TRIED).map_while(&mut reply_to);
        let natural = replies.position(|reply| wanted.contains(reply));
        judge.vary(natural.unwrap_or(0));
    }
}

//! The whole answer to a step at once, as a book gives it.

use super::Exercise;
use super::help::MOST_ANSWERS_SHOWN;
use super::line::Line;
use crate::content::Signs;
use crate::rules::{Game, Move, Played, PointSet};
use crate::solver::Position;
use crate::tutor::purpose::{Effect, Purpose, Subject};
use crate::tutor::reason::{Ending, Event, Notice, Reason};
use crate::tutor::{Answer, Reader, Scene, Spelt, Unplayable, Verdict, narration, vocabulary};

const DEFENCES_TRIED: usize = 6;
const TELLING_CAPTURE: usize = 3;

pub(crate) struct Solution {
    pub answer: Spelt,
    /// The other first moves that are right.
    pub alternatives: Vec<Move>,
    /// The line that shows it, from the position of the question.
    pub moves: Vec<Played>,
    /// Why, without the telling of the moves.
    pub reasons: Vec<Reason>,
    /// The last position, with the marks that the reasons speak of.
    pub end: Option<Scene>,
}

/// The most testing defence may be an odd one. Unless it calls for a tesuji, a book shows the one
/// that a player would try.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Defence {
    MostTesting,
    /// Beside the last move.
    Block,
    /// At one of the tries that the words answer.
    Told(PointSet),
}

impl Exercise {
    /// Leaves the step solved, as "show me" does.
    pub(crate) fn work_out(&mut self) -> Result<Solution, Unplayable> {
        let (start, first) = (self.game.clone(), self.solution());
        // The line comes first, since what has been read before can change it.
        let solution = self.main_line().ok_or_else(|| {
            Unplayable::task("the tutor cannot solve this", "run `twoeyes check` on the file")
        })?;
        let alternatives = match first {
            Some(Answer::Move(main)) => self.right_moves_but(&start, main),
            _ => Vec::new(),
        };
        Ok(Solution { alternatives, ..solution })
    }

    /// As `work_out`, with no search for other right moves.
    pub(crate) fn main_line(&mut self) -> Option<Solution> {
        let is_for_life = |reader: &mut Reader| reader.solver.problem().goal.is_life_and_death();
        let is_for_life = self.reader().is_some_and(is_for_life);
        let testing = self.played_through(Defence::MostTesting)?;
        if !self.step.lines.is_empty() || self.step.is_continued {
            return Some(testing);
        }
        let purposes = || testing.reasons.iter().filter_map(Reason::purpose);
        let is_tesuji = |own: &Purpose| own.subject == Subject::Later && own.effect.is_tesuji();
        if is_for_life && purposes().any(is_tesuji) {
            let short = self.to_capture(&testing).and_then(|moves| self.cut_short(&testing, moves));
            return Some(short.unwrap_or(testing));
        }
        let tries = purposes().find_map(|own| match &own.effect {
            Effect::Net(ways) | Effect::Holds { ways, .. } if own.subject != Subject::Later => {
                Some(ways.iter().map(|&(way, _)| way).collect::<PointSet>())
            }
            _ => None,
        });
        let Some(defence) = tries.map(Defence::Told).or(is_for_life.then_some(Defence::Block))
        else {
            return Some(testing);
        };
        self.restart();
        let natural = self.played_through(defence)?;
        // Better no reply than one that the words pass over.
        let reply = natural.moves.get(1).and_then(|played| played.action.point());
        let is_astray = tries.zip(reply).is_some_and(|(tries, reply)| !tries.contains(reply));
        Some(is_astray.then(|| self.cut_short(&natural, 1)).flatten().unwrap_or(natural))
    }

    /// The moves until a tesuji has captured stones. A book stops there, though forcing moves are left.
    fn to_capture(&self, whole: &Solution) -> Option<usize> {
        let mut purposes = whole.reasons.iter().filter_map(Reason::purpose);
        let tesuji = purposes.find(|own| own.subject == Subject::Later)?;
        let (mut game, mut has_come) = (self.start().clone(), false);
        let last = whole.moves.iter().position(|played| {
            has_come |= game.play(played.action).is_ok() && *game.board() == tesuji.board;
            has_come && played.colour == tesuji.colour && played.captured.len() >= TELLING_CAPTURE
        })?;
        Some(last + 1).filter(|&moves| moves < whole.moves.len())
    }

    /// The solution to so many moves, if it has the same ideas there.
    fn cut_short(&mut self, whole: &Solution, moves: usize) -> Option<Solution> {
        let (start, moves) = (self.start().clone(), whole.moves[..moves].to_vec());
        let mut end = start.clone();
        moves.iter().try_for_each(|played| end.play(played.action).map(drop)).ok()?;
        let words = self.reader()?.closing_words(&start, &end);
        let (ideas, result): (Vec<_>, Vec<_>) = words.into_iter().partition(is_idea);
        // Two points of miai are lettered on the last board only.
        let is_lettered = matches!(result[..], [Reason::Ending(Ending::Miai { .. }), ..]);
        let is_same = ideas
            .iter()
            .filter_map(Reason::purpose)
            .eq(whole.reasons.iter().filter_map(Reason::purpose));
        (is_same && !is_lettered).then_some(())?;
        let notices = whole.reasons.iter().filter(|reason| matches!(reason, Reason::Notice(_)));
        let reasons = ideas.into_iter().chain(result).chain(notices.cloned());
        Some(Solution {
            answer: whole.answer.clone(),
            alternatives: Vec::new(),
            moves,
            reasons: reasons.filter_map(|own| vocabulary::plainly(own, &self.step.quiet)).collect(),
            end: Some(self.scene_of(&end)),
        })
    }

    fn played_through(&mut self, defence: Defence) -> Option<Solution> {
        let (start, prompt, first) = (self.game.clone(), self.prompt(), self.solution()?);
        let (mut answer, mut reasons) = (first, Vec::new());
        for _ in 0..MOST_ANSWERS_SHOWN {
            if defence != Defence::MostTesting {
                self.choose_natural_reply(answer, defence);
            }
            let feedback = self.answer(answer)?;
            if self.outcome.is_none() {
                (feedback.verdict == Some(Verdict::SoFar)).then_some(())?;
                let is_teachers = |reason: &Reason| matches!(reason, Reason::Teacher(_));
                reasons.extend(feedback.reasons.into_iter().filter(is_teachers));
                answer = self.solution()?;
                continue;
            }
            // An answer in words leaves the game as it was, and may show a line beside it.
            let beside = Line::of(&start, PointSet::EMPTY, Signs::new(), &feedback);
            let beside = beside.filter(|_| self.game == start);
            let end = beside.map_or_else(|| self.game.clone(), |line| line.game_after(line.len()));
            let (ideas, result): (Vec<_>, Vec<_>) = untold(feedback.reasons).partition(is_idea);
            reasons.extend(ideas.into_iter().chain(result));
            let plain = |reason: Reason| vocabulary::plainly(reason, &self.step.quiet);
            return Some(Solution {
                answer: prompt.spell(first),
                alternatives: Vec::new(),
                moves: narration::moves_between(&start, &end),
                reasons: reasons.into_iter().filter_map(plain).collect(),
                end: feedback.frames.last().cloned(),
            });
        }
        None
    }

    fn choose_natural_reply(&mut self, answer: Answer, defence: Defence) {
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

    fn right_moves_but(&mut self, game: &Game, main: Move) -> Vec<Move> {
        let Some(judge) = &mut self.judge else { return Vec::new() };
        let is_right = |&action: &Move| {
            let mut after = game.clone();
            if action == main || after.play(action).is_err() {
                return false;
            }
            // To refute every other move would take far longer.
            let may_work = judge.reader().is_none_or(|reader| {
                let role = reader.solver.problem().role(game.to_play());
                let best = reader.solver.fate(&Position::of(game));
                best.and_then(|best| reader.solver.secures(&Position::of(&after), role, best))
                    == Ok(true)
            });
            may_work
                && judge.judge(game, Answer::Move(action), &after).is_some_and(|ruling| {
                    matches!(ruling.verdict, Verdict::Correct | Verdict::SoFar)
                })
        };
        game.legal_moves().filter(is_right).collect()
    }
}

/// A book gives these before the result.
fn is_idea(reason: &Reason) -> bool {
    reason.purpose().is_some()
}

/// The reasons as they stand beside a figure, which has told the moves.
fn untold(reasons: Vec<Reason>) -> impl Iterator<Item = Reason> {
    let last_told =
        reasons.iter().rposition(|reason| matches!(reason, Reason::Event(Event::Line(_))));
    reasons.into_iter().enumerate().filter_map(move |(index, reason)| match reason {
        // An atari or a ko may be gone by the end of the line.
        Reason::Event(_) if Some(index) <= last_told => None,
        Reason::Event(Event::Capture(_)) | Reason::Notice(Notice::Finishing) => None,
        Reason::Purpose(purpose) if purpose.subject == Subject::JustTold => {
            Some(Purpose { subject: Subject::Named, ..purpose }.into())
        }
        other => Some(other),
    })
}

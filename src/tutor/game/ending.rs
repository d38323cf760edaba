//! From the last move to the result: the dead stones, the learner's own count, and the count aloud.

use super::{Match, Opponent, Remark, State, scoring};
use crate::analysis::pass_alive;
use crate::content::{GameKind, Quantity, Setup, Step, Task, Window};
use crate::rules::{Colour, DeadStones, PointSet};
use crate::tutor::feedback::Evidence;
use crate::tutor::reason::{Event, Fact, Group, Reason};
use crate::tutor::{Exercise, Outcome, Verdict};

impl Match {
    /// `None` for a draw, and until the dead stones are agreed.
    pub(crate) fn winner(&self) -> Option<Colour> {
        match self.state {
            State::Counting { dead, .. } => self.game().count(dead).winner(),
            State::Won(winner) => Some(winner),
            _ => None,
        }
    }

    /// How it has left its step. A game that had to be won, and was not, leaves the step open.
    pub(in crate::tutor) fn outcome(&self) -> Option<Outcome> {
        match self.kind.filter(|_| self.is_over())? {
            _ if self.winner() == self.learner() => Some(Outcome::Solved),
            GameKind::Win => None,
            GameKind::Count | GameKind::Coached | GameKind::FirstCapture => Some(Outcome::Read),
        }
    }

    pub(super) fn end_if_over(&mut self) {
        let told = || {
            self.evidence
                .reasons
                .iter()
                .filter(|reason| !matches!(reason, Reason::Game(Remark::OfferBack)))
                .cloned()
                .collect()
        };
        if let Some(winner) = self.first_capturer() {
            self.evidence = Evidence { reasons: told(), marks: self.evidence.marks.clone() }
                .and(Remark::FirstCapture(winner));
            self.state = State::Won(winner);
        } else if self.terms.opponent == Opponent::Nobody {
            self.record.game.resume();
        } else if self.game().is_over() && self.game().rules().dead_stones == DeadStones::Stay {
            self.count(PointSet::EMPTY, 0);
        } else if self.game().is_over() {
            let (dead, why) = scoring::proposal(self.game(), &self.limits);
            self.evidence =
                Evidence { reasons: told(), marks: Vec::new() }.and(Event::GameOver).then(why);
            self.state = State::Agreeing { dead };
        }
    }

    pub(super) fn toggle(&mut self, points: PointSet) {
        let (board, State::Agreeing { dead }) = (self.record.game.board(), &mut self.state) else {
            return;
        };
        let (mut left, mut evidence) = (points, Evidence::default());
        while let Some(point) = left.first() {
            left -= board.group(point).with(point);
            let Some(group) = Group::at(board, point) else {
                evidence = evidence.and(Fact::Empty(point));
                continue;
            };
            let is_dead = !group.stones.meets(*dead);
            if is_dead && pass_alive(board, group.colour).stones.meets(group.stones) {
                evidence = evidence.and(Remark::Uncapturable(group));
            } else {
                *dead = if is_dead { *dead | group.stones } else { *dead - group.stones };
                evidence = evidence.and(Remark::Toggled { group, is_dead });
            }
        }
        self.evidence = evidence;
    }

    pub(super) fn go_on(&mut self) {
        match self.state {
            State::Stalled => self.state = State::Playing,
            State::Agreeing { dead }
                if self.kind == Some(GameKind::Win)
                    && self.game().count(dead).winner() != self.learner() =>
            {
                self.count(dead, scoring::steps(dead).len() - 1);
                self.evidence.reasons.insert(0, Remark::MustWin.into());
                self.verdict = Some(Verdict::NotYet);
            }
            State::Agreeing { dead } => match self.question(dead) {
                Some(question) => self.state = State::Asking { dead, question: Box::new(question) },
                None => self.count(dead, 0),
            },
            State::Asking { dead, .. } => self.count(dead, scoring::steps(dead).len() - 1),
            State::Counting { dead, step } => self.count(dead, step + 1),
            State::Playing | State::Won(_) => {}
        }
    }

    fn question(&self, dead: PointSet) -> Option<Exercise> {
        let board = Some(self.game().board().without(dead))
            .filter(|_| self.kind.is_some_and(GameKind::is_ending))?;
        let (komi, task) = (
            self.game().rules().komi_for(board.size()),
            Task::Count(Quantity::Score(self.terms.learner())),
        );
        let step =
            Step::asking(Setup { board, window: Window::whole(board.size()), to_play: None }, task);
        Exercise::new(&Step { komi: Some(komi), ..step }, None, self.limits.clone()).ok()
    }

    fn count(&mut self, dead: PointSet, step: usize) {
        self.evidence = scoring::aloud(self.game(), dead, scoring::steps(dead)[step]);
        self.state = State::Counting { dead, step };
    }
}

//! From the last move to the result: the dead stones, the learner's own count, and the count aloud.

use super::{Match, Opponent, Remark, State, scoring};
use crate::analysis::pass_alive;
use crate::content::{GameKind, Quantity, Setup, Step, Task, Window};
use crate::opponent::Standing;
use crate::rules::{Colour, DeadStones, PointSet, Reckoning};
use crate::tutor::feedback::Evidence;
use crate::tutor::reason::{Event, Fact, Group, Reason};
use crate::tutor::{Exercise, Outcome, Verdict};

impl Match {
    /// `None` for a draw, and until the dead stones are agreed.
    pub(crate) fn winner(&self) -> Option<Colour> {
        match self.state {
            State::Counting { dead, .. } => self.reckon(dead).winner(),
            State::Won(winner) => Some(winner),
            _ => None,
        }
    }

    pub(crate) const fn has_no_result(&self) -> bool {
        matches!(self.state, State::Void)
    }

    pub(super) fn reckon(&self, dead: PointSet) -> Reckoning {
        match &self.standing {
            Some(standing) => standing.reckon(self.game(), dead),
            None => self.game().reckon(dead, PointSet::EMPTY),
        }
    }

    pub(super) fn last_step(&self, dead: PointSet) -> usize {
        scoring::steps(self.game().rules().scoring, dead).len() - 1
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
        } else if self.game().is_going_round() {
            self.evidence = Evidence { reasons: told(), marks: Vec::new() }.and(Remark::GoesRound);
            self.state = State::Void;
        } else if self.game().is_over() {
            let standing = Standing::at_the_end(self.game().board(), &self.limits);
            let (dead, why) = (standing.dead, scoring::proposal(self.game(), &standing));
            self.evidence =
                Evidence { reasons: told(), marks: Vec::new() }.and(Event::GameOver).then(why);
            (self.state, self.standing) = (State::Agreeing { dead }, Some(standing));
            if self.game().rules().dead_stones == DeadStones::Stay {
                self.count(PointSet::EMPTY, 0);
            }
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
                    && self.reckon(dead).winner() != self.learner() =>
            {
                self.count(dead, self.last_step(dead));
                self.evidence.reasons.insert(0, Remark::MustWin.into());
                self.verdict = Some(Verdict::NotYet);
            }
            State::Agreeing { dead } => match self.question(dead) {
                Some(question) => self.state = State::Asking { dead, question: Box::new(question) },
                None => self.count(dead, 0),
            },
            State::Asking { dead, .. } => self.count(dead, self.last_step(dead)),
            State::Counting { dead, step } => self.count(dead, step + 1),
            State::Playing | State::Won(_) | State::Void => {}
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
        let steps = scoring::steps(self.game().rules().scoring, dead);
        self.evidence = scoring::aloud(self.reckon(dead), steps[step]);
        self.state = State::Counting { dead, step };
    }
}

//! A whole game, from its first move to its count: a command in, a view out.

mod coach;
mod ending;
mod moments;
mod passing;
mod remark;
mod replay;
mod review;
mod scoring;
mod showing;
mod terms;
#[cfg(test)]
mod tests;

pub(crate) use moments::Moment;
pub(crate) use remark::{Advice, Caption, CountStep, DeadGroup, Remark, Rescue, Scoresheet};
pub(crate) use replay::{Commentary, Graph, Replay};
pub(crate) use review::{Cost, Review, TurningPoint};
pub(crate) use terms::{NewGame, Opponent, Terms};

use super::feedback::Evidence;
use super::reason::Notice;
use super::{Answer, Command, Exercise, Feedback, Mark, Verdict, narration};
use crate::content::{GameKind, GameRecord};
use crate::opponent::{Aim, Decision, Player, Rival, RivalFault, Standing, Strength, Trouble};
use crate::rules::{Board, Colour, DeadStones, Game, Move, PointSet, Scoring};
use crate::solver::Limits;
use crate::work::Work;
use coach::Coach;

enum State {
    Playing,
    /// The rival could not move. It is asked again when the learner says so.
    Stalled,
    Agreeing {
        dead: PointSet,
    },
    /// In a lesson, the learner counts first.
    Asking {
        dead: PointSet,
        question: Box<Exercise>,
    },
    Counting {
        dead: PointSet,
        step: usize,
    },
    /// By resignation, or by the first capture.
    Won(Colour),
    /// The position kept coming back, so there is no result.
    Void,
}

pub(crate) struct Match {
    record: GameRecord,
    terms: Terms,
    rival: Box<dyn Rival>,
    limits: Limits,
    state: State,
    /// What was found of the board when both sides last passed.
    standing: Option<Standing>,
    coach: Coach,
    /// If it is a step of a lesson.
    kind: Option<GameKind>,
    verdict: Option<Verdict>,
    /// What is said and marked now. The opponent's reply adds to what the learner's move brought.
    evidence: Evidence,
    is_showing_count: bool,
    /// The last hint, and the board that it was for. The coach does not scold what it has advised.
    hinted: Option<(Board, Move)>,
    /// The lesson question's own feedback.
    answered: Option<Feedback>,
}

impl Match {
    pub(crate) fn new(
        record: GameRecord,
        terms: Terms,
        rival: Box<dyn Rival>,
        limits: Limits,
    ) -> Self {
        let (state, coach, evidence) = (State::Playing, Coach::default(), Evidence::default());
        let mut new = Self {
            record,
            terms,
            rival,
            limits,
            state,
            standing: None,
            coach,
            kind: None,
            verdict: None,
            evidence,
            is_showing_count: false,
            hinted: None,
            answered: None,
        };
        new.end_if_over();
        new
    }

    /// A game that is a step of a lesson. The learner has the side to move.
    pub(super) fn of_step(mut game: Game, kind: GameKind, attempt: u64, limits: Limits) -> Self {
        // The learner is asked for the count that the lessons teach.
        game.rules_mut().scoring = Scoring::Area;
        // An opponent that blundered would leave no ending to learn from.
        let level = if kind.is_ending() { Strength::Steady } else { Strength::Gentle };
        let first_capture = kind == GameKind::FirstCapture;
        let terms = Terms {
            level,
            plays_white: game.to_play() == Colour::White,
            first_capture,
            ..Terms::default()
        };
        let record = GameRecord {
            game,
            handicap: 0,
            players: [None, None],
            result: None,
            terms: None,
            notes: Vec::new(),
        };
        Self {
            kind: Some(kind),
            ..Self::new(record, terms, Box::new(Player::new(level, attempt)), limits)
        }
    }

    /// For a file. A game that is not over has no result.
    pub(crate) fn record(&self) -> GameRecord {
        let result = match self.state {
            State::Counting { dead, .. } => Some(self.reckon(dead).code()),
            State::Void => Some("Void".into()),
            State::Won(winner) => Some(format!(
                "{}+{}",
                winner.initial(),
                if self.first_capturer().is_some() { "" } else { "R" }
            )),
            _ => None,
        };
        GameRecord { result, terms: serde_json::to_string(&self.terms).ok(), ..self.record.clone() }
    }

    const fn game(&self) -> &Game {
        &self.record.game
    }

    /// Whether nothing is left to do but look.
    pub(crate) fn is_over(&self) -> bool {
        match self.state {
            State::Counting { dead, step } => step == self.last_step(dead),
            State::Won(_) | State::Void => true,
            _ => false,
        }
    }

    /// The side of the one learner, where there is just one.
    pub(crate) fn learner(&self) -> Option<Colour> {
        (self.terms.opponent == Opponent::Computer).then(|| self.terms.learner())
    }

    fn is_rivals_turn(&self) -> bool {
        self.terms.opponent == Opponent::Computer && self.game().to_play() != self.terms.learner()
    }

    /// Whether two passes lie behind, so that the opponent must capture what it holds to be dead.
    /// By territory that would cost it a point a stone, so there it only answers.
    fn is_disputed(&self) -> bool {
        let passes = || self.game().moves().map(|played| played.action == Move::Pass);
        self.game().rules().scoring == Scoring::Area
            && passes().zip(passes().skip(1)).any(|(one, next)| one && next)
    }

    fn first_capturer(&self) -> Option<Colour> {
        self.game()
            .moves()
            .find(|played| !played.captured.is_empty() && self.terms.first_capture)
            .map(|played| played.colour)
    }

    /// Of the learner's moves, or of both sides' when two have played.
    pub(crate) fn review(&mut self, work: &Work) -> Option<Review> {
        let review = Review::of(self.game(), self.learner(), &self.limits, work);
        if review.is_none() {
            self.evidence.reasons = vec![Notice::Stopped.into()];
        }
        review
    }

    pub(crate) fn handle(&mut self, command: Command) {
        if !matches!(command, Command::Answer(_)) && !self.commands().contains(&command) {
            return;
        }
        let (earlier, was_showing_count) =
            (std::mem::take(&mut self.evidence), std::mem::take(&mut self.is_showing_count));
        (self.verdict, self.answered) = (None, None);
        match (command, &mut self.state) {
            (
                Command::Answer(_) | Command::Hint | Command::ShowMe,
                State::Asking { question, .. },
            ) => self.answered = Some(question.handle(command)),
            (Command::Answer(Answer::Move(action)), State::Playing) => self.play(action),
            (Command::Answer(Answer::Points(points)), State::Agreeing { .. }) => {
                self.toggle(points)
            }
            (Command::Think, _) => self.think(earlier),
            (Command::Forward, _) => self.go_on(),
            (Command::Undo, _) => self.undo(),
            (Command::Retry, _) => {
                (self.record.game, self.state) = (self.game().at_start(), State::Playing);
                self.coach = Coach::default();
            }
            (Command::Hint, _) => self.suggest(),
            (Command::Resign, _) => {
                let loser = self.learner().unwrap_or(self.game().to_play());
                (self.state, self.evidence) =
                    (State::Won(loser.opponent()), Evidence::of(Remark::Resigned(loser)));
            }
            (Command::Count, &mut State::Counting { dead, .. }) => {
                self.is_showing_count = !was_showing_count;
                let count = self.reckon(dead);
                let shown = scoring::aloud(count, CountStep::Result);
                self.evidence =
                    if was_showing_count { shown } else { shown.and(Remark::OtherWay(count)) };
            }
            (Command::Count, &mut State::Agreeing { dead }) => {
                self.evidence = Evidence::of(Remark::Counting(CountStep::Result, self.reckon(dead)))
            }
            (Command::Count, _) if was_showing_count => {}
            (Command::Count, _) => {
                (self.evidence, self.is_showing_count) =
                    (scoring::as_it_stands(self.game(), &self.limits), true)
            }
            (Command::Coach, _) => {
                self.terms.coach = !self.terms.coach;
                self.evidence = Evidence::of(Remark::CoachIsOn(self.terms.coach));
            }
            _ => (self.evidence, self.is_showing_count) = (earlier, was_showing_count),
        }
    }

    fn play(&mut self, action: Move) {
        let before = self.game().clone();
        if self.is_rivals_turn() {
            return;
        }
        if let (Err(why), Move::Place(point)) = (self.record.game.play(action), action) {
            (self.verdict, self.evidence) =
                (Some(Verdict::Illegal), narration::refusal(&before, point, why));
            return;
        }
        let (after, is_real) = (&self.record.game, self.terms.opponent != Opponent::Nobody);
        let told = if action == Move::Pass {
            narration::line(&before, after)
        } else {
            narration::own_move(after)
        };
        let advice = match action {
            Move::Pass if is_real && !after.is_over() && !self.terms.first_capture => {
                passing::on_pass(after, before.to_play(), &self.limits)
            }
            _ if !(is_real && self.terms.coach)
                || self.hinted == Some((*before.board(), action)) =>
            {
                Evidence::default()
            }
            _ if self.terms.opponent == Opponent::Friend => {
                let mut both = self
                    .coach
                    .on_own_move(&before, after)
                    .then(self.coach.on_reply(&before, after));
                both.reasons.dedup();
                both
            }
            _ => self.coach.on_own_move(&before, after),
        };
        self.evidence = told.then(captured(after)).then(advice);
        self.end_if_over();
    }

    fn think(&mut self, earlier: Evidence) {
        let before = self.game().clone();
        let aim = if self.terms.first_capture {
            Aim::FirstCapture
        } else if self.is_disputed() {
            Aim::Proof
        } else {
            Aim::Area
        };
        let decision = self.rival.reply(&before, aim, &self.limits);
        match decision.and_then(|decision| match decision {
            Decision::Play(action) => {
                self.record.game.play(action).map(|_| decision).map_err(|_| RivalFault {
                    engine: "twoeyes".into(),
                    trouble: Trouble::Illegal(action),
                    last_words: Vec::new(),
                })
            }
            Decision::Resign => Ok(decision),
        }) {
            Ok(Decision::Play(_)) => {
                let after = &self.record.game;
                let advice = if self.terms.coach && !after.is_over() {
                    self.coach.on_reply(&before, after)
                } else {
                    Evidence::default()
                };
                // What was marked may have been captured, and a ko lasts one move.
                let lasting = |(mark, points): (Mark, PointSet)| match mark {
                    Mark::Captured | Mark::Ko => None,
                    Mark::Path | Mark::Neutral => {
                        (!points.meets(after.board().occupied())).then_some((mark, points))
                    }
                    _ => Some((mark, points & after.board().occupied())),
                };
                let marks = earlier.marks.into_iter().filter_map(lasting).collect();
                self.evidence = Evidence { marks, ..earlier }
                    .then(narration::line(&before, after))
                    .then(captured(after))
                    .then(advice);
                self.end_if_over();
            }
            Ok(Decision::Resign) => {
                (self.state, self.evidence) = (
                    State::Won(self.terms.learner()),
                    Evidence::of(Remark::Resigned(before.to_play())),
                )
            }
            Err(why) => {
                (self.state, self.evidence) =
                    (State::Stalled, Evidence::of(Remark::RivalFailed(why)))
            }
        }
    }

    /// One step back: from the count to the dead stones, from those to play, and in play to the learner's last turn.
    fn undo(&mut self) {
        match self.state {
            State::Counting { dead, .. } | State::Asking { dead, .. }
                if self.game().rules().dead_stones == DeadStones::Removed =>
            {
                return self.state = State::Agreeing { dead };
            }
            State::Agreeing { .. } | State::Counting { .. } | State::Asking { .. } => {
                self.record.game.resume();
                self.evidence = Evidence::of(Remark::PlayOn(self.game().rules().scoring));
            }
            State::Won(_) if self.first_capturer().is_none() => {}
            State::Playing | State::Stalled | State::Won(_) | State::Void => {
                let length = self.game().moves().len();
                while self.record.game.undo().is_some() && self.is_rivals_turn() {}
                self.record.game.resume();
                let taken = length - self.game().moves().len();
                self.evidence = Evidence::of(Remark::TakenBack(taken));
            }
        }
        self.state = State::Playing;
    }

    fn suggest(&mut self) {
        let aim = if self.terms.first_capture { Aim::FirstCapture } else { Aim::Area };
        let action = Player::new(Strength::Strong, 0).choose(self.game(), aim, &self.limits);
        self.hinted = Some((*self.game().board(), action));
        self.evidence = Evidence::of(Remark::Suggested(action))
            .mark(Mark::Hint, action.point().into_iter().collect::<PointSet>());
    }
}

fn captured(game: &Game) -> Evidence {
    Evidence::default()
        .mark(Mark::Captured, game.last_move().map(|played| played.captured).unwrap_or_default())
}

//! One step or puzzle, from its first board to its solution.

mod help;
mod in_line;
mod key_line;
mod line;
mod remarks;
mod replaying;
mod solution;
mod stepping;
mod unjudged;
mod what_if;

use std::collections::BTreeMap;

use self::replaying::Paths;
pub(crate) use self::solution::Solution;
use self::stepping::Stepping;
use super::feedback::Ruling;
use super::fight::{Afterplay, Reader};
use super::judge::{self, Judge};
use super::reason::{Notice, Reason};
use super::scene::Marks;
use super::stage::play_all;
use super::{
    Answer, Command, Feedback, Mark, MistakeKind, Prompt, Scene, Stage, Unplayable, Verdict, dead,
    marking, narration, purpose,
};
use crate::content::{MarkRule, Question, Selection, Signs, Step, Task, Topic, Window};
use crate::rules::{Board, Game, Move, PointSet, Ruleset, Size};
use crate::solver::Limits;

/// How a step was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Outcome {
    Solved,
    /// The tutor played the answer.
    Shown,
    /// The step asks nothing.
    Read,
    Skipped,
}

pub(crate) struct Exercise {
    step: Step,
    has_board: bool,
    start: Game,
    game: Game,
    window: Window,
    signs: Signs,
    dead: PointSet,
    judge: Option<Box<dyn Judge>>,
    limits: Limits,
    outcome: Option<Outcome>,
    /// What the last accepted move or answer left marked.
    marks: Marks,
    afterplay: Option<Afterplay>,
    /// The line with which the tutor last answered.
    stepping: Option<Stepping>,
    paths: Option<Paths>,
    /// Whether the first guess at each move of a replay was the move.
    guesses: BTreeMap<usize, bool>,
    hint_level: u8,
    /// The wrong answers since the last right one.
    misses: u8,
    hints: u32,
    mistakes: Vec<MistakeKind>,
    attempts: usize,
}

impl Exercise {
    /// `left` is the position that the step before left.
    pub(crate) fn new(
        step: &Step,
        left: Option<&Stage>,
        limits: Limits,
    ) -> Result<Self, Unplayable> {
        let stage = Stage::open(step, left)?;
        let has_board = stage.is_some();
        let Stage { game, window, signs } = stage.map_or_else(|| boardless(step), Ok)?;
        let board = game.board();
        let wants_dead = matches!(step.task, Task::Select(Selection::Dead(_)))
            || step.marks.contains(&MarkRule::Dead);
        let dead = if wants_dead && step.dead.is_none() {
            dead::proved(board, &limits)?
        } else {
            dead::listed(board, step.dead)?
        };
        step.marks.iter().try_for_each(|&rule| marking::validate(rule, board))?;
        marking::validate_signs(step, board)?;
        let paths = match &step.task {
            Task::Replay(replay) => Some(Paths::new(replay, &game)?),
            _ => None,
        };
        Ok(Self {
            judge: judge::of_step(step, &game, dead, &limits)?,
            step: step.clone(),
            has_board,
            start: game.clone(),
            game,
            window,
            signs,
            dead,
            paths,
            guesses: BTreeMap::new(),
            limits,
            outcome: None,
            marks: Vec::new(),
            afterplay: None,
            stepping: None,
            hint_level: 0,
            misses: 0,
            hints: 0,
            mistakes: Vec::new(),
            attempts: 0,
        })
    }

    pub(crate) const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub(crate) fn mistakes(&self) -> &[MistakeKind] {
        &self.mistakes
    }

    pub(crate) const fn hints(&self) -> u32 {
        self.hints
    }

    pub(crate) const fn is_unsolved(&self) -> bool {
        self.judge.is_some() && self.outcome.is_none()
    }

    pub(crate) fn game(&self) -> &Game {
        self.afterplay.as_ref().map_or(&self.game, |afterplay| &afterplay.game)
    }

    pub(super) const fn start(&self) -> &Game {
        &self.start
    }

    pub(crate) fn reader(&mut self) -> Option<&mut Reader> {
        self.judge.as_mut()?.reader()
    }

    pub(crate) fn solution(&mut self) -> Option<Answer> {
        self.judge.as_mut()?.solution(&self.game)
    }

    /// Holds the teacher's dead stones against the solver. Too slow to do whenever a step opens.
    pub(crate) fn verify_dead_stones(&self) -> Result<(), Unplayable> {
        self.step.dead.map_or(Ok(()), |_| dead::verify(self.start.board(), self.dead, &self.limits))
    }

    /// Counts earlier meetings with this fight, so that the opponent varies its defence.
    pub(crate) fn set_attempts(&mut self, attempts: usize) {
        self.attempts = attempts;
        self.judge.iter_mut().for_each(|judge| judge.vary(attempts));
    }

    fn moves_made(&self) -> usize {
        self.game.moves().len() - self.start.moves().len()
    }

    pub(crate) fn prompt(&self) -> Prompt {
        if let Some(prompt) = self.stepping.as_ref().and_then(Stepping::prompt) {
            return prompt;
        }
        match (&self.afterplay, &self.judge, &self.step.task) {
            (Some(afterplay), ..) if !afterplay.is_over => Prompt::Free(afterplay.game.to_play()),
            (_, Some(judge), _) if self.outcome.is_none() => judge.prompt(&self.game),
            (.., Task::Free) => Prompt::Free(self.game.to_play()),
            _ => self.replay_prompt().unwrap_or(Prompt::Nothing),
        }
    }

    pub(super) fn is_won_fight(&mut self) -> bool {
        self.outcome.is_some() && self.reader().is_some()
    }

    pub(super) fn commands(&mut self) -> Vec<Command> {
        if let Some(stepping) = self.entered_line() {
            return [stepping.commands(), vec![Command::Retry]].concat();
        }
        let stepping = self.stepping.as_ref().filter(|_| self.afterplay.is_none());
        let in_line = stepping.map(Stepping::commands).unwrap_or_default();
        let is_won_fight = self.is_won_fight() && self.afterplay.is_none();
        let game = self.game.clone();
        let can_go_on =
            is_won_fight && self.reader().is_some_and(|reader| !reader.is_taken(game.board()));
        let can_undo = self
            .afterplay
            .as_ref()
            .map_or(self.judge.is_none() && self.moves_made() > 0, Afterplay::can_undo);
        [
            (Command::Hint, self.is_unsolved()),
            (Command::ShowMe, self.is_unsolved()),
            (Command::Undo, can_undo),
            (Command::Retry, self.moves_made() > 0 || self.outcome.is_some()),
            (Command::PlayOut, can_go_on),
            (Command::SwapSides, is_won_fight),
            (Command::Explore, is_won_fight),
            (Command::Stop, self.afterplay.is_some()),
        ]
        .into_iter()
        .filter_map(|(command, works)| works.then_some(command))
        .chain(self.replay_commands())
        .chain(in_line)
        .collect()
    }

    pub(super) fn shows_liberties(&self) -> bool {
        let gives_it_away = self.outcome.is_none()
            && self.judge.as_ref().is_some_and(|judge| judge.turns_on_liberties());
        !gives_it_away && !self.step.quiet.contains(&Topic::Liberties)
    }

    pub(crate) fn scene(&self) -> Option<Scene> {
        let own = || self.scene_of(self.game()).marked(self.marks.clone());
        self.stepping.as_ref().and_then(Stepping::scene).or_else(|| self.has_board.then(own))
    }

    fn scene_of(&self, game: &Game) -> Scene {
        let scene = Scene::of(game, self.window);
        if self.afterplay.is_some() {
            return scene;
        }
        let asked =
            self.judge.as_ref().filter(|_| self.outcome.is_none()).map(|judge| judge.marks(game));
        let is_secret = matches!(self.step.task, Task::Select(Selection::Dead(_)));
        let rules = self.step.marks.iter().copied().chain((!is_secret).then_some(MarkRule::Dead));
        let scene = scene.marked(asked.unwrap_or_default()).marked(
            rules.flat_map(|rule| marking::of_rule(rule, self.start.board(), game, self.dead)),
        );
        self.replay_scene(scene.signed(&self.signs_on(game)), game)
    }

    /// In a replay each move has signs of its own, so the step's are for its first board.
    fn signs_on(&self, game: &Game) -> Signs {
        if self.paths.is_some() && game.moves().len() > self.start.moves().len() {
            return Signs::new();
        }
        marking::standing(&self.signs, self.start.board(), game.board())
    }

    /// A board for each move from `from` to `to`. The last one has the marks.
    fn frames(&self, from: &Game, to: &Game, marks: Marks, is_numbered: bool) -> Vec<Scene> {
        let since = from.moves().len();
        let window =
            self.window.including(to.moves().filter_map(|played| played.action.point()).collect());
        let mut game = to.clone();
        let mut frames = Vec::new();
        loop {
            let mut scene = self.scene_of(&game);
            scene.window = window.including(scene.window.points());
            frames.push(if is_numbered { scene.numbered(&game, since) } else { scene });
            if game.moves().len() <= since + 1 || game.undo().is_none() {
                break;
            }
        }
        frames[0] = frames[0].clone().marked(marks);
        frames.into_iter().rev().filter(|_| self.has_board).collect()
    }

    /// The position for the next step. An unsolved step is first solved, so that the lesson goes on.
    pub(crate) fn leave(&mut self) -> Option<Stage> {
        self.stepping.iter_mut().for_each(Stepping::leave);
        if self.is_unsolved() {
            self.show_me();
        }
        self.finish_replay();
        let mut game = self.game.clone();
        if let Task::Select(Selection::Dead(side)) = self.step.task {
            let removed: PointSet = marking::sides(side)
                .map(|colour| game.board().stones(colour) & self.dead)
                .collect();
            game = Game::new(game.board().without(removed), *game.rules());
        }
        let signs = marking::standing(&self.signs_on(&self.game), self.game.board(), game.board());
        self.has_board.then_some(Stage { game, window: self.window, signs })
    }

    pub(crate) fn handle(&mut self, command: Command) -> Feedback {
        if !matches!(command, Command::Answer(_)) && !self.commands().contains(&command) {
            return Feedback::default();
        }
        if let Some(feedback) = self.handle_in_line(command) {
            return feedback;
        }
        let asked = self.is_unsolved().then(|| (self.game.clone(), self.prompt()));
        let feedback = match command {
            Command::Answer(answer) => self.answer(answer),
            Command::Hint => self.hint(),
            Command::ShowMe if self.paths.is_some() => self.forward(),
            Command::ShowMe => Some(self.show_me()),
            Command::Retry => {
                self.set_attempts(self.attempts + 1);
                self.restart();
                None
            }
            Command::Forward => self.forward(),
            Command::Variation => self.next_variation(),
            Command::Undo => self.undo(),
            Command::PlayOut | Command::SwapSides | Command::Explore => {
                self.begin_afterplay(command)
            }
            Command::Stop => {
                (self.afterplay, self.marks) = (None, Vec::new());
                None
            }
            _ => None,
        };
        let feedback = feedback.unwrap_or_default();
        if let Some((start, prompt)) = asked {
            self.keep_line(&start, &prompt, &feedback);
        }
        feedback
    }

    pub(crate) fn restart(&mut self) {
        (self.game, self.outcome, self.afterplay, self.hint_level) =
            (self.start.clone(), None, None, 0);
        self.marks.clear();
        self.stepping = None;
        self.guesses.clear();
        self.misses = 0;
    }

    fn answer(&mut self, answer: Answer) -> Option<Feedback> {
        let (prompt, before) = (self.prompt(), self.game().clone());
        let mut after = before.clone();
        if let Answer::Move(action) = answer {
            matches!(prompt, Prompt::Move(_) | Prompt::Free(_)).then_some(())?;
            after.resume();
            if let (Err(why), Move::Place(point)) = (after.play(action), action) {
                let ruling =
                    Ruling::new(Verdict::Illegal).showing(narration::refusal(&before, point, why));
                let is_invited = self.is_unsolved() && self.judge.as_ref()?.invites(point);
                return Some(self.apply(ruling, answer, is_invited));
            }
            if self.paths.is_some() {
                return self.guess(action);
            }
            if matches!(prompt, Prompt::Free(_)) {
                return self.play_freely(&before, after);
            }
        }
        let ruling = self
            .judge
            .as_mut()
            .filter(|_| self.outcome.is_none())?
            .judge(&before, answer, &after)?;
        if self.limits.is_interrupted() {
            return Some(Feedback::saying(Notice::Stopped));
        }
        let is_solved = ruling.verdict == Verdict::Correct;
        Some(self.apply(ruling, answer, is_solved))
    }

    fn apply(&mut self, mut ruling: Ruling, answer: Answer, is_solved: bool) -> Feedback {
        let before = self.game().clone();
        let mut end = ruling.game.take().unwrap_or_else(|| before.clone());
        ruling = self.quote_lines(ruling, &end);
        let alone = self.add_remark(&mut ruling, answer);
        let mistake = self.mistake_in(&ruling).filter(|_| self.is_unsolved());
        if let Some(words) = alone {
            ruling.reasons = vec![words];
            ruling.marks.clear();
        }
        if is_solved {
            self.outcome = Some(Outcome::Solved);
            let solved = end.clone();
            if play_all(&mut end, self.step.reply).is_ok() && self.step.reply.is_some() {
                ruling = ruling.showing(narration::line(&solved, &end).then(narration::aftermath(
                    &solved,
                    &end,
                    &self.step.quiet,
                )));
                ruling.marks.retain(|&(mark, _)| mark != Mark::Atari && mark != Mark::Ko);
                ruling.marks.extend(narration::aftermath(&before, &end, &self.step.quiet).marks);
            }
            ruling.reasons.extend(self.step.after.clone().map(Reason::Teacher));
        }
        if is_solved || ruling.verdict == Verdict::SoFar {
            let marks = if ruling.variation.is_some() { Vec::new() } else { ruling.marks.clone() };
            (self.game, self.marks, self.hint_level) = (end.clone(), marks, 0);
            self.misses = 0;
        } else if let Some(mistake) = mistake {
            self.mistakes.push(mistake);
            ruling = self.with_growing_help(ruling, end.board());
        }
        let is_numbered = ruling.variation.is_some()
            || end.moves().len()
                > before.moves().len() + if ruling.verdict.is_taken_back() { 1 } else { 2 };
        let end = ruling.variation.unwrap_or(end);
        let frames = self.frames(&before, &end, ruling.marks, is_numbered);
        let frames = purpose::shown_on(frames, &ruling.reasons);
        Feedback {
            verdict: Some(ruling.verdict),
            reasons: ruling.reasons,
            frames,
            moves: actions(&before, &end),
        }
    }

    /// A click on a stone is no mistake, nor is a move that the solver cannot judge.
    fn mistake_in(&self, ruling: &Ruling) -> Option<MistakeKind> {
        let is_status = matches!(
            self.step.task,
            Task::Choose(Question::Status(_)) | Task::Select(Selection::Dead(_))
        );
        let unnamed = if is_status { MistakeKind::Status } else { MistakeKind::Other };
        let is_judged =
            ruling.verdict == Verdict::NotYet && !ruling.reasons.contains(&Notice::Unknown.into());
        let named = ruling.reasons.iter().find_map(MistakeKind::of);
        named.filter(|_| ruling.verdict != Verdict::Good).or(is_judged.then_some(unnamed))
    }
}

fn actions(before: &Game, after: &Game) -> Vec<Move> {
    narration::moves_between(before, after).iter().map(|played| played.action).collect()
}

/// A stand-in that is never shown, for steps of words alone before a lesson's first board.
fn boardless(step: &Step) -> Result<Stage, Unplayable> {
    let is_words = matches!(step.task, Task::Explain | Task::Choose(Question::Options(_)))
        && step.marks.is_empty()
        && step.signs.as_ref().is_none_or(Signs::is_empty)
        && step.moves.is_empty();
    let size = Size::square(1).ok().filter(|_| is_words);
    let size = size.ok_or_else(|| {
        Unplayable::task(
            "this step needs a board, and no step before it has one",
            "add a `board`, or `size = 9` for an empty one",
        )
    })?;
    Ok(Stage {
        game: Game::new(Board::empty(size), Ruleset::default()),
        window: Window::whole(size),
        signs: Signs::new(),
    })
}

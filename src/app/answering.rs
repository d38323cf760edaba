//! An answer in the making: the cursor, what is typed or selected, and the reply being played out.

use std::time::Duration;

use super::input::{Action, Direction, Key};
use super::settings::Animation;
use crate::rules::{Move, Point, PointSet};
use crate::text::{bare, narrow};
use crate::tutor::{Answer, Command, Mark, Phase, Prompt, Scene, View};
use crate::words::Words;

const MOVE_TIME: Duration = Duration::from_millis(500);
/// A long line is sped up to take no longer than this.
const LINE_TIME: Duration = Duration::from_secs(4);
const LONGEST_TYPED: usize = 6;
const LONGEST_OPTION: usize = 80;

/// Why an input never reached the tutor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Nudge {
    SelectFirst,
    NotAPoint(String),
    NotANumber,
    NotAnOption,
    Pasted,
    /// Resigning waits for a yes.
    Resigning,
}

pub(super) struct Answering {
    words: &'static Words,
    pub view: View,
    /// What is said of the saving of a game.
    pub notes: Vec<String>,
    /// The screen's numbers for this page, and for the latest reply on it.
    pub page: u64,
    pub reply: u64,
    pub cursor: Option<Point>,
    /// The learner has moved the cursor since the tutor last spoke.
    is_resting: bool,
    pub typed: String,
    /// A cursor key that was the last one pressed, and is a column if a digit comes next.
    maybe_column: Option<char>,
    pub selected: PointSet,
    /// Whether a drag that began with the last touch adds points or takes them away.
    is_adding: bool,
    pub option: usize,
    /// Which of the feedback's boards is showing. `None` once the learner has moved on.
    pub frame: Option<usize>,
    pub nudge: Option<Nudge>,
}

impl Answering {
    pub(super) fn new(view: View, notes: Vec<String>, page: u64, words: &'static Words) -> Self {
        let centre = |Scene { window, .. }: &Scene| {
            Point::new(window.left + window.columns() / 2, window.bottom + window.rows() / 2)
        };
        Self {
            cursor: view.scene.as_ref().and_then(centre),
            frame: (!view.feedback.frames.is_empty()).then_some(0),
            words,
            view,
            notes,
            page,
            reply: 0,
            is_resting: false,
            typed: String::new(),
            maybe_column: None,
            selected: PointSet::EMPTY,
            is_adding: true,
            option: 0,
            nudge: None,
        }
    }

    /// Takes the tutor's reply on the same page.
    pub(super) fn show(&mut self, view: View, notes: Vec<String>) {
        let Self { cursor, selected, option, reply, page, words, .. } = *self;
        *self = Self {
            cursor,
            selected,
            option,
            reply: reply + 1,
            ..Self::new(view, notes, page, words)
        };
    }

    /// How long the board that is showing stays, if another follows it. With no animation, it goes to the last.
    pub(super) fn frame_time(&mut self, animation: Animation) -> Option<Duration> {
        let frames = self.view.feedback.frames.len();
        let frame = self.frame.as_mut().filter(|frame| **frame + 1 < frames)?;
        let usual = MOVE_TIME.min(LINE_TIME / frames as u32);
        match animation {
            Animation::Slow => Some(usual * 2),
            Animation::Normal => Some(usual),
            Animation::Fast => Some(usual / 3),
            Animation::Off => {
                *frame = frames - 1;
                None
            }
        }
    }

    pub(super) fn next_frame(&mut self, animation: Animation) -> Option<Duration> {
        self.frame_time(animation)?;
        self.frame = self.frame.map(|frame| frame + 1);
        self.frame_time(animation)
    }

    /// The board to draw, with the learner's own marks on it.
    pub(super) fn scene(&self) -> Option<Scene> {
        let frames = &self.view.feedback.frames;
        let mut scene =
            self.frame.and_then(|frame| frames.get(frame)).or(self.view.scene.as_ref())?.clone();
        // The board keeps one size while a line is played out.
        scene.window = self.frame.and(frames.last()).map_or(scene.window, |last| last.window);
        if self.view.prompt == Prompt::Points {
            let bare: PointSet = self
                .selected
                .iter()
                .filter(|&point| scene.mark_at(point) != Some(Mark::Wrong))
                .collect();
            scene = scene.marked([(Mark::Selected, bare)]);
        }
        Some(match self.cursor.filter(|_| self.shows_liberties()) {
            Some(point) => scene.with_liberties_of(point),
            None => scene,
        })
    }

    pub(super) const fn shows_liberties(&self) -> bool {
        self.is_resting && self.view.shows_liberties
    }

    pub(super) fn visible_cursor(&self) -> Option<Point> {
        self.cursor.filter(|_| {
            self.is_resting || (self.view.prompt.takes_points() && !self.shows_wrong_line())
        })
    }

    /// Whether the stones on screen are a wrong answer's, and not the position to play on.
    pub(super) fn shows_wrong_line(&self) -> bool {
        let shown = self.frame.and(self.view.feedback.frames.last());
        shown.zip(self.view.scene.as_ref()).is_some_and(|(shown, real)| shown.board != real.board)
    }

    /// Whether a line that can be stepped through is on the board. A wrong one can be put away.
    pub(super) fn shows_line(&self) -> bool {
        let is_up = self.frame.is_some() || self.view.phase == Phase::Solved;
        self.view.is_in_line || (is_up && self.view.allows(Command::StepBack))
    }

    pub(super) fn is_column(&self, letter: char) -> bool {
        let width = self.view.scene.as_ref().map_or(0, |scene| scene.board.size().width());
        (self.view.prompt.takes_points() || self.view.allows(Command::Think))
            && Point::column_of_letter(letter).is_some_and(|column| column < width)
    }

    pub(super) fn is_on_board(&self, point: Point) -> bool {
        self.view.scene.as_ref().is_some_and(|scene| scene.board.size().contains(point))
    }

    /// The options whose names start with this text.
    fn options_begun(&self, text: &str) -> Vec<usize> {
        let Prompt::Choice(options) = &self.view.prompt else { return Vec::new() };
        let is_begun =
            |&index: &usize| bare(&self.words.option(&options[index])).starts_with(&bare(text));
        (0..options.len()).filter(is_begun).collect()
    }

    /// Whether a letter goes on with an option's name, and so is no shortcut.
    pub(super) fn is_spelling(&self, letter: char) -> bool {
        let is_begun = matches!(self.view.prompt, Prompt::Choice(_)) && !self.typed.is_empty();
        let goes_on = !self.options_begun(&format!("{}{letter}", self.typed)).is_empty();
        is_begun && (goes_on || self.words.read_answer(&self.view.prompt, &self.typed).is_err())
    }

    /// A number only moves the selection, and so does a name once it is plain which is meant.
    fn spell(&mut self, letter: char) {
        if !self.is_spelling(letter) {
            self.typed.clear();
        }
        let typed = format!("{}{letter}", self.typed);
        let begun = self.options_begun(&typed);
        if !begun.is_empty() || !self.typed.is_empty() {
            self.typed = typed.chars().take(LONGEST_OPTION).collect();
        }
        match (self.words.read_answer(&self.view.prompt, &typed), &begun[..]) {
            (Ok(Answer::Choice(option)), _) | (_, &[option]) => self.option = option,
            _ => {}
        }
    }

    /// Whether Esc has something to undo here before it leaves the screen.
    pub(super) fn has_something_to_leave(&self) -> bool {
        !self.typed.is_empty()
            || self.view.allows(Command::Stop)
            || self.nudge == Some(Nudge::Resigning)
    }

    pub(super) fn rest_on(&mut self, point: Point) {
        if self.cursor != Some(point) {
            (self.cursor, self.is_resting) = (Some(point), true);
        }
    }

    pub(super) fn drag_to(&mut self, point: Point) {
        if self.view.prompt == Prompt::Points {
            self.selected = if self.is_adding {
                self.selected.with(point)
            } else {
                self.selected - point.into()
            };
            self.rest_on(point);
        }
    }

    /// Each of these returns the command for the tutor, if the input makes one.
    pub(super) fn act(&mut self, action: Action) -> Option<Command> {
        let was_resigning = self.forget_last_input().1;
        match action {
            Action::Confirm | Action::Touch => return self.confirm(action),
            Action::Pass => return Some(Command::Answer(Answer::Move(Move::Pass))),
            Action::Resign => self.nudge = Some(Nudge::Resigning),
            Action::Leave if was_resigning => {}
            Action::Leave if self.typed.is_empty() => return Some(Command::Stop),
            Action::Leave => self.typed.clear(),
            Action::StepBack => return self.if_allowed(Command::StepBack),
            Action::StepOn => return self.if_allowed(Command::StepOn),
            _ => return command_of(action),
        }
        None
    }

    /// For a key that is no shortcut now.
    pub(super) fn press(&mut self, key: Key) -> Option<Command> {
        match (self.forget_last_input(), key, key.direction()) {
            ((_, true), ..) => {}
            (_, Key::Letter(letter), _)
                if self.is_spelling(letter)
                    || !self.options_begun(&letter.to_string()).is_empty() =>
            {
                self.spell(letter)
            }
            (_, _, Some(direction)) => {
                if let Key::Letter(letter) = key {
                    self.maybe_column = self.is_column(letter).then_some(letter);
                }
                return self.step(direction);
            }
            // The key bar has room for this key only once the learner is in the line.
            _ if key == Action::StepOn.key() && self.shows_line() => {
                return self.if_allowed(Command::StepOn);
            }
            (_, Key::Letter(' '), _) => return self.confirm(Action::Touch),
            ((maybe_column, _), Key::Letter(letter), _) => self.type_letter(letter, maybe_column),
            (_, Key::Erase, _) => drop(self.typed.pop()),
            _ => {}
        }
        None
    }

    pub(super) fn touch(&mut self, point: Point) -> Option<Command> {
        (!self.forget_last_input().1).then_some(())?;
        (self.cursor, self.is_resting) = (Some(point), true);
        self.typed.clear();
        if let Some(option) = self.option_at(point) {
            return self.pick(option);
        }
        self.view.prompt.takes_points().then(|| self.confirm(Action::Touch))?
    }

    /// The option that is named by the point's letter.
    fn option_at(&self, point: Point) -> Option<usize> {
        let letter = self.view.scene.as_ref()?.mark_at(point)?.letter()?;
        let Ok(Answer::Choice(option)) = self.view.prompt.read(&letter.to_string()) else {
            return None;
        };
        Some(option)
    }

    pub(super) fn pick(&mut self, option: usize) -> Option<Command> {
        self.forget_last_input();
        matches!(&self.view.prompt, Prompt::Choice(options) if option < options.len()).then(|| {
            self.option = option;
            self.typed.clear();
            Command::Answer(Answer::Choice(option))
        })
    }

    /// A point or a number is put where it would be typed, and still waits for Enter.
    pub(super) fn paste(&mut self, text: &str) {
        self.forget_last_input();
        let text = narrow(text);
        let (text, prompt) = (text.trim(), &self.view.prompt);
        let point = self.aimed_at(text).filter(|_| prompt.takes_points() && !text.is_empty());
        if point.is_some() || (*prompt == Prompt::Number && prompt.read(text).is_ok()) {
            (self.typed, self.cursor) = (text.to_uppercase(), point.or(self.cursor));
        } else {
            self.nudge = Some(Nudge::Pasted);
        }
    }

    /// Returns the column that it may have been, and whether it asked to resign.
    fn forget_last_input(&mut self) -> (Option<char>, bool) {
        (self.maybe_column.take(), self.nudge.take() == Some(Nudge::Resigning))
    }

    fn confirm(&mut self, action: Action) -> Option<Command> {
        let typed = std::mem::take(&mut self.typed);
        if typed.is_empty() && self.shows_wrong_line() {
            self.frame = None;
            return None;
        }
        let is_whole = action == Action::Confirm && typed.is_empty();
        let answer = match (self.view.prompt.clone(), self.aimed_at(&typed)) {
            (Prompt::Choice(_), _) if typed.is_empty() => Ok(Answer::Choice(self.option)),
            (prompt @ Prompt::Choice(_), _) => match self.options_begun(&typed)[..] {
                [only] => Ok(Answer::Choice(only)),
                _ => self.words.read_answer(&prompt, &typed).map_err(|_| Nudge::NotAnOption),
            },
            (Prompt::Replay { .. }, _) if self.view.is_in_line => {
                return self.if_allowed(Command::StepOn).or(Some(Command::Stop));
            }
            (Prompt::Nothing | Prompt::Replay { .. } | Prompt::Waiting(_), _) => {
                let onward = [Command::Forward, Command::Review, Command::Next];
                return onward.into_iter().find(|&command| self.view.allows(command));
            }
            (Prompt::Number, _) => Prompt::Number.read(&typed).map_err(|_| Nudge::NotANumber),
            (Prompt::Dead, _) if is_whole => return Some(Command::Forward),
            (Prompt::Points, _) if is_whole && self.selected.is_empty() => Err(Nudge::SelectFirst),
            (Prompt::Points, _) if is_whole => Ok(Answer::Points(self.selected)),
            (_, None) => Err(Nudge::NotAPoint(typed)),
            (Prompt::Dead, Some(point)) => Ok(Answer::Points(point.into())),
            (Prompt::Points, Some(point)) => {
                (self.is_adding, self.frame) = (!self.selected.contains(point), None);
                self.drag_to(point);
                return None;
            }
            (Prompt::Move(_) | Prompt::Free(_), Some(point)) => {
                Ok(Answer::Move(Move::Place(point)))
            }
        };
        answer.map(Command::Answer).map_err(|nudge| self.nudge = Some(nudge)).ok()
    }

    /// The point that is typed, or with nothing typed the one at the cursor.
    fn aimed_at(&self, typed: &str) -> Option<Point> {
        let scene = self.view.scene.as_ref()?;
        if typed.is_empty() {
            self.cursor
        } else {
            scene.lettered(typed).or(typed.parse().ok()).filter(|&point| self.is_on_board(point))
        }
    }

    fn if_allowed(&self, command: Command) -> Option<Command> {
        self.view.allows(command).then_some(command)
    }

    fn step(&mut self, direction: Direction) -> Option<Command> {
        if matches!(self.view.prompt, Prompt::Choice(_)) {
            self.typed.clear();
        }
        match (&self.view.prompt, direction) {
            (Prompt::Replay { .. }, Direction::Left) => {
                return self.if_allowed(if self.view.is_in_line {
                    Command::StepBack
                } else {
                    Command::Undo
                });
            }
            (Prompt::Replay { .. }, Direction::Right) => {
                return self.if_allowed(if self.view.is_in_line {
                    Command::StepOn
                } else {
                    Command::Forward
                });
            }
            (Prompt::Replay { .. }, _) if self.view.allows(Command::Variation) => {
                return Some(Command::Variation);
            }
            (Prompt::Choice(_), Direction::Up | Direction::Left) => {
                self.option = self.option.saturating_sub(1)
            }
            (Prompt::Choice(options), _) => self.option = (self.option + 1).min(options.len() - 1),
            _ => {
                let (right, up) = direction.step();
                if self.shows_wrong_line() {
                    self.frame = None;
                }
                let shown = self.scene()?.window.points();
                let moved = self.cursor?.offset(right, up).filter(|&point| shown.contains(point));
                (self.cursor, self.is_resting) = (
                    moved.or(self.cursor).filter(|&point| shown.contains(point)).or(shown.first()),
                    true,
                );
                self.typed.clear();
            }
        }
        None
    }

    fn type_letter(&mut self, letter: char, maybe_column: Option<char>) {
        match &self.view.prompt {
            Prompt::Choice(_) => return self.spell(letter),
            Prompt::Number if letter == '½' => self.typed.push_str(".5"),
            Prompt::Number if letter.is_ascii_digit() || ".,".contains(letter) => {
                self.typed.push(letter)
            }
            _ if self.is_column(letter) => self.typed = letter.to_ascii_uppercase().into(),
            prompt if prompt.takes_points() && self.aimed_at(&letter.to_string()).is_some() => {
                self.typed = letter.into()
            }
            prompt if prompt.takes_points() && letter.is_ascii_digit() => {
                self.typed.extend(maybe_column.map(|column| column.to_ascii_uppercase()));
                if !self.typed.is_empty() {
                    self.typed.push(letter);
                }
            }
            _ => return,
        }
        self.typed = self.typed.chars().take(LONGEST_TYPED).collect();
        if self.shows_wrong_line() {
            self.frame = None;
        }
        self.cursor = self.aimed_at(&self.typed).or(self.cursor);
    }
}

/// The tutor's command for an action that is no more than that.
pub(super) const fn command_of(action: Action) -> Option<Command> {
    Some(match action {
        Action::Hint => Command::Hint,
        Action::ShowMe => Command::ShowMe,
        Action::Undo => Command::Undo,
        Action::Retry => Command::Retry,
        Action::Back => Command::Back,
        Action::Next => Command::Next,
        Action::PlayOut => Command::PlayOut,
        Action::SwapSides => Command::SwapSides,
        Action::Explore => Command::Explore,
        Action::Variation => Command::Variation,
        Action::Count => Command::Count,
        Action::Coach => Command::Coach,
        Action::Save => Command::Save,
        Action::Yes => Command::Resign,
        _ => return None,
    })
}

//! The lesson and puzzle screen's own state: the cursor, what is typed or selected, the animation.

use std::time::Duration;

use super::action::{Action, Direction, Offer, offers};
use crate::progress::Animation;
use crate::rules::{Move, Point, PointSet};
use crate::tutor::{Answer, Command, Mark, Prompt, Scene, Suggestion, View};

const MOVE_TIME: Duration = Duration::from_millis(500);
/// A long line is sped up to take no longer than this.
const LINE_TIME: Duration = Duration::from_secs(4);
const LONGEST_TYPED: usize = 6;
const SCROLL_LINES: usize = 5;

/// How far the text is scrolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scroll {
    Lines(usize),
    /// As far as it takes to show the tutor's answer.
    ToFeedback,
}

pub(super) struct Study {
    pub view: View,
    pub cursor: Option<Point>,
    /// The learner has moved the cursor since the tutor last spoke.
    is_resting: bool,
    pub typed: String,
    /// A cursor key that was the last one pressed, and is a column if a digit comes next.
    maybe_column: Option<char>,
    pub selected: PointSet,
    /// Whether a drag that began with the last click adds points or takes them away.
    is_adding: bool,
    pub option: usize,
    /// Which of the feedback's boards is showing. `None` once the learner has moved on.
    frame: Option<usize>,
    pub scroll: Scroll,
    /// A word on the input itself, which the tutor never saw.
    pub nudge: Option<String>,
}

impl Study {
    pub(super) fn new(view: View) -> Self {
        let centre = |scene: &Scene| {
            Point::new(
                scene.window.left + scene.window.columns() / 2,
                scene.window.bottom + scene.window.rows() / 2,
            )
        };
        Self {
            cursor: view.scene.as_ref().and_then(centre),
            frame: (!view.feedback.frames.is_empty()).then_some(0),
            view,
            is_resting: false,
            typed: String::new(),
            maybe_column: None,
            selected: PointSet::EMPTY,
            is_adding: true,
            option: 0,
            scroll: Scroll::Lines(0),
            nudge: None,
        }
    }

    /// Takes the tutor's answer to `command`.
    pub(super) fn show(&mut self, view: View, command: Command) {
        let fresh = Self::new(view);
        if matches!(command, Command::Next | Command::Back | Command::Retry)
            || fresh.view.is_game != self.view.is_game
        {
            *self = fresh;
        } else {
            *self = Self {
                cursor: self.cursor,
                selected: self.selected,
                option: self.option,
                scroll: Scroll::ToFeedback,
                ..fresh
            };
        }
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

    pub(super) fn is_column(&self, letter: char) -> bool {
        let width = self.view.scene.as_ref().map_or(0, |scene| scene.board.size().width());
        (self.view.prompt.takes_points() || self.view.allows(Command::Think))
            && Point::column_of_letter(letter).is_some_and(|column| column < width)
    }

    pub(super) fn may_be_column(&mut self, letter: char) {
        self.maybe_column = self.is_column(letter).then_some(letter);
    }

    /// A game of its own, not one in a lesson, has nothing more to show.
    pub(super) fn is_game_over(&self) -> bool {
        self.view.prompt == Prompt::Nothing
            && self.view.allows(Command::Save)
            && !self.view.allows(Command::Forward)
    }

    /// Whether Esc has something to undo here before it leaves the screen.
    pub(super) fn has_something_to_leave(&self) -> bool {
        !self.typed.is_empty() || self.view.allows(Command::Stop)
    }

    pub(super) fn offers(&self, has_following: bool) -> Vec<Offer> {
        let (view, prompt) = (&self.view, &self.view.prompt);
        let confirm = match prompt {
            _ if view.is_finished && has_following => "go on",
            _ if view.is_finished => "menu",
            _ if self.shows_wrong_line() && self.typed.is_empty() => "try again",
            Prompt::Move(_) | Prompt::Free(_) | Prompt::Waiting(_) => "play",
            Prompt::Dead if self.typed.is_empty() => "agree",
            Prompt::Dead => "change",
            Prompt::Points if !self.typed.is_empty() => "select",
            Prompt::Points | Prompt::Number | Prompt::Choice(_) => "check",
            _ if view.allows(Command::Review) => "review",
            _ if self.is_game_over() => "menu",
            _ if view.allows(Command::Forward) && !view.is_game => "next move",
            _ => "go on",
        };
        let tutor = |command: Command, label: &'static str| {
            (view.allows(command), Action::Tutor(command), label)
        };
        offers([
            (true, Action::Confirm, confirm),
            (*prompt == Prompt::Points, Action::Touch, "select"),
            (*prompt == Prompt::Dead, Action::Touch, "dead or alive"),
            (
                matches!(prompt, Prompt::Move(_) | Prompt::Free(_) | Prompt::Waiting(_)),
                Action::Pass,
                "pass",
            ),
            (
                view.suggestion.is_some(),
                Action::Accept,
                match view.suggestion {
                    Some(Suggestion::Drill(_)) => "drill",
                    Some(Suggestion::Game) => "game",
                    _ => "lesson",
                },
            ),
            tutor(
                Command::Count,
                if view.is_game && !view.is_unsolved && *prompt == Prompt::Nothing {
                    "other count"
                } else {
                    "count"
                },
            ),
            tutor(Command::Hint, "hint"),
            tutor(Command::ShowMe, "show me"),
            tutor(Command::Undo, if *prompt == Prompt::Dead { "play on" } else { "undo" }),
            tutor(Command::Resign, "resign"),
            tutor(Command::Coach, "coach"),
            tutor(Command::Save, "save"),
            tutor(Command::Retry, "retry"),
            tutor(Command::PlayOut, "play it out"),
            tutor(Command::SwapSides, "swap sides"),
            tutor(Command::Explore, "explore"),
            tutor(Command::Back, "back"),
            tutor(Command::Next, if view.is_unsolved { "skip" } else { "next step" }),
            (
                true,
                Action::Leave,
                if !self.typed.is_empty() {
                    "clear"
                } else if view.allows(Command::Stop) {
                    "stop"
                } else {
                    "menu"
                },
            ),
        ])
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

    /// Returns the command for the tutor, if the action makes one.
    pub(super) fn act(&mut self, action: Action) -> Option<Command> {
        let maybe_column = self.maybe_column.take();
        self.nudge = None;
        match action {
            Action::Tutor(command) => return Some(command),
            Action::Pass => return Some(Command::Answer(Answer::Move(Move::Pass))),
            Action::Pick(option) => return self.pick(option),
            Action::Confirm | Action::Touch => return self.confirm(action),
            Action::Move(direction) => return self.step(direction),
            Action::Point(point) => {
                (self.cursor, self.is_resting) = (Some(point), true);
                self.typed.clear();
                return self.view.prompt.takes_points().then(|| self.confirm(Action::Touch))?;
            }
            Action::Leave if self.typed.is_empty() => return Some(Command::Stop),
            Action::Leave => self.typed.clear(),
            Action::Erase => drop(self.typed.pop()),
            Action::Type(letter) => return self.type_letter(letter, maybe_column),
            Action::ScrollUp | Action::ScrollDown => {
                if let Scroll::Lines(lines) = &mut self.scroll {
                    *lines = if action == Action::ScrollUp {
                        lines.saturating_sub(SCROLL_LINES)
                    } else {
                        *lines + SCROLL_LINES
                    };
                }
            }
            Action::Practise | Action::Accept | Action::Glossary | Action::Help | Action::Quit => {}
        }
        None
    }

    fn pick(&mut self, option: usize) -> Option<Command> {
        matches!(&self.view.prompt, Prompt::Choice(options) if option < options.len()).then(|| {
            self.option = option;
            Command::Answer(Answer::Choice(option))
        })
    }

    fn confirm(&mut self, action: Action) -> Option<Command> {
        let typed = std::mem::take(&mut self.typed);
        if typed.is_empty() && self.shows_wrong_line() {
            self.frame = None;
            return None;
        }
        let answer = match self.view.prompt.clone() {
            Prompt::Choice(_) => Ok(Answer::Choice(self.option)),
            Prompt::Nothing | Prompt::Replay { .. } | Prompt::Waiting(_) => {
return [Command::Forward, Command::Review, Command::Next].into_iter().find(|&command| self.view.allows(command));
}
Prompt::Dead if action == Action::Confirm && typed.is_empty() => return Some(Command::Forward),
            Prompt::Number => Prompt::Number.read(&typed),
            Prompt::Points if action == Action::Confirm && typed.is_empty() => {
                Some(Answer::Points(self.selected)).filter(|_| !self.selected.is_empty()).ok_or_else(|| "Select some points first: click them, or press Space on each.".into())
            }
            prompt => match self.aimed_at(&typed) {
                Some(point) if prompt == Prompt::Dead => Ok(Answer::Points(point.into())),
Some(point) if prompt == Prompt::Points => {
                    (self.is_adding, self.frame) = (!self.selected.contains(point), None);
                    self.drag_to(point);
                    return None;
                }
                point => point.map(|point| Answer::Move(Move::Place(point))).ok_or_else(|| format!("{typed} is not a point of this board. Type a letter and a number, such as A1.")),
            },
        };
        answer.map(Command::Answer).map_err(|nudge| self.nudge = Some(nudge)).ok()
    }

    /// The point that is typed, or with nothing typed the one at the cursor.
    fn aimed_at(&self, typed: &str) -> Option<Point> {
        let size = self.view.scene.as_ref()?.board.size();
        if typed.is_empty() {
            self.cursor
        } else {
            typed.parse().ok().filter(|&point| size.contains(point))
        }
    }

    fn step(&mut self, direction: Direction) -> Option<Command> {
        match (&self.view.prompt, direction) {
            (Prompt::Replay { .. }, Direction::Left) => {
                return Some(Command::Undo).filter(|&undo| self.view.allows(undo));
            }
            (Prompt::Replay { .. }, Direction::Right) => {
                return Some(Command::Forward).filter(|&forward| self.view.allows(forward));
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

    fn type_letter(&mut self, letter: char, maybe_column: Option<char>) -> Option<Command> {
        match &self.view.prompt {
            Prompt::Choice(_) => {
                let Ok(Answer::Choice(option)) = self.view.prompt.read(&letter.to_string()) else {
                    return None;
                };
                self.option = option;
            }
            Prompt::Number if letter == '½' => self.typed.push_str(".5"),
            Prompt::Number if letter.is_ascii_digit() || ".,".contains(letter) => {
                self.typed.push(letter)
            }
            _ if self.is_column(letter) => self.typed = letter.to_ascii_uppercase().into(),
            prompt if prompt.takes_points() && letter.is_ascii_digit() => {
                self.typed.extend(maybe_column.map(|column| column.to_ascii_uppercase()));
                if !self.typed.is_empty() {
                    self.typed.push(letter);
                }
            }
            _ => return None,
        }
        self.typed = self.typed.chars().take(LONGEST_TYPED).collect();
        if self.shows_wrong_line() {
            self.frame = None;
        }
        self.cursor = self.aimed_at(&self.typed).or(self.cursor);
        None
    }
}

//! A line of play that the tutor has shown, with every position along it.

use crate::content::{Sign, Signs, Window};
use crate::rules::{Colour, Game, Played, PointSet};
use crate::tutor::feedback::Evidence;
use crate::tutor::marking::standing;
use crate::tutor::purpose::{Purpose, Subject};
use crate::tutor::reason::Reason;
use crate::tutor::{Feedback, Mark, Scene, Verdict};

pub(super) struct Line {
    /// How many moves of `end` came before the line.
    since: usize,
    end: Game,
    /// One for the whole line, so that the board keeps its size.
    window: Window,
    /// The stones that the question marks.
    focus: PointSet,
    /// The teacher's, as they stand before the line.
    signs: Signs,
    /// What is said and marked on the last position.
    pub closing: Evidence,
    /// What was said of its moves.
    purposes: Vec<Purpose>,
}

impl Line {
    /// The line that `feedback` shows from `start`, if it has a board for each move.
    pub(super) fn of(
        start: &Game,
        focus: PointSet,
        mut signs: Signs,
        feedback: &Feedback,
    ) -> Option<Self> {
        let Feedback { moves, frames, reasons, verdict } = feedback;
        let last = frames.last().filter(|_| frames.len() == moves.len())?;
        let mut end = start.clone();
        for (&action, frame) in moves.iter().zip(frames) {
            // A line that answers a question may begin with either side.
            let placed: Option<Colour> = action.point().and_then(|point| frame.board.at(point));
            end.play_as(placed.unwrap_or(end.to_play()), action).ok()?;
            end.resume();
        }
        // The teacher's words on a wrong answer are about its first move, and not about the end.
        let is_closing = |reason: &&Reason| match reason {
            Reason::Teacher(_) => !verdict.is_some_and(Verdict::is_taken_back),
            _ => matches!(reason, Reason::Ending(_) | Reason::Fact(_)),
        };
        let closing = Evidence {
            reasons: reasons.iter().filter(is_closing).cloned().collect(),
            marks: last.marks().to_vec(),
        };
        // The line has numbers of its own.
        signs.retain(|_, sign| !matches!(sign, Sign::Number(_)));
        let since = start.moves().len();
        (*end.board() == last.board).then_some(Self {
            since,
            end,
            window: last.window,
            focus,
            signs,
            closing,
            purposes: reasons.iter().filter_map(Reason::purpose).cloned().collect(),
        })
    }

    /// A line from the same start that goes to `end` instead.
    pub(super) fn branch(&self, end: Game, closing: Evidence) -> Self {
        let placed = end.moves().skip(self.since).filter_map(|played| played.action.point());
        let window = Scene::of(&end, self.window.including(placed.collect())).window;
        Self {
            since: self.since,
            end,
            window,
            focus: self.focus,
            signs: self.signs.clone(),
            closing,
            purposes: Vec::new(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.end.moves().len().saturating_sub(self.since)
    }

    /// Counted from 1.
    pub(super) fn nth_move(&self, number: usize) -> Option<Played> {
        self.end.moves().nth(self.since + number.checked_sub(1)?)
    }

    /// What the move with this number does, if that was said.
    pub(super) fn purpose_of(&self, number: usize) -> Evidence {
        let game = self.game_after(number);
        let is_its_move = |purpose: &&Purpose| {
            let point = self.nth_move(number).and_then(|played| played.action.point());
            point == Some(purpose.point) && *game.board() == purpose.board
        };
        let told = |purpose: &Purpose| Evidence {
            reasons: vec![Purpose { subject: Subject::JustTold, ..purpose.clone() }.into()],
            marks: purpose.marks(),
        };
        self.purposes.iter().find(is_its_move).map(told).unwrap_or_default()
    }

    pub(super) fn game_after(&self, moves: usize) -> Game {
        let mut game = self.end.clone();
        for _ in moves..self.len() {
            game.undo();
        }
        game.resume();
        game
    }

    pub(super) fn scene_after(&self, moves: usize) -> Scene {
        let game = self.game_after(moves);
        let taken: PointSet = game.moves().skip(self.since).map(|played| played.captured).collect();
        let scene = Scene::of(&game, self.window).numbered(&game, self.since);
        let signs = standing(&self.signs, self.game_after(0).board(), game.board());
        scene.marked([(Mark::Focus, self.focus - taken)]).signed(&signs)
    }
}

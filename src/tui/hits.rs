use ratatui::layout::{Position, Rect};

use super::board::{Drawn, Geometry};
use crate::app::{Action, Key};
use crate::rules::Point;

/// What a click stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hit {
    Act(Action),
    Key(Key),
    /// A line of a menu, or an option of a question.
    Choose(usize),
    Point(Point),
}

/// What the last frame put where, for the mouse.
#[derive(Clone, Debug, Default)]
pub(super) struct Hits {
    pub board: Option<Geometry>,
    /// Any board in view, even one that takes no clicks.
    pub picture: Option<Drawn>,
    buttons: Vec<(Rect, Hit)>,
}

impl Hits {
    pub(super) fn add(&mut self, area: Rect, hit: Hit) {
        self.buttons.push((area, hit));
    }

    pub(super) fn at(&self, position: Position) -> Option<Hit> {
        let button =
            self.buttons.iter().find(|(area, _)| area.contains(position)).map(|&(_, hit)| hit);
        button.or_else(|| self.board?.point_at(position).map(Hit::Point))
    }
}

use ratatui::layout::{Position, Rect};

use super::action::Action;
use super::board::{Drawn, Geometry};

/// What the last frame put where, for the mouse.
#[derive(Clone, Debug, Default)]
pub(super) struct Hits {
    pub board: Option<Geometry>,
    /// Any board in view, even one that takes no clicks.
    pub picture: Option<Drawn>,
    buttons: Vec<(Rect, Action)>,
}

impl Hits {
    pub(super) fn add(&mut self, area: Rect, action: Action) {
        self.buttons.push((area, action));
    }

    pub(super) fn at(&self, position: Position) -> Option<Action> {
        let button = self
            .buttons
            .iter()
            .find(|(area, _)| area.contains(position))
            .map(|&(_, action)| action);
        button.or_else(|| self.board?.point_at(position).map(Action::Point))
    }
}

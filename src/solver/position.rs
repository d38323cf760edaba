use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Game, Move, Point, Ruleset, Suicide};

/// Ko threats from the view of the side to move: its own if positive, the opponent's if negative.
/// Spending one retakes a ko at once.
pub(super) type Threats = i8;

/// A fate other than ko must hold with this many threats on the losing side.
pub(super) const KO_THREATS: Threats = 3;

/// All that the solver knows of a game. It has no history beyond the ko.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub board: Board,
    pub to_play: Colour,
    /// Where the side to move may not retake just now.
    pub ko: Option<Point>,
}

impl Position {
    pub(crate) const fn new(board: Board, to_play: Colour) -> Self {
        Self { board, to_play, ko: None }
    }

    pub(crate) fn of(game: &Game) -> Self {
        let ko = game
            .last_move()
            .filter(|last| last.colour != game.to_play())
            .and_then(|last| ko_point(game.board(), last.action.point()?, last.captured.only()?));
        Self { board: *game.board(), to_play: game.to_play(), ko }
    }

    /// A game that starts here, under the usual rules. It knows nothing of a ko.
    pub(crate) fn game(&self) -> Game {
        let mut game = Game::new(self.board, Ruleset::default());
        game.set_to_play(self.to_play);
        game
    }

    /// `None` if the move is illegal.
    pub(crate) fn after(&self, action: Move) -> Option<Self> {
        match action {
            Move::Pass => Some(self.passed()),
            Move::Place(point) if self.ko == Some(point) => None,
            Move::Place(point) => self.placed(point),
        }
    }

    pub(crate) const fn passed(&self) -> Self {
        Self::new(self.board, self.to_play.opponent())
    }

    /// As `after`, but a ko may be retaken.
    pub(super) fn placed(&self, point: Point) -> Option<Self> {
        let to_play = self.to_play.opponent();
        let board = self.board.after(self.to_play, point, Suicide::Forbidden).ok()?;
        let captured = (self.board.stones(to_play) - board.stones(to_play)).only();
        Some(Self {
            board,
            to_play,
            ko: captured.and_then(|captured| ko_point(&board, point, captured)),
        })
    }
}

/// The captured point, if the stone that took it stands alone with no other liberty.
fn ko_point(board: &Board, stone: Point, captured: Point) -> Option<Point> {
    let others = board.size().beside(stone.into()) - board.stones(board.at(stone)?.opponent());
    (others.only() == Some(captured)).then_some(captured)
}

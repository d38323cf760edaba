use super::{
    Board, Colour, Count, DeadStones, Illegal, Move, Played, PointSet, Repetition, Ruleset,
};

/// A board with its history and rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    to_play: Colour,
    rules: Ruleset,
    history: Vec<Turn>,
    /// Passes in a row since play began or resumed.
    passes: u8,
}

/// A move, and what undoing it restores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Turn {
    played: Played,
    board: Board,
    passes: u8,
}

impl Game {
    /// A game that starts from this board, with Black to play.
    pub const fn new(board: Board, rules: Ruleset) -> Self {
        Self { board, to_play: Colour::Black, rules, history: Vec::new(), passes: 0 }
    }

    /// The board as it stands.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The rules in force.
    pub const fn rules(&self) -> &Ruleset {
        &self.rules
    }

    /// Whose turn it is.
    pub const fn to_play(&self) -> Colour {
        self.to_play
    }

    /// Hands the turn to a player, without a pass.
    pub const fn set_to_play(&mut self, colour: Colour) {
        self.to_play = colour;
    }

    /// The moves so far, oldest first.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Played> + ExactSizeIterator {
        self.history.iter().map(|turn| turn.played)
    }

    /// Whether two passes in a row have ended the game.
    pub const fn is_over(&self) -> bool {
        self.passes >= 2
    }

    /// Lets an ended game go on, as when the players disagree about dead stones.
    pub const fn resume(&mut self) {
        if self.is_over() {
            self.passes = 0;
        }
    }

    /// The board that a move would give, or the reason that it is refused.
    pub fn preview(&self, action: Move) -> Result<Board, Illegal> {
        if self.is_over() {
            return Err(Illegal::GameOver);
        }
        let Move::Place(point) = action else {
            return Ok(self.board);
        };
        let board = self.board.after(self.to_play, point, self.rules.suicide)?;
        self.repetition(&board).map_or(Ok(board), Err)
    }

    /// Plays a move for the side whose turn it is. A refused move changes nothing.
    pub fn play(&mut self, action: Move) -> Result<Played, Illegal> {
        let board = self.preview(action)?;
        let opponent = self.to_play.opponent();
        let played = Played {
            number: self.history.len() + 1,
            colour: self.to_play,
            action,
            captured: self.board.stones(opponent) - board.stones(opponent),
        };
        self.history.push(Turn { played, board: self.board, passes: self.passes });
        self.passes = if action == Move::Pass { self.passes + 1 } else { 0 };
        self.board = board;
        self.to_play = opponent;
        Ok(played)
    }

    /// Takes the last move back.
    pub fn undo(&mut self) -> Option<Played> {
        let turn = self.history.pop()?;
        self.board = turn.board;
        self.passes = turn.passes;
        self.to_play = turn.played.colour;
        Some(turn.played)
    }

    /// Counts the board, without the stones agreed to be `dead` if the rules remove them.
    pub fn count(&self, dead: PointSet) -> Count {
        let board = match self.rules.dead_stones {
            DeadStones::Removed => self.board.without(dead),
            DeadStones::Stay => self.board,
        };
        Count::new(board, &self.rules)
    }

    /// The game with the turn handed to a player, even if two passes have ended it.
    #[must_use]
    pub(crate) fn with_turn(&self, colour: Colour) -> Self {
        let mut game = Self { to_play: colour, ..self.clone() };
        game.resume();
        game
    }

    /// Plays a recorded move, whoever's turn it is and whatever passes came before it.
    pub(crate) fn play_as(&mut self, colour: Colour, action: Move) -> Result<Played, Illegal> {
        let before = (std::mem::replace(&mut self.to_play, colour), self.passes);
        self.resume();
        self.play(action).inspect_err(|_| (self.to_play, self.passes) = before)
    }

    /// The game before its first move.
    #[must_use]
    pub(crate) fn at_start(&self) -> Self {
        let first = self
            .history
            .first()
            .map_or((self.board, self.to_play), |turn| (turn.board, turn.played.colour));
        Self { to_play: first.1, ..Self::new(first.0, self.rules) }
    }

    /// Changes the board without a move, as a file may. Undoing the move before it undoes this too.
    pub(crate) const fn set_up(&mut self, board: Board) {
        self.board = board;
    }

    /// Each move, and the board that it was played on.
    pub(super) fn turns(&self) -> impl DoubleEndedIterator<Item = (Board, Played)> {
        self.history.iter().map(|turn| (turn.board, turn.played))
    }

    pub(crate) const fn rules_mut(&mut self) -> &mut Ruleset {
        &mut self.rules
    }

    pub(crate) fn last_move(&self) -> Option<Played> {
        self.moves().next_back()
    }

    /// The empty points where the side to move is refused for a reason that `wanted` accepts.
    pub(crate) fn refused(&self, wanted: impl Fn(Illegal) -> bool) -> PointSet {
        let empty = self.board.empty_points().iter();
        empty.filter(|&point| self.preview(Move::Place(point)).is_err_and(&wanted)).collect()
    }

    /// The points where the side to move may play.
    pub(crate) fn legal_points(&self) -> PointSet {
        self.board.empty_points() - self.refused(|_| true)
    }

    /// Those points as moves, and then the pass.
    pub(crate) fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        self.legal_points().iter().map(Move::Place).chain([Move::Pass])
    }

    fn repetition(&self, board: &Board) -> Option<Illegal> {
        let forbids = |turn: &&Turn| match self.rules.repetition {
            Repetition::SimpleKo => turn.played.number == self.history.len(),
            Repetition::PositionalSuperko => true,
            Repetition::SituationalSuperko => turn.played.colour != self.to_play,
        };
        let before =
            self.history.iter().rev().filter(forbids).find(|turn| turn.board == *board)?.played;
        let only_passes_since =
            self.moves().skip(before.number).all(|played| played.action == Move::Pass);
        Some(if only_passes_since && before.captured.len() == 1 {
            Illegal::Ko { taken_by: before }
        } else {
            Illegal::Superko { before }
        })
    }
}

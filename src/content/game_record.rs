use crate::rules::Game;

/// A game as a file holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameRecord {
    /// With every move played, and so known to be legal.
    pub game: Game,
    pub handicap: u8,
    /// Black's, then White's.
    pub players: [Option<String>; 2],
    /// As SGF writes it, such as `B+3.5`.
    pub result: Option<String>,
    /// What only twoeyes knows of how the game is played, as JSON.
    pub terms: Option<String>,
    /// What had to be repaired in reading the file.
    pub notes: Vec<String>,
}

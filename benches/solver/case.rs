//! A life-and-death problem, in the forms that each program wants.

use std::time::{Duration, Instant};

use twoeyes::rules::{Board, Colour, Game, Move, Point, Ruleset, Size};

use crate::gtp::Gtp;

#[derive(Clone, Copy)]
pub struct Case {
    board: Board,
    to_play: Colour,
    target: Point,
}

impl Case {
    /// The rows are listed from the top, and lie in the bottom left corner.
    pub fn new(rows: &[&str], side: u8, to_play: &str, target: &str) -> Self {
        let stones = |wanted: char| {
            let cells = rows.iter().rev().zip(0..).flat_map(|(row, y)| {
                row.chars().zip(0..).map(move |(symbol, x)| (symbol, Point::new(x, y).unwrap()))
            });
            cells.filter(|&(symbol, _)| symbol == wanted).map(|(_, point)| point).collect()
        };
        Self {
            board: Board::with_stones(Size::square(side).unwrap(), stones('X'), stones('O'))
                .unwrap(),
            to_play: if to_play == "black" { Colour::Black } else { Colour::White },
            target: target.parse().unwrap(),
        }
    }

    pub fn is_attack(&self) -> bool {
        self.board.at(self.target) != Some(self.to_play)
    }

    /// Whether this outcome is an outright win for the side to move.
    pub fn is_won_by(&self, outcome: &str) -> bool {
        if self.is_attack() { outcome == "dead" } else { ["alive", "seki"].contains(&outcome) }
    }

    /// `None` if the move is illegal, or takes the target off.
    pub fn after(&self, action: Move) -> Option<Self> {
        let mut game = Game::new(self.board, Ruleset::default());
        game.set_to_play(self.to_play);
        let board = game.preview(action).ok().filter(|board| board.at(self.target).is_some())?;
        Some(Self { board, to_play: self.to_play.opponent(), ..*self })
    }

    pub fn toml(&self) -> String {
        let size = self.board.size();
        let symbol = |x: u8, y: u8| match self.board.at(Point::new(x, y).unwrap()) {
            Some(Colour::Black) => 'X',
            Some(Colour::White) => 'O',
            None => '.',
        };
        let row = |y: u8| (0..size.width()).map(|x| symbol(x, y)).collect();
        let rows: Vec<String> = (0..size.height()).rev().map(row).collect();
        format!(
            "[[puzzle]]\ngoal = '{}'\nto_play = '{}'\ntarget = '{}'\nboard = '''\n{}\n'''\n",
            if self.is_attack() { "kill" } else { "live" },
            self.to_play,
            self.target,
            rows.join("\n")
        )
    }

    /// The move with which GNU Go claims to win outright, and the time that it took.
    pub fn owl(&self, gnugo: &mut Gtp) -> (Option<Move>, Duration) {
        gnugo.ask(&format!("boardsize {}", self.board.size().width()));
        gnugo.ask("clear_board");
        for colour in [Colour::Black, Colour::White] {
            for stone in self.board.stones(colour).iter() {
                gnugo.ask(&format!("play {colour} {stone}"));
            }
        }
        let command = if self.is_attack() { "owl_attack" } else { "owl_defend" };
        let start = Instant::now();
        let reply = gnugo.ask(&format!("{command} {}", self.target));
        let time = start.elapsed();
        let claim = reply.trim().strip_prefix("1 ").and_then(|rest| rest.split_whitespace().next());
        (claim.map(|action| action.parse().unwrap()), time)
    }
}

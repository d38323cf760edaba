//! Our rules and our opponent, for any GTP controller.

use std::io::{self, BufRead, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use super::lines::read_line;
use crate::format::writing::point_list;
use crate::opponent::{Aim, Player, Standing};
use crate::rules::grid::Grid;
use crate::rules::{Board, Colour, Game, Move, PointSet, Ruleset, Score, Scoring, Size};
use crate::solver::Limits;
use crate::store::open_game;

/// Room for a free handicap of every point.
const LONGEST_LINE: u64 = 8192;
const SYNTAX: &str = "syntax error";

type Response = Result<String, &'static str>;
type Handler = fn(&mut Server, &[&str]) -> Response;

struct Server {
    game: Game,
    /// As it was started. A loaded file can have others, until the board is cleared.
    rules: Ruleset,
    player: Player,
}

const COMMANDS: &[(&str, Handler)] = &[
    ("protocol_version", |_, _| Ok("2".into())),
    ("name", |_, _| Ok("twoeyes".into())),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").into())),
    ("known_command", |_, words| {
        Ok(COMMANDS.iter().any(|(name, _)| words.first() == Some(name)).to_string())
    }),
    ("list_commands", |_, _| {
        Ok(COMMANDS.iter().map(|&(name, _)| name).collect::<Vec<_>>().join("\n"))
    }),
    ("quit", |_, _| Ok(String::new())),
    ("boardsize", Server::boardsize),
    ("clear_board", |server, _| server.set_up(server.size(), PointSet::EMPTY)),
    ("komi", Server::komi),
    ("fixed_handicap", |server, words| {
        server
            .handicap(server.size().handicap(stones(words)?).filter(|_| server.size().width() >= 7))
    }),
    ("place_free_handicap", Server::place_free_handicap),
    ("set_free_handicap", Server::set_free_handicap),
    ("play", Server::play),
    ("genmove", |server, words| server.genmove(words, Aim::Area)),
    ("kgs-genmove_cleanup", |server, words| server.genmove(words, Aim::Proof)),
    ("reg_genmove", |server, words| Ok(server.choose(colour(words)?, Aim::Area).to_string())),
    ("undo", |server, _| server.game.undo().map(|_| String::new()).ok_or("cannot undo")),
    ("final_score", |server, _| {
        let standing = server.standing();
        Ok(standing.reckon(&server.game, standing.dead).code())
    }),
    ("final_status_list", Server::final_status_list),
    ("loadsgf", Server::loadsgf),
    ("showboard", |server, _| Ok(format!("{:?}", server.game.board()))),
];

/// Answers commands until `quit` or the end of input.
pub(crate) fn serve(
    input: &mut dyn BufRead,
    output: &mut dyn Write,
    rules: Ruleset,
    player: Player,
) -> io::Result<()> {
    let size = Size::square(19).map_err(io::Error::other)?;
    let mut server = Server { game: Game::new(Board::empty(size), rules), rules, player };
    while let Some(line) = read_line(input, LONGEST_LINE)? {
        let line = line
            .split('#')
            .next()
            .unwrap_or_default()
            .replace('\t', " ")
            .replace(char::is_control, "");
        let words: Vec<&str> = line.split(' ').filter(|word| !word.is_empty()).collect();
        let (id, words) = match words.split_first() {
            None => continue,
            Some((id, rest)) if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
            Some(_) => ("", &words[..]),
        };
        let handler = COMMANDS.iter().find(|(name, _)| words.first() == Some(name));
        match handler.map_or(Err("unknown command"), |(_, handle)| handle(&mut server, &words[1..]))
        {
            Ok(text) => write!(output, "={id} {text}\n\n"),
            Err(why) => write!(output, "?{id} {why}\n\n"),
        }?;
        output.flush()?;
        if words.first() == Some(&"quit") {
            break;
        }
    }
    Ok(())
}

fn number(words: &[&str], index: usize) -> Result<u32, &'static str> {
    words.get(index).and_then(|word| word.parse().ok()).ok_or(SYNTAX)
}

fn stones(words: &[&str]) -> Result<u8, &'static str> {
    Ok(number(words, 0)?.try_into().unwrap_or(u8::MAX))
}

fn colour(words: &[&str]) -> Result<Colour, &'static str> {
    match words.first().map(|word| word.to_lowercase()).as_deref() {
        Some("b" | "black") => Ok(Colour::Black),
        Some("w" | "white") => Ok(Colour::White),
        _ => Err(SYNTAX),
    }
}

impl Server {
    fn size(&self) -> Size {
        self.game.board().size()
    }

    fn standing(&self) -> Standing {
        Standing::at_the_end(self.game.board(), &Limits::default())
    }

    fn set_up(&mut self, size: Size, black: PointSet) -> Response {
        let board =
            Board::with_stones(size, black, PointSet::EMPTY).map_err(|_| "bad vertex list")?;
        let stones = black.len().try_into().unwrap_or(u16::MAX);
        let rules = Ruleset { komi: self.game.rules().komi, ..self.rules };
        self.game = Game::new(board, rules.with_handicap(stones));
        Ok(point_list(black))
    }

    fn boardsize(&mut self, words: &[&str]) -> Response {
        self.set_up(Size::square(stones(words)?).map_err(|_| "unacceptable size")?, PointSet::EMPTY)
    }

    /// GTP lets no komi be refused, so any other is taken to the nearest half.
    fn komi(&mut self, words: &[&str]) -> Response {
        let komi = words
            .first()
            .and_then(|word| word.parse::<f32>().ok())
            .filter(|komi| komi.is_finite())
            .ok_or(SYNTAX)?;
        self.game.rules_mut().komi = Some(Score::from_halves((komi * 2.0).round() as i16));
        Ok(String::new())
    }

    fn handicap(&mut self, points: Option<PointSet>) -> Response {
        if !self.game.board().occupied().is_empty() {
            return Err("board not empty");
        }
        self.set_up(self.size(), points.ok_or("invalid number of stones")?)
    }

    /// GTP lets the engine place fewer stones than were asked for.
    fn place_free_handicap(&mut self, words: &[&str]) -> Response {
        let (wanted, size) = (number(words, 0)?, self.size());
        let fixed = (2..=wanted.min(9) as u8).rev().find_map(|stones| size.handicap(stones));
        let points = fixed.unwrap_or_else(|| size.points().iter().take(2).collect());
        self.handicap(
            Some(points).filter(|_| (2..size.points().len()).contains(&(wanted as usize))),
        )
    }

    fn set_free_handicap(&mut self, words: &[&str]) -> Response {
        let moves = words
            .iter()
            .map(|word| word.parse::<Move>())
            .collect::<Result<Vec<_>, _>>()
            .map_err(|_| SYNTAX)?;
        let points: PointSet = moves.into_iter().filter_map(Move::point).collect();
        if points.len() != words.len() || points.len() < 2 {
            return Err("bad vertex list");
        }
        self.handicap(Some(points)).map(|_| String::new())
    }

    fn play(&mut self, words: &[&str]) -> Response {
        let action = words.get(1).and_then(|word| word.parse().ok()).ok_or(SYNTAX)?;
        self.game.play_as(colour(words)?, action).map(|_| String::new()).map_err(|_| "illegal move")
    }

    fn choose(&mut self, colour: Colour, aim: Aim) -> Move {
        let start = Instant::now();
        let limits = Limits { clock: Some(Arc::new(move || start.elapsed())), ..Limits::default() };
        self.player.choose(&self.game.with_turn(colour), aim, &limits)
    }

    fn genmove(&mut self, words: &[&str], aim: Aim) -> Response {
        let colour = colour(words)?;
        let action = self.choose(colour, aim);
        self.game.play_as(colour, action).map(|_| action.to_string()).map_err(|_| "illegal move")
    }

    fn final_status_list(&mut self, words: &[&str]) -> Response {
        let (board, standing) = (self.game.board(), self.standing());
        let (dead, seki) = (standing.dead, standing.in_seki());
        let stones = match words.first().map(|word| word.to_lowercase()).as_deref() {
            Some("dead") => dead,
            Some("seki") => seki,
            Some("alive") => board.occupied() - dead - seki,
            _ => return Err(SYNTAX),
        };
        let groups = Colour::BOTH
            .into_iter()
            .flat_map(|colour| board.size().parts(stones & board.stones(colour)));
        Ok(groups.map(point_list).collect::<Vec<_>>().join("\n"))
    }

    fn loadsgf(&mut self, words: &[&str]) -> Response {
        let before = if words.len() > 1 { number(words, 1)? as usize } else { usize::MAX };
        let path = Some(Path::new(words.first().ok_or(SYNTAX)?)).filter(|path| path.is_file());
        let mut game = path.and_then(|path| open_game(path).ok()).ok_or("cannot load file")?.game;
        while game.moves().len() >= before && game.undo().is_some() {}
        let Ruleset { komi, handicap_points, scoring, .. } = *game.rules();
        *game.rules_mut() = match (scoring, self.rules.scoring) {
            (Scoring::Territory, _) => *game.rules(),
            (Scoring::Area, Scoring::Territory) => Ruleset { komi, ..self.rules },
            (Scoring::Area, Scoring::Area) => Ruleset { komi, handicap_points, ..self.rules },
        };
        self.game = game;
        Ok(String::new())
    }
}

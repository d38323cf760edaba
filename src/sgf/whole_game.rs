//! A game to play on or to review, from SGF and back.

use super::grammar::Error;
use super::record::Record;
use super::source::{self, located};
use super::write::{OWN_KEYS, heading, node, property};
use crate::content::GameRecord;
use crate::fault::{Fault, Flaw};
use crate::format::limits::MOVES;
use crate::rules::{Colour, Game, Ruleset};
use crate::text::printable;

/// Follows their number, in the `RU` of a saved game of format 1.
const HANDICAP_POINTS: &str = " handicap points";

/// The main line of the file's first game.
pub(crate) fn read_game(file: &str, bytes: &[u8]) -> Result<GameRecord, Fault> {
    let (source, trees) = source::read(file, bytes)?;
    Record::read(&trees[0]).and_then(|record| read(&record)).map_err(|at| located(&source, at))
}

fn read(record: &Record) -> Result<GameRecord, Error> {
    let rules = record.value("RU").and_then(Ruleset::from_ru).unwrap_or(Ruleset::UNSTATED);
    let mut game = Game::new(record.board, Ruleset { komi: record.komi()?, ..rules });
    let handicap: u8 =
        record.value("HA").and_then(|stones| stones.trim().parse().ok()).unwrap_or(0);
    let is_whites =
        record.value("PL").map_or(handicap > 1 && !record.board.occupied().is_empty(), |colour| {
            colour.trim().eq_ignore_ascii_case("W")
        });
    game.set_to_play(if is_whites { Colour::White } else { Colour::Black });
    let mut next = record.first_nodes().first().copied();
    while let Some(node) = next {
        next = record.children(node).next();
        let (number, refusal) = (game.moves().len() + 1, |flaw: Flaw| (flaw, node.offset));
        if number > 1 && ["AB", "AW", "AE"].iter().any(|name| node.value(name).is_some()) {
            return Err(refusal(Flaw::new(
                format!("stones are added or removed before move {number}"),
                "cut the game off before this in an SGF editor",
            )));
        }
        if let Some((colour, action)) = record.action(node)? {
            MOVES.allows(number).map_err(refusal)?;
            game.play_as(colour, action).map_err(|why| {
                refusal(Flaw::new(
                    format!("move {number}, {colour}'s {action}, is illegal: {why}"),
                    "correct the move, or the rules in RU, in an SGF editor",
                ))
            })?;
        }
    }
    game.rules_mut().handicap_points = handicap_points(record, &game, handicap.into());
    let line = |name: &str| {
        record.value(name).map(|text| printable(text.trim())).filter(|text| !text.is_empty())
    };
    Ok(GameRecord {
        game,
        handicap,
        players: [line("PB"), line("PW")],
        result: line("RE"),
        terms: record.value(OWN_KEYS).map(str::to_owned),
    })
}

/// What White gets for `handicap` stones under the file's rules.
fn handicap_points(record: &Record, game: &Game, handicap: u16) -> u16 {
    let text = record.value("RU").unwrap_or_default().to_lowercase();
    let stated =
        text.split(',').find_map(|part| part.trim().strip_suffix(HANDICAP_POINTS)?.parse().ok());
    // Format 1 lists its rules with commas. If the points are not among them, none were given.
    if stated.is_some() || (record.value(OWN_KEYS).is_some() && text.contains(',')) {
        return stated.unwrap_or(0);
    }
    let opening = game.moves().take_while(|played| played.colour == Colour::Black);
    let placed = record.board.stones(Colour::Black).len()
        + opening.filter_map(|played| played.action.point()).count();
    if placed < handicap.into() { 0 } else { game.rules().with_handicap(handicap).handicap_points }
}

pub(crate) fn write_game(record: &GameRecord) -> String {
    let (start, rules) = (record.game.at_start(), record.game.rules());
    let size = start.board().size();
    let texts = [
        ("KM", Some(rules.komi_for(size).to_string())),
        ("RU", Some(rules.to_ru(record.handicap.into()))),
        ("HA", (record.handicap > 1).then(|| record.handicap.to_string())),
        ("PB", record.players[0].clone()),
        ("PW", record.players[1].clone()),
        ("RE", record.result.clone()),
        (OWN_KEYS, record.terms.clone()),
    ];
    let properties: String =
        texts.into_iter().filter_map(|(name, text)| Some(property(name, &text?))).collect();
    let moves: Vec<String> =
        record.game.moves().map(|played| node(size, played.colour, played.action)).collect();
    let lines: String = moves.chunks(10).map(|line| line.concat() + "\n").collect();
    format!("{}\n{properties}\n{lines})\n", heading(start.board(), start.to_play()))
}

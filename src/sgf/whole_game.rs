//! A game to play on or to review, from SGF and back.

use super::grammar::Error;
use super::record::{Record, stated_side};
use super::source::{self, located};
use super::write::{OWN_KEYS, heading, list, node, property};
use crate::content::GameRecord;
use crate::fault::{Fault, Flaw};
use crate::format::limits::MOVES;
use crate::rules::{Colour, Game, Move, Repetition, Ruleset, Scoring};

/// Follows their number, in the `RU` of a saved game of format 1.
const HANDICAP_POINTS: &str = " handicap points";

/// The main line of the file's first game.
pub(crate) fn read_game(file: &str, bytes: &[u8]) -> Result<GameRecord, Fault> {
    let (source, trees) = source::read(file, bytes)?;
    Record::read(&trees[0]).and_then(|record| read(&record)).map_err(|at| located(&source, at))
}

fn read(record: &Record) -> Result<GameRecord, Error> {
    let mut notes = record.tree.notes.clone();
    let named = record.text("RU").map(|name| Ruleset::from_ru(&name).ok_or(name));
    let rules = named.unwrap_or(Ok(Ruleset::UNSTATED)).unwrap_or_else(|name| {
        notes.push(format!("RU[{name}] names no rules that twoeyes has. Chinese rules are used."));
        Ruleset::UNSTATED
    });
    let mut game = Game::new(record.board, Ruleset { komi: record.komi()?, ..rules });
    let handicap: u8 =
        record.value("HA").and_then(|stones| stones.trim().parse().ok()).unwrap_or(0);
    let has_stones = handicap > 1 && !record.board.occupied().is_empty();
    let stated = record.opening.iter().rev().find_map(|node| stated_side(node));
    game.set_to_play(stated.unwrap_or(if has_stones { Colour::White } else { Colour::Black }));
    let mut next = record.first_nodes().first().copied();
    while let Some(node) = next {
        next = record.children(node).next();
        game.set_up(record.set_up(game.board(), node)?);
        if let Some((colour, action)) = record.action(node)? {
            play(&mut game, colour, action, &mut notes).map_err(|flaw| (flaw, node.offset))?;
        }
        game.set_to_play(stated_side(node).unwrap_or(game.to_play()));
    }
    game.rules_mut().handicap_points = handicap_points(record, &game, handicap.into());
    let terms = record.value(OWN_KEYS).map(str::to_owned);
    let has_lifted = game.edits().any(|edit| edit.only_removes());
    if has_lifted && rules.scoring == Scoring::Territory && terms.is_none() {
        notes.push("The stones that the file takes off with AE are counted as prisoners.".into());
    }
    let (players, result) = ([record.text("PB"), record.text("PW")], record.text("RE"));
    Ok(GameRecord { game, handicap, players, result, terms, notes })
}

/// Servers let through repetitions that their rules forbid, and such a game is still worth opening.
fn play(
    game: &mut Game,
    colour: Colour,
    action: Move,
    notes: &mut Vec<String>,
) -> Result<(), Flaw> {
    let number = game.moves().len() + 1;
    MOVES.allows(number)?;
    let Err(why) = game.play_as(colour, action) else { return Ok(()) };
    game.rules_mut().repetition = Repetition::SimpleKo;
    game.play_as(colour, action).map_err(|_| {
        Flaw::new(
            format!("move {number}, {colour}'s {action}, is illegal: {why}"),
            "correct the move, or the rules in RU, in an SGF editor",
        )
    })?;
    notes.push(format!(
        "Move {number} repeats a board, which the rules in RU forbid. The simple ko rule is used."
    ));
    Ok(())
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
    let mut moves: Vec<String> =
        record.game.moves().map(|played| node(size, played.colour, played.action)).collect();
    for edit in record.game.edits() {
        let added = |colour: Colour| edit.to.stones(colour) - edit.from.stones(colour);
        let cleared = edit.from.occupied() - edit.to.occupied();
        let changes = [("AB", added(Colour::Black)), ("AW", added(Colour::White)), ("AE", cleared)];
        let setup = changes.map(|(name, points)| list(size, name, points)).concat();
        moves[edit.after_move - 1] += &format!(";{setup}");
    }
    if let Some(again) = record.game.last_move().filter(|last| last.colour == record.game.to_play())
    {
        moves.push(format!(";{}", property("PL", again.colour.initial())));
    }
    let lines: String = moves.chunks(10).map(|line| line.concat() + "\n").collect();
    format!("{}\n{properties}\n{lines})\n", heading(start.board(), start.to_play()))
}

//! A game, as a replay lesson.

use toml_edit::{ArrayOfTables, DocumentMut, Table, value};

use super::notes::Notes;
use super::record::Record;
use super::stretches::{Stretch, Walk};
use crate::content::Legality;
use crate::fault::Flaw;
use crate::format::limits::STEPS;
use crate::format::writing::{colour_word, set_board_showing, set_replay, set_signs, spaced};
use crate::rules::{Repetition, Ruleset, Scoring, Suicide};

/// A step must say something.
const NEW_POSITION: &str = "The position is now this.";

pub(super) fn convert(record: &Record, name: &str) -> Result<(String, Notes), Flaw> {
    let (rules, walk) = walk_by_its_rules(record)?;
    let Walk { mut stretches, main_stretches, mut notes, .. } = walk;
    if stretches.iter().all(|stretch| stretch.first.is_none()) {
        return Err(Flaw::new(
            "this holds no puzzle or game: it has no moves, and no stones of both colours",
            "a puzzle needs a position, and a game needs moves",
        ));
    }
    STEPS.allows(stretches.len())?;
    if record
        .tree
        .nodes
        .iter()
        .any(|node| node.has_any(&["TE", "BM", "DO", "IT", "GB", "GW", "DM", "UC"]))
    {
        notes.add("Ratings of moves and positions, such as TE and BM, are left out.");
    }
    let komi = record.komi().unwrap_or_else(|(flaw, _)| {
        notes.add(format!("The komi is left out: {}.", flaw.message));
        None
    });
    stretches[0].markup.say(record.credit().map(|credit| format!("Source: {credit}")));
    let mut tables = ArrayOfTables::new();
    for (stretch, number) in stretches.iter().zip(1..) {
        let mut table = step(stretch, rules);
        if let Some(komi) = komi.filter(|_| stretch.board.is_some()) {
            table["komi"] = value(f64::from(komi.halves()) / 2.0);
        }
        let is_end = number == main_stretches && stretch.first.is_some();
        if let Some(result) = record.text("RE").filter(|_| is_end) {
            table["after"] = value(format!("Result: {result}"));
        }
        tables.push(table);
    }
    let players = record.text("PB").zip(record.text("PW"));
    let players = players.map(|(black, white)| format!("{black} (Black) against {white} (White)"));
    let mut document = DocumentMut::new();
    document["title"] = value(record.title(players.as_deref().unwrap_or(name)));
    document["step"] = tables.into();
    Ok((document.to_string(), notes))
}

/// With the word for those rules. Like `play`, it holds a game that repeats a board to simple ko.
fn walk_by_its_rules<'a, 'r>(record: &'r Record<'a>) -> Result<(&'static str, Walk<'a, 'r>), Flaw> {
    let written = record.text("RU");
    let known = written.as_deref().and_then(Ruleset::from_ru);
    let stated = known.unwrap_or(Ruleset::UNSTATED);
    let walk = |wanted: &'static str| {
        let mut rules = Ruleset::default();
        let named = Legality::NAMED.into_iter().filter(|&(name, _)| name == wanted);
        named.for_each(|(_, legality)| legality.apply(&mut rules));
        Walk::new(record, rules).map(|walk| (wanted, walk))
    };
    let mut walked = walk(match (stated.repetition, stated.suicide) {
        (Repetition::PositionalSuperko, Suicide::Allowed) => "tromp-taylor",
        (_, Suicide::Allowed) => "new-zealand",
        (Repetition::SituationalSuperko, _) => "aga",
        _ if stated.scoring == Scoring::Territory => "japanese",
        _ => "chinese",
    })?;
    if walked.1.meets_superko && stated.suicide == Suicide::Forbidden {
        walked = walk("japanese")?;
        walked
            .1
            .notes
            .add("The game repeats a position, so it is held only to the simple ko rule.");
    }
    if let Some(written) = written.filter(|_| known.is_none()) {
        walked.1.notes.add(format!("The rules `{written}` are not known, and are left out."));
    }
    Ok(walked)
}

fn step(stretch: &Stretch, rules: &str) -> Table {
    let Stretch { board, first, varies, markup, replay } = stretch;
    let say = [
        first.map(|(_, first)| match replay.moves.len() {
            1 => format!("Move {first}."),
            count => format!("Moves {first} to {}.", first + count - 1),
        }),
        varies.map(|number| format!("A variation, from move {number}.")),
        markup.comment.clone(),
    ];
    let say = say.into_iter().flatten().reduce(|earlier, later| earlier + "\n" + &later);
    let mut table = Table::new();
    table["say"] = value(spaced(say.as_deref().unwrap_or(NEW_POSITION)));
    match board {
        Some(board) if board.occupied().is_empty() => {
            table["size"] = value(board.size().to_string())
        }
        Some(board) => set_board_showing(&mut table, board, board.size().points()),
        None => {}
    }
    set_signs(&mut table, &markup.signs);
    if let Some((colour, _)) = *first {
        table["to_play"] = value(colour_word(colour));
        if rules != "chinese" {
            table["rules"] = value(rules);
        }
        set_replay(&mut table, replay);
    }
    table
}

/// A step's text without the count of its moves, which an import would add again.
pub(super) fn own_words(say: &str) -> &str {
    let (first, rest) = say.split_once('\n').unwrap_or((say, ""));
    let numbers = first.strip_prefix("Moves ").or(first.strip_prefix("Move "));
    let numbers = numbers.and_then(|text| text.strip_suffix('.'));
    let is_count = |numbers: &str| numbers.split(" to ").all(|end| end.parse::<usize>().is_ok());
    if numbers.is_some_and(is_count) { rest } else { say }
}

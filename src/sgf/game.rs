//! A game's main line, as a replay lesson.

use toml_edit::{Array, ArrayOfTables, DocumentMut, Table, value};

use super::record::{Record, comment};
use crate::fault::Flaw;
use crate::format::writing::{colour_word, lines, set_board, spaced};
use crate::rules::{Game, Move, Ruleset};

const MOVES_A_STEP: usize = 20;

pub(super) fn convert(
    record: &Record,
    name: &str,
    notes: &mut Vec<String>,
) -> Result<String, Flaw> {
    let mut game = Game::new(record.board, Ruleset::default());
    // Each step is who starts it, and its moves.
    let mut steps = Vec::new();
    let mut next = record.first_nodes().first().copied();
    while let Some(node) = next {
        let number = game.moves().len() + 1;
        next = record.children(node).next();
        if number > 1 && ["AB", "AW", "AE"].iter().any(|name| node.value(name).is_some()) {
            notes.push(format!(
                "The replay stops before move {number}, where the file adds or removes stones."
            ));
            break;
        }
        let Some((colour, action)) = record.action(node).map_err(|(flaw, _)| flaw)? else {
            continue;
        };
        crate::format::limits::MOVES.allows(number)?;
        let is_out_of_turn = colour != game.to_play();
        game.set_to_play(colour);
        game.resume();
        if let Err(why) = game.play(action) {
            notes.push(format!("The replay stops before move {number}, {colour}'s {action}, which is illegal here: {why}."));
            break;
        }
        if is_out_of_turn
            || steps.last().is_none_or(|(_, moves): &(_, Vec<String>)| moves.len() == MOVES_A_STEP)
        {
            steps.push((colour, Vec::new()));
        }
        steps
            .last_mut()
            .into_iter()
            .for_each(|(_, moves)| moves.push(entry(action, comment(node))));
    }
    if steps.is_empty() {
        return Err(Flaw::new(
            "this holds no puzzle or game: it has no moves, and no stones of both colours",
            "a puzzle needs a position, and a game needs moves",
        ));
    }
    if record.tree.nodes.iter().any(|node| node.children.len() > 1) {
        notes.push("Only the main line is kept; the variations are left out.".into());
    }

    let players = record
        .text("PB")
        .zip(record.text("PW"))
        .map(|(black, white)| format!("{black} (Black) against {white} (White)"));
    let mut document = DocumentMut::new();
    document["title"] = value(record.text("GN").or(players).unwrap_or_else(|| name.to_owned()));
    let (mut tables, mut first) = (ArrayOfTables::new(), 1);
    for (colour, moves) in steps {
        let mut say = vec![format!("Moves {first} to {}.", first + moves.len() - 1)];
        let mut table = Table::new();
        if first == 1 {
            say.extend(
                record
                    .said()
                    .into_iter()
                    .chain(record.credit().map(|credit| format!("Source: {credit}"))),
            );
        }
        table["say"] = value(spaced(&say.join("\n")));
        if first == 1 {
            set_board(&mut table, &record.board);
        }
        first += moves.len();
        table["to_play"] = value(colour_word(colour));
        table["replay"] = value(lines(moves.into_iter().collect::<Array>()));
        tables.push(table);
    }
    document["step"] = tables.into();
    Ok(document.to_string())
}

fn entry(action: Move, comment: Option<String>) -> String {
    comment.map_or_else(|| action.to_string(), |comment| format!("{action}: {}", spaced(&comment)))
}

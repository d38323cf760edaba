//! A position and its variations, as a puzzle.

use toml_edit::{DocumentMut, value};

use super::candidates::Hunch;
use super::grammar::Node;
use super::infer;
use super::record::{Record, comment, points};
use super::write::OWN_KEYS;
use crate::content::{self, Grade};
use crate::fault::Flaw;
use crate::format::writing::{colour_word, point_list, set_board, set_key, spaced};
use crate::rules::{Colour, Move, PointSet};
use crate::solver::{Fate, Goal, Limits, Position};

const MOST_LINES: usize = 400;

#[derive(Clone)]
struct Line {
    moves: Vec<Move>,
    comment: Option<String>,
    is_right: bool,
}

pub(super) fn convert(
    record: &Record,
    name: &str,
    limits: &Limits,
    notes: &mut Vec<String>,
) -> Result<String, Flaw> {
    let said = record.said().unwrap_or_default();
    let (to_play, why) = side_to_move(record, &said.to_lowercase());
    notes.extend(why.map(|why| format!("Inferred that {to_play} is to play, {why}.")));
    let position = Position::new(record.board, to_play);
    let mut document =
        match record.value(OWN_KEYS).and_then(|keys| keys.parse::<DocumentMut>().ok()) {
            Some(exported) => exported,
            None => describe(record, name, &position, &said, limits, notes)?,
        };
    document["to_play"] = value(colour_word(to_play));
    set_board(&mut document, &record.board);
    Ok(document.to_string())
}

/// The side, and how it was inferred if the file does not say.
fn side_to_move(record: &Record, said: &str) -> (Colour, Option<&'static str>) {
    let stated = record.value("PL").map(|side| {
        if side.trim().starts_with(['W', 'w', '2']) { Colour::White } else { Colour::Black }
    });
    let first = record.first_nodes().into_iter().find_map(|node| record.action(node).ok()?);
    let named = Colour::BOTH.into_iter().find(|&colour| {
        ["to ", "first", "play"]
            .iter()
            .any(|next| said.contains(&format!("{} {next}", colour_word(colour))))
    });
    match (first, stated, named) {
        (Some((colour, _)), stated, _) => {
            (colour, (stated != Some(colour)).then_some("from the first move"))
        }
        (None, Some(colour), _) => (colour, None),
        (None, None, Some(colour)) => (colour, Some("from the comment")),
        (None, None, None) => (Colour::Black, Some("as is usual")),
    }
}

fn describe(
    record: &Record,
    name: &str,
    position: &Position,
    said: &str,
    limits: &Limits,
    notes: &mut Vec<String>,
) -> Result<DocumentMut, Flaw> {
    let key = key(record, position, notes)?;
    let firsts = |is_right: bool| -> Vec<Move> {
        key.iter().filter(|line| line.is_right == is_right).map(|line| line.moves[0]).collect()
    };
    let words = said.to_lowercase();
    let marked: PointSet = ["TR", "MA", "SQ", "CR"]
        .into_iter()
        .flat_map(|mark| {
            record
                .opening
                .iter()
                .filter_map(move |node| points(record.board.size(), node, mark).ok())
        })
        .collect();
    let hunch =
        Hunch { goal: stated_goal(&words), marked, right: firsts(true), wrong: firsts(false) };
    let reading = infer::read(position, &hunch, limits).ok_or_else(|| {
        Flaw::new(
            "no group in this position could be a target",
            "set the puzzle up with `twoeyes edit`",
        )
    })?;
    let problem = reading.problem;
    notes.push(format!(
        "Inferred the goal `{}`, with the target {}.",
        problem.goal.name(),
        point_list(problem.target)
    ));

    let mut document = DocumentMut::new();
    document["title"] = value(record.text("GN").unwrap_or_else(|| name.to_owned()));
    for (key, text) in
        [("credit", record.credit()), ("say", Some(spaced(said)).filter(|said| !said.is_empty()))]
    {
        text.into_iter().for_each(|text| document[key] = value(text));
    }
    document["goal"] = value(problem.goal.name());
    document["target"] = value(point_list(problem.target));
    match reading.outcome {
        Some(fate @ (Fate::Ko | Fate::Seki)) => document["outcome"] = value(fate.to_string()),
        Some(_) => {}
        None => document["proved"] = value(false),
    }
    notes.extend(reading.notes);
    let graded = |line: Line| {
        let grade = if line.is_right { Grade::Right } else { Grade::Wrong };
        content::Line::new(&line.moves, line.comment, grade)
    };
    set_key(&mut document, &key.into_iter().map(graded).collect::<Vec<_>>());
    Ok(document)
}

/// The first goal that a comment names, as in "Black to live" or "Black kills".
fn stated_goal(comment: &str) -> Option<Goal> {
    let mut words = comment.split(|letter: char| !letter.is_alphabetic());
    words.find_map(|word| {
        let stem = word.strip_suffix('s').unwrap_or(word);
        Goal::ALL.into_iter().find(|goal| goal.name() == stem)
    })
}

/// The lines of the file, each marked right or wrong. If none is marked right, the first unmarked one is.
fn key(record: &Record, position: &Position, notes: &mut Vec<String>) -> Result<Vec<Line>, Flaw> {
    let mut game = position.game();
    let (mut key, mut dropped, mut unmarked) = (Vec::new(), 0, None);
    let blank = Line { moves: Vec::new(), comment: None, is_right: false };
    let mut open: Vec<(&Node, Line, bool)> =
        record.first_nodes().into_iter().rev().map(|node| (node, blank.clone(), false)).collect();
    while let Some((node, mut line, mut is_wrong)) = open.pop() {
        while game.moves().len() > line.moves.len() {
            game.undo();
        }
        let action = record.action(node).map_err(|(flaw, _)| flaw)?;
        game.resume();
        let is_playable = action.is_none_or(|(colour, action)| {
            colour == game.to_play() && line.moves.len() < 200 && game.play(action).is_ok()
        });
        if is_playable {
            line.moves.extend(action.map(|(_, action)| action));
            line.is_right = verdict(node).unwrap_or(line.is_right);
            is_wrong = verdict(node).map_or(is_wrong, |is_right| !is_right);
            line.comment = [line.comment.take(), comment(node)]
                .into_iter()
                .flatten()
                .reduce(|earlier, later| format!("{earlier}\n{later}"));
            open.extend(record.children(node).rev().map(|child| (child, line.clone(), is_wrong)));
        }
        dropped += usize::from(!is_playable);
        if (!is_playable || node.children.is_empty())
            && !line.moves.is_empty()
            && key.len() < MOST_LINES
        {
            unmarked = unmarked.or((!is_wrong).then_some(key.len()));
            key.push(line);
        }
    }
    if dropped > 0 {
        notes.push(format!(
            "{dropped} of the variations are cut short at a move that is illegal or out of turn."
        ));
    }
    if let Some(first) = unmarked.filter(|_| key.iter().all(|line| !line.is_right)) {
        key[first].is_right = true;
        notes.push("No variation is marked as right, so the first that is not marked wrong is taken to be.".into());
    }
    Ok(key)
}

/// Whether the node calls its line right or wrong, if it does either.
fn verdict(node: &Node) -> Option<bool> {
    let text =
        [node.value("C"), node.value("N")].into_iter().flatten().collect::<Vec<_>>().join(". ");
    // Further into a comment, these words are as likely to be about something else.
    let clause = text
        .split(['.', ',', '!', ':', ';', '\n'])
        .map(str::trim)
        .find(|clause| !clause.is_empty())
        .unwrap_or_default()
        .to_lowercase();
    let opening: Vec<&str> = clause
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(4)
        .collect();
    let has = |words: &[&str]| opening.iter().any(|word| words.contains(word));
    if node.value("BM").is_some()
        || has(&[
            "wrong",
            "incorrect",
            "not",
            "isn",
            "fail",
            "fails",
            "failure",
            "mistake",
            "bad",
            "失敗",
        ])
    {
        return Some(false);
    }
    let is_praised = has(&["correct", "good", "solved", "solution", "success", "正解", "정해"])
        || opening.last() == Some(&"right") && !has(&["the"]);
    (is_praised || node.value("TE").is_some() || text.contains("RIGHT")).then_some(true)
}

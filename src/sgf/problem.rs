//! A position and its variations, as a puzzle.

use toml_edit::{DocumentMut, value};

use super::candidates::{Hunch, is_fight};
use super::infer::{self, Reading};
use super::key::{self, Branch};
use super::markup::Markup;
use super::notes::Notes;
use super::record::{Record, stated_side};
use super::write::OWN_KEYS;
use crate::content::{Grade, Line, Window};
use crate::fault::Flaw;
use crate::format::writing::{
    colour_word, point_list, set_board, set_board_showing, set_key, set_signs, spaced,
};
use crate::rules::{Board, Colour, Move, PointSet};
use crate::solver::{Fate, Goal, Limits, Position};

/// With no line marked right, a main line as long as this is a game.
const GAME_MOVES: usize = 50;
/// A joseki seldom starts from more stones than this, and a hard fight seldom from so few.
const JOSEKI_STONES: usize = 10;
const JUDGEMENT_WORDS: &str =
    "best biggest largest which joseki fuseki opening direction 定石 定式 布石 布局 정석 포석";
const HOW_TO_MARK: &str = "To mark one, put RIGHT in the comment on its last move.";

/// `None` if the record asks nothing, and is one to step through.
pub(super) fn convert(
    record: &Record,
    name: &str,
    limits: &Limits,
    notes: &mut Notes,
) -> Result<Option<String>, Flaw> {
    let size = record.board.size();
    let (to_play, why) = side_to_move(record);
    if let Some(why) = why {
        notes.add(format!("Inferred that {to_play} is to play, {why}."));
    }
    if let Some(mut exported) = exported_keys(record) {
        exported["to_play"] = value(colour_word(to_play));
        if exported.contains_key("goal") {
            set_board(&mut exported, &record.board);
        } else {
            set_board_showing(&mut exported, &record.board, size.points());
        }
        return Ok(Some(exported.to_string()));
    }
    let handicap = record.value("HA").and_then(|stones| stones.trim().parse::<u8>().ok());
    let is_played = record.value("RE").is_some() || handicap.is_some_and(|stones| stones > 1);
    if !record.is_problem() && (is_played || record.board.occupied().is_empty()) {
        return Ok(None);
    }
    let position = Position::new(record.board, to_play);
    let mut key = key::read(record, &position, notes)?;
    let is_long = key.first().is_some_and(|main| main.moves.len() >= GAME_MOVES);
    let is_keyed = key.iter().any(|branch| branch.is_right() && branch.is_firm);
    if !is_keyed && (is_long || !record.is_problem()) {
        return Ok(None);
    }
    let root = record.markup(notes);
    let hunch = hunch(&root, &key, is_keyed);
    let reading = record.is_problem().then(|| infer::read(&position, &hunch, limits));
    let has_goal = |reading: &Reading| {
        reading.outcome.is_some()
            || !asks_for_judgement(&record.board, &root, &key)
            || is_fight(&position, &reading.problem, &hunch)
    };
    let reading = reading.flatten().filter(has_goal);
    if let Some(reading) = reading.as_ref().filter(|_| !is_keyed) {
        infer::grade_by_proof(&position, reading, &mut key, limits);
    }

    let mut document = DocumentMut::new();
    document["title"] = value(record.title(name));
    for (key, text) in [("credit", record.credit()), ("say", root.comment.as_deref().map(spaced))] {
        text.into_iter().for_each(|text| document[key] = value(text));
    }
    let is_answered = key.iter().any(Branch::is_right);
    let mut shown = drawn_points(&root, &key);
    match reading {
        Some(reading) => set_goal(&mut document, reading, is_answered, notes),
        None if is_answered => {
            notes.add("No goal fits it, so it is a question of judgement, played from its own variations.");
            shown = size.points();
        }
        None if key.is_empty() => {
            let remedy = "set the puzzle up with `twoeyes edit`";
            return Err(Flaw::new("no group in this position could be a target", remedy));
        }
        None => return Ok(None),
    }
    set_signs(&mut document, &root.signs);
    set_key(&mut document, &key.iter().filter_map(Branch::line).collect::<Vec<Line>>());
    document["to_play"] = value(colour_word(to_play));
    set_board_showing(&mut document, &record.board, shown);
    Ok(Some(document.to_string() + &ungraded(&key)))
}

/// A saved game has the same property, with JSON in it.
fn exported_keys(record: &Record) -> Option<DocumentMut> {
    record.value(OWN_KEYS)?.parse().ok()
}

/// The side, and how it was inferred if the file does not say.
fn side_to_move(record: &Record) -> (Colour, Option<&'static str>) {
    let stated = record.opening.iter().rev().find_map(|node| stated_side(node));
    let first = record.first_mover();
    let said = record.value("C").unwrap_or_default().to_lowercase();
    let named = Colour::BOTH.into_iter().find(|&colour| {
        let english =
            ["to ", "first", "play"].map(|next| format!("{} {next}", colour_word(colour)));
        let asian = if colour == Colour::Black {
            ["黑先", "黒先", "흑선"]
        } else {
            ["白先", "白番", "백선"]
        };
        english.iter().map(String::as_str).chain(asian).any(|words| said.contains(words))
    });
    match (first, stated, named) {
        (Some(colour), stated, _) => {
            (colour, (stated != Some(colour)).then_some("from the first move"))
        }
        (None, Some(colour), _) => (colour, None),
        (None, None, Some(colour)) => (colour, Some("from the comment")),
        (None, None, None) => (Colour::Black, Some("as is usual")),
    }
}

fn hunch(root: &Markup, key: &[Branch], is_firm: bool) -> Hunch {
    let firsts = |is_wanted: &dyn Fn(&Branch) -> bool| -> Vec<Move> {
        key.iter().filter(|branch| is_wanted(branch)).map(|branch| branch.moves[0].action).collect()
    };
    let good = firsts(&|branch| branch.grade.is_none_or(|grade| grade == Grade::Good));
    let mut wrong = firsts(&|branch| branch.grade == Some(Grade::Wrong));
    wrong.retain(|action| !good.contains(action));
    Hunch {
        goal: stated_goal(&root.comment.as_deref().unwrap_or_default().to_lowercase()),
        marked: root.signs.iter().filter(|(_, sign)| !sign.is_label()).map(|(&at, _)| at).collect(),
        right: firsts(&Branch::is_right),
        wrong,
        tried: firsts(&|_| true),
        is_firm,
    }
}

/// Whether it has the look of a joseki, an opening or a choice of letters, and not of a hard fight.
fn asks_for_judgement(board: &Board, root: &Markup, key: &[Branch]) -> bool {
    let said = root.comment.as_deref().unwrap_or_default().to_lowercase();
    let firsts: PointSet = key.iter().filter_map(|branch| branch.moves[0].action.point()).collect();
    let lettered =
        firsts.iter().filter(|at| root.signs.get(at).is_some_and(|sign| sign.is_label()));
    let is_spread = Window::around(board.occupied()).is_some_and(|stones| {
        let covers = |lines: u8, side: u8| side > 9 && 3 * lines >= 2 * side;
        covers(stones.columns(), board.size().width())
            && covers(stones.rows(), board.size().height())
    });
    let has_the_look = board.occupied().len() <= JOSEKI_STONES
        || is_spread
        || lettered.count() > 1
        || JUDGEMENT_WORDS.split(' ').any(|word| said.contains(word));
    has_the_look && !key.is_empty()
}

/// The first goal that a comment names, as in "Black to live" or "Black kills".
fn stated_goal(comment: &str) -> Option<Goal> {
    let mut words = comment.split(|letter: char| !letter.is_alphabetic());
    words.find_map(|word| {
        let stem = word.strip_suffix('s').unwrap_or(word);
        Goal::ALL.into_iter().find(|goal| goal.name() == stem)
    })
}

fn set_goal(document: &mut DocumentMut, reading: Reading, is_answered: bool, notes: &mut Notes) {
    let (goal, target) = (reading.problem.goal.name(), point_list(reading.problem.target));
    notes.add(format!("Inferred the goal `{goal}`, with the target {target}."));
    document["goal"] = value(goal);
    document["target"] = value(target);
    reading.notes.iter().for_each(|note| notes.add(note));
    match reading.outcome {
        Some(fate @ (Fate::Ko | Fate::Seki)) => document["outcome"] = value(fate.to_string()),
        Some(_) => {}
        None => {
            document["proved"] = value(false);
            notes.add("Unproved: the solver cannot settle any reading that makes a puzzle and fits the file's key.");
            if !is_answered {
                notes.add(format!(
                    "The answer is not known: no variation is marked as right. {HOW_TO_MARK}"
                ));
            }
        }
    }
}

/// The note for a position that would be a puzzle if its answer were known.
pub(super) fn why_no_puzzle() -> String {
    format!(
        "No variation is marked as right and none is proved, so this is a replay. {HOW_TO_MARK}"
    )
}

fn drawn_points(root: &Markup, key: &[Branch]) -> PointSet {
    let later = key.iter().flat_map(|branch| &branch.moves).map(|own| &own.signs);
    later.chain([&root.signs]).flat_map(|signs| signs.keys().copied()).collect()
}

/// Lines that neither the file nor the solver has a verdict on, as a comment for the teacher.
fn ungraded(key: &[Branch]) -> String {
    let unknown = key.iter().filter(|branch| branch.grade.is_none());
    let lines = unknown.map(|branch| Line { moves: branch.moves.clone(), grade: Grade::Wrong });
    let mut document = DocumentMut::new();
    set_key(&mut document, &lines.collect::<Vec<_>>());
    let Some(entries) = document.get(Grade::Wrong.key()) else { return String::new() };
    let entries = entries.to_string();
    let commented: String = entries.trim().lines().map(|line| format!("# {line}\n")).collect();
    format!(
        "\n# These variations have no verdict. Move each to `right` or to `wrong`.\n{commented}"
    )
}

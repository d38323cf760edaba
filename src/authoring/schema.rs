//! A JSON Schema of the file format, for completion in editors. A test holds its keys against the loader's.

use serde_json::{Value, json};

const POINTS: &str = "points, such as \"C3\" or \"C3 D4\"";

fn text(about: &str) -> Value {
    json!({"type": "string", "description": about})
}

fn texts(about: &str) -> Value {
    json!({"type": ["string", "array"], "items": {"type": "string"}, "description": about})
}

fn number(about: &str) -> Value {
    json!({"type": "number", "description": about})
}

/// Words are read in any letter case, so the list only suggests.
fn word(about: &str, words: &[&str]) -> Value {
    json!({"anyOf": [{"enum": words}, {"type": ["string", "array"]}], "description": about})
}

fn yes(about: &str) -> Value {
    json!({"type": "boolean", "description": about})
}

fn table(about: &str, parts: &[Value], required: &[&str]) -> Value {
    let properties: serde_json::Map<_, _> = parts
        .iter()
        .filter_map(Value::as_object)
        .flatten()
        .map(|(key, value)| (key.clone(), value.clone()))
        .collect();
    json!({"type": "object", "description": about, "properties": properties, "required": required, "additionalProperties": false})
}

/// An inline table. Each group is some keys, and the value that they all take.
fn question(about: &str, groups: &[(&str, Value)]) -> Value {
    let keys = groups
        .iter()
        .flat_map(|(keys, value)| keys.split(' ').map(move |key| (key.to_owned(), value.clone())));
    table(about, &[Value::Object(keys.collect())], &[])
}

pub(crate) fn schema() -> Value {
    let (points, on) = (texts(POINTS), yes("true"));
    let (colour, side) = (
        word("a colour", &["black", "white"]),
        word("a colour, or both", &["black", "white", "both"]),
    );
    let format = json!({"format": {"const": crate::content::FORMAT, "description": "The version of the format"}});
    let quiet =
        json!({"quiet": texts("What the tutor must not bring up yet: liberties, atari, ko")});
    let shared = json!({
        "id": text("The name in commands and saved progress"),
        "say": text("What the learner reads"),
        "board": text("Rows from the top: X for Black, O for White, . for an empty point"),
        "size": {"type": ["integer", "string"], "description": "The whole board: 9, or \"9x7\""},
        "corner": word("Where a smaller diagram sits", &["bottom-left", "bottom-right", "top-left", "top-right", "top", "bottom", "left", "right", "centre"]),
        "to_play": colour,
        "region": texts("The points that the solver reads, for kill and live"),
        "outcome": word("The best result, if it falls short of the goal", &["ko", "seki"]),
        "hint": text("The first hint"),
        "answer": {"description": "The answer that you expect, for check to confirm"},
        "when": {"type": "object", "additionalProperties": {"type": "string"}, "description": "Your words for particular answers"},
    });
    let puzzle = json!({
        "title": text("The puzzle's name"),
        "goal": word("What the side to move wants", &["capture", "save", "kill", "live", "connect", "cut"]),
        "target": texts("The stone or stones that the goal is about"),
        "idea": text("Shown once it is solved"),
        "themes": texts("Words to find it by"),
        "rating": number("How hard it is"),
        "credit": text("Where it comes from"),
        "right": texts("Right lines of the original key, as \"B1 C1: comment\""),
        "wrong": texts("Wrong lines of the original key"),
        "proved": yes("false plays it from right and wrong, without the solver"),
    });
    let step = json!({
        "komi": number("White's extra points"),
        "moves": texts("Moves played before the step begins"),
        "dead": texts("The stones agreed to be dead"),
        "reply": text("The opponent's move once the step is solved"),
        "after": text("Shown once the step is solved"),
        "replay": texts("Moves to step through, as \"D4\" or \"D4: comment\""),
        "try": word("A forbidden move to invite, or its points", &["occupied", "suicide", "ko", "superko"]),
        "pass": yes("Asks for a pass"),
        "game": word("A game against the opponent, from this position", &["count", "first-capture"]),
        "free": yes("Lets the learner play freely"),
        "mark": question("Marks for the engine to work out", &[("points group liberties eyes", points.clone()), ("atari territory", side.clone()), ("illegal", colour.clone()), ("neutral dead", on.clone())]),
        "play": question("Asks for a move", &[("at", word(POINTS, &["anywhere", "corner", "edge", "star", "neutral"])), ("atari join connect cut enclose line capture_now capture save kill live", points.clone())]),
        "select": question("Asks for points", &[("liberties group eyes false_eyes points", points.clone()), ("atari dead", side), ("illegal territory", colour.clone()), ("neutral", on.clone())]),
        "count": question("Asks for a number", &[("liberties eyes", points.clone()), ("groups stones territory area score", colour.clone()), ("margin", on.clone())]),
        "choose": question("Offers a choice", &[("legal connected eye owner status", points), ("winner", on), ("options", json!({"type": "array", "minItems": 2, "maxItems": 9}))]),
    });
    let list = |item: Value| json!({"type": "array", "minItems": 1, "items": item});
    let lesson = json!({
        "id": shared["id"],
        "title": text("The lesson's name"),
        "summary": text("A line for the menu"),
        "part": text("A heading in the menu, over this lesson and those after it"),
        "drill": texts("The themes of the drill that is offered at the end"),
        "step": list(table("One screen", &[shared.clone(), quiet.clone(), step], &["say"])),
    });
    let pack = json!({"title": text("The pack's name"), "puzzle": list(table("A puzzle", &[shared.clone(), puzzle.clone()], &["goal", "board"]))});
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A twoeyes lesson, puzzle or pack",
        "anyOf": [
            table("A lesson", &[format.clone(), quiet, lesson], &["title", "step"]),
            table("A puzzle", &[format.clone(), shared, puzzle], &["goal", "board"]),
            table("A pack of puzzles", &[format, pack], &["puzzle"]),
        ],
    })
}

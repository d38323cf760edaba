//! The kinds of value that keys hold, each with the schema of just what its reader takes.

use serde_json::{Value as Json, json};

use super::corner::{CORNERS, Corner};
use super::diagram::Diagram;
use super::key::Kind;
use super::moves::{self, Branch};
use super::signs::{self, Drawn};
use super::values;
use crate::content::{
    Annotated, Forbidden, GameKind, Grade, Id, Language, Legality, Line, OwnOption, Sign, Spot,
    Topic,
};
use crate::rules::{Colour, Move, Point, PointSet, Score, Size};
use crate::solver::{Fate, Goal};

/// The version of the lesson and puzzle format that this program reads.
pub(super) const CURRENT_FORMAT: u32 = 1;

/// One of the words of a table of words and their meanings.
macro_rules! one_of {
    ($words:expr) => {
        Kind { read: |value| values::word(value, &$words), schema: || word(&$words) }
    };
}

/// A list of a kind, or a single one.
macro_rules! list_of {
    ($kind:expr) => {
        Kind {
            read: |value| values::list(value, $kind.read),
            schema: || one_or_more(($kind.schema)()),
        }
    };
}

pub(super) const LINE: Kind<String> = Kind { read: values::line, schema: filled };
pub(super) const LINES: Kind<Vec<String>> = list_of!(LINE);
pub(super) const PROSE: Kind<String> = Kind { read: values::prose, schema: filled };
pub(super) const NAME: Kind<Id> = Kind { read: values::id, schema: scalar };
pub(super) const TYPED: Kind<String> = Kind {
    read: |value| Ok(values::list(value, values::scalar)?.join(" ")),
    schema: || one_or_more(scalar()),
};
pub(super) const LANGUAGE_CODE: Kind<Language> = Kind {
    read: |value| values::line(value)?.parse(),
    schema: || json!({"type": "string", "pattern": "^[A-Za-z]{2,3}([-_][A-Za-z0-9]+)*$"}),
};
pub(super) const OPTIONS: Kind<Vec<OwnOption>> = Kind {
    read: |value| Ok(values::options(value)?.into_iter().map(OwnOption::from).collect()),
    schema: || json!({"type": "array", "items": scalar(), "minItems": 2, "maxItems": 9}),
};

pub(super) const FLAG: Kind<bool> = Kind {
    read: values::flag,
    schema: || json!({"anyOf": [{"type": "boolean"}, spelt(&["true", "false"])]}),
};
pub(super) const YES: Kind<()> =
    Kind { read: values::yes, schema: || json!({"anyOf": [{"const": true}, spelt(&["true"])]}) };

pub(super) const WHOLE_NUMBER: Kind<u32> = Kind {
    read: values::whole_number,
    schema: || or_quoted(json!({"type": "integer", "minimum": 0}), r"\+?[0-9]+"),
};
pub(super) const VERSION: Kind<u32> = Kind {
    read: values::whole_number,
    schema: || or_quoted(json!({"const": CURRENT_FORMAT}), &CURRENT_FORMAT.to_string()),
};
pub(super) const SCORE: Kind<Score> = Kind {
    read: values::number,
    schema: || or_quoted(json!({"type": "number", "multipleOf": 0.5}), "[-+]?[0-9.,½]+"),
};
pub(super) const BOARD_SIZE: Kind<Size> = Kind {
    read: values::size,
    schema: || {
        let side = "0*(1[0-9]|[1-9])";
        or_quoted(
            json!({"type": "integer", "minimum": 1, "maximum": 19}),
            &format!(r"{side}(\s*[xX×]\s*{side})?"),
        )
    },
};

pub(super) const POINT: Kind<Point> = Kind { read: values::point, schema: texts };
pub(super) const POINTS: Kind<PointSet> = Kind { read: values::points, schema: texts };
pub(super) const TWO_OR_MORE: Kind<PointSet> = Kind { read: values::two_or_more, schema: texts };
pub(super) const MOVE: Kind<Move> = Kind { read: values::reply, schema: filled };
pub(super) const MOVE_LIST: Kind<Vec<Move>> = Kind { read: values::moves, schema: texts };
pub(super) const MOVE_LISTS: Kind<Vec<Vec<Move>>> =
    Kind { read: values::lines_of_play, schema: texts };
pub(super) const COMMENTED_MOVES: Kind<Vec<Annotated>> =
    Kind { read: moves::sequence, schema: sequence };
pub(super) const RIGHT_LINES: Kind<Vec<Line>> =
    Kind { read: |value| moves::lines(value, Grade::Right), schema: lines };
pub(super) const GOOD_LINES: Kind<Vec<Line>> =
    Kind { read: |value| moves::lines(value, Grade::Good), schema: lines };
pub(super) const WRONG_LINES: Kind<Vec<Line>> =
    Kind { read: |value| moves::lines(value, Grade::Wrong), schema: lines };
pub(super) const BRANCHES: Kind<Vec<Branch>> = Kind {
    read: moves::branches,
    schema: || {
        let keys = json!({"from": (WHOLE_NUMBER.schema)(), "replay": sequence()});
        one_or_more(table(keys, &["from", "replay"]))
    },
};
pub(super) const FIRST_NUMBER: Kind<Option<u16>> = Kind {
    read: moves::first_number,
    schema: || {
        let number = or_quoted(json!({"type": "integer", "minimum": 1}), "[1-9][0-9]*");
        json!({"anyOf": [(FLAG.schema)(), number]})
    },
};
pub(super) const LETTERS: Kind<Drawn> = Kind { read: signs::labels, schema: labels };
pub(super) const SHAPES: Kind<Drawn> = Kind { read: signs::shapes, schema: shapes };
pub(super) const REMARK: Kind<(String, bool)> = Kind {
    read: values::remark,
    schema: || json!({"anyOf": [filled(), table(json!({"instead": filled()}), &["instead"])]}),
};
/// With its text, in which later faults are placed.
pub(super) const DIAGRAM: Kind<(String, Diagram)> = Kind {
    read: |value| {
        let text = values::string(value)?;
        Ok((text.to_owned(), Diagram::parse(text)?))
    },
    schema: filled,
};

pub(super) const COLOUR: Kind<Colour> =
    one_of!([("black", Colour::Black), ("white", Colour::White)]);
/// A colour, or `None` for both.
pub(super) const SIDE: Kind<Option<Colour>> = one_of!([
    ("black", Some(Colour::Black)),
    ("white", Some(Colour::White)),
    ("both", None::<Colour>)
]);
pub(super) const RULES_NAME: Kind<Legality> = one_of!(Legality::NAMED);
pub(super) const PLACEMENT: Kind<Corner> = one_of!(CORNERS);
pub(super) const GOAL_NAME: Kind<Goal> = one_of!(Goal::ALL.map(|goal| (goal.name(), goal)));
pub(super) const SHORTFALL: Kind<Fate> = one_of!([("ko", Fate::Ko), ("seki", Fate::Seki)]);
pub(super) const GAME_KIND: Kind<GameKind> = one_of!([
    ("count", GameKind::Count),
    ("win", GameKind::Win),
    ("coached", GameKind::Coached),
    ("first-capture", GameKind::FirstCapture)
]);
const TOPIC: Kind<Topic> = one_of!([
    ("liberties", Topic::Liberties),
    ("atari", Topic::Atari),
    ("ko", Topic::Ko),
    ("shapes", Topic::Shapes)
]);
pub(super) const TOPICS: Kind<Vec<Topic>> = list_of!(TOPIC);

const SPOTS: [(&str, Spot); 5] = [
    ("anywhere", Spot::Anywhere),
    ("corner", Spot::Corner),
    ("edge", Spot::Edge),
    ("star", Spot::Star),
    ("neutral", Spot::Neutral),
];

const REFUSALS: [(&str, Forbidden); 4] = [
    ("occupied", Forbidden::Occupied),
    ("suicide", Forbidden::Suicide),
    ("ko", Forbidden::Ko),
    ("superko", Forbidden::Superko),
];

pub(super) const SPOT: Kind<Spot> = Kind {
    read: |value| values::word_or_points(value, &SPOTS, Spot::Listed),
    schema: || word_or_points(&SPOTS),
};
pub(super) const REFUSAL: Kind<Forbidden> = Kind {
    read: |value| values::word_or_points(value, &REFUSALS, Forbidden::Listed),
    schema: || word_or_points(&REFUSALS),
};

fn filled() -> Json {
    json!({"type": "string", "pattern": r"\S"})
}

fn texts() -> Json {
    one_or_more(json!({"type": "string"}))
}

fn table(keys: Json, required: &[&str]) -> Json {
    json!({"type": "object", "properties": keys, "required": required, "additionalProperties": false})
}

fn labels() -> Json {
    let names = json!({"pattern": "^(.|[0-9]{1,3})$"});
    json!({"type": "object", "propertyNames": names, "additionalProperties": texts()})
}

fn shapes() -> Json {
    table(Sign::SHAPES.iter().map(|&(name, _)| (name, texts())).collect(), &[])
}

fn sequence() -> Json {
    let keys = json!({"moves": texts(), "say": filled(), "labels": labels(), "mark": shapes()});
    one_or_more(json!({"anyOf": [{"type": "string"}, table(keys, &["moves"])]}))
}

fn lines() -> Json {
    one_or_more(sequence())
}

fn scalar() -> Json {
    json!({"anyOf": [filled(), {"type": "number"}]})
}

fn one_or_more(item: Json) -> Json {
    json!({"anyOf": [item, {"type": "array", "items": item}]})
}

fn matching(pattern: &str) -> Json {
    json!({"type": "string", "pattern": format!(r"^\s*({pattern})\s*$")})
}

fn or_quoted(number: Json, pattern: &str) -> Json {
    json!({"anyOf": [number, matching(pattern)]})
}

/// In any letter case, and with a space or an underscore for a hyphen.
fn spelt(words: &[&str]) -> Json {
    let class = |letter: char| match letter {
        '-' => "[-_ ]".to_owned(),
        _ => format!("[{letter}{}]", letter.to_ascii_uppercase()),
    };
    let patterns: Vec<String> =
        words.iter().map(|word| word.chars().map(class).collect()).collect();
    matching(&patterns.join("|"))
}

/// The list is for editors to offer.
fn word<T>(words: &[(&str, T)]) -> Json {
    let words: Vec<&str> = words.iter().map(|(word, _)| *word).collect();
    json!({"anyOf": [{"enum": words}, spelt(&words)]})
}

fn word_or_points<T>(words: &[(&str, T)]) -> Json {
    let points =
        json!({"type": ["string", "array"], "pattern": "[0-9]", "items": {"type": "string"}});
    json!({"anyOf": [word(words), points]})
}

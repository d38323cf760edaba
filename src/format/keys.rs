//! Every key of the format. The loader reads by this table, and the JSON Schema is written from it.

use serde_json::{Value as Json, json};

use super::corner::Corner;
use super::diagram::Diagram;
use super::key::{Described, Inline, Key, Keys, Kind, Named, Tables, table_schema};
use super::kinds::*;
use super::limits;
use super::moves::Branch;
use super::signs::Drawn;
use crate::content::{
    Aim, Annotated, Id, Language, Legality, Line, MarkRule, Play, Quantity, Question, Selection,
    Sign, Task, Topic,
};
use crate::rules::{Colour, Move, PointSet, Score, Size};
use crate::solver::{Fate, Goal};

/// A key whose value is read as one kind, and then made into something.
macro_rules! key {
    ($name:expr, $kind:expr => $make:expr, $about:expr) => {
        Key::new(
            $name,
            Kind { read: |value| ($kind.read)(value).map($make), schema: $kind.schema },
            $about,
        )
    };
}

pub(super) const FORMAT: Key<u32> = Key::new("format", VERSION, "The version of the format");
pub(super) const ID: Key<Id> = Key::new("id", NAME, "The name in commands and saved progress");
pub(super) const TITLE: Key<String> = Key::new("title", LINE, "The name that learners see");
pub(super) const SAY: Key<String> = Key::new("say", PROSE, "What the learner reads");
pub(super) const BOARD: Key<(String, Diagram)> =
    Key::new("board", DIAGRAM, "Rows from the top: X for Black, O for White, . for an empty point");
pub(super) const SIZE: Key<Size> = Key::new("size", BOARD_SIZE, "The whole board: 9, or \"9x7\"");
pub(super) const CORNER: Key<Corner> =
    Key::new("corner", PLACEMENT, "Where a smaller diagram sits");
pub(super) const TO_PLAY: Key<Colour> = Key::new("to_play", COLOUR, "The side to move");
pub(super) const REGION: Key<PointSet> =
    Key::new("region", POINTS, "The points that the solver reads, for kill and live");
pub(super) const OUTCOME: Key<Fate> =
    Key::new("outcome", SHORTFALL, "The best result, if it falls short of the goal");
pub(super) const HINT: Key<String> = Key::new("hint", PROSE, "The first hint");
pub(super) const ANSWER: Key<String> =
    Key::new("answer", TYPED, "The answer that you expect, for check to confirm");
pub(super) const WHEN: Inline<(String, bool)> = Inline {
    name: "when",
    about: "Your words for particular answers, and under `other` for any other wrong one",
    example: "{ D4 = \"Your words.\" }",
    keys: &[],
    others: Some(REMARK),
};
pub(super) const LABELS: Key<Drawn> =
    Key::new("labels", LETTERS, "Letters and numbers on the board, as { A = \"C3\" }");
pub(super) const RIGHT: Key<Vec<Line>> =
    Key::new("right", RIGHT_LINES, "Your right lines, each as \"B1 C1: comment\"");
pub(super) const GOOD: Key<Vec<Line>> =
    Key::new("good", GOOD_LINES, "Lines that are good, though there is better");
pub(super) const WRONG: Key<Vec<Line>> = Key::new("wrong", WRONG_LINES, "Your wrong lines");
const IN_STEP_OR_PUZZLE: &[&dyn Described] = &[
    &ID, &SIZE, &CORNER, &TO_PLAY, &REGION, &OUTCOME, &HINT, &ANSWER, &WHEN, &LABELS, &RIGHT,
    &GOOD, &WRONG,
];

pub(super) const GOAL: Key<Goal> =
    Key::new("goal", GOAL_NAME, "What the side to move wants. Without one, your lines decide");
pub(super) const PUZZLE_MARK: Key<Drawn> =
    Key::new("mark", SHAPES, "Triangles, squares, circles and crosses");
pub(super) const TURN: Key<bool> = Key::new(
    "turn",
    FLAG,
    "true lets practice turn and recolour it; write points and colours as {C3} and {Black}",
);
pub(super) const PUZZLE_BOARD: Key<(String, Diagram)> =
    BOARD.required("\"\"\" followed by rows of X, O and . and then \"\"\"");
pub(super) const TARGET: Key<PointSet> =
    Key::new("target", POINTS, "The stone or stones that the goal is about");
pub(super) const IDEA: Key<String> = Key::new("idea", PROSE, "Shown once it is solved");
pub(super) const THEMES: Key<Vec<String>> = Key::new("themes", LINES, "Words to find it by");
pub(super) const RATING: Key<u32> = Key::new("rating", WHOLE_NUMBER, "How hard it is");
pub(super) const CREDIT: Key<String> = Key::new("credit", LINE, "Where it comes from");
pub(super) const PROVED: Key<bool> =
    Key::new("proved", FLAG, "false plays it from right and wrong, without the solver");
pub(super) const WITHDRAWN: Key<bool> =
    Key::new("withdrawn", FLAG, "true keeps it out of practice and the menus; it still opens");
const IN_PUZZLE: &[&dyn Described] = &[
    &TITLE,
    &GOAL,
    &PUZZLE_BOARD,
    &TARGET,
    &SAY,
    &IDEA,
    &THEMES,
    &RATING,
    &CREDIT,
    &PUZZLE_MARK,
    &TURN,
    &PROVED,
    &WITHDRAWN,
];
pub(super) const LONE_PUZZLE: Keys = &[&[&FORMAT], IN_STEP_OR_PUZZLE, IN_PUZZLE];
pub(super) const PUZZLES: Tables = Tables {
    name: "puzzle",
    about: "A puzzle",
    keys: &[IN_STEP_OR_PUZZLE, IN_PUZZLE],
    limit: limits::PUZZLES,
};
pub(super) const PACK: Keys = &[&[&FORMAT, &TITLE, &TURN, &PUZZLES]];

pub(super) const STEP_SAY: Key<String> = SAY.required("\"What the learner reads.\"");
pub(super) const KOMI: Key<Score> = Key::new("komi", SCORE, "White's extra points");
pub(super) const MOVES: Key<Vec<Move>> =
    Key::new("moves", MOVE_LIST, "Moves played before the step begins");
pub(super) const DEAD: Key<PointSet> = Key::new("dead", POINTS, "The stones agreed to be dead");
pub(super) const REPLY: Key<Move> =
    Key::new("reply", MOVE, "The opponent's move once the step is solved");
pub(super) const TAUGHT_LINE: Key<Vec<Vec<Move>>> = Key::new(
    "line",
    MOVE_LISTS,
    "The line that a fight teaches, as \"B1 C1 A2\", or a list of such lines",
);
pub(super) const AFTER: Key<String> = Key::new("after", PROSE, "Shown once the step is solved");
pub(super) const QUIET: Key<Vec<Topic>> =
    Key::new("quiet", TOPICS, "What the tutor must not bring up yet");
pub(super) const REPLAY: Key<Vec<Annotated>> =
    Key::new("replay", COMMENTED_MOVES, "Moves to step through, as \"D4\" or \"D4: comment\"");
pub(super) const VARIATIONS: Key<Vec<Branch>> =
    Key::new("variations", BRANCHES, "Other ways to go on, each `from` a move's number");
pub(super) const NUMBERS: Key<Option<u16>> =
    Key::new("numbers", FIRST_NUMBER, "true numbers a replay's stones; a number says the first");
pub(super) const GUESS: Key<Option<Colour>> =
    Key::new("guess", SIDE, "The side whose moves the learner guesses in a replay");
pub(super) const RULES: Key<Legality> =
    Key::new("rules", RULES_NAME, "Whose rules on repetition and suicide a replay follows");
pub(super) const TRY: Key<Task> =
    key!("try", REFUSAL => Task::Try, "A forbidden move to invite, or its points");
pub(super) const PASS: Key<Task> = key!("pass", YES => |()| Task::Pass, "Asks for a pass");
pub(super) const FREE: Key<Task> =
    key!("free", YES => |()| Task::Free, "Lets the learner play freely");
pub(super) const GAME: Key<Task> = key!(
    "game",
    GAME_KIND => Task::Game,
    "A game against the opponent, from this position"
);

pub(super) const MARK: Inline<MarkRule> = Inline {
    name: "mark",
    about: "Your own marks, and marks for the engine to work out",
    example: "{ liberties = \"C3\" }",
    keys: &[
        key!("territory", SIDE => MarkRule::Territory, "A side's territory"),
        key!("neutral", YES => |()| MarkRule::Neutral, "The neutral points"),
        key!("liberties", POINTS => MarkRule::Liberties, "The liberties of these stones"),
        key!("eyes", POINT => MarkRule::Eyes, "The eyes of this stone's group"),
        key!("illegal", COLOUR => MarkRule::Illegal, "Where a side may not play"),
        key!("atari", SIDE => MarkRule::Atari, "A side's stones in atari"),
        key!("dead", YES => |()| MarkRule::Dead, "The dead stones"),
        key!("group", POINTS => MarkRule::Group, "The groups of these stones"),
        key!("points", POINTS => MarkRule::Points, "Just these points"),
        key!("triangle", POINTS => |at| MarkRule::Drawn(Sign::Triangle, at), "A triangle on each"),
        key!("square", POINTS => |at| MarkRule::Drawn(Sign::Square, at), "A square on each"),
        key!("circle", POINTS => |at| MarkRule::Drawn(Sign::Circle, at), "A circle on each"),
        key!("cross", POINTS => |at| MarkRule::Drawn(Sign::Cross, at), "A cross on each"),
    ],
    others: None,
};

pub(super) const PLAY: Inline<Play> = Inline {
    name: "play",
    about: "Asks for a move",
    example: "{ atari = \"C3\" }",
    keys: &[
        key!("at", SPOT => Play::At, "On one of these points, or on a kind of point"),
        key!("atari", POINTS => Play::Atari, "Put these stones in atari"),
        key!("join", TWO_OR_MORE => Play::Join, "Make these stones one group now"),
        key!("connect", TWO_OR_MORE => |at| Play::Connect(aim(Goal::Connect, at)), "Connect them"),
        key!("cut", POINTS => |at| Play::Goal(aim(Goal::Cut, at)), "Keep two stones apart"),
        key!("enclose", POINT => Play::Enclose, "Make this point territory"),
        key!("biggest", TWO_OR_MORE => Play::Biggest, "The best endgame move, given that these stones live"),
        key!("line", MOVE_LIST => Play::Line, "These moves and replies, in turn"),
        key!("capture_now", POINTS => Play::CaptureNow, "Take these stones with one move"),
        key!("capture", POINTS => |at| Play::Goal(aim(Goal::Capture, at)), "Capture one of them"),
        key!("save", POINTS => |at| Play::Goal(aim(Goal::Save, at)), "Get these stones out"),
        key!("kill", POINTS => |at| Play::Goal(aim(Goal::Kill, at)), "Kill this group"),
        key!("live", POINTS => |at| Play::Goal(aim(Goal::Live, at)), "Make this group live"),
    ],
    others: None,
};

pub(super) const SELECT: Inline<Selection> = Inline {
    name: "select",
    about: "Asks for points",
    example: "{ liberties = \"C3\" }",
    keys: &[
        key!("liberties", POINT => Selection::Liberties, "The liberties of this stone's group"),
        key!("group", POINT => Selection::Group, "This stone's group"),
        key!("atari", SIDE => Selection::Atari, "A side's stones in atari"),
        key!("eyes", POINT => Selection::Eyes, "The eyes of this stone's group"),
        key!("false_eyes", POINT => Selection::FalseEyes, "Its false eyes"),
        key!("illegal", COLOUR => Selection::Illegal, "Where a side may not play"),
        key!("dead", SIDE => Selection::Dead, "A side's dead stones"),
        key!("territory", COLOUR => Selection::Territory, "A side's territory"),
        key!("neutral", YES => |()| Selection::Neutral, "The neutral points"),
        key!("points", POINTS => Selection::Listed, "Just these points"),
    ],
    others: None,
};

pub(super) const COUNT: Inline<Quantity> = Inline {
    name: "count",
    about: "Asks for a number",
    example: "{ liberties = \"C3\" }",
    keys: &[
        key!("liberties", POINT => Quantity::Liberties, "The liberties of this stone's group"),
        key!("groups", COLOUR => Quantity::Groups, "A side's groups"),
        key!("eyes", POINT => Quantity::Eyes, "The eyes of this stone's group"),
        key!("stones", COLOUR => Quantity::Stones, "A side's stones"),
        key!("territory", COLOUR => Quantity::Territory, "A side's territory"),
        key!("area", COLOUR => Quantity::Area, "A side's stones and territory"),
        key!("rows", COLOUR => Quantity::Rows, "The same, counted row by row"),
        key!("score", COLOUR => Quantity::Score, "The same, with komi"),
        key!("margin", YES => |()| Quantity::Margin, "By how much the game is won"),
    ],
    others: None,
};

pub(super) const CHOOSE: Inline<Question> = Inline {
    name: "choose",
    about: "Offers a choice",
    example: "{ legal = \"C3\" }",
    keys: &[
        key!("legal", POINT => Question::Legal, "May this point be played?"),
        key!("connected", TWO_OR_MORE => Question::Connected, "Are these stones one group?"),
        key!("eye", POINT => Question::Eye, "Is this eye real or false?"),
        key!("owner", POINT => Question::Owner, "Whose territory is this point?"),
        key!("status", POINT => Question::Status, "Is this group alive, dead or unsettled?"),
        key!("winner", YES => |()| Question::Winner, "Who has won?"),
        key!("options", OPTIONS => Question::Options, "Your own, with `answer` naming the right one"),
    ],
    others: None,
};

pub(super) const STEP: Keys = &[
    IN_STEP_OR_PUZZLE,
    &[&STEP_SAY, &BOARD, &KOMI, &MOVES, &DEAD, &MARK, &REPLY, &TAUGHT_LINE, &AFTER, &QUIET],
    &[&PLAY, &SELECT, &COUNT, &CHOOSE, &REPLAY, &TRY, &PASS, &FREE, &GAME],
    &[&VARIATIONS, &NUMBERS, &GUESS, &RULES],
];

pub(super) const LESSON_TITLE: Key<String> = TITLE.required("\"My lesson\"");
pub(super) const SUMMARY: Key<String> = Key::new("summary", LINE, "A line for the menu");
pub(super) const PART: Key<String> =
    Key::new("part", LINE, "A heading in the menu, over this lesson and those after it");
pub(super) const LEARNED: Key<String> =
    Key::new("learned", LINE, "What the learner can now do, for the lesson's last page");
pub(super) const PART_LEARNED: Key<String> =
    Key::new("part_learned", LINE, "The same for the part that starts here");
pub(super) const INTERLUDE: Key<bool> = Key::new(
    "interlude",
    FLAG,
    "true gives the lesson no number, so that the later ones keep theirs",
);
pub(super) const DRILL: Key<Vec<String>> =
    Key::new("drill", LINES, "The themes of the drill that is offered at the end");
pub(super) const STEPS: Tables =
    Tables { name: "step", about: "One screen", keys: STEP, limit: limits::STEPS };
pub(super) const LESSON: Keys = &[
    &[&FORMAT, &ID, &LESSON_TITLE, &SUMMARY, &PART, &DRILL, &QUIET, &STEPS],
    &[&LEARNED, &PART_LEARNED, &INTERLUDE],
];

pub(super) const COURSE_ID: Key<Id> =
    Key::new("id", NAME, "The name under which pupils' progress is kept; never change it")
        .required("\"riverside-club-2027\"");
pub(super) const LANGUAGE: Key<Language> =
    Key::new("language", LANGUAGE_CODE, "The language that the course is written in, such as es");
pub(super) const COURSE: Keys = &[&[&FORMAT, &COURSE_ID, &TITLE, &LANGUAGE]];

pub(super) const TRANSLATES_INTO: Key<Language> =
    Key::new("translation", LANGUAGE_CODE, "The language of this file's texts").required("\"es\"");
pub(super) const TRANSLATION: Keys =
    &[&[&FORMAT, &TRANSLATES_INTO], &[&OF_COURSE, &OF_LESSONS, &OF_STEPS, &OF_PUZZLES]];
pub(super) const OF_COURSE: Named = Named { name: "course", ids: &[] };
pub(super) const OF_LESSONS: Named = Named { name: "lesson", ids: &["LESSON"] };
pub(super) const OF_STEPS: Named = Named { name: "step", ids: &["LESSON", "STEP"] };
pub(super) const OF_PUZZLES: Named = Named { name: "puzzle", ids: &["PUZZLE"] };

const fn aim(goal: Goal, target: PointSet) -> Aim {
    Aim { goal, target, region: None, outcome: None }
}

/// A JSON Schema of the format, for completion in editors.
pub(crate) fn schema() -> Json {
    let files = [
        ("A lesson", LESSON),
        ("A puzzle", LONE_PUZZLE),
        ("A pack of puzzles", PACK),
        ("A course.toml", COURSE),
        ("A translation", TRANSLATION),
    ];
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A twoeyes lesson, puzzle, pack, course or translation",
        "anyOf": files.map(|(about, keys)| table_schema(about, keys)),
    })
}

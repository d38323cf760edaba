use std::fmt;

use super::fields::{Alternative, Fields};
use super::source::{Place, Places};
use super::values::{self, point, points, side, yes};
use super::{Flaw, Id, Setup, Task};
use crate::rules::{Colour, Move, Point, PointSet, Score};

/// One screen of a lesson. A puzzle is played as a step too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub key: StepKey,
    pub say: String,
    /// `None` carries on from the position that the step before left.
    pub setup: Option<Setup>,
    pub to_play: Option<Colour>,
    pub komi: Option<Score>,
    /// Played before the step begins.
    pub moves: Vec<Move>,
    /// The stones agreed to be dead.
    pub dead: Option<PointSet>,
    pub marks: Vec<MarkRule>,
    pub task: Task,
    /// The answer that the teacher expects, as a learner would type it.
    pub answer: Option<String>,
    /// The opponent's move once the step is solved.
    pub reply: Option<Move>,
    pub hint: Option<String>,
    pub after: Option<String>,
    /// The teacher's words for particular answers, each keyed as a learner would type it.
    pub when: Vec<(String, String)>,
    /// What the tutor must not bring up, because it has not been taught yet.
    pub quiet: Vec<Topic>,
    /// The next step carries on from the position that this one leaves.
    pub is_continued: bool,
    pub places: Places,
}

/// Names a step in the learner's log, wherever in its lesson the step is later moved.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub(crate) struct StepKey(String);

impl StepKey {
    fn of_text(text: &str) -> Self {
        Self(format!("#{:08x}", super::stable_hash(text.bytes())))
    }

    /// For a later step with the same words as an earlier one.
    pub(super) fn repeated(&self, nth: usize) -> Self {
        Self(format!("{}.{nth}", self.0))
    }

    pub(super) fn is_chosen(&self) -> bool {
        !self.0.starts_with('#')
    }
}

impl From<&Id> for StepKey {
    fn from(id: &Id) -> Self {
        Self(id.to_string())
    }
}

impl fmt::Display for StepKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Liberties,
    Atari,
    Ko,
}

impl Topic {
    pub(super) fn read(fields: &mut Fields) -> Option<Vec<Self>> {
        let topics = [("liberties", Self::Liberties), ("atari", Self::Atari), ("ko", Self::Ko)];
        fields.optional("quiet", |value| values::list(value, |item| values::word(item, &topics)))
    }
}

/// Marks for the engine to work out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkRule {
    Points(PointSet),
    Group(PointSet),
    Liberties(PointSet),
    Atari(Option<Colour>),
    Eyes(Point),
    Illegal(Colour),
    Territory(Option<Colour>),
    Neutral,
    Dead,
}

const MARK_RULES: &[Alternative<MarkRule>] = &[
    ("territory", |value| side(value).map(MarkRule::Territory)),
    ("neutral", |value| yes(value).map(|()| MarkRule::Neutral)),
    ("liberties", |value| points(value).map(MarkRule::Liberties)),
    ("eyes", |value| point(value).map(MarkRule::Eyes)),
    ("illegal", |value| values::colour(value).map(MarkRule::Illegal)),
    ("atari", |value| side(value).map(MarkRule::Atari)),
    ("dead", |value| yes(value).map(|()| MarkRule::Dead)),
    ("group", |value| points(value).map(MarkRule::Group)),
    ("points", |value| points(value).map(MarkRule::Points)),
];

impl Step {
    /// A step that only says something, for the caller to fill in.
    pub(super) fn new(key: StepKey, say: String, places: Places) -> Self {
        Self {
            key,
            say,
            setup: None,
            to_play: None,
            komi: None,
            moves: Vec::new(),
            dead: None,
            marks: Vec::new(),
            task: Task::Explain,
            answer: None,
            reply: None,
            hint: None,
            after: None,
            when: Vec::new(),
            quiet: Vec::new(),
            is_continued: false,
            places,
        }
    }

    /// A step that comes from no file.
    pub(crate) fn asking(say: String, setup: Setup, task: Task) -> Self {
        let places = Places { table: Place::of_file(""), values: Vec::new() };
        Self { setup: Some(setup), task, ..Self::new(StepKey::of_text(&say), say, places) }
    }

    pub(super) fn read(mut fields: Fields, lesson_quiet: &[Topic]) -> Option<Self> {
        let id = fields.optional("id", Id::read);
        let say = fields.required("say", "\"What the learner reads.\"", values::prose);
        let setup = Setup::read(&mut fields);
        let to_play =
            fields.optional("to_play", values::colour).or(setup.and_then(|setup| setup.to_play));
        let komi = fields.optional("komi", values::number);
        let moves = fields.optional("moves", values::moves).unwrap_or_default();
        let dead = fields.optional("dead", points);
        let marks = read_marks(&mut fields).unwrap_or_default();
        let task = Task::read(&mut fields);
        let reply =
            fields.optional("reply", |value| values::parse_move(values::string(value)?.trim()));
        let advice = Advice::read(&mut fields);
        let after = fields.optional("after", values::prose);
        let quiet = Topic::read(&mut fields).unwrap_or_else(|| lesson_quiet.to_vec());
        report_idle_keys(&fields, &task);
        let (places, say) = (fields.finish()?, say?);
        let key = id.as_ref().map_or_else(|| StepKey::of_text(&say), StepKey::from);
        let Advice { answer, hint, when } = advice;
        Some(Self {
            is_continued: false,
            key,
            say,
            setup,
            to_play,
            komi,
            moves,
            dead,
            marks,
            task,
            answer,
            reply,
            hint,
            after,
            when,
            quiet,
            places,
        })
    }
}

/// The keys about answers that steps and puzzles share.
pub(super) struct Advice {
    pub answer: Option<String>,
    pub hint: Option<String>,
    pub when: Vec<(String, String)>,
}

impl Advice {
    pub(super) fn read(fields: &mut Fields) -> Self {
        let entry = |answer: &str, words: &values::Value| {
            Ok((super::printable(answer), values::prose(words)?))
        };
        Self {
            answer: fields
                .optional("answer", |value| Ok(values::list(value, values::scalar)?.join(" "))),
            hint: fields.optional("hint", values::prose),
            when: fields
                .table("when", "{ D4 = \"Your words.\" }")
                .map(|table| table.entries(entry))
                .unwrap_or_default(),
        }
    }
}

fn read_marks(step: &mut Fields) -> Option<Vec<MarkRule>> {
    let mut fields = step.table("mark", "{ liberties = \"C3\" }")?;
    let rules = fields.any_of(MARK_RULES);
    fields.finish().map(|_| rules)
}

/// A key that would silently do nothing is a fault.
fn report_idle_keys(fields: &Fields, task: &Task) {
    let has_task = Task::KEYS.iter().any(|key| fields.has(key));
    if has_task && *task == Task::Explain {
        return;
    }
    let idle: &[&str] = match task {
        Task::Play(_) | Task::Pass | Task::Keyed(_) => &[],
        Task::Replay(_) => &["reply", "answer", "hint", "when"],
        Task::Game { .. } => &["reply", "answer", "hint", "when"],
        Task::Explain | Task::Free => &["reply", "answer", "hint", "when", "after"],
        Task::Select(_) | Task::Count(_) | Task::Choose(_) | Task::Try(_) => &["reply"],
    };
    for key in idle.iter().filter(|key| fields.has(key)) {
        let needs = if *key == "reply" { "asks for a move or a pass" } else { "asks a question" };
        fields.report(
            &[key],
            Flaw::new(
                format!("`{key}` has no effect in this step"),
                format!("delete it, or move it to a step that {needs}"),
            ),
        );
    }
}

//! What a step asks of the learner, and the keys that say so.

use super::fields::{Alternative, Fields};
use super::values::{self, Value, colour, point, points, side, yes};
use super::{Flaw, Line};
use crate::rules::{Colour, Move, Point, PointSet};
use crate::solver::{Fate, Goal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Explain,
    /// Moves to step through, each with the teacher's comment.
    Replay(Vec<(Move, Option<String>)>),
    Play(Play),
    Select(Selection),
    Count(Quantity),
    Choose(Question),
    Try(Forbidden),
    Pass,
    Free,
    /// A game against the opponent, to the count or to the first capture.
    Game {
        first_capture: bool,
    },
    /// An unproved puzzle, played from its file's own variations.
    Keyed(Vec<Line>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Play {
    At(Spot),
    Atari(PointSet),
    /// Make these stones one group with this very move.
    Join(PointSet),
    /// The goal `connect` where that is a fight, and otherwise the same as `Join`.
    Connect(Aim),
    /// Make this point one's own territory.
    Enclose(Point),
    /// The learner's moves and the opponent's replies, in turn.
    Line(Vec<Move>),
    /// Take the stones with this very move.
    CaptureNow(PointSet),
    Goal(Aim),
}

/// A goal for the solver to judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Aim {
    pub goal: Goal,
    pub target: PointSet,
    pub region: Option<PointSet>,
    /// The best result, where the teacher says that it falls short of the goal.
    pub outcome: Option<Fate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    Anywhere,
    Corner,
    Edge,
    Star,
    Neutral,
    Listed(PointSet),
}

/// In these, a colour of `None` means both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Selection {
    Liberties(Point),
    Group(Point),
    Atari(Option<Colour>),
    Eyes(Point),
    FalseEyes(Point),
    Illegal(Colour),
    Dead(Option<Colour>),
    Territory(Colour),
    Neutral,
    Listed(PointSet),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quantity {
    Liberties(Point),
    Groups(Colour),
    Eyes(Point),
    Stones(Colour),
    Territory(Colour),
    Area(Colour),
    Score(Colour),
    Margin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Legal(Point),
    Connected(PointSet),
    Eye(Point),
    Owner(Point),
    Status(Point),
    Winner,
    /// The teacher's own options. The step's `answer` names the right one.
    Options(Vec<String>),
}

/// The refused move that a step invites.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Forbidden {
    Occupied,
    Suicide,
    Ko,
    Superko,
    Listed(PointSet),
}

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

const PLAYS: &[Alternative<Play>] = &[
    ("at", |value| word_or_points(value, &SPOTS, Spot::Listed).map(Play::At)),
    ("atari", |value| points(value).map(Play::Atari)),
    ("join", |value| two_or_more(value).map(Play::Join)),
    ("connect", |value| two_or_more(value).map(|stones| Play::Connect(aim(Goal::Connect, stones)))),
    ("cut", |value| goal(Goal::Cut, value)),
    ("enclose", |value| point(value).map(Play::Enclose)),
    ("line", |value| values::moves(value).map(Play::Line)),
    ("capture_now", |value| points(value).map(Play::CaptureNow)),
    ("capture", |value| goal(Goal::Capture, value)),
    ("save", |value| goal(Goal::Save, value)),
    ("kill", |value| goal(Goal::Kill, value)),
    ("live", |value| goal(Goal::Live, value)),
];

const SELECTIONS: &[Alternative<Selection>] = &[
    ("liberties", |value| point(value).map(Selection::Liberties)),
    ("group", |value| point(value).map(Selection::Group)),
    ("atari", |value| side(value).map(Selection::Atari)),
    ("eyes", |value| point(value).map(Selection::Eyes)),
    ("false_eyes", |value| point(value).map(Selection::FalseEyes)),
    ("illegal", |value| colour(value).map(Selection::Illegal)),
    ("dead", |value| side(value).map(Selection::Dead)),
    ("territory", |value| colour(value).map(Selection::Territory)),
    ("neutral", |value| yes(value).map(|()| Selection::Neutral)),
    ("points", |value| points(value).map(Selection::Listed)),
];

const QUANTITIES: &[Alternative<Quantity>] = &[
    ("liberties", |value| point(value).map(Quantity::Liberties)),
    ("groups", |value| colour(value).map(Quantity::Groups)),
    ("eyes", |value| point(value).map(Quantity::Eyes)),
    ("stones", |value| colour(value).map(Quantity::Stones)),
    ("territory", |value| colour(value).map(Quantity::Territory)),
    ("area", |value| colour(value).map(Quantity::Area)),
    ("score", |value| colour(value).map(Quantity::Score)),
    ("margin", |value| yes(value).map(|()| Quantity::Margin)),
];

const QUESTIONS: &[Alternative<Question>] = &[
    ("legal", |value| point(value).map(Question::Legal)),
    ("connected", |value| two_or_more(value).map(Question::Connected)),
    ("eye", |value| point(value).map(Question::Eye)),
    ("owner", |value| point(value).map(Question::Owner)),
    ("status", |value| point(value).map(Question::Status)),
    ("winner", |value| yes(value).map(|()| Question::Winner)),
    ("options", |value| options(value).map(Question::Options)),
];

const SIMPLE_TASKS: &[Alternative<Task>] = &[
    ("replay", |value| values::commented_moves(value).map(Task::Replay)),
    ("try", |value| word_or_points(value, &REFUSALS, Forbidden::Listed).map(Task::Try)),
    ("pass", |value| yes(value).map(|()| Task::Pass)),
    ("free", |value| yes(value).map(|()| Task::Free)),
    ("game", |value| {
        values::word(value, &[("count", false), ("first-capture", true)])
            .map(|first_capture| Task::Game { first_capture })
    }),
];

impl Task {
    pub(crate) const KEYS: [&str; 9] =
        ["play", "select", "count", "choose", "replay", "try", "pass", "free", "game"];

    pub(super) fn read(step: &mut Fields) -> Self {
        let mut tasks = step.any_of(SIMPLE_TASKS);
        tasks.extend(inner(step, "play", "{ atari = \"C3\" }", PLAYS).map(Self::Play));
        tasks.extend(inner(step, "select", "{ liberties = \"C3\" }", SELECTIONS).map(Self::Select));
        tasks.extend(inner(step, "count", "{ liberties = \"C3\" }", QUANTITIES).map(Self::Count));
        tasks.extend(inner(step, "choose", "{ legal = \"C3\" }", QUESTIONS).map(Self::Choose));
        let given: Vec<&str> = Self::KEYS.into_iter().filter(|key| step.has(key)).collect();
        if let [first, second, ..] = given[..] {
            step.report(
                &[second],
                Flaw::new(
                    format!("this step has both `{first}` and `{second}`"),
                    "a step asks one thing: start a new [[step]] for the other",
                ),
            );
        }
        let mut task = tasks.pop().unwrap_or(Self::Explain);
        let (region, outcome) = Aim::read_options(step);
        match &mut task {
            Self::Play(Play::Goal(aim) | Play::Connect(aim)) => {
                (aim.region, aim.outcome) = (region, outcome)
            }
            _ if (region.is_some() || outcome.is_some()) && !step.has("play") => step.report(
                &["region", "outcome"],
                Flaw::new(
                    "this key goes with a goal",
                    "use it beside play = { kill = ... }, live, capture, save, connect or cut",
                ),
            ),
            _ => {}
        }
        task
    }

    /// Whether the learner has something to answer.
    #[cfg(test)]
    pub(crate) const fn asks(&self) -> bool {
        !matches!(self, Self::Explain | Self::Replay(_) | Self::Free)
    }
}

impl Aim {
    /// The keys `region` and `outcome`.
    pub(super) fn read_options(fields: &mut Fields) -> (Option<PointSet>, Option<Fate>) {
        let fates = [("ko", Fate::Ko), ("seki", Fate::Seki)];
        (
            fields.optional("region", points),
            fields.optional("outcome", |value| values::word(value, &fates)),
        )
    }
}

fn inner<T>(
    step: &mut Fields,
    key: &'static str,
    example: &str,
    alternatives: &[Alternative<T>],
) -> Option<T> {
    let mut fields = step.table(key, example)?;
    let chosen = fields.one_of(alternatives);
    fields.finish().and(chosen)
}

fn goal(goal: Goal, value: &Value) -> Result<Play, Flaw> {
    Ok(Play::Goal(aim(goal, points(value)?)))
}

const fn aim(goal: Goal, target: PointSet) -> Aim {
    Aim { goal, target, region: None, outcome: None }
}

fn word_or_points<T: Copy>(
    value: &Value,
    words: &[(&str, T)],
    listed: fn(PointSet) -> T,
) -> Result<T, Flaw> {
    let is_word = value
        .get_ref()
        .as_str()
        .is_some_and(|text| !text.contains(|letter: char| letter.is_ascii_digit()));
    if is_word { values::word(value, words) } else { points(value).map(listed) }
}

fn two_or_more(value: &Value) -> Result<PointSet, Flaw> {
    let stones = points(value)?;
    if stones.len() < 2 {
        Err(Flaw::new("this takes two stones or more", "name them, such as \"C3 E3\""))
    } else {
        Ok(stones)
    }
}

fn options(value: &Value) -> Result<Vec<String>, Flaw> {
    let options = values::list(value, values::scalar)?;
    if !(2..=9).contains(&options.len()) {
        return Err(Flaw::new(
            "a choice has from two to nine options",
            "list them, such as [\"Yes\", \"No\"]",
        ));
    }
    let repeated = options.iter().enumerate().find(|&(index, option)| {
        options[..index].iter().any(|earlier| earlier.to_lowercase() == option.to_lowercase())
    });
    match repeated {
        Some((_, option)) => Err(Flaw::new(
            format!("the option `{option}` is given twice"),
            "make every option different",
        )),
        None => Ok(options),
    }
}

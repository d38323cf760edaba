use super::fields::Fields;
use super::step::Advice;
use super::{Aim, Flaw, Id, Line, Play, Rating, Setup, Step, Task, Window, values};
use crate::analysis::pass_alive;
use crate::rules::grid::{Bits, Grid};
use crate::rules::{Board, Colour, PointSet};
use crate::solver::{Enclosure, Goal, Position, Problem};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub id: Id,
    pub title: String,
    pub themes: Vec<String>,
    pub rating: Option<Rating>,
    pub credit: Option<String>,
    pub problem: Problem,
    pub position: Position,
    /// The variations of the file that it was imported from.
    pub key: Vec<Line>,
    /// If not, it is played from `key`.
    pub is_proved: bool,
    /// The same puzzle, as the tutor plays it.
    pub step: Step,
}

impl Puzzle {
    pub(crate) fn has_theme(&self, theme: &str) -> bool {
        self.themes.iter().any(|own| own.eq_ignore_ascii_case(theme))
    }

    pub(super) fn read(mut fields: Fields, default_id: Id) -> Option<Self> {
        let id = fields.optional("id", Id::read).unwrap_or(default_id);
        let title = fields.optional("title", values::line).unwrap_or_else(|| id.to_string());
        let goal = fields.required("goal", "\"kill\"", |value| {
            values::word(value, &Goal::ALL.map(|goal| (goal.name(), goal)))
        });
        let setup = Setup::read(&mut fields);
        fields
            .required("board", "\"\"\" followed by rows of X, O and . and then \"\"\"", |_| Ok(()));
        let to_play = fields
            .optional("to_play", values::colour)
            .or(setup.and_then(|setup| setup.to_play))
            .unwrap_or(Colour::Black);
        let named = fields.optional("target", values::points);
        let (region, outcome) = Aim::read_options(&mut fields);
        let say = fields.optional("say", values::prose).unwrap_or_default();
        let after = fields.optional("idea", values::prose);
        let Advice { answer, hint, when } = Advice::read(&mut fields);
        let themes = fields
            .optional("themes", |value| values::list(value, values::line))
            .unwrap_or_default();
        let rating = fields.optional("rating", values::whole_number).map(Rating);
        let credit = fields.optional("credit", values::line);
        let key = [("right", true), ("wrong", false)]
            .map(|(name, is_right)| {
                fields.optional(name, |value| Line::read_all(value, is_right)).unwrap_or_default()
            })
            .concat();
        let is_proved = fields.optional("proved", values::flag).unwrap_or(true);

        let is_readable = |key: &str| !fields.is_faulty_at(key);
        let problem = setup
            .zip(goal)
            .filter(|_| is_readable("target") && is_readable("to_play"))
            .and_then(|(setup, goal)| {
                let defender = goal.counterpart(to_play);
                let target = named.map_or_else(
                    || only_target(&setup.board, goal, defender),
                    |named| checked_target(&setup.board, goal, defender, named),
                );
                let target =
                    target.map_err(|flaw| fields.report(&["target", "goal"], flaw)).ok()?;
                Some(Problem { goal, defender, target, region })
            });
        let (places, problem, setup) = (fields.finish()?, problem?, setup?);
        // A comment on a first move that ends its line is the file's word on that move.
        let commented = key
            .iter()
            .filter(|line| is_proved && line.moves.len() == 1)
            .filter_map(|line| Some((line.moves[0].to_string(), line.comment.clone()?)));
        let commented: Vec<_> = commented.filter(|entry| !when.contains(entry)).collect();
        let when = [when, commented].concat();
        let aim = Aim { goal: problem.goal, target: problem.target, region, outcome };
        let step = Step {
            setup: Some(cropped(setup, problem.goal, &key)),
            to_play: Some(to_play),
            task: if is_proved { Task::Play(Play::Goal(aim)) } else { Task::Keyed(key.clone()) },
            answer,
            hint,
            after,
            when,
            ..Step::new((&id).into(), say, places)
        };
        Some(Self {
            id,
            title,
            themes,
            rating,
            credit,
            key,
            is_proved,
            problem,
            position: Position::new(setup.board, to_play),
            step,
        })
    }
}

/// A life-and-death fight stays where it is, so the board can be cut down to it. A chase can cross
/// the board, so a small one is shown whole.
fn cropped(setup: Setup, goal: Goal, key: &[Line]) -> Setup {
    let size = setup.board.size();
    let window = match goal.is_life_and_death() {
        true if setup.window != Window::whole(size) => setup.window,
        true => Window::framing(setup.board.occupied(), 1, size),
        false if size.points().len() <= 81 => Window::whole(size),
        false => Window::framing(setup.board.occupied(), 3, size),
    };
    let played = key
        .iter()
        .flat_map(|line| &line.moves)
        .filter_map(|action| action.point())
        .collect::<PointSet>();
    Setup { window: window.including(played & size.points()), ..setup }
}

fn checked_target(
    board: &Board,
    goal: Goal,
    defender: Colour,
    target: PointSet,
) -> Result<PointSet, Flaw> {
    let Some(stray) = (target - board.stones(defender)).first() else {
        return if goal.is_link() { two_groups(board, goal, target) } else { Ok(target) };
    };
    let mover = goal.counterpart(defender);
    Err(match board.at(stray) {
        Some(colour) => Flaw::new(
            format!(
                "{mover} is to play, and cannot have the goal `{}` for {colour}'s stone at {stray}",
                goal.name()
            ),
            format!(
                "name one of {defender}'s stones, or write to_play = \"{}\"",
                mover.opponent().to_string().to_lowercase()
            ),
        ),
        None if board.size().contains(stray) => Flaw::new(
            format!("the target {stray} is an empty point"),
            format!("name one of {defender}'s stones; row 1 is the bottom of the whole board"),
        ),
        None => Flaw::new(
            format!("the target {stray} is off the {} board", board.size()),
            format!("name one of {defender}'s stones"),
        ),
    })
}

/// The target of `connect` or `cut`, if it is a stone of each of two groups.
pub(crate) fn two_groups(board: &Board, goal: Goal, target: PointSet) -> Result<PointSet, Flaw> {
    let groups = board.size().parts(board.groups_at(target)).count();
    let message = match (target.len(), groups) {
        (2, 2) => return Ok(target),
        (2, _) => "these two stones are one group already".to_owned(),
        (stones, _) => format!("the goal `{}` takes two stones, not {stones}", goal.name()),
    };
    Err(Flaw::new(message, "name one stone of each of two groups, such as \"C3 E3\""))
}

/// The one group that a goal can mean, when the file names none.
fn only_target(board: &Board, goal: Goal, defender: Colour) -> Result<PointSet, Flaw> {
    let all = board.stones(defender);
    let mortal = Some(all - pass_alive(board, defender).stones)
        .filter(|stones| !stones.is_empty())
        .unwrap_or(all);
    let groups: Vec<PointSet> = board.size().parts(mortal).collect();
    let largest = groups.iter().copied().max_by_key(|group| group.len());
    let weak: Vec<PointSet> =
        groups.iter().copied().filter(|&group| board.liberties_of(group).len() <= 2).collect();
    let only = match (&groups[..], &weak[..]) {
        ([], _) => {
            return Err(Flaw::new(
                format!("{defender} has no stones for the goal `{}`", goal.name()),
                "check `goal` and `to_play`",
            ));
        }
        _ if goal.is_link() => {
            return two_groups(board, goal, board.groups(defender).map(Bits::lowest).collect());
        }
        (&[group], _) => Some(group),
        _ if goal.is_life_and_death() => largest.filter(|&group| {
            (mortal - Enclosure::find(board, defender, group, None).region).is_empty()
        }),
        (_, &[group]) => Some(group),
        _ => None,
    };
    let example = weak
        .first()
        .or(largest.as_ref())
        .and_then(|group| group.first())
        .map(|stone| stone.to_string())
        .unwrap_or_default();
    only.ok_or_else(|| {
        Flaw::new(
            format!("more than one of {defender}'s groups could be the target"),
            format!("name a stone of it, such as target = \"{example}\""),
        )
    })
}

//! Reads a puzzle's table.

use super::fields::Fields;
use super::key::Keys;
use super::keys;
use super::setup::read_setup;
use crate::content::{
    Aim, Id, Line, Play, Puzzle, Rating, Setup, Step, Task, Window, checked_target, only_target,
};
use crate::rules::{Colour, PointSet};
use crate::solver::{Goal, Position, Problem};

/// `known` are the keys of a file of one puzzle, or of an entry in a pack.
pub(super) fn read_puzzle(mut fields: Fields, known: Keys, default_id: Id) -> Option<Puzzle> {
    let id = fields.get(&keys::ID).unwrap_or(default_id);
    let title = fields.get(&keys::TITLE).unwrap_or_else(|| id.to_string());
    let goal = fields.get(&keys::GOAL);
    let setup = read_setup(&mut fields, &keys::PUZZLE_BOARD);
    let to_play = fields
        .get(&keys::TO_PLAY)
        .or(setup.and_then(|setup| setup.to_play))
        .unwrap_or(Colour::Black);
    let named = fields.get(&keys::TARGET);
    let (region, outcome) = (fields.get(&keys::REGION), fields.get(&keys::OUTCOME));
    let say = fields.get(&keys::SAY).unwrap_or_default();
    let after = fields.get(&keys::IDEA);
    let (answer, hint) = (fields.get(&keys::ANSWER), fields.get(&keys::HINT));
    let when = fields.entries(&keys::WHEN);
    let themes = fields.get(&keys::THEMES).unwrap_or_default();
    let rating = fields.get(&keys::RATING).map(Rating);
    let credit = fields.get(&keys::CREDIT);
    let key = [keys::RIGHT, keys::WRONG].map(|key| fields.get(&key).unwrap_or_default()).concat();
    let is_proved = fields.get(&keys::PROVED).unwrap_or(true);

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
            let target = target.map_err(|flaw| fields.report(&["target", "goal"], flaw)).ok()?;
            Some(Problem { goal, defender, target, region })
        });
    let (places, problem, setup) = (fields.finish(known)?, problem?, setup?);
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
    Some(Puzzle {
        id,
        title,
        themes,
        rating,
        credit,
        key,
        is_proved,
        missed: None,
        problem,
        position: Position::new(setup.board, to_play),
        step,
    })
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

//! Reads a puzzle's table.

use super::fields::Fields;
use super::key::Keys;
use super::keys;
use super::setup::{read_drawing, read_signs};
use super::step::{read_lines, read_remarks};
use crate::content::{
    Aim, Held, Id, Line, Matter, Play, Puzzle, Rating, Setup, Signs, Step, Task, Turn, Window,
    checked_target, only_target,
};
use crate::fault::Flaw;
use crate::rules::{Colour, PointSet};
use crate::solver::{Goal, Position, Problem};

/// `known` are the keys of a file of one puzzle, or of an entry in a pack. `pack_turn` is its pack's `turn`.
pub(super) fn read_puzzle(
    mut fields: Fields,
    known: Keys,
    default_id: impl FnOnce() -> Id,
    pack_turn: Option<bool>,
) -> Option<Puzzle> {
    let id = fields.get(&keys::ID).unwrap_or_else(default_id);
    let title = fields.get(&keys::TITLE).unwrap_or_else(|| id.to_string());
    let goal = fields.get(&keys::GOAL);
    let (setup, to_play, drawn) = read_position(&mut fields);
    let shapes = fields.get(&keys::PUZZLE_MARK).unwrap_or_default();
    let signs = read_signs(&mut fields, drawn, shapes);
    let named = fields.get(&keys::TARGET);
    let (region, outcome) = (fields.get(&keys::REGION), fields.get(&keys::OUTCOME));
    let say = fields.get(&keys::SAY).unwrap_or_default();
    let after = fields.get(&keys::IDEA);
    let (answer, hint) = (fields.get(&keys::ANSWER), fields.get(&keys::HINT));
    let (when, key) = (read_remarks(&mut fields), read_lines(&mut fields));
    let themes = fields.get(&keys::THEMES).unwrap_or_default();
    let rating = fields.get(&keys::RATING).map(Rating);
    let credit = fields.get(&keys::CREDIT);
    let is_proved = fields.get(&keys::PROVED).unwrap_or(true) && goal.is_some();
    let is_withdrawn = fields.get(&keys::WITHDRAWN).unwrap_or(false);
    let turn = fields.get(&keys::TURN).or(pack_turn);
    require_goal(&fields);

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
    let puzzle = setup.and_then(|setup| {
        let task = match problem {
            Some(Problem { goal, target, .. }) if is_proved => {
                Task::Play(Play::Goal(Aim { goal, target, region, outcome }))
            }
            Some(_) => Task::Keyed(Vec::new()),
            None => Task::Judgement(Vec::new()),
        };
        let step = Step {
            to_play: Some(to_play),
            signs,
            answer,
            hint,
            after,
            when,
            setup: Some(cropped(setup, goal, &key)),
            task,
            ..Step::new((&id).into(), say, fields.heading())
        };
        let position = Position::new(setup.board, to_play);
        let matter = Matter {
            credit,
            key,
            is_proved,
            missed: None,
            templates: None,
            problem,
            position,
            step,
        };
        let matter = Held::Here(Box::new(matter));
        let mut puzzle = Puzzle { id, title, themes, rating, is_withdrawn, matter };
        let has_title = fields.has("title");
        let has_words =
            puzzle.texts().any(|(key, text)| !text.is_empty() && (has_title || key != "title"));
        if turn.unwrap_or(!has_words && !puzzle.title.contains('{')) {
            puzzle.templates = Some(puzzle.texts().map(|(_, text)| text.clone()).collect());
        }
        puzzle
            .word(setup.board.size(), Turn::NONE)
            .map_err(|(key, flaw)| fields.report(&[key], flaw))
            .ok()?;
        Some(puzzle)
    });
    let (places, mut puzzle) = (fields.finish(known)?, puzzle?);
    puzzle.step.places = places;
    Some(puzzle)
}

/// The position after the diagram's numbered moves, the side to move in it, and the diagram's signs.
fn read_position(fields: &mut Fields) -> (Option<Setup>, Colour, Option<Signs>) {
    let drawing = read_drawing(fields, &keys::PUZZLE_BOARD);
    let stated = fields.get(&keys::TO_PLAY);
    let [first, next] = drawing.as_ref().map_or([Colour::Black; 2], |own| own.turns(stated, false));
    let (setup, signs) = drawing.and_then(|drawing| drawing.played(fields, first)).unzip();
    (setup, next, signs)
}

/// Only a puzzle with its own right lines can do without one.
fn require_goal(fields: &Fields) {
    if fields.has("goal") || fields.is_misspelt("goal") {
        return;
    }
    let needing = ["target", "region", "outcome", "proved"].into_iter().find(|key| fields.has(key));
    let remedy = match needing {
        None if fields.has("right") => return,
        Some(key) if fields.has("right") => {
            format!("add a line such as goal = \"kill\", or delete `{key}`")
        }
        _ => "add a line such as goal = \"kill\", or your own answers as right = [\"D4\"]".into(),
    };
    fields.report(&[], Flaw::new("`goal` is missing", remedy));
}

/// A life-and-death fight stays where it is, so the board can be cut down to it. A chase can cross
/// the board, so a small one is shown whole. A question of judgement shows all that there is to weigh.
fn cropped(setup: Setup, goal: Option<Goal>, key: &[Line]) -> Setup {
    let size = setup.board.size();
    let window = match goal.map(Goal::is_life_and_death) {
        None => setup.window,
        Some(true) if setup.window != Window::whole(size) => setup.window,
        Some(true) => Window::framing(setup.board.occupied(), 1, size),
        Some(false) if size.points().len() <= 81 => Window::whole(size),
        Some(false) => Window::framing(setup.board.occupied(), 3, size),
    };
    let played: PointSet =
        key.iter().flat_map(Line::actions).filter_map(|action| action.point()).collect();
    Setup { window: window.including(played & size.points()), ..setup }
}

//! Reads a step's table.

use super::fields::Fields;
use super::keys;
use super::setup::{Drawing, read_drawing, read_signs, take_shapes};
use crate::content::{Line, Play, Remark, Replay, Step, StepKey, Task, Topic, Variation};
use crate::fault::Flaw;
use crate::rules::Colour;

pub(super) fn read_step(mut fields: Fields, lesson_quiet: &[Topic]) -> Option<Step> {
    let (id, say) = (fields.get(&keys::ID), fields.get(&keys::STEP_SAY));
    let drawing = read_drawing(&mut fields, &keys::BOARD);
    let setup = drawing.as_ref().map(|drawing| drawing.setup);
    let to_play = fields.get(&keys::TO_PLAY).or(setup.and_then(|setup| setup.to_play));
    let (komi, dead) = (fields.get(&keys::KOMI), fields.get(&keys::DEAD));
    let numbered = drawing.as_ref().map(Drawing::moves).unwrap_or_default();
    let moves = [numbered, fields.get(&keys::MOVES).unwrap_or_default()].concat();
    let mut marks = fields.any_within(&keys::MARK);
    let shapes = take_shapes(&mut marks);
    let first = to_play.unwrap_or(Colour::Black);
    let drawn = drawing.and_then(|drawing| drawing.played(&fields, first));
    let signs = read_signs(&mut fields, drawn.map(|(_, signs)| signs), shapes);
    let rules = fields.get(&keys::RULES);
    let task = read_task(&mut fields);
    let (reply, answer) = (fields.get(&keys::REPLY), fields.get(&keys::ANSWER));
    let lines = fields.get(&keys::TAUGHT_LINE).unwrap_or_default();
    let (hint, after) = (fields.get(&keys::HINT), fields.get(&keys::AFTER));
    let when = read_remarks(&mut fields);
    let quiet = fields.get(&keys::QUIET).unwrap_or_else(|| lesson_quiet.to_vec());
    if !report_bare_goal(&mut fields) {
        report_idle_keys(&fields, &task);
    }
    let (places, say) = (fields.finish(keys::STEP)?, say?);
    let key = id.as_ref().map_or_else(|| StepKey::of_text(&say, 0), StepKey::from);
    let said = Step::new(key, say, places);
    Some(Step {
        setup,
        to_play,
        komi,
        rules,
        signs,
        moves,
        dead,
        marks,
        task,
        answer,
        reply,
        lines,
        hint,
        after,
        when,
        quiet,
        ..said
    })
}

pub(super) fn read_remarks(fields: &mut Fields) -> Vec<Remark> {
    let entries = fields.entries(&keys::WHEN).into_iter();
    entries.map(|(answer, (words, is_instead))| Remark { answer, words, is_instead }).collect()
}

pub(super) fn read_lines(fields: &mut Fields) -> Vec<Line> {
    [&keys::RIGHT, &keys::GOOD, &keys::WRONG]
        .into_iter()
        .filter_map(|key| fields.get(key))
        .flatten()
        .collect()
}

fn read_replay(step: &mut Fields) -> Option<Replay> {
    let (moves, branches) = (step.get(&keys::REPLAY), step.get(&keys::VARIATIONS));
    let (first_number, side) = (step.get(&keys::NUMBERS).flatten(), step.get(&keys::GUESS));
    let guessed = side.map(|side| side.map_or(Colour::BOTH.to_vec(), |colour| vec![colour]));
    let guessed = guessed.unwrap_or_default();
    let mut replay = Replay { moves: moves?, variations: Vec::new(), first_number, guessed };
    let numbers = replay.number_after(0)..replay.number_after(replay.moves.len());
    for (from, moves) in branches.unwrap_or_default() {
        match numbers.clone().position(|number| number == from as usize) {
            Some(shared) => replay.variations.push(Variation { shared, moves }),
            None => step.report(
                &["variations"],
                Flaw::new(
                    format!("this replay has no move {from} for a variation to replace"),
                    format!("give `from` a number from {} to {}", numbers.start, numbers.end - 1),
                ),
            ),
        }
    }
    Some(replay)
}

fn read_task(step: &mut Fields) -> Task {
    let simple = [keys::TRY, keys::PASS, keys::FREE, keys::GAME].map(|key| step.get(&key));
    let lines = read_lines(step);
    let asked = [
        read_replay(step).map(Task::Replay),
        (step.has("right") && !step.is_faulty_at("right")).then_some(Task::Judgement(lines)),
        step.one_within(&keys::PLAY).map(Task::Play),
        step.one_within(&keys::SELECT).map(Task::Select),
        step.one_within(&keys::COUNT).map(Task::Count),
        step.one_within(&keys::CHOOSE).map(Task::Choose),
    ];
    let given: Vec<&str> = Task::KEYS.into_iter().filter(|key| step.has(key)).collect();
    if let [first, second, ..] = given[..] {
        step.report(
            &[second],
            Flaw::new(
                format!("this step has both `{first}` and `{second}`"),
                "a step asks one thing: start a new [[step]] for the other",
            ),
        );
    }
    let mut task = simple.into_iter().chain(asked).flatten().last().unwrap_or(Task::Explain);
    let (region, outcome) = (step.get(&keys::REGION), step.get(&keys::OUTCOME));
    match &mut task {
        Task::Play(Play::Goal(aim) | Play::Connect(aim)) => {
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

/// A goal that stands outside `play`. Returns whether there is one.
fn report_bare_goal(fields: &mut Fields) -> bool {
    let Some(goal) = keys::PLAY.keys.iter().map(|key| key.name).find(|name| fields.discard(name))
    else {
        return false;
    };
    let remedy = format!("write it as play = {{ {goal} = … }}");
    fields.report(&[goal], Flaw::new(format!("`{goal}` belongs inside `play`"), remedy));
    true
}

/// A key that would silently do nothing is a fault.
fn report_idle_keys(fields: &Fields, task: &Task) {
    let has_task = Task::KEYS.iter().any(|key| fields.has(key));
    if has_task && *task == Task::Explain {
        return;
    }
    if fields.has("line") && !matches!(task, Task::Play(Play::Goal(_) | Play::Connect(_))) {
        let remedy =
            "delete it, or move it to a step that fights for a goal, such as `capture` or `kill`";
        fields.report(&["line"], Flaw::new("`line` has no effect in this step", remedy));
    }
    for (key, partner) in [
        ("good", "right"),
        ("wrong", "right"),
        ("variations", "replay"),
        ("numbers", "replay"),
        ("guess", "replay"),
        ("rules", "replay"),
    ] {
        if fields.has(key) && !fields.has(partner) {
            let message = format!("`{key}` has no effect without `{partner}`");
            fields.report(&[key], Flaw::new(message, format!("add `{partner}`, or delete it")));
        }
    }
    let idle: &[&str] = match task {
        Task::Play(_) | Task::Pass | Task::Keyed(_) => &[],
        Task::Judgement(_) => &["reply"],
        Task::Replay(_) => &["reply", "answer", "hint", "when"],
        Task::Game(_) => &["reply", "answer", "hint", "when"],
        Task::Explain | Task::Free => &["reply", "answer", "hint", "when", "after"],
        Task::Select(_) | Task::Count(_) | Task::Choose(_) | Task::Try(_) => &["reply"],
    };
    for key in idle.iter().filter(|key| fields.has(key)) {
        let needs = match (*key, task) {
            (_, Task::Judgement(_)) => "has `play`; here a reply is the next move of a line",
            ("reply", _) => "asks for a move or a pass",
            _ => "asks a question",
        };
        fields.report(
            &[key],
            Flaw::new(
                format!("`{key}` has no effect in this step"),
                format!("delete it, or move it to a step that {needs}"),
            ),
        );
    }
}

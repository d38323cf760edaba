//! Reads a step's table.

use super::fields::Fields;
use super::keys;
use super::setup::read_setup;
use crate::content::{Play, Step, StepKey, Task, Topic};
use crate::fault::Flaw;

pub(super) fn read_step(mut fields: Fields, lesson_quiet: &[Topic]) -> Option<Step> {
    let (id, say) = (fields.get(&keys::ID), fields.get(&keys::STEP_SAY));
    let setup = read_setup(&mut fields, &keys::BOARD);
    let to_play = fields.get(&keys::TO_PLAY).or(setup.and_then(|setup| setup.to_play));
    let (komi, dead) = (fields.get(&keys::KOMI), fields.get(&keys::DEAD));
    let moves = fields.get(&keys::MOVES).unwrap_or_default();
    let marks = fields.any_within(&keys::MARK);
    let task = read_task(&mut fields);
    let (reply, answer) = (fields.get(&keys::REPLY), fields.get(&keys::ANSWER));
    let lines = fields.get(&keys::TAUGHT_LINE).unwrap_or_default();
    let (hint, after) = (fields.get(&keys::HINT), fields.get(&keys::AFTER));
    let when = fields.entries(&keys::WHEN);
    let quiet = fields.get(&keys::QUIET).unwrap_or_else(|| lesson_quiet.to_vec());
    report_idle_keys(&fields, &task);
    let (places, say) = (fields.finish(keys::STEP)?, say?);
    let key = id.as_ref().map_or_else(|| StepKey::of_text(&say, 0), StepKey::from);
    let said = Step::new(key, say, places);
    Some(Step {
        setup,
        to_play,
        komi,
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

fn read_task(step: &mut Fields) -> Task {
    let simple =
        [keys::REPLAY, keys::TRY, keys::PASS, keys::FREE, keys::GAME].map(|key| step.get(&key));
    let asked = [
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
    let idle: &[&str] = match task {
        Task::Play(_) | Task::Pass | Task::Keyed(_) => &[],
        Task::Replay(_) => &["reply", "answer", "hint", "when"],
        Task::Game(_) => &["reply", "answer", "hint", "when"],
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

//! Reads a lesson's file.

use std::collections::HashMap;

use super::fields::Fields;
use super::keys;
use super::step::read_step;
use crate::content::{Id, Lesson, Step, StepKey};
use crate::fault::Flaw;

/// `Err` holds the runs of steps that are sound and stand on a board of their own.
pub(super) fn read_lesson(mut fields: Fields, default_id: Id) -> Result<Lesson, Vec<Vec<Step>>> {
    let id = fields.get(&keys::ID).unwrap_or(default_id);
    let title = fields.get(&keys::LESSON_TITLE);
    let (summary, part) = (fields.get(&keys::SUMMARY), fields.get(&keys::PART));
    let (learned, part_learned) = (fields.get(&keys::LEARNED), fields.get(&keys::PART_LEARNED));
    if part.is_none() && part_learned.is_some() {
        fields.report(
            &["part_learned"],
            Flaw::new(
                "no part starts with this lesson",
                "move `part_learned` to the lesson that has `part`",
            ),
        );
    }
    let is_interlude = fields.get(&keys::INTERLUDE).unwrap_or_default();
    let drill = fields.get(&keys::DRILL).unwrap_or_default();
    let quiet = fields.get(&keys::QUIET).unwrap_or_default();
    let mut steps = fields.each(&keys::STEPS, |fields| read_step(fields, &quiet));
    let mut seen = HashMap::new();
    for step in steps.iter_mut().flatten() {
        let repeats = *seen.entry(step.key.clone()).and_modify(|count| *count += 1).or_insert(0);
        if repeats > 0 && step.key.is_chosen() {
            let message = format!("an earlier step has the id `{}`", step.key.as_str());
            fields.report_at(
                step.places.of(&["id"]),
                Flaw::new(message, "give each step an id of its own"),
            );
        } else if repeats > 0 {
            step.key = StepKey::of_text(&step.say, repeats);
        }
    }
    let mut is_continued = false;
    for step in steps.iter_mut().rev().flatten() {
        step.is_continued = std::mem::replace(&mut is_continued, step.setup.is_none());
    }
    if steps.is_empty() && !fields.is_faulty() {
        fields.report(
            &["step"],
            Flaw::new(
                "this lesson has no steps",
                "add a line [[step]], and under it say = \"Your words.\"",
            ),
        );
    }
    match fields.finish(keys::LESSON).zip(title) {
        Some((places, title)) => Ok(Lesson {
            id,
            title,
            summary,
            part,
            learned,
            part_learned,
            is_interlude,
            drill,
            steps: steps.into_iter().flatten().collect(),
            places,
        }),
        None => {
            let standing = |run: &[Option<Step>]| {
                run.iter().flatten().skip_while(|step| step.setup.is_none()).cloned().collect()
            };
            Err(steps.split(Option::is_none).map(standing).collect())
        }
    }
}

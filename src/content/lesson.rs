use std::collections::HashMap;
use std::fmt;

use super::fields::Fields;
use super::source::Places;
use super::values::{self, Value};
use super::{Flaw, Step, Topic, printable};

/// The name by which commands and the learner's log know a lesson or a puzzle.
#[derive(
    Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub(crate) struct Id(String);

pub(super) fn is_id_letter(letter: char) -> bool {
    letter.is_alphanumeric() || "-_.".contains(letter)
}

impl Id {
    pub(crate) fn new(name: &str) -> Self {
        Self(printable(name))
    }

    pub(super) fn read(value: &Value) -> Result<Self, Flaw> {
        let name = values::scalar(value)?;
        if name.chars().all(is_id_letter) {
            Ok(Self(name))
        } else {
            Err(Flaw::new(
                format!("`{name}` cannot be an id"),
                "use only letters, digits and hyphens, such as \"first-capture\"",
            ))
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub id: Id,
    pub title: String,
    pub summary: Option<String>,
    /// The heading in the menu over this lesson and those after it.
    pub part: Option<String>,
    /// The themes that it teaches, on which a drill is offered at its end.
    pub drill: Vec<String>,
    /// Never empty.
    pub steps: Vec<Step>,
    pub places: Places,
}

impl Lesson {
    /// `Err` holds the runs of steps that are sound and stand on a board of their own.
    pub(super) fn read(mut fields: Fields, default_id: Id) -> Result<Self, Vec<Vec<Step>>> {
        let id = fields.optional("id", Id::read).unwrap_or(default_id);
        let title = fields.required("title", "\"My lesson\"", values::line);
        let summary = fields.optional("summary", values::line);
        let part = fields.optional("part", values::line);
        let drill =
            fields.optional("drill", |value| values::list(value, values::line)).unwrap_or_default();
        let quiet = Topic::read(&mut fields).unwrap_or_default();
        let mut keys = HashMap::new();
        let mut repeated_ids = Vec::new();
        let mut steps = fields.each("step", super::limits::STEPS, |fields| {
            let mut step = Step::read(fields, &quiet)?;
            let earlier =
                *keys.entry(step.key.clone()).and_modify(|count| *count += 1).or_insert(0);
            if earlier > 0 && step.key.is_chosen() {
                repeated_ids.push((step.key.clone(), step.places.of(&["id"]).clone()));
            } else if earlier > 0 {
                step.key = step.key.repeated(earlier);
            }
            Some(step)
        });
        let mut is_continued = false;
        for step in steps.iter_mut().rev().flatten() {
            step.is_continued = std::mem::replace(&mut is_continued, step.setup.is_none());
        }
        for (key, place) in repeated_ids {
            fields.report_at(
                &place,
                Flaw::new(
                    format!("an earlier step has the id `{key}`"),
                    "give each step an id of its own",
                ),
            );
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
        match fields.finish().zip(title) {
            Some((places, title)) => Ok(Self {
                id,
                title,
                summary,
                part,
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
}

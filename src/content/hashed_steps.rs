//! Logs from before the built-in steps had ids name each by a hash of its words as they then were.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{Id, StepKey};

/// A line is a lesson, a hash, and the step's id. It never changes when a step is reworded.
const TABLE: &str = include_str!("../../lessons/hashed-steps.txt");

/// The id of the built-in step that once had this hash, or else the key as it is.
pub(crate) fn current_key(lesson: &Id, key: StepKey) -> StepKey {
    static IDS: LazyLock<HashMap<(&str, &str), &str>> = LazyLock::new(|| {
        let row = |line: &'static str| {
            let mut words = line.split_whitespace();
            Some(((words.next()?, words.next()?), words.next()?))
        };
        TABLE.lines().filter_map(row).collect()
    });
    let id = (!key.is_chosen()).then(|| IDS.get(&(lesson.as_str(), key.as_str()))).flatten();
    id.map(|id| StepKey::from(&Id::new(id))).unwrap_or(key)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Library;

    #[test]
    fn every_built_in_step_has_an_id_and_every_old_hash_still_leads_to_one() {
        let library = Library::built_in();
        let steps = || {
            library
                .lessons
                .iter()
                .flat_map(|lesson| lesson.steps.iter().map(move |step| (&lesson.id, &step.key)))
        };
        assert!(steps().all(|(_, key)| key.is_chosen()));
        assert_eq!(TABLE.lines().count(), 445);
        for line in TABLE.lines() {
            let [lesson, hash, _] = line.split(' ').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            let (lesson, hash) = (Id::new(lesson), StepKey::from(&Id::new(hash)));
            let key = current_key(&lesson, hash);
            assert!(steps().any(|step| step == (&lesson, &key)), "{line}");
        }
    }
}

//! Reads the file that gives a course its id.

use super::fields::Fields;
use super::keys;
use crate::content::Course;

/// A file of that name with any of these keys is a lesson, a puzzle or a pack.
const OF_CONTENT: [&str; 5] = ["step", "puzzle", "goal", "board", "target"];

pub(super) fn describes_course(fields: &Fields, stem: &str) -> bool {
    stem.eq_ignore_ascii_case("course") && !OF_CONTENT.iter().any(|key| fields.has(key))
}

/// A sound id is kept whatever else is at fault, since progress hangs on it.
pub(super) fn read_course(mut fields: Fields, file: &str) -> Option<Course> {
    let (id, title) = (fields.get(&keys::COURSE_ID), fields.get(&keys::TITLE));
    let language = fields.get(&keys::LANGUAGE);
    fields.finish(keys::COURSE);
    let id = id?;
    Some(Course { title: title.unwrap_or_else(|| id.to_string()), id, language, file: file.into() })
}

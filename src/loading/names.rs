//! What the name of a file says.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

pub(crate) fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

pub(crate) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Sorts `2-eyes` before `10-ko`, as a teacher who numbers files expects.
pub(crate) fn reading_order(name: &str) -> (String, Option<u64>, String) {
    let name = name.to_lowercase();
    let (before, rest) =
        name.split_at(name.find(|letter: char| letter.is_ascii_digit()).unwrap_or(name.len()));
    let (digits, after) =
        rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(rest.len()));
    (before.to_owned(), digits.parse().ok(), after.to_owned())
}

/// `club` for `Downloads/Club (1).zip`. The path may be another system's.
pub(crate) fn original_name(path: &str) -> String {
    let name = path.rsplit(['/', '\\']).find(|part| !part.is_empty()).unwrap_or_default();
    let name: String = name.to_lowercase().nfc().collect();
    let mut name = name.strip_suffix(".zip").unwrap_or(&name);
    while let Some((before, _)) = (name.strip_suffix(')').and_then(|name| name.rsplit_once('(')))
        .filter(|(_, number)| number.parse::<u32>().is_ok())
    {
        name = before.trim_end();
    }
    name.to_owned()
}

/// Whether one could be a copy of the other, as `club 2`, `club - Copy` and `club (1).zip` are of `club`.
pub(crate) fn are_named_alike(one: &str, other: &str) -> bool {
    let (one, other) = (original_name(one), original_name(other));
    let rest = one.strip_prefix(&other).or(other.strip_prefix(&one));
    !one.is_empty()
        && !other.is_empty()
        && rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}

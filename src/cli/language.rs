//! Reads `--language`.

use std::path::Path;
use std::sync::Arc;

use super::output::{Failure, refused, report, stderr};
use crate::app::Speech;
use crate::authoring::translating::check_locale;
use crate::content::{Language, Library};
use crate::fault::Fault;
use crate::store::{open_locale, system_languages};
use crate::words::Locale;

/// `is_for_a_person` lets the system's language count.
pub(super) fn speech(asked: Option<&Path>, is_for_a_person: bool) -> Result<Speech, Failure> {
    let system = if is_for_a_person { system_languages() } else { Vec::new() };
    let mut speech = Speech::new(system, Arc::new(Locale::built_in));
    let Some(asked) = asked else { return Ok(speech) };
    let offered = || Locale::offered().map(|(language, _)| language);
    let code = asked.to_str().and_then(|code| code.parse::<Language>().ok());
    if let Some(language) = code.filter(|code| code.closest_of(offered()).is_some()) {
        speech.asked = Some(language);
    } else if let Some(found) = open_locale(asked) {
        let locale = found.map_err(refused)?;
        let mut faults = check_locale(&locale, &Library::built_in());
        faults.retain(Fault::is_error);
        // The rest of it can still be tried.
        let _ = report(&faults, &mut stderr());
        speech.preview(&locale);
    } else {
        let codes: Vec<String> = offered().map(|language| language.to_string()).collect();
        return Err(Failure::Usage(format!(
            "there is no language `{}`; choose from {}, or name a folder that `twoeyes translate` has made",
            asked.display(),
            codes.join(", ")
        )));
    }
    Ok(speech)
}

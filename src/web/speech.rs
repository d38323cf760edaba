//! Languages in a browser, which fetches each when it is first needed.

use std::sync::Arc;

use super::browser::Browser;
use crate::app::Speech;
use crate::content::Language;
use crate::loading::unpacked;
use crate::words::Locale;

/// `liked` are the browser's own, as it names them.
pub(super) fn speech(browser: &Arc<dyn Browser>, liked: &[String]) -> Speech {
    let system = liked.iter().filter_map(|code| code.parse().ok()).chain([Language::english()]);
    let browser = Arc::clone(browser);
    let fetch = move |language: Language| {
        let files = unpacked(&browser.locale(language)?)?.into_iter();
        let files = files.map(|(name, text)| (name, text.into())).collect();
        Some(Locale { language, folder: language.to_string().into(), files })
    };
    Speech::new(system.collect(), Arc::new(fetch))
}

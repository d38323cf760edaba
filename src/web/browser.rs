//! What the engine needs of the page's worker.

use std::sync::Arc;

use crate::app::Clock;
use crate::content::Language;
use crate::work::Watcher;

pub(super) trait Browser: Clock {
    /// Called often during slow work, when the worker can hear nothing else.
    fn look_in(&self);

    /// A file that lies beside the site, if it can be had now.
    fn fetch(&self, path: &str) -> Option<Vec<u8>>;

    /// A language's files, for `unpacked`.
    fn locale(&self, language: Language) -> Option<Vec<u8>>;
}

pub(super) fn watcher(browser: &Arc<dyn Browser>) -> Watcher {
    let browser = Arc::clone(browser);
    Arc::new(move || browser.look_in())
}

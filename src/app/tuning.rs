//! Keeping the words and the library in the language that is wanted.

use super::speech::Speech;
use super::state::App;
use crate::content::Language;
use crate::words::say;

impl App {
    pub(crate) fn speaking(mut self, speech: Speech) -> Self {
        self.speech = speech;
        self.refresh_menu();
        self
    }

    /// For a preview of a translation. It holds from the next page that is opened.
    pub(crate) const fn ask_for(&mut self, language: Option<Language>) {
        self.speech.asked = language;
    }

    /// Follows any change of the setting, the profile or the course.
    pub(super) fn tune(&mut self) {
        let found =
            self.speech.tune(self.learner.settings.language, &mut self.library, self.manner);
        let (Ok(words) | Err(words)) = found;
        self.words = words;
        self.language_fault = found.is_err().then(|| say!(words, "language-not-fetched"));
    }
}

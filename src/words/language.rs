//! The language itself: its name, its numbers, and what a learner types in it.

use super::catalogue::{Words, say};
use crate::content::OwnOption;
use crate::rules::{Move, ParsePointError};
use crate::text::bare;
use crate::tutor::{Answer, Choice, Prompt};

impl Words {
    pub(crate) fn language_name(&self) -> String {
        say!(self, "language-name")
    }

    pub(crate) fn number_words(&self) -> String {
        say!(self, "number-words")
    }

    /// A command of plain mode, by its English word.
    pub(crate) fn command(&self, english: &str) -> String {
        self.look_up(&format!("type-{english}"), None).unwrap_or_else(|| english.to_owned())
    }

    /// Whether it is that command, in English or in this language.
    pub(crate) fn is_command(&self, typed: &str, english: &str) -> bool {
        bare(typed) == english || bare(typed) == bare(&self.command(english))
    }

    /// An option may be given as it is shown, or as its file names it.
    pub(crate) fn read_answer(
        &self,
        prompt: &Prompt,
        typed: &str,
    ) -> Result<Answer, Option<ParsePointError>> {
        match prompt {
            Prompt::Choice(options) => {
                let shown = |option: &Choice| Choice::Written(OwnOption::from(self.option(option)));
                let as_shown = Prompt::Choice(options.iter().map(shown).collect());
                as_shown.read(typed).or_else(|_| prompt.read(typed))
            }
            Prompt::Move(_) | Prompt::Free(_) if self.is_command(typed.trim(), "pass") => {
                Ok(Answer::Move(Move::Pass))
            }
            _ => prompt.read(typed),
        }
    }
}

//! Lessons and puzzles line by line, for screen readers and scripts.

mod diagram;
mod words;

use std::io::{self, BufRead, Write};

pub(crate) use diagram::diagram;

use crate::content::{Library, Origin};
use crate::progress::{Occupation, Opening, Progress, Sitting};
use crate::solver::Limits;
use crate::text::printable;
use crate::tutor::{Command, GLOSSARY, Prompt, Suggestion, View, wording};
use words::Word;

/// No answer comes near this length, and an endless line must not fill the memory.
const LONGEST_LINE: u64 = 4096;

/// How a run through a lesson or a list of puzzles came to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Parting {
    Finished,
    Quit,
}

pub(crate) struct Plain<'a> {
    input: &'a mut dyn BufRead,
    output: &'a mut dyn Write,
    progress: &'a mut Progress,
    library: &'a Library,
    /// The progress warning that has been given.
    warned: Option<String>,
    /// The drill of the lesson just finished, which stays on offer during the next.
    offered: Option<Suggestion>,
}

impl<'a> Plain<'a> {
    pub(crate) fn new(
        input: &'a mut dyn BufRead,
        output: &'a mut dyn Write,
        progress: &'a mut Progress,
        library: &'a Library,
    ) -> Self {
        Self { input, output, progress, library, warned: None, offered: None }
    }

    pub(crate) fn run(&mut self, occupation: Occupation) -> io::Result<Parting> {
        match Opening::of(occupation, self.progress, self.library) {
            Some(opening) => self.sit(opening),
            None => self.say("There is nothing to practise here yet.").map(|()| Parting::Finished),
        }
    }

    pub(crate) fn sit(&mut self, opening: Opening) -> io::Result<Parting> {
        let mut sitting = opening.begin(Limits::default());
        let mut view = sitting.settle(self.progress, self.library);
        self.warn()?;
        writeln!(self.output, "Type help for the commands.")?;
        self.show_step(&view)?;
        if view.allows(Command::Think) {
            view = self.send(&mut sitting, Command::Think)?;
            self.show_feedback(&view)?;
            self.say(&words::invitation(&view))?;
        }
        // Whether the step just left was a fight, which can still be played out.
        let (mut has_won, mut can_play_out) = (false, false);
        let offered = self.offered.take();
        while !view.is_finished || has_won {
            let Some(line) = self.read_line()? else {
                return Ok(if view.is_finished { Parting::Finished } else { Parting::Quit });
            };
            let command = match Word::read(&line, &view) {
                Ok(Word::Quit) => return Ok(Parting::Quit),
                Ok(Word::Command(Command::Next)) if view.is_finished => break,
                Ok(Word::Command(command)) => command,
                Ok(Word::Save(file)) => {
                    sitting.save_next_to(file);
                    Command::Save
                }
                Ok(Word::Accept) => {
                    if self.take_suggestion(view.suggestion.as_ref().or(offered.as_ref()))?
                        == Parting::Quit
                    {
                        return Ok(Parting::Quit);
                    }
                    self.show_step(&view)?;
                    continue;
                }
                other => {
                    self.reply(other, &view)?;
                    continue;
                }
            };
            if matches!(command, Command::PlayOut | Command::SwapSides | Command::Explore)
                && ((has_won && (can_play_out || command != Command::PlayOut))
                    || view.allows(Command::Stop))
            {
                view =
                    self.send(&mut sitting, if has_won { Command::Reopen } else { Command::Stop })?;
                self.say(&format!("== Back to {}: {} ==", view.title, view.place))?;
                has_won = false;
            }
            if !matches!(command, Command::Answer(_)) && !view.allows(command) {
                writeln!(self.output, "That does not work here. {}", words::invitation(&view))?;
                continue;
            }
            let said = view.say.clone();
            let (was_unsolved, was_game) = (view.is_unsolved && !view.is_game, view.is_game);
            view = self.send(&mut sitting, command)?;
            if matches!(command, Command::Next | Command::Back | Command::Retry)
                || was_game != view.is_game
            {
                has_won = false;
                self.show_step(&view)?;
                continue;
            }
            if view.is_game {
                view = self.play_on(&mut sitting, view)?;
            }
            self.show_feedback(&view)?;
            if view.is_game
                && view.say != said
                && matches!(view.prompt, Prompt::Number | Prompt::Nothing)
            {
                self.say(&view.say)?;
            }
            if was_unsolved && !view.is_unsolved {
                (has_won, can_play_out) =
                    (view.allows(Command::Explore), view.allows(Command::PlayOut));
                self.say(&words::afterplay(&view))?;
                view = self.send(&mut sitting, Command::Next)?;
                self.show_step(&view)?;
            } else {
                self.say(&words::invitation(&view))?;
            }
        }
        Ok(Parting::Finished)
    }

    /// Prints paragraphs. Only a verdict may start a line with a verdict's word.
    pub(crate) fn say(&mut self, text: &str) -> io::Result<()> {
        text.lines().try_for_each(|line| {
            let mimics_verdict =
                ["Correct", "Not yet", "Illegal"].iter().any(|word| line.starts_with(word));
            writeln!(self.output, "{}{line}", if mimics_verdict { " " } else { "" })
        })
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        self.output.flush()?;
        let line = crate::gtp::read_line(self.input, LONGEST_LINE)?;
        Ok(line.map(|line| printable(line.trim_start_matches('\u{FEFF}').trim())))
    }

    fn send(&mut self, sitting: &mut Sitting, command: Command) -> io::Result<View> {
        let view = sitting.send(command, self.progress, self.library);
        self.offered = view.suggestion.clone().filter(|_| view.is_finished);
        self.warn().map(|()| view)
    }

    /// Lets the opponent reply, and counts aloud to the end, since neither waits on the learner.
    fn play_on(&mut self, sitting: &mut Sitting, mut view: View) -> io::Result<View> {
        if view.allows(Command::Think) {
            view = self.send(sitting, Command::Think)?;
        }
        while view.is_counting {
            self.say(&view.feedback.text())?;
            view = self.send(sitting, Command::Forward)?;
        }
        Ok(view)
    }

    fn take_suggestion(&mut self, suggestion: Option<&Suggestion>) -> io::Result<Parting> {
        match suggestion.and_then(|suggestion| Occupation::suggested(suggestion, self.library)) {
            Some(occupation) => self.run(occupation),
            None => self.say("No drill or lesson is on offer here.").map(|()| Parting::Finished),
        }
    }

    fn warn(&mut self) -> io::Result<()> {
        let warning = self.progress.warning();
        if warning != self.warned {
            self.say(warning.as_deref().unwrap_or_default())?;
        }
        self.warned = warning;
        Ok(())
    }

    /// Answers a line that is not for the tutor.
    fn reply(&mut self, word: Result<Word, String>, view: &View) -> io::Result<()> {
        match word {
            Ok(Word::Board) => self.show_step(view),
            Ok(Word::Help) => self.say(&words::help(view)),
            Ok(Word::Glossary(wanted)) => {
                let entries: Vec<String> = GLOSSARY
                    .iter()
                    .filter(|(term, _)| term.to_lowercase().contains(&wanted))
                    .map(|(term, meaning)| format!("{term}: {meaning}"))
                    .collect();
                self.say(&if entries.is_empty() {
                    "No such word. Type words alone to list them all.".into()
                } else {
                    entries.join("\n")
                })
            }
            Ok(Word::Nothing | Word::Quit | Word::Accept | Word::Save(_) | Word::Command(_)) => {
                Ok(())
            }
            Err(how) => self.say(&how),
        }
    }

    fn show_step(&mut self, view: &View) -> io::Result<()> {
        writeln!(self.output)?;
        if view.is_finished {
            self.say(&view.say)?;
            let command = match (&view.suggestion, &self.library.origin) {
                (Some(Suggestion::Drill(themes)), Origin::BuiltIn) => {
                    format!("practice {}", themes.join(" "))
                }
                (Some(Suggestion::Drill(themes)), Origin::Folder(folder)) => {
                    format!("practice {} --from \"{}\"", themes.join(" "), folder.display())
                }
                _ => "play --new".into(),
            };
            let offer = view
                .suggestion
                .as_ref()
                .map(|offer| format!("{}. Run: twoeyes {command}", wording::suggestion(offer)));
            return self.say(&printable(&offer.unwrap_or_default()));
        }
        self.say(&format!("== {}: {} ==\n{}", view.title, view.place, view.say))?;
        if let Some(scene) = &view.scene {
            writeln!(self.output, "{}{}", diagram(scene), diagram::stone_list(scene))?;
        }
        if let Prompt::Choice(options) = &view.prompt {
            for (option, number) in options.iter().zip(1..) {
                let lead = if view.prompt.numbers_its_options() {
                    format!("{number}.")
                } else {
                    "-".into()
                };
                writeln!(self.output, "  {lead} {option}")?;
            }
        }
        self.say(&view.feedback.text())?;
        self.say(if view.suggestion.is_some() {
            "Type lesson to take that lesson first."
        } else {
            ""
        })?;
        self.say(&words::invitation(view))
    }

    fn show_feedback(&mut self, view: &View) -> io::Result<()> {
        let text = view.feedback.text();
        let (first, rest) = text.split_once('\n').unwrap_or((&text, ""));
        if view.feedback.verdict.is_some() {
            writeln!(self.output, "{first}")
        } else {
            self.say(first)
        }?;
        self.say(rest)?;
        let Some(shown) = view.feedback.frames.last().or(view.scene.as_ref()) else {
            return Ok(());
        };
        write!(self.output, "{}", diagram(shown))?;
        let is_taken_back = view.scene.as_ref().is_some_and(|scene| scene.board != shown.board);
        self.say(if is_taken_back {
            "That is taken back. Type board to see the position again."
        } else {
            ""
        })
    }
}

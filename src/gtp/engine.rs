//! Another program as the opponent. Whatever it does, we neither hang nor take its word for the rules.

use std::time::Duration;

use super::briefing::{CLEAN_UP, OPTIONAL, may_be_refused, play, setting_up};
use super::process::Process;
use crate::format::writing::colour_word;
use crate::opponent::{Aim, Decision, Rival, RivalFault, Trouble};
use crate::rules::{DeadStones, Game};
use crate::solver::Limits;
use crate::text::printable;

pub(crate) struct Engine {
    command: String,
    patience: Duration,
    /// `None` after a failure. The next move starts it again.
    process: Option<Process>,
    /// Those of the optional commands that it has.
    known: Vec<&'static str>,
    /// The commands that have set up the process's board.
    told: Vec<String>,
}

impl Engine {
    /// Starts it, and makes sure that it speaks GTP.
    pub(crate) fn start(
        command: &str,
        patience: Duration,
        limits: &Limits,
    ) -> Result<Self, RivalFault> {
        let (command, known, told) = (command.to_owned(), Vec::new(), Vec::new());
        let mut engine = Self { command, patience, process: None, known, told };
        engine.greet(limits).map_err(|why| engine.blame(why))?;
        Ok(engine)
    }

    fn greet(&mut self, limits: &Limits) -> Result<(), Trouble> {
        self.ask("protocol_version", limits)?;
        for name in OPTIONAL {
            match self.ask(&format!("known_command {name}"), limits) {
                Ok(answer) if answer == "true" => self.known.push(name),
                Ok(_) | Err(Trouble::Refused { .. }) => {}
                Err(trouble) => return Err(trouble),
            }
        }
        Ok(())
    }

    fn ask(&mut self, command: &str, limits: &Limits) -> Result<String, Trouble> {
        let process = self.process.take().map_or_else(|| Process::spawn(&self.command), Ok)?;
        self.process.insert(process).ask(command, self.patience, limits)
    }

    /// Ends the process too, since its board is no longer known.
    fn blame(&mut self, trouble: Trouble) -> RivalFault {
        self.told.clear();
        let said = self.process.take().map(Process::end).unwrap_or_default();
        let is_unexplained = matches!(trouble, Trouble::Quit { .. } | Trouble::Silent { .. });
        let last_words = if is_unexplained { said } else { Vec::new() };
        RivalFault { engine: printable(&self.command), trouble, last_words }
    }

    fn generate(&mut self, game: &Game, aim: Aim, limits: &Limits) -> Result<Decision, Trouble> {
        let must_capture = aim == Aim::Proof || game.rules().dead_stones == DeadStones::Stay;
        let commands = setting_up(game, &self.known, must_capture)?;
        let done = if commands.starts_with(&self.told) { self.told.len() } else { 0 };
        for command in &commands[done..] {
            match self.ask(command, limits) {
                Err(Trouble::Refused { .. }) if may_be_refused(command) => {}
                answer => drop(answer?),
            }
        }
        let colour = game.to_play();
        let verb =
            if must_capture && self.known.contains(&CLEAN_UP) { CLEAN_UP } else { "genmove" };
        let answer = self.ask(&format!("{verb} {}", colour_word(colour)), limits)?;
        self.told.clear();
        if answer.eq_ignore_ascii_case("resign") {
            return Ok(Decision::Resign);
        }
        let action = answer.parse().map_err(|_| Trouble::NotAMove(answer.clone()))?;
        game.preview(action).map_err(|_| Trouble::Illegal(action))?;
        self.told = [commands, vec![play(colour, action)]].concat();
        Ok(Decision::Play(action))
    }
}

impl Rival for Engine {
    fn reply(&mut self, game: &Game, aim: Aim, limits: &Limits) -> Result<Decision, RivalFault> {
        self.generate(game, aim, limits).map_err(|why| self.blame(why))
    }
}

//! Another program as the opponent. Whatever it does, we neither hang nor take its word for the rules.

use std::io::{self, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::family::Family;
use super::lines::read_line;
use crate::format::writing::colour_word;
use crate::opponent::{Aim, Decision, Rival, RivalFault, Trouble};
use crate::rules::{Colour, Game, Move};
use crate::solver::Limits;
use crate::text::printable;

const LONGEST_LINE: u64 = 4096;
const LONGEST_QUOTE: usize = 60;
/// How often a wait looks for the learner's Esc.
const POLL: Duration = Duration::from_millis(50);

pub(crate) struct Engine {
    command: String,
    patience: Duration,
    /// `None` after a failure. The next move starts it again.
    process: Option<Process>,
}

struct Process {
    _family: Family,
    commands: Sender<String>,
    lines: Receiver<String>,
    /// The commands that have set up its board.
    told: Vec<String>,
}

impl Process {
    fn spawn(command: &str) -> Result<Self, Trouble> {
        let words = if Path::new(command).is_file() {
            Some(vec![command.to_owned()])
        } else {
            shlex::split(&if cfg!(windows) {
                command.replace('\\', "\\\\")
            } else {
                command.to_owned()
            })
        };
        let Some([program, arguments @ ..]) = words.as_deref() else {
            return Err(Trouble::NotACommand);
        };
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let not_started = |error: io::Error| Trouble::NotStarted(error.to_string());
        let mut family = Family::spawn(&mut command).map_err(not_started)?;
        let pipes = family.child.stdin.take().zip(family.child.stdout.take());
        let (mut input, output) =
            pipes.ok_or(io::ErrorKind::BrokenPipe.into()).map_err(not_started)?;
        // A pipe can block either way, so each has a thread. The channel's bound holds back a flood.
        let ((commands, queue), (sender, lines)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(64));
        thread::spawn(move || {
            queue.iter().try_for_each(|command| input.write_all(command.as_bytes()))
        });
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            while read_line(&mut output, LONGEST_LINE)
                .ok()
                .flatten()
                .is_some_and(|line| sender.send(line).is_ok())
            {}
        });
        Ok(Self { _family: family, commands, lines, told: Vec::new() })
    }

    /// The first line of the response.
    fn ask(
        &mut self,
        command: &str,
        patience: Duration,
        limits: &Limits,
    ) -> Result<String, Trouble> {
        let (start, mut response) = (Instant::now(), None);
        // If it has died, the wait below says so.
        let _ = self.commands.send(format!("{command}\n"));
        while start.elapsed() < patience {
            match (self.lines.recv_timeout(POLL), &response) {
                _ if limits.is_interrupted() => {
                    return Err(Trouble::Stopped);
                }
                (Err(RecvTimeoutError::Disconnected), _) => {
                    return Err(Trouble::Quit { asked: command.into() });
                }
                (Ok(line), None) if line.starts_with(['=', '?']) => response = Some(line),
                (Ok(line), Some(response)) if line.trim().is_empty() => {
                    let text: String =
                        printable(response[1..].trim()).chars().take(LONGEST_QUOTE).collect();
                    return if response.starts_with('=') {
                        Ok(text)
                    } else {
                        Err(Trouble::Refused { asked: command.into(), reply: text })
                    };
                }
                _ => {}
            }
        }
        Err(Trouble::Silent { asked: command.into(), patience })
    }
}

impl Engine {
    /// Starts it, and makes sure that it speaks GTP.
    pub(crate) fn start(
        command: &str,
        patience: Duration,
        limits: &Limits,
    ) -> Result<Self, RivalFault> {
        let engine = Self { command: command.to_owned(), patience, process: None };
        let mut process = Process::spawn(command).map_err(|why| engine.blame(why))?;
        process.ask("protocol_version", patience, limits).map_err(|why| engine.blame(why))?;
        Ok(Self { process: Some(process), ..engine })
    }

    fn blame(&self, trouble: Trouble) -> RivalFault {
        RivalFault { engine: printable(&self.command), trouble }
    }

    fn generate(&mut self, game: &Game, limits: &Limits) -> Result<Decision, Trouble> {
        let mut process = self.process.take().map_or_else(|| Process::spawn(&self.command), Ok)?;
        let commands = setting_up(game)?;
        let known = if commands.starts_with(&process.told) { process.told.len() } else { 0 };
        commands[known..]
            .iter()
            .try_for_each(|command| process.ask(command, self.patience, limits).map(drop))?;
        let colour = game.to_play();
        let answer =
            process.ask(&format!("genmove {}", colour_word(colour)), self.patience, limits)?;
        if answer.eq_ignore_ascii_case("resign") {
            return Ok(Decision::Resign);
        }
        let action = answer.parse().map_err(|_| Trouble::NotAMove(answer.clone()))?;
        game.preview(action).map_err(|_| Trouble::Illegal(action))?;
        process.told = [commands, vec![play(colour, action)]].concat();
        self.process = Some(process);
        Ok(Decision::Play(action))
    }
}

fn play(colour: Colour, action: Move) -> String {
    format!("play {} {action}", colour_word(colour))
}

fn setting_up(game: &Game) -> Result<Vec<String>, Trouble> {
    let (start, size) = (*game.at_start().board(), game.board().size());
    if size.width() != size.height() {
        return Err(Trouble::NotSquare(size));
    }
    let terms = [
        format!("boardsize {}", size.width()),
        "clear_board".into(),
        // Handicap stones are sent as moves, so their price goes into the komi.
        format!("komi {}", game.rules().head_start(size)),
    ];
    let stones = Colour::BOTH.into_iter().flat_map(|colour| {
        start.stones(colour).iter().map(move |stone| play(colour, Move::Place(stone)))
    });
    Ok(terms
        .into_iter()
        .chain(stones)
        .chain(game.moves().map(|played| play(played.colour, played.action)))
        .collect())
}

impl Rival for Engine {
    fn reply(&mut self, game: &Game, _aim: Aim, limits: &Limits) -> Result<Decision, RivalFault> {
        self.generate(game, limits).map_err(|why| self.blame(why))
    }
}

//! Another program as the opponent. Whatever it does, we neither hang nor take its word for the rules.

use std::io::{BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::read_line;
use crate::format::writing::colour_word;
use crate::opponent::{Aim, Decision, Rival};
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
    child: Child,
    commands: Sender<String>,
    lines: Receiver<String>,
    /// The commands that have set up its board.
    told: Vec<String>,
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Process {
    fn spawn(command: &str) -> Result<Self, String> {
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
            return Err("is not a command; check its quotes".into());
        };
        let spawned = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut child = spawned.map_err(|error| {
            format!("could not be started ({error}); check its name, or give its whole path")
        })?;
        let (mut input, output) =
            child.stdin.take().zip(child.stdout.take()).ok_or("has no pipes")?;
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
        Ok(Self { child, commands, lines, told: Vec::new() })
    }

    /// The first line of the response.
    fn ask(
        &mut self,
        command: &str,
        patience: Duration,
        limits: &Limits,
    ) -> Result<String, String> {
        let (start, mut response) = (Instant::now(), None);
        // If it has died, the wait below says so.
        let _ = self.commands.send(format!("{command}\n"));
        while start.elapsed() < patience {
            match (self.lines.recv_timeout(POLL), &response) {
                _ if limits.is_interrupted() => {
                    return Err("was stopped before it had moved".into());
                }
                (Err(RecvTimeoutError::Disconnected), _) => {
                    return Err(format!("quit before it had answered `{command}`"));
                }
                (Ok(line), None) if line.starts_with(['=', '?']) => response = Some(line),
                (Ok(line), Some(response)) if line.trim().is_empty() => {
                    let text: String = response[1..].trim().chars().take(LONGEST_QUOTE).collect();
                    return if response.starts_with('=') {
                        Ok(text)
                    } else {
                        Err(format!("refused `{command}` ({text})"))
                    };
                }
                _ => {}
            }
        }
        Err(format!("gave no answer to `{command}` in {} seconds", patience.as_secs_f32()))
    }
}

impl Engine {
    /// Starts it, and makes sure that it speaks GTP.
    pub(crate) fn start(command: &str, patience: Duration) -> Result<Self, String> {
        let mut engine = Self { command: command.to_owned(), patience, process: None };
        let mut process = Process::spawn(command).map_err(|why| engine.blame(&why))?;
        let greeting = process.ask("protocol_version", patience, &Limits::default());
        greeting.map_err(|why| {
            engine.blame(&format!("{why}; it must speak GTP, as \"gnugo --mode gtp\" does"))
        })?;
        engine.process = Some(process);
        Ok(engine)
    }

    fn blame(&self, why: &str) -> String {
        printable(&format!("The engine `{}` {why}.", self.command))
    }

    fn generate(&mut self, game: &Game, limits: &Limits) -> Result<Decision, String> {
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
        let action =
            answer.parse().map_err(|_| format!("answered `{answer}`, which is not a move"))?;
        game.preview(action).map_err(|why| format!("played {action}, which is illegal: {why}"))?;
        process.told = [commands, vec![play(colour, action)]].concat();
        self.process = Some(process);
        Ok(Decision::Play(action))
    }
}

fn play(colour: Colour, action: Move) -> String {
    format!("play {} {action}", colour_word(colour))
}

fn setting_up(game: &Game) -> Result<Vec<String>, String> {
    let (start, size) = (*game.at_start().board(), game.board().size());
    if size.width() != size.height() {
        return Err(format!("cannot play on {size}, since GTP has square boards only"));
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
    fn reply(&mut self, game: &Game, _aim: Aim, limits: &Limits) -> Result<Decision, String> {
        self.generate(game, limits).map_err(|why| self.blame(&why))
    }
}

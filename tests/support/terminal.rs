//! The real program in a pseudo-terminal, for the end-to-end tests and the benchmarks.

use std::io::{Read, Write};
use std::num::NonZero;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only bounds a test that has already failed.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    pub parser: vt100::Parser,
    input: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    /// The latest output.
    tail: Vec<u8>,
}

pub fn cells(count: u16) -> NonZero<u16> {
    NonZero::new(count).unwrap()
}

impl Terminal {
    /// Runs the program at 80×24.
    pub fn start(home: &Path, args: &[&str]) -> Self {
        Self::running(env!("CARGO_BIN_EXE_twoeyes"), home, args)
    }

    pub fn running(program: &str, home: &Path, args: &[&str]) -> Self {
        Self::in_locale("C.UTF-8", program, home, args)
    }

    pub fn in_locale(locale: &str, program: &str, home: &Path, args: &[&str]) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.env("TWOEYES_HOME", home);
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", locale);
        command.env_remove("LANGUAGE");
        command.env_remove("NO_COLOR");
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..length].to_vec());
            }
        });
        let input = pty.master.take_writer().unwrap();
        Self {
            child,
            master: pty.master,
            parser: vt100::Parser::new(cells(24), cells(80), 0),
            input,
            output,
            tail: Vec::new(),
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.input.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn wait_until(
        &mut self,
        what: &str,
        is_there: impl Fn(&vt100::Screen) -> bool,
    ) -> &mut Self {
        // A frame can arrive in pieces. Each ends by hiding the cursor.
        let is_whole = |terminal: &Self| {
            terminal.tail.ends_with(b"\x1b[?25l") || !terminal.parser.screen().alternate_screen()
        };
        while !(is_whole(self) && is_there(self.parser.screen())) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => {
                    self.parser.process(&bytes);
                    self.tail = [&self.tail[self.tail.len().saturating_sub(8)..], &bytes].concat();
                }
                Err(_) => panic!("waited in vain for {what}:\n{}", self.parser.screen().contents()),
            }
        }
        self
    }

    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| screen.contents().contains(text))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

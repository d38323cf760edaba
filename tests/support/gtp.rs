//! A program that speaks GTP.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

pub struct Gtp {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Gtp {
    /// `GNUGO` names the program if it is not on the path.
    pub fn gnu_go(args: &[&str]) -> Self {
        Self::start(
            &std::env::var("GNUGO").unwrap_or("gnugo".into()),
            &[&["--mode", "gtp"], args].concat(),
        )
    }

    pub fn start(program: &str, args: &[&str]) -> Self {
        let mut process = Command::new(program)
            .args(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("install GNU Go, or set GNUGO to its path");
        Self { output: BufReader::new(process.stdout.take().unwrap()), process }
    }

    pub fn ask(&mut self, command: &str) -> String {
        self.process.stdin.as_mut().unwrap().write_all(format!("{command}\n").as_bytes()).unwrap();
        let lines =
            (&mut self.output).lines().map(Result::unwrap).take_while(|line| !line.is_empty());
        let reply = lines.collect::<Vec<_>>().join(" ");
        reply.strip_prefix('=').unwrap_or_else(|| panic!("{command}: {reply}")).to_owned()
    }
}

impl Drop for Gtp {
    fn drop(&mut self) {
        drop(self.process.stdin.take());
        let _ = self.process.wait();
    }
}

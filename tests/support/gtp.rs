//! GNU Go over GTP, with its simple ko rule. `GNUGO` names the program if it is not on the path.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

pub struct GnuGo {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl GnuGo {
    pub fn start() -> Self {
        let mut process = Command::new(std::env::var("GNUGO").unwrap_or("gnugo".into()))
            .args(["--mode", "gtp", "--simple-ko"])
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

impl Drop for GnuGo {
    fn drop(&mut self) {
        drop(self.process.stdin.take());
        let _ = self.process.wait();
    }
}

//! Sends each line that is typed, and prints what is new on each screen.

use std::io::{self, BufRead, Write};

use super::pages;
use crate::app::{App, Body, Input, Phase, Screen};
use crate::gtp::read_line;
use crate::tutor;
use crate::words::Words;

/// No answer comes near this length, and an endless line must not fill the memory.
const LONGEST_LINE: u64 = 4096;

pub(crate) fn run(mut app: App, input: &mut dyn BufRead, output: &mut dyn Write) -> io::Result<()> {
    let mut printed = Printed::default();
    loop {
        let screen = app.screen();
        output.write_all(printed.news(&screen, app.words()).as_bytes())?;
        output.flush()?;
        match app.take_job() {
            _ if screen.phase == Phase::Ended => return Ok(()),
            Some(job) => app.finish(job.run()),
            None if screen.tick_in.is_some() => app.send(Input::Tick),
            None => app.send(read_line(input, LONGEST_LINE)?.map_or(Input::Quit, Input::Line)),
        }
    }
}

/// What has been printed already.
#[derive(Default)]
struct Printed {
    page: u64,
    reply: u64,
    warning: Option<String>,
}

impl Printed {
    fn news(&mut self, screen: &Screen, words: &Words) -> String {
        let warning = screen.warning.iter().filter(|_| screen.warning != self.warning);
        let before = pages::lines(warning.chain(&screen.said.before), words);
        self.warning.clone_from(&screen.warning);
        let news = match (screen.phase, &screen.body) {
            (Phase::Busy | Phase::Working | Phase::Ended, _) => String::new(),
            _ if screen.page != self.page => {
                (self.page, self.reply) = (screen.page, screen.reply);
                pages::whole(screen, words)
            }
            // The opponent's move is told together with the learner's.
            (Phase::Tutor(phase), Body::Step(step))
                if screen.reply != self.reply && phase != tutor::Phase::Replying =>
            {
                self.reply = screen.reply;
                pages::reply(step, phase, words)
            }
            _ => String::new(),
        };
        before + &news + &pages::lines(&screen.said.after, words)
    }
}

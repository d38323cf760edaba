use portable_pty::PtySize;
use tempfile::tempdir;

use crate::steps_done;
use crate::terminal::{Terminal, cells};

/// The answers to the lesson "Liberties". An empty one is a step that asks nothing.
const LIBERTIES: [&str; 11] =
    ["B3 C2 C4 D3", "", "3", "B3 C2 C4", "B1 C2 D1", "2", "B3", "2", "C3 D4", "2", "A2"];
/// The one step of it that asks for a move.
const MOVE_STEP: usize = 7;

impl Terminal {
    /// The row and column of the last place where `text` shows.
    fn find(&self, text: &str, columns: std::ops::Range<u16>) -> (u16, u16) {
        let rows: Vec<String> =
            self.parser.screen().rows(columns.start, columns.len() as u16).collect();
        let (row, line) = rows
            .iter()
            .enumerate()
            .rfind(|(_, line)| line.contains(text))
            .unwrap_or_else(|| panic!("no `{text}` in {rows:#?}"));
        (row as u16, columns.start + line[..line.find(text).unwrap()].chars().count() as u16)
    }

    fn click(&mut self, (row, column): (u16, u16)) -> &mut Self {
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1))
    }

    fn click_text(&mut self, text: &str) -> &mut Self {
        let place = self.wait_for(text).find(text, 0..80);
        self.click(place)
    }

    /// Finds a point as a person does, by the coordinates beside the board.
    fn click_point(&mut self, point: &str) -> &mut Self {
        let (letters, left) = self.find("A     B     C", 0..80);
        let column = self
            .parser
            .screen()
            .rows(0, 80)
            .nth(letters.into())
            .unwrap()
            .find(&point[..1])
            .unwrap();
        self.click((self.find(&point[1..], left - 5..left - 2).0, column as u16))
    }

    pub fn assert_restored(&mut self) {
        self.wait_until("the terminal's return", |screen| {
            !screen.alternate_screen() && !screen.hide_cursor()
        });
        assert!(self.child.wait().unwrap().success());
        assert_eq!(self.parser.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        #[cfg(unix)]
        assert!(format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON"));
    }
}

#[test]
fn one_key_starts_the_first_lesson() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), &[]);
    terminal
        .wait_for("Start: Board and stones")
        .send("\r")
        .wait_for("Step 1 of")
        .send("\r")
        .wait_for("Correct");
    terminal.send("q").assert_restored();
    Terminal::start(home.path(), &[])
        .wait_for("Continue: Board and stones")
        .send("\r")
        .wait_for("Step 2 of");
}

#[test]
fn a_whole_lesson_by_keys() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), &["learn", "liberties"]);
    terminal.wait_for("Step 1 of").send("\x1b[A\x1b[C \r").wait_for("D4 touches").send(" ");
    for (answer, number) in LIBERTIES.into_iter().zip(1..) {
        terminal.wait_for(&format!("Step {number} of"));
        if !answer.is_empty() {
            let is_selection = answer.len() > 1 && number != MOVE_STEP;
            terminal
                .send(&answer.to_lowercase())
                .send(if is_selection { " \r" } else { "\r" })
                .wait_for("Correct");
        }
        terminal
            .send("\r")
            .wait_until("the next step", |screen| !screen.contents().contains("Correct"));
    }
    terminal.wait_for("That is the end").send("\r").wait_for("Groups");
    assert_eq!(steps_done(home.path(), 2), 11);
}

#[test]
fn a_whole_lesson_by_mouse() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), &[]);
    terminal.click_text("Liberties");
    for (answer, number) in LIBERTIES.into_iter().zip(1..) {
        terminal.wait_for(&format!("Step {number} of"));
        for part in answer.split_whitespace() {
            match part.len() {
                1 => terminal.click(terminal.find(&format!(" {part} "), 36..80)),
                _ => terminal.click_point(part),
            };
        }
        if !answer.is_empty() && number != MOVE_STEP {
            terminal.click_text("Enter check");
        }
        terminal.click_text("Enter go on");
    }
    terminal.wait_for("That is the end");
    assert_eq!(steps_done(home.path(), 2), 11);
}

#[test]
fn a_resize_is_redrawn() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), &["learn", "1"]);
    terminal.wait_for("A   B   C");
    for (rows, cols, expected) in [(5, 20, "Make this window"), (40, 130, "A     B     C")] {
        terminal.parser.screen_mut().set_size(cells(rows), cells(cols));
        terminal.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        terminal.wait_for(expected);
    }
}

#[test]
fn ctrl_c_gives_the_terminal_back() {
    Terminal::start(tempdir().unwrap().path(), &[])
        .wait_for("Part 1")
        .send("\x03")
        .assert_restored();
}

#[test]
fn a_pasted_sentence_is_no_keys_and_resigning_is_asked_first() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), &["play", "--two-players"]);
    assert!(terminal.wait_for("A game on 9x9").parser.screen().bracketed_paste());
    terminal.send("\x1b[200~Good game!y quit\r\x1b[201~").wait_for("Pasted text is not taken");
    terminal.send("!").wait_for("Resign this game?").send("n").send("e5\r").wait_for("Move 1");
    terminal.send("!y").wait_for("White resigns");
    terminal.send(&format!("\x1b[200~{}\x1b[201~\x03", "word ".repeat(1_000))).assert_restored();
    assert!(!terminal.parser.screen().bracketed_paste());
}

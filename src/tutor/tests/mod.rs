mod endgames;
mod facts;
mod fights;
mod judgement;
mod keys;
mod plain_board;
mod purposes;
mod reasons;
mod recall;
mod steps;
mod survey;

use super::{Command, Item, Session, View};
use crate::content::Library;
use crate::solver::Limits;

/// A lesson whose first step has this board, with rows parted by spaces, and these keys.
struct Class(Session);

impl Class {
    fn new(rows: &str, keys: &str) -> Self {
        Self::within(rows, keys, Limits::default())
    }

    fn within(rows: &str, keys: &str, limits: Limits) -> Self {
        let text = format!(
            "title = 'T'\n[[step]]\nsay = 'S'\nboard = '''\n{}\n'''\n{keys}",
            rows.replace(' ', "\n")
        );
        let mut library = Library::of_bytes("test.toml", text.as_bytes());
        assert_eq!(library.faults, []);
        Self(Session::new(Item::Lesson(library.lessons.remove(0)), 0, limits))
    }

    fn view(&mut self) -> View {
        self.0.view()
    }

    /// What the tutor says to a command.
    fn ask(&mut self, command: Command) -> String {
        self.0.handle(command);
        self.view().feedback.text()
    }

    fn answer(&mut self, typed: &str) -> String {
        let view = self.view();
        let answer = view
            .prompt
            .read(typed)
            .unwrap_or_else(|how| panic!("{how:?} {}", view.feedback.text()));
        self.ask(Command::Answer(answer))
    }
}

mod languages;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use rayon::prelude::*;

use super::board::Geometry;
use super::learning::Learning;
use super::look::Look;
use super::program::Program;
use crate::app::screen::StepPage;
use crate::app::testing::Machine;
use crate::app::{Body, GameSetup, Manner, Material, Request, Start};
use crate::content::{Library, Window};
use crate::rules::testing::point;
use crate::rules::{Colour, Point};
use crate::trainer::Plan;
use crate::tutor::NewGame;

/// The real app, with the tutor's work done on the spot.
struct Driver {
    app: Learning,
    size: Size,
}

impl Driver {
    fn new(library: Library, start: impl Into<Request>, look: Look) -> Self {
        let app = Machine::new().app(&library, Start::Open(start.into()), Manner::Pages);
        let mut driver = Self { app: Learning::new(app, look), size: Size::new(80, 24) };
        driver.settle();
        driver
    }

    fn of_step(keys: &str, look: Look) -> Self {
        Self::new(
            Library::of_bytes("test.toml", format!("title = 'Test'\n[[step]]\n{keys}").as_bytes()),
            Material::Lesson(0),
            look,
        )
    }

    fn settle(&mut self) {
        while let Some(job) = self.app.take_job() {
            self.app.receive(job());
        }
    }

    fn send(&mut self, event: Event) {
        self.app.handle(event);
        self.settle();
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.send(Event::Key(KeyEvent::from(if key == '\n' {
                KeyCode::Enter
            } else {
                KeyCode::Char(key)
            })));
        }
        self
    }

    fn frame(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, self.size)));
        self.app.draw(&mut buffer);
        buffer
    }

    fn text(&mut self) -> String {
        let frame = self.frame();
        frame
            .content
            .chunks(self.size.width.into())
            .map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>() + "\n")
            .collect()
    }

    fn step(&self) -> Option<&StepPage> {
        if let Body::Step(step) = &self.app.screen.body { Some(&**step) } else { None }
    }

    fn stone_at(&self, at: &str) -> Option<Colour> {
        self.step().unwrap().scene.as_ref().unwrap().board.at(point(at))
    }
}

const MARKED: &str = "say = 'Look.'\nmoves = 'C2'\nmark = { liberties = 'B2', atari = 'both' }\nboard = '''\n. X .\nX O .\nO . .\n'''";

#[test]
fn the_board_is_drawn_with_its_colours_in_every_size_and_look() {
    for (name, look, width, height) in [
        ("large", Look::Unicode, 60, 14),
        ("medium", Look::Unicode, 54, 12),
        ("small", Look::Unicode, 48, 10),
        ("ascii", Look::Ascii, 54, 12),
        ("monochrome", Look::Monochrome, 48, 10),
    ] {
        let mut driver = Driver::of_step(MARKED, look);
        driver.size = Size::new(width, height);
        insta::assert_debug_snapshot!(name, driver.frame());
    }
}

#[test]
fn every_built_in_step_fits_80x24_and_its_monochrome_look_is_bare_ascii() {
    let mut library = Library::built_in();
    library.puzzles.iter_mut().for_each(|puzzle| puzzle.is_withdrawn = false);
    let lessons = library
        .lessons
        .iter()
        .enumerate()
        .map(|(index, lesson)| (Material::Lesson(index), lesson.steps.len()));
    lessons.chain([(Material::Puzzles(None), library.puzzles.len())]).par_bridge().for_each(
        |(start, steps)| {
            for look in [Look::Unicode, Look::Monochrome] {
                let mut driver = Driver::new(library.clone(), start.clone(), look);
                for _ in 0..steps {
                    let text = driver.text();
                    assert!(driver.app.hits.board.is_some() && !text.contains("PgDn"), "\n{text}");
                    let is_bare = driver.keys("v").frame().content.iter().all(|cell| {
                        cell.symbol().is_ascii()
                            && cell.fg == Default::default()
                            && cell.bg == Default::default()
                    });
                    assert_eq!(is_bare, look == Look::Monochrome);
                    driver.keys("]");
                }
            }
        },
    );
}

#[test]
fn stepping_through_a_line_and_a_what_if_fit_80x24() {
    let library = Library::built_in();
    (0..library.puzzles.len()).step_by(25).par_bridge().for_each(|index| {
        let mut driver =
            Driver::new(library.clone(), Material::Puzzles(Some(index)), Look::Unicode);
        driver.keys("v");
        for keys in [",", ".", ",", "x", "."] {
            let text = driver.keys(keys).text();
            assert!(driver.app.hits.board.is_some() && !text.contains("PgDn"), "\n{text}");
            assert!(text.lines().nth(22).unwrap().starts_with(" Enter try a move"), "\n{text}");
        }
    });
}

#[test]
fn every_cell_of_a_point_is_a_hit_on_that_point() {
    let window = Window { left: 10, right: 18, bottom: 3, top: 7 };
    for (room, cells) in [(Size::new(80, 24), 18), (Size::new(45, 24), 8), (Size::new(30, 24), 2)] {
        let geometry = Geometry::fit(window, room, Look::Unicode).unwrap().at(Position::new(5, 2));
        let hits: Vec<Point> = Rect::new(0, 0, 99, 40)
            .positions()
            .filter_map(|position| geometry.point_at(position))
            .collect();
        for point in window.points().iter() {
            assert_eq!(geometry.point_at(geometry.origin(point)), Some(point));
            assert_eq!(hits.iter().filter(|&&hit| hit == point).count(), cells);
        }
    }
}

#[test]
fn every_point_can_be_typed_in_either_case_whatever_the_shortcuts() {
    for column in "abcdefghjklmnopqrstHJKLQ".chars() {
        let mut driver =
            Driver::of_step("say = 'Go.'\nsize = 19\nplay = { at = 'anywhere' }", Look::Unicode);
        driver.keys(&format!("{column}12\n"));
        assert_eq!(driver.stone_at(&format!("{column}12")), Some(Colour::Black), "{column}");
    }
}

#[test]
fn the_cursor_keys_move_when_no_digit_follows() {
    let mut driver = Driver::of_step("say = 'Go.'\nsize = 9\nfree = true", Look::Unicode);
    driver.keys("hhk lljjjjjjjjj ");
    assert_eq!(
        [driver.stone_at("C6"), driver.stone_at("E1")],
        [Some(Colour::Black), Some(Colour::White)]
    );
}

#[test]
fn resting_on_a_group_shows_its_liberties_unless_they_are_asked_for() {
    let board = "say = 'Look.'\nboard = '''\n. . .\nX . .\n. . .\n'''\n";
    assert!(Driver::of_step(board, Look::Unicode).keys("h").text().contains("A2: 3 liberties"));
    assert!(
        !Driver::of_step(&format!("{board}count = {{ liberties = 'A2' }}"), Look::Unicode)
            .keys("h")
            .text()
            .contains("libert")
    );
}

#[test]
fn long_text_scrolls_and_the_glossary_opens_over_a_lesson() {
    let mut driver = Driver::of_step(
        &format!("say = '{} finally'\nsize = 9", "word ".repeat(300)),
        Look::Unicode,
    );
    assert!(!driver.text().contains("finally"));
    (0..9).for_each(|_| driver.send(Event::Key(KeyCode::PageDown.into())));
    assert!(driver.text().contains("finally"));
    assert!(driver.keys("w").text().contains("Atari"));
    assert!(driver.keys("w").text().contains("finally"));
}

#[test]
fn a_search_leaves_the_screen_alive_and_esc_stops_it() {
    let mut driver = Driver::new(Library::built_in(), Material::Puzzles(Some(0)), Look::Unicode);
    driver.app.handle(Event::Key(KeyCode::Char('v').into()));
    let job = driver.app.take_job().unwrap();
    driver.app.tick();
    assert!(driver.text().contains("Thinking..."));
    driver.app.handle(Event::Key(KeyCode::Esc.into()));
    driver.app.receive(job());
    assert!(driver.text().contains("The search was stopped."));
    assert!(driver.keys("v").text().contains("The answer is"));
}

#[test]
fn random_keys_clicks_and_resizes_are_survived() {
    monkey(16);
}

#[test]
#[ignore = "takes a while"]
fn a_hundred_thousand_random_events_are_survived() {
    monkey(200);
}

/// Each run is 500 events, and starts in a lesson, a puzzle, a practice, a game or on the home screen.
fn monkey(runs: usize) {
    let mut random = fastrand::Rng::with_seed(4);
    let keys: Vec<KeyCode> = " xivuy[]pse=!->tzw?abcdhjkl1234.é"
        .chars()
        .map(KeyCode::Char)
        .chain([KeyCode::Backspace, KeyCode::Down, KeyCode::Enter, KeyCode::Enter])
        .chain([KeyCode::PageUp, KeyCode::PageDown, KeyCode::Esc])
        .collect();
    let mice = [
        MouseEventKind::Down(MouseButton::Left),
        MouseEventKind::Drag(MouseButton::Left),
        MouseEventKind::Moved,
        MouseEventKind::ScrollDown,
    ];
    let (library, mut verdicts) = (Library::built_in(), 0);
    for run in 0..runs {
        let start = match run % 8 {
            0..3 => Material::Lesson(random.usize(..library.lessons.len())),
            3 => Material::Puzzles(Some(random.usize(..library.puzzles.len()))),
            4 => Material::Practice(Plan::Today),
            _ => Material::Practice(Plan::Missed),
        };
        let game = GameSetup::of(NewGame { side: 5, ..NewGame::default() }.record().unwrap());
        let start: Request = if run % 8 == 5 { game.into() } else { start.into() };
        let mut driver =
            Driver::new(library.clone(), start, [Look::Unicode, Look::Ascii][random.usize(..2)]);
        for _ in 0..500 {
            match random.u8(..20) {
                0 => driver.size = Size::new(random.u16(..150), random.u16(..50)),
                1 => driver.app.tick(),
                2..8 => driver.send(Event::Mouse(MouseEvent {
                    kind: mice[random.usize(..4)],
                    column: random.u16(..90),
                    row: random.u16(..22),
                    modifiers: KeyModifiers::NONE,
                })),
                _ => random
                    .choice(&keys)
                    .filter(|&&key| key != KeyCode::Esc || random.u8(..4) == 0)
                    .into_iter()
                    .for_each(|&key| driver.send(Event::Key(key.into()))),
            }
            let mut frame = driver.frame();
            super::contrast::heighten(&mut frame);
            verdicts += usize::from(driver.step().is_some_and(|step| step.verdict.is_some()));
        }
    }
    assert!(verdicts > 5 * runs, "only {verdicts} frames showed a verdict");
}

/// Run in a pseudo-terminal by the test below.
#[test]
#[ignore = "panics on purpose"]
fn panics_while_holding_the_screen() {
    let screen = super::terminal::Terminal::take();
    // Only the panic hook is left to restore the terminal.
    std::mem::forget(screen);
    panic!("on purpose");
}

#[test]
fn a_panic_gives_the_terminal_back_before_it_is_reported() {
    let pty = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--ignored", "--nocapture", "panics_while_holding_the_screen"]);
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut output = Vec::new();
    let _ = std::io::Read::read_to_end(&mut pty.master.try_clone_reader().unwrap(), &mut output);
    child.wait().unwrap();
    let output = String::from_utf8_lossy(&output);
    let order = ["\x1b[?1049h", "\x1b[?1000l", "\x1b[?1049l", "on purpose\r\n"]
        .map(|part| output.find(part).expect(part));
    assert!(order.is_sorted(), "{output:?}");
}

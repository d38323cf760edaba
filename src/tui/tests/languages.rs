//! A walk through every lesson and kind of screen in each language, at 80×24.

use std::collections::BTreeSet;
use std::sync::Arc;

use crossterm::event::{Event, KeyCode};
use ratatui::layout::Size;
use rayon::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::{Driver, Learning, Look};
use crate::app::testing::{BUILT_IN, Machine};
use crate::app::{Action, Body, GameSetup, Key, Manner, Material, Phase, Request, Start};
use crate::trainer::Plan;
use crate::tutor::NewGame;

/// All the Latin words that Japanese may show: keys, formats, commands, and the names of languages.
const NOT_TRANSLATED: &str = "twoeyes Enter Esc Space PgUp PgDn Ctrl SGF ASCII sixel kitty iTerm profile default English Espa ol Tromp Taylor AI";
/// A saved game's file, a credit, and a term that the glossary gives in English too.
const QUOTED: [&str; 7] =
    ["home/games/game", "game-1", "sgf", "John", "「Go", "by example」", "inglés, throw-in"];
/// None of these is Spanish too.
const ENGLISH: &str = "the and is are of to you your with in on at it this that not for black white stone stones \
    move play pass liberty liberties eye eyes point points group game step lesson puzzle hint back next done";

struct Walk {
    driver: Driver,
    code: &'static str,
    faults: BTreeSet<String>,
}

impl Walk {
    fn new(machine: &Arc<Machine>, code: &'static str, start: Start) -> Self {
        let app = Learning::new(machine.app(&BUILT_IN, start, Manner::Pages), Look::Unicode);
        let mut driver = Driver { app, size: Size::new(80, 24) };
        driver.settle();
        let mut walk = Self { driver, code, faults: BTreeSet::new() };
        walk.look();
        walk
    }

    /// As they read, without the cell that a wide character covers.
    fn rows(&mut self) -> Vec<String> {
        let read = |cells: &[ratatui::buffer::Cell]| {
            let mut row = String::new();
            while let Some(cell) = cells.get(row.width()) {
                row += cell.symbol();
            }
            row
        };
        self.driver.frame().content.chunks(80).map(read).collect()
    }

    fn look(&mut self) {
        for row in self.rows() {
            let said = QUOTED.iter().fold(row.clone(), |said, quoted| said.replace(quoted, ""));
            let is_english = match self.code {
                "ja" => (said.split(|letter: char| !letter.is_ascii_alphabetic())).any(|word| {
                    word.len() > 1 && !NOT_TRANSLATED.split(' ').any(|own| own == word)
                }),
                "es" => (said.to_lowercase().split(|letter: char| !letter.is_alphabetic()))
                    .any(|word| ENGLISH.split(' ').any(|own| own == word)),
                _ => false,
            };
            let starts_with_a_stop = [" 。", " 、", " ）", " 」", " ？", " ー", " っ"]
                .iter()
                .any(|own| row.contains(own));
            if is_english || starts_with_a_stop || row.contains('…') || row.width() != 80 {
                self.faults.insert(format!("{}: {}", self.code, row.trim()));
            }
        }
    }

    fn press(&mut self, key: KeyCode) -> &mut Self {
        self.driver.send(Event::Key(key.into()));
        self.look();
        self
    }

    /// Only if it is on offer.
    fn act(&mut self, action: Action) -> &mut Self {
        match action.key() {
            _ if self.driver.app.screen.offers.iter().all(|offer| offer.action != action) => self,
            Key::Letter(letter) => self.press(KeyCode::Char(letter)),
            Key::Enter => self.press(KeyCode::Enter),
            _ => self.press(KeyCode::Esc),
        }
    }

    fn read_on(&mut self, pages: usize) -> &mut Self {
        (0..pages).fold(self, |walk, _| walk.press(KeyCode::PageDown))
    }

    /// Each gets a hint, an answer that is nearly always wrong, and then the right one.
    fn take_steps(&mut self, most: usize) {
        for _ in 0..most {
            let place = self.driver.app.screen.place.clone();
            if self.driver.step().is_some_and(|step| step.wants_number) {
                self.press(KeyCode::Char('1'));
            }
            self.act(Action::Hint)
                .read_on(2)
                .act(Action::Confirm)
                .read_on(2)
                .act(Action::ShowMe)
                .read_on(2);
            if self.driver.app.screen.place == place {
                self.act(Action::Next);
            }
            if self.driver.app.screen.phase == Phase::Tutor(crate::tutor::Phase::Finished) {
                return;
            }
        }
    }

    /// Rests on each entry, and opens those that lead to another menu.
    fn browse(&mut self, depth: usize) {
        let menu = |walk: &Self| match &walk.driver.app.screen.body {
            Body::Menu(menu) => Some(menu.clone()),
            _ => None,
        };
        let Some(own) = menu(self) else {
            self.read_on(8).press(KeyCode::Esc);
            return;
        };
        for (index, entry) in own.entries.iter().enumerate() {
            let is_link = entry.kind == crate::app::screen::LineKind::Link;
            while menu(self).unwrap().selected != index {
                self.press(KeyCode::Down);
            }
            if is_link && depth > 0 {
                let page = self.driver.app.screen.page;
                self.press(KeyCode::Enter);
                if self.driver.app.screen.page != page {
                    self.browse(if entry.tally.is_some() { depth - 1 } else { 0 });
                }
            }
        }
        self.press(KeyCode::Esc);
    }
}

fn assert_sound(faults: BTreeSet<String>) {
    assert!(faults.is_empty(), "{}", faults.into_iter().collect::<Vec<_>>().join("\n"));
}

#[test]
fn no_lesson_puzzle_or_practice_has_english_left_or_anything_cut_off() {
    let lessons = BUILT_IN
        .lessons
        .iter()
        .enumerate()
        .map(|(index, own)| (Material::Lesson(index), own.steps.len() + 1));
    let puzzles =
        (0..BUILT_IN.puzzles.len()).step_by(60).map(|index| (Material::Puzzles(Some(index)), 1));
    let quizzes = Plan::Chosen {
        themes: ["status", "territory", "counting"].map(String::from).into(),
        level: None,
    };
    let plans = [Plan::Today, Plan::Streak, Plan::Timed, Plan::Placement, quizzes];
    let all = lessons.chain(puzzles).chain(plans.map(|plan| (Material::Practice(plan), 10)));
    let faults = all.par_bridge().flat_map_iter(|(material, steps)| {
        ["es", "ja"].into_iter().flat_map(move |code| {
            let mut walk =
                Walk::new(&Machine::speaking(&[code]), code, Start::Open(material.clone().into()));
            walk.take_steps(steps);
            walk.act(Action::Leave).act(Action::Leave);
            walk.faults
        })
    });
    assert_sound(faults.collect());
}

#[test]
fn no_menu_or_game_has_english_left_or_anything_cut_off() {
    let faults = ["en", "es", "ja"].into_par_iter().flat_map_iter(|code| {
        let machine = Machine::speaking(&[code]);
        let mut home = Walk::new(&machine, code, Start::Home);
        home.browse(2);
        home.act(Action::Help).read_on(4).act(Action::Glossary).read_on(30);
        let small = NewGame { side: 5, ..NewGame::default() }.record().unwrap();
        let mut game = Walk::new(&machine, code, Start::Open(Request::from(GameSetup::of(small))));
        for point in ["a1", "b1", "c3", "a2", "e5", "d4"] {
            point
                .chars()
                .fold(&mut game, |game, key| game.press(KeyCode::Char(key)))
                .press(KeyCode::Enter);
        }
        game.act(Action::Hint).act(Action::Count);
        for _ in 0..40 {
            game.act(Action::Pass).act(Action::Confirm).read_on(1);
        }
        let mut later = Walk::new(&machine, code, Start::Open(Material::Lesson(1).into()));
        later.take_steps(20);
        later.act(Action::Leave).browse(1);
        // The home screen at its fullest: with a game in hand, and things that were missed.
        let mut full = Walk::new(
            &machine,
            code,
            Start::Open(Request::from(GameSetup::of(NewGame::default().record().unwrap()))),
        );
        full.press(KeyCode::Enter).act(Action::Leave).browse(0);
        [home, game, later, full].into_iter().flat_map(|walk| walk.faults)
    });
    assert_sound(faults.collect());
}

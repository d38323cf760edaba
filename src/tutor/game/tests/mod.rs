mod endings;
mod japanese;

use rayon::prelude::*;

use super::{Match, NewGame, Opponent, Review, Terms};
use crate::content::GameRecord;
use crate::opponent::{Aim, Decision, Player, Rival, RivalFault, Standing, Strength, Trouble};
use crate::rules::testing::{board, point, points};
use crate::rules::{Board, Colour, Game, Move, PointSet, Ruleset, Size};
use crate::solver::{Goal, Limits};
use crate::tutor::{Command, Mark, Prompt};

/// Plays its moves in turn, and then fails.
struct Script(Vec<Move>);

impl Rival for Script {
    fn reply(&mut self, _game: &Game, _aim: Aim, _limits: &Limits) -> Result<Decision, RivalFault> {
        (!self.0.is_empty()).then(|| Decision::Play(self.0.remove(0))).ok_or(RivalFault {
            engine: "script".into(),
            trouble: Trouble::Stopped,
            last_words: Vec::new(),
        })
    }
}

struct Table(Match);

impl Table {
    fn with(rows: &str, terms: Terms, rival: Box<dyn Rival>) -> Self {
        let record = GameRecord {
            game: Game::new(board(rows), Ruleset::default()),
            ..NewGame::default().record().unwrap()
        };
        Self(Match::new(record, terms, rival, Limits::default()))
    }

    fn against(rows: &str, replies: &str) -> Self {
        Self::with(
            rows,
            Terms::default(),
            Box::new(Script(
                replies.split_whitespace().map(|action| action.parse().unwrap()).collect(),
            )),
        )
    }

    fn send(&mut self, command: Command) -> String {
        self.0.handle(command);
        self.0.handle(Command::Think);
        self.0.view().feedback.text()
    }

    fn answer(&mut self, typed: &str) -> String {
        self.send(Command::Answer(self.0.view().prompt.read(typed).unwrap()))
    }

    fn count_to_the_end(&mut self) -> String {
        std::iter::from_fn(|| (!self.0.is_over()).then(|| self.send(Command::Forward)))
            .collect::<Vec<_>>()
            .join("\n")
    }
}

#[track_caller]
fn assert_says(text: &str, part: &str) {
    assert!(text.contains(part), "expected `{part}` in: {text}");
}

const WALLS: &str = "...XO.. ...XO.. .O.XO.. ...XO.. ...XO.. ...XO.. ...XO..";
const EMPTY: &str = "....... ....... ....... ....... ....... ....... .......";

#[test]
fn the_count_is_strict_and_the_estimate_stands_apart() {
    let mut table = Table::against(WALLS, "");
    let text = table.send(Command::Count);
    assert_says(
        &text,
        "Black: 7 stones + 0 enclosed = 7\nWhite: 8 stones + 14 enclosed + 5.5 komi = 27.5\nNobody's yet: 20 points.",
    );
    assert_says(
        &text,
        "\nAn estimate, apart from that count: the stone at B5 may be dead. Then it would be Black 28, White 26.5.",
    );
    assert_eq!(
        (table.0.view().prompt, table.send(Command::Count)),
        (Prompt::Move(Colour::Black), String::new())
    );
}

#[test]
fn dead_stones_are_proposed_toggled_and_counted_both_ways() {
    let mut table = Table::against(WALLS, "pass");
    assert_says(&table.answer("pass"), "The white stone at B5 has no sure eye, and looks dead");
    assert_says(&table.answer("B5"), "is now marked alive");
    assert_says(&table.count_to_the_end(), "White wins by 20.5 points.");
    table.send(Command::Undo);
    table.answer("B5");
    let told = table.count_to_the_end();
    assert_says(
        &told,
        "First, the dead stone at B5 comes off the board.\nBlack has 7 stones on the board.",
    );
    assert_says(&told, "Black wins by 1.5 points.");
    assert_says(
        &table.send(Command::Count),
        "Black 21 + 1 = 22, White 14 + 0 + 5.5 = 19.5: Black by 2.5.",
    );
    assert_eq!(table.0.record().result.unwrap(), "B+1.5");
}

#[test]
fn in_a_seki_the_stones_and_eyes_count_and_the_shared_point_does_not() {
    let mut table = Table::against(".X.XO.O. .X.XO.O. XXXXOOOO OOOOXXXO .OO.X.XO", "pass");
    assert_says(&table.answer("pass"), "The groups around D1 are in seki");
    assert_says(
        &table.count_to_the_end(),
        "Black: 13 stones + 5 enclosed = 18\nWhite: 16 stones + 5 enclosed + 5.5 komi = 26.5",
    );
    assert_says(&table.send(Command::Count), "Black 4 + 0 = 4, White 4 + 0 + 5.5 = 9.5");
}

#[test]
fn after_a_dispute_the_opponent_captures_what_it_called_dead() {
    let rows = "..XO... ..XO... ..XO.X. ..XO... ..XO... ..XO... ..XO...";
    let mut table = Table::with(rows, Terms::default(), Box::new(Player::new(Strength::Steady, 1)));
    table.answer("pass");
    assert_says(&table.send(Command::Undo), "Play on.");
    while table.0.view().prompt != Prompt::Dead {
        table.answer("pass");
    }
    assert_eq!(table.0.game().board().stones(Colour::Black), points("C1 C2 C3 C4 C5 C6 C7"));
}

#[test]
fn an_early_pass_is_told_which_border_is_open() {
    let mut table = Table::against("...XO.. ...XO.. ...XO.. ...XO.. ...XO.. ...XO.. ....O..", "D1");
    assert_says(&table.answer("pass"), "left a border open at D1");
    assert_says(&table.send(Command::Undo), "2 moves taken back");
    let mut table = Table::against("....... ....... ....... ....... OOOOO.. XXXXO.. ...XO..", "B1");
    assert_says(&table.answer("pass"), "left the black group at A2 in danger");
}

#[test]
fn the_coach_says_each_thing_only_when_it_is_so() {
    let ladder = "....... ....... ...O... ..OXO.. ..O.... ....... .......";
    for (rows, played, reply, advice) in [
        (EMPTY, "A4", "D4", "A4 is on the first line"),
        (ladder, "D3", "D2", "ran into a ladder"),
        (
            "....... ....... ...O... ..O.O.. ....... ....... .......",
            "D4",
            "D3",
            "self-atari: it left the stone at D4 with 1 liberty (D3)",
        ),
        (
            "....... ....... ...O... ..OX... ....... ....... .......",
            "F6",
            "E4",
            "the black stone at D4 is in atari",
        ),
        (
            "....... ....... ..OO... .OXXO.. ..O.... ...X... .......",
            "F6",
            "D3",
            "left the black group at C4 in atari",
        ),
        (
            "....... ....... ....... ....... OOOOO.. XXXXO.. .X.XO..",
            "A1",
            "C1",
            "A1 was a real eye",
        ),
        (
            "..X.XO. ..X.XO. XXXXXO. ....XO. ....XO. XXXXXO. OOOOOO.",
            "A7",
            "pass",
            "A7 was your territory already",
        ),
        (
            "....... ....... ..XO... .XO.O.. ..XO... ....... .......",
            "D4",
            "F6",
            "made a ko. White may not take back at C4",
        ),
    ] {
        assert_says(&Table::against(rows, reply).answer(played), advice);
        let mut silenced = Table::against(rows, reply);
        silenced.send(Command::Coach);
        assert!(!silenced.answer(played).contains("Coach"));
    }
    let broken_ladder = "....... ....... ...O... ..OXO.. ..O.... ...XXX. .......";
    for (rows, played) in [(EMPTY, "D4"), (broken_ladder, "D3")] {
        assert_eq!(Table::against(rows, "B6").answer(played), "White plays B6.");
    }
}

#[test]
fn a_failed_rival_keeps_the_game_and_the_first_capture_ends_one() {
    let mut table = Table::against(EMPTY, "");
    assert_says(&table.answer("D4"), "`script` was stopped before it had moved. The game is kept.");
    assert_eq!((table.0.game().moves().len(), table.0.view().allows(Command::Think)), (1, false));
    let terms = Terms { opponent: Opponent::Friend, first_capture: true, ..Terms::default() };
    let mut table =
        Table::with("..... ..... ..... X.... O....", terms, Box::new(Script(Vec::new())));
    assert_says(&table.answer("B1"), "first capture, so Black wins");
    assert_eq!(table.0.view().scene.unwrap().marks(), [(Mark::Captured, points("A1"))]);
    table.send(Command::Undo);
    assert_says(&table.send(Command::Resign), "Black resigns");
}

#[test]
fn a_review_finds_the_missed_kill_and_nothing_in_a_game_that_took_it() {
    let game = |moves: [&str; 2]| {
        let mut game = Game::new(
            board("....... ....... ....... ....... XXXXX.. OOOOX.. ...OX.."),
            Ruleset::default(),
        );
        for action in moves {
            game.play(action.parse().unwrap()).unwrap();
        }
        Review::of(&game, Some(Colour::Black), &Limits::default(), &Default::default())
            .unwrap()
            .moments
    };
    let [moment] = &game(["E6", "B1"])[..] else { panic!() };
    assert_eq!(
        (
            moment.puzzle.problem.unwrap().goal,
            crate::words::Words::english()
                .passages(&crate::tutor::Passage::of_puzzle(&moment.puzzle))[1]
                .as_str()
        ),
        (Goal::Kill, "In the game Black played E6 here, and missed a kill.")
    );
    assert!(game(["B1", "E6"]).is_empty());
}

#[test]
fn the_dead_stones_of_finished_games_are_found() {
    let matches =
        include_str!("../../../../tests/cases/finished-games.jsonl").par_lines().filter(|line| {
            let case: serde_json::Value = serde_json::from_str(line).unwrap();
            let mut game = Game::new(
                Board::empty(Size::square(case["size"].as_u64().unwrap() as u8).unwrap()),
                Ruleset::default(),
            );
            for action in case["moves"].as_str().unwrap().split(' ') {
                game.resume();
                game.play(action.parse().unwrap()).unwrap();
            }
            let dead: PointSet = case["dead"]
                .as_array()
                .unwrap()
                .iter()
                .map(|stone| point(stone.as_str().unwrap()))
                .collect();
            let found = Standing::at_the_end(game.board(), &Limits::default()).dead;
            if found != dead {
                println!("{found:?} in place of {dead:?} on {:?}", game.board());
            }
            found == dead
        });
    assert_eq!(matches.count(), 40);
}

#[test]
fn the_coach_sees_a_stone_thrown_away_and_a_capture_overlooked() {
    let prey = "....... ....... ..XX... .XOO.O. ..XX.O. ....... .......";
    assert_says(
        &Table::against(prey, "E4").answer("B6"),
        "missed a capture. Starting with E4, the white group at C4",
    );
    assert!(!Table::against(prey, "B6").answer("E4").contains("Coach"));
    let walls = "..XO... ..XO... ..XO... ..XO... ..XO... ..XOOO. ..XO...";
    assert_says(&Table::against(walls, "G6").answer("F1"), "the black stone at F1 was thrown away");
}

#[test]
fn between_two_players_a_ko_is_remarked_on_once() {
    let terms = Terms { opponent: Opponent::Friend, ..Terms::default() };
    let mut table = Table::with(
        "....... ....... ..XO... .XO.O.. ..XO... ....... .......",
        terms,
        Box::new(Script(Vec::new())),
    );
    assert_eq!(table.answer("D4").matches("made a ko").count(), 1);
}

#[test]
fn an_open_border_is_not_called_neutral_points() {
    let rows = ".O.X... .OOX... ..OXX.. ..O.X.. ..OOX.. .O.OX.. .......";
    let told = Table::against(rows, "pass").answer("pass");
    assert!(told.contains("open") && !told.contains("neutral points"), "{told}");
    assert_says(&told, "2 points are still neutral");
    let closed = "..X.O.. ..XXO.. ..X.O.. ..XOO.. ..XO... ..XO... ..XO...";
    assert_says(&Table::against(closed, "D5").answer("pass"), "2 neutral points to take");
}

#[test]
fn a_count_in_mid_game_marks_who_is_likely_to_own_what() {
    let mut table = Table::against("....... ..X.O.. ..X.O.. ..X.O.. ..X.O.. ..X.O.. .......", "");
    assert_says(&table.send(Command::Count), "An estimate, apart from that count, marks");
    let scene = table.0.view().scene.unwrap();
    assert_eq!(
        ["A4", "G4"].map(|at| scene.mark_at(point(at))),
        Colour::BOTH.map(|colour| Some(Mark::Likely(colour)))
    );
}

#[test]
fn a_review_finds_the_border_that_was_left_open_and_its_graph_falls_there() {
    let mut game = Game::new(
        board("...XO.. ...XO.. ...XO.. ....O.. ...XO.. ...XO.. ...XO.."),
        Ruleset::default(),
    );
    for action in ["A7", "D4", "A1", "C4"] {
        game.play(action.parse().unwrap()).unwrap();
    }
    let review =
        Review::of(&game, Some(Colour::Black), &Limits::default(), &Default::default()).unwrap();
    let first = review.turning_points[0];
    assert_eq!((first.played.number, first.better), (1, Move::Place(point("D4"))));
    assert!(review.leads[4] < review.leads[0] - 5, "{:?}", review.leads);
}

#[test]
fn the_coach_does_not_scold_its_own_hint() {
    let mut table = Table::against(EMPTY, "D4");
    table.0.hinted = Some((board(EMPTY), Move::Place(point("A4"))));
    assert_eq!(table.answer("A4"), "White plays D4.");
}

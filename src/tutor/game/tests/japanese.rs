//! Games that are counted by territory and prisoners.

use super::endings::{HANDICAP, SEKI_WITH_EYES, finish, record, result, seat};
use super::{Script, Table, WALLS, assert_says};
use crate::opponent::{Aim, Outlook, Player, Strength};
use crate::rules::testing::{board, point, points};
use crate::rules::{Colour, Game, Move, PointSet, Ruleset, Suicide};
use crate::sgf::write_game;
use crate::solver::Limits;
use crate::tutor::{Command, Mark, Opponent, Prompt, Terms};

const TRIPLE_KO: &str =
    ".XO.O.. XO.O... .XO.O.. ....... .OX.X.. OX.X... .OX.X.. ....... .XO.O.. XO.O... .XO.O..";

fn game(rows: &str, moves: &str) -> Game {
    let mut game = Game::new(board(rows), Ruleset::JAPANESE);
    for action in moves.split_whitespace() {
        game.play(action.parse().unwrap()).unwrap();
    }
    game
}

fn between_friends(game: Game) -> Table {
    let terms = Terms { opponent: Opponent::Friend, ..Terms::default() };
    seat(game, terms, Box::new(Script(Vec::new())))
}

#[test]
fn the_count_is_of_territory_and_prisoners_at_every_step() {
    let mut table = between_friends(game(WALLS, "G1 G2 pass F1"));
    assert_says(
        &table.send(Command::Count),
        "Black: 0 territory + 0 prisoners = 0\nWhite: 12 territory + 1 prisoner + 5.5 komi = 18.5",
    );
    assert_says(&table.0.view().feedback.text(), "Then it would be Black 22, White 18.5.");
    let (mut table, told) = finish(table.0.game().clone());
    assert_says(
        &told,
        "It becomes a prisoner.\n\
         Black has 21 points of territory. Stones on the board are not points.\n\
         Black has 1 prisoner, captured or dead. With the territory, that makes 22.",
    );
    assert_says(&told, "that makes 13. With 5.5 komi, it is 18.5.");
    assert_says(&told, "Black wins by 3.5 points.");
    assert_says(
        &table.send(Command::Count),
        "stones on the board it would be Black 21 + 7 = 28, White 12 + 9 + 5.5 = 26.5: Black by 1.5.",
    );
    let saved = write_game(&table.0.record());
    assert_says(&saved, "KM[5.5]RU[Japanese]RE[B+3.5]");
    assert_eq!(result(&saved), "B+3.5");
}

#[test]
fn the_eyes_of_a_seki_are_nobodys() {
    let sgf = SEKI_WITH_EYES.replace("KM", "RU[Japanese]KM");
    let (table, told) = finish(record(&sgf).game);
    assert_says(&told, "the 2 points enclosed in seki are nobody's territory.");
    assert_says(&told, "Black: 35 territory + 0 prisoners = 35\nWhite: 12 territory");
    let scene = table.0.view().scene.unwrap();
    assert_eq!(["A9", "E9"].map(|eye| scene.mark_at(point(eye))), [Some(Mark::Neutral); 2]);
    // Where the solver has found no seki, the players can still agree on one.
    let unread = record(&sgf).game.reckon(PointSet::EMPTY, PointSet::EMPTY);
    assert_eq!(unread.forfeited(), points("A9 E9"));
}

#[test]
fn a_handicap_is_not_repaid() {
    let sgf = HANDICAP.replace("Chinese", "Japanese");
    assert_eq!(record(&sgf).game.rules().handicap_points, 0);
    assert_eq!(result(&sgf), "W+1.5");
}

#[test]
fn the_stones_of_a_suicide_are_prisoners() {
    let mut game = game(".O. XO. OO.", "");
    game.rules_mut().suicide = Suicide::Allowed;
    game.play(Move::Place(point("A3"))).unwrap();
    assert_eq!(game.prisoners(), [0, 2]);
}

#[test]
fn the_estimated_lead_falls_by_a_point_for_a_stone_in_ones_own_territory() {
    let rows = ".X.XO.O .XXXOOO XX.XO.O .XXXOOO XX.XO.O";
    let lead = |moves: &str| {
        let game = game(rows, moves);
        let counted = game.reckon(PointSet::EMPTY, PointSet::EMPTY).lead();
        (Outlook::of(&game).lead(&game, Colour::Black), counted.halves() as f32 / 2.0)
    };
    for (moves, expected) in [("", -2.5), ("A5", -3.5), ("A5 F5", -2.5)] {
        let (estimated, counted) = lead(moves);
        assert!(counted == expected && (estimated - expected).abs() < 0.1, "{estimated} {counted}");
    }
}

#[test]
fn play_on_names_its_cost_and_the_opponent_does_not_pay_it() {
    let rows = "..XO... ..XO... ..XO.X. ..XO... ..XO... ..XO... ..XO...";
    for level in [Strength::Gentle, Strength::Steady] {
        let mut table = seat(game(rows, ""), Terms::default(), Box::new(Player::new(level, 1)));
        table.answer("pass");
        assert_says(&table.send(Command::Undo), "costs you a point");
        table.answer("pass");
        assert_eq!((table.0.view().prompt, *table.0.game().board()), (Prompt::Dead, board(rows)));
    }
}

#[test]
fn the_opponent_passes_when_the_last_neutral_point_is_filled_but_takes_a_vital_one() {
    let choose = |rows: &str, moves: &str, seed: u64| {
        let level = [Strength::Gentle, Strength::Steady][seed as usize % 2];
        Player::new(level, seed).choose(&game(rows, moves), Aim::Area, &Limits::default())
    };
    let wide =
        "....XO... ....XO... ....XO... ....XO... .....O... ....XO... ....XO... ....XO... ....XO...";
    let three = "XXXXO.. ...XO.. XXXXO.. XXXXO.. OOOOO.. ....... .......";
    for seed in 0..6 {
        assert_eq!(choose(wide, "E5", seed), Move::Pass);
        assert_eq!(choose(three, "pass", seed), Move::Place(point("B6")));
    }
}

#[test]
fn the_opponent_closes_an_open_border_and_does_not_fill_the_space_behind_it() {
    let rows =
        "......... ......... ......... OOOOOOOO. XXXXXXXXX ......... ......... ......... .........";
    for seed in 0..10 {
        let game = game(rows, "").with_turn(Colour::White);
        let action =
            Player::new(Strength::Gentle, seed).choose(&game, Aim::Area, &Limits::default());
        assert_eq!(action, Move::Place(point("J6")));
    }
}

#[test]
fn the_opponent_does_not_pass_while_stones_in_its_territory_could_still_live() {
    let rows =
        "...OXXXO. ..OOOOX.X ..OOXOXXX .O.OXXOOO .O.OX.... ..OX..... ..OXX.O.. ...OXXX.. ...OX....";
    let game = game(rows, "pass C2");
    let action = Player::new(Strength::Steady, 1).choose(&game, Aim::Area, &Limits::default());
    assert_ne!(action, Move::Pass);
}

#[test]
fn a_triple_ko_ends_with_no_result() {
    let cycle = ["C10", "C6", "C2", "B10", "B6", "B2"];
    let mut table = between_friends(game(TRIPLE_KO, ""));
    let told: Vec<String> = cycle.repeat(2).into_iter().map(|stone| table.answer(stone)).collect();
    assert!(told[..11].iter().all(|text| !text.contains("no result") && !text.contains("Illegal")));
    assert_says(&told[11], "The game ends with no result.");
    let saved = write_game(&table.0.record());
    assert_says(&saved, "RE[Void]");
    assert!(between_friends(record(&saved).game).0.has_no_result());
    table.send(Command::Undo);
    assert_eq!(table.0.view().prompt, Prompt::Move(Colour::White));
}

#[test]
fn sending_two_and_taking_one_voids_nothing_and_costs_a_point_a_round() {
    let rows = "...... ...... ..XOO. .X.X.O";
    let game = game(rows, &"E1 C1 D1 pass ".repeat(3));
    assert_eq!((game.board(), game.prisoners()), (&board(rows), [3, 6]));
    assert!(!between_friends(game).0.is_over());
}
